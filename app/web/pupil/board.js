import { centreOf, holds } from "../shared/boxes.js";
import { html, svg, words } from "../shared/dom.js";
import { Drawing, shapeElement } from "../shared/drawing.js";
import { Finger } from "./finger.js";
import { fitScene } from "./fitting.js";
import { Pen } from "./pen.js";
import { say } from "./phrases.js";

/** @import {Act, Point, Scene, Shape, Target} from "../shared/types.js" */

// How long after a typed key its answer may still be on the way.
const typingMs = 1500;

/** @type {Record<string, Point>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Target[]} targets
 * @param {Target} from
 * @param {(right: number, down: number) => number} costOf
 * @returns {Target | undefined} The one of least finite cost.
 */
function cheapest(targets, from, costOf) {
  const [x, y] = centreOf(from.box);
  const costs = targets.map(({ box }) => costOf(centreOf(box)[0] - x, centreOf(box)[1] - y));
  const least = Math.min(...costs);
  return least < Infinity ? targets[costs.indexOf(least)] : undefined;
}

/** @type {(event: Event) => boolean} */
const isOnButton = (event) => event.target instanceof HTMLButtonElement;

/** A scene, with a real button over each of its targets. */
export class Board {
  /** @param {Act} act */
  constructor(act) {
    this.act = act;
    this.drawing = new Drawing();
    this.ghost = svg("g");
    this.carried = svg("g");
    this.buttons = html("div", { class: "targets" });
    this.note = html("p", { class: "board-note", role: "status" });
    this.description = html("p", { id: "board-description", class: "unseen" });
    this.surface = html("div", { class: "surface" }, this.drawing.element, this.buttons, this.note);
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
    // The finger must hear of a lift while the pen still knows whether it was drawing.
    this.finger = new Finger(this);
    this.pen = new Pen(
      this.surface,
      (event) => this.pointOf(event),
      (points) => act("stroke", points.map((at) => this.source(at).map(Math.round)).join(" ")),
    );
    this.drawing.element.append(this.ghost, this.carried, this.pen.ink);
    /** @type {Scene | undefined} As the server sent it. */
    this.given = undefined;
    /** @type {Scene | undefined} As it is shown, at `scale` pixels to a unit. */
    this.scene = undefined;
    this.scale = 1;
    /** @type {(shown: Point) => Point} From the one to the other. */
    this.source = (shown) => shown;
    /** The size that the scene was fitted to. */
    this.room = "";
    /** @type {{key: string, until: number} | undefined} It came before its target was on show. */
    this.earlyKey = undefined;
    this.lastTypedAt = -Infinity;
    /** @type {Target | undefined} Where the keyboard last was, unless a pointer has been used. */
    this.place = undefined;
    /** @type {Map<string, HTMLButtonElement>} */
    this.byId = new Map();
    new ResizeObserver(() => this.room !== this.size().join() && this.fit(false)).observe(
      this.element,
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const hadFocus = this.element.contains(document.activeElement);
    this.given = scene;
    this.description.textContent = scene.description;
    this.note.replaceChildren();
    this.finger.tried = undefined;
    // A piece that is being dragged should not slide from where it was.
    this.fit(!this.finger.isCarrying());
    if (hadFocus) this.focus();
    this.finger.arrive();
    const early = this.earlyKey;
    const named = this.scene?.targets.find((target) => target.named_key === early?.key);
    if (early && named && performance.now() < early.until) this.tap(named);
  }

  /** @returns {Point} */
  size() {
    return [this.element.clientWidth, this.element.clientHeight];
  }

  /** @param {boolean} slides */
  fit(slides) {
    if (!this.given) return;
    const [width, height] = this.size();
    const { scene, scale, source, historyTop } = fitScene(this.given, width, height);
    Object.assign(this, { scene, scale, source, room: this.size().join() });
    const scrolls = scene.height * scale > height + 1;
    this.element.classList.toggle("scrolls", scrolls);
    this.element.tabIndex = scrolls ? 0 : -1;
    this.surface.style.width = `${scene.width * scale}px`;
    this.surface.style.height = `${scene.height * scale}px`;
    this.buttons.style.height = `${historyTop * scale}px`;
    this.drawing.show(scene, slides);
    this.pen.area = scene.pen_area;
    this.placeButtons(scene.targets);
    this.carry(undefined);
    this.preview(undefined);
  }

  /** @param {Target[]} targets */
  placeButtons(targets) {
    // A button that stays is kept, so that a press which has begun on it still counts.
    const earlier = this.byId;
    this.byId = new Map(targets.map(({ id }) => [id, earlier.get(id) ?? this.button(id)]));
    for (const [id, button] of earlier) if (!this.byId.has(id)) button.remove();
    targets.forEach((target, index) => {
      const button = /** @type {HTMLButtonElement} */ (this.byId.get(target.id));
      button.setAttribute("aria-label", target.name);
      button.setAttribute("aria-keyshortcuts", `${target.key} ${target.named_key ?? ""}`.trim());
      ["left", "top", "width", "height"].forEach((side, at) =>
        button.style.setProperty(side, `${target.box[at] * this.scale}px`),
      );
      const there = this.buttons.children[index] ?? null;
      if (there !== button) this.buttons.insertBefore(button, there);
    });
  }

  /**
   * @param {string} id
   * @returns {HTMLButtonElement}
   */
  button(id) {
    const button = html("button", { type: "button", class: "target", "data-target": id });
    const preview = () => this.preview(this.scene?.targets.find((one) => one.id === id));
    button.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && preview());
    button.addEventListener("focus", () => button.matches(":focus-visible") && preview());
    for (const type of ["pointerleave", "blur"])
      button.addEventListener(type, () => this.preview(undefined));
    return button;
  }

  /** @type {(event: MouseEvent) => Point} */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.surface.getBoundingClientRect();
    return [(clientX - left) / this.scale, (clientY - top) / this.scale];
  }

  /** @type {(point: Point) => Target | undefined} */
  targetAt(point) {
    return this.scene?.targets.filter(({ box }) => holds(box, point)).pop();
  }

  /** @param {Target} target */
  tap(target) {
    this.finger.tried = this.earlyKey = undefined;
    this.note.replaceChildren();
    this.act("tap", target.id);
  }

  /** @param {Target | undefined} target With none, any that has been tried stays on show. */
  preview(target) {
    const { tried } = this.finger;
    const shown = target ?? this.scene?.targets.find(({ id }) => id === tried);
    this.ghost.replaceChildren(...(shown?.ghost ?? []).map(shapeElement));
    for (const [id, button] of this.byId) button.classList.toggle("tried", id === tried);
  }

  /** @returns {Shape[]} Of the piece in hand. */
  heldParts() {
    const held = this.scene?.held;
    const isPart = (/** @type {Shape} */ { id }) => id === held || id.startsWith(`${held}-`);
    return this.scene?.shapes.filter(isPart) ?? [];
  }

  /** @param {Point | undefined} to Where a copy of the piece in hand is shown, if anywhere. */
  carry(to) {
    const parts = to ? this.heldParts() : [];
    this.carried.replaceChildren(...parts.map(shapeElement));
    if (!to || parts.length === 0) return;
    const [x, y] = centreOf(parts[0].box);
    this.carried.setAttribute("transform", `translate(${to[0] - x} ${to[1] - y})`);
  }

  /** @param {Point} point A tap or a drop there has met no target. */
  refuse(point) {
    // There is a prompt only on the pupil's turn.
    if (!this.scene?.prompt) return;
    const met = this.scene.refusals?.filter(({ boxes }) => boxes.some((box) => holds(box, point)));
    this.tell(met?.pop()?.reason ?? say("nothing_to_tap"), point);
  }

  /**
   * @param {string} text
   * @param {Point} about The note keeps clear of it.
   */
  tell(text, about) {
    const { scrollTop } = this.element;
    const y = about[1] * this.scale;
    const clearance = 90;
    this.note.style.top = `${y - scrollTop > clearance ? scrollTop : y + clearance / 2}px`;
    this.note.replaceChildren(words(text));
  }

  /** @param {Target | undefined} target */
  focusOn(target) {
    if (target) this.byId.get(target.id)?.focus();
  }

  /** @returns {Target[]} Those that the focus may come to unasked. */
  safeTargets() {
    const targets = this.scene?.targets ?? [];
    const safe = targets.filter(({ kind }) => kind !== "fatal");
    return safe.length > 0 ? safe : targets;
  }

  focus() {
    const near = this.place && cheapest(this.safeTargets(), this.place, Math.hypot);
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
    // Enter belongs to a button that has the focus.
    const isNamed = event.key === "Backspace" || (event.key === "Enter" && !isOnButton(event));
    const keyed = targets.find(({ key, named_key }) =>
      isNamed ? named_key === event.key : key === event.key.toLowerCase(),
    );
    const way = arrows[event.key];
    const wouldPress = ["Enter", " "].includes(event.key) && event.target === this.element;
    if (keyed) {
      this.finger.letGo();
      if (!event.repeat) this.tap(keyed);
      this.lastTypedAt = isNamed ? -Infinity : performance.now();
    } else if (isNamed && targets.length > 0 && performance.now() < this.lastTypedAt + typingMs) {
      // A quick typist's Enter comes before the screen that has the last digit.
      this.earlyKey = { key: event.key, until: this.lastTypedAt + typingMs };
    } else if (way && from) {
      /** @type {(right: number, down: number) => number} */
      const cost = (right, down) => {
        const along = right * way[0] + down * way[1];
        return along > 1 ? along + 3 * Math.abs(right * way[1] - down * way[0]) : Infinity;
      };
      this.focusOn(cheapest(targets, from, cost));
    } else if ((way || wouldPress) && targets.length > 0) {
      this.focusOn(this.safeTargets()[0]);
    } else {
      return false;
    }
    return true;
  }
}
