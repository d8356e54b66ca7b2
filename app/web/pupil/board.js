import { html, svg } from "../shared/dom.js";
import { Drawing, shapeElement } from "../shared/drawing.js";
import { Pen } from "./pen.js";
import { say } from "./phrases.js";

/** @import {Act, Point, Scene, Target} from "../shared/types.js" */

/** @type {Record<string, Point>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Target[]} targets
 * @param {Target} from
 * @param {(right: number, down: number) => number} costOf
 * @returns {Target | undefined} The one of least finite cost.
 */
function cheapest(targets, from, costOf) {
  /** @type {(target: Target, axis: number) => number} */
  const centre = ({ box }, axis) => box[axis] + box[axis + 2] / 2;
  const costs = targets.map((to) =>
    costOf(centre(to, 0) - centre(from, 0), centre(to, 1) - centre(from, 1)),
  );
  const least = Math.min(...costs);
  return least < Infinity ? targets[costs.indexOf(least)] : undefined;
}

/** A scene, with a real button over each of its targets. */
export class Board {
  /** @param {Act} act */
  constructor(act) {
    this.act = act;
    this.drawing = new Drawing();
    this.ghost = svg("g");
    this.buttons = html("div");
    this.description = html("p", { id: "board-description", class: "unseen" });
    this.surface = html("div", { class: "surface" }, this.drawing.element, this.buttons);
    this.element = html(
      "div",
      {
        class: "board",
        role: "group",
        tabindex: -1,
        "aria-label": say("board"),
        "aria-describedby": "board-description",
      },
      this.description,
      this.surface,
    );
    this.pen = new Pen(this.surface, (stroke) => act("stroke", stroke));
    this.drawing.element.append(this.ghost, this.pen.ink);
    /** @type {Scene | undefined} */
    this.scene = undefined;
    /** @type {Target | undefined} Where the keyboard last was, unless a pointer has been used. */
    this.place = undefined;
    /** @type {Map<string, HTMLButtonElement>} */
    this.byId = new Map();
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  /** @param {Scene} scene */
  show(scene) {
    const hadFocus = this.element.contains(document.activeElement);
    this.scene = scene;
    this.drawing.show(scene);
    this.pen.use(scene);
    this.description.textContent = scene.description;
    this.ghost.replaceChildren();
    // A button that stays is kept, so that a press which has begun on it still counts.
    const earlier = this.byId;
    this.byId = new Map(scene.targets.map(({ id }) => [id, earlier.get(id) ?? this.button(id)]));
    for (const [id, button] of earlier) if (!this.byId.has(id)) button.remove();
    scene.targets.forEach((target, index) => {
      const button = /** @type {HTMLButtonElement} */ (this.byId.get(target.id));
      button.setAttribute("aria-label", target.name);
      button.setAttribute("aria-keyshortcuts", target.key);
      ["left", "top", "width", "height"].forEach((side, at) => {
        const share = target.box[at] / (at % 2 ? scene.height : scene.width);
        button.style.setProperty(side, `${100 * share}%`);
      });
      const there = this.buttons.children[index] ?? null;
      if (there !== button) this.buttons.insertBefore(button, there);
    });
    this.fit();
    if (hadFocus) this.focus();
  }

  /**
   * @param {string} id
   * @returns {HTMLButtonElement}
   */
  button(id) {
    const button = html("button", { type: "button", class: "target", "data-target": id });
    const target = () => this.scene?.targets.find((one) => one.id === id);
    const preview = () => this.ghost.replaceChildren(...(target()?.ghost ?? []).map(shapeElement));
    button.addEventListener("click", (event) => {
      this.place = event.detail === 0 ? target() : undefined;
      this.act("tap", id);
    });
    button.addEventListener("pointerenter", (event) => event.pointerType !== "touch" && preview());
    button.addEventListener("focus", () => button.matches(":focus-visible") && preview());
    for (const type of ["pointerleave", "blur"])
      button.addEventListener(type, () => this.ghost.replaceChildren());
    return button;
  }

  fit() {
    if (!this.scene) return;
    const { width, height } = this.scene;
    const scale = Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
    this.surface.style.width = `${width * scale}px`;
    this.surface.style.height = `${height * scale}px`;
  }

  /** @param {Target | undefined} target */
  focusOn(target) {
    if (target) this.byId.get(target.id)?.focus();
  }

  focus() {
    const near = this.place && cheapest(this.scene?.targets ?? [], this.place, Math.hypot);
    if (near) this.focusOn(this.place && this.byId.has(this.place.id) ? this.place : near);
    else this.element.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was the board's.
   */
  takeKey(event) {
    const targets = this.scene?.targets ?? [];
    const from = targets.find(({ id }) => this.byId.get(id) === document.activeElement);
    const keyed = targets.find(({ key }) => key === event.key.toLowerCase());
    const way = arrows[event.key];
    const wouldPress = ["Enter", " "].includes(event.key) && event.target === this.element;
    if (keyed) {
      if (!event.repeat) this.act("tap", keyed.id);
    } else if (way && from) {
      /** @type {(right: number, down: number) => number} */
      const cost = (right, down) => {
        const along = right * way[0] + down * way[1];
        return along > 1 ? along + 3 * Math.abs(right * way[1] - down * way[0]) : Infinity;
      };
      this.focusOn(cheapest(targets, from, cost));
    } else if ((way || wouldPress) && targets.length > 0) {
      this.focusOn(targets[0]);
    } else {
      return false;
    }
    return true;
  }
}
