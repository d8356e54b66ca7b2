// What the console's pages are made of. parts.css styles them.

import { html, words } from "../shared/dom.js";
import { Drawing } from "../shared/drawing.js";
import { msg } from "./words.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Scene} from "../shared/types.js" */
/** @import {Badge, PupilRow} from "./types.js" */

/**
 * It takes no second press until the first has been dealt with.
 * @param {string} caption
 * @param {() => unknown} onPress
 * @param {"" | "primary" | "link" | "small"} [look]
 * @returns {HTMLButtonElement}
 */
export function button(caption, onPress, look = "") {
  const made = html("button", { type: "button", class: look || undefined }, caption);
  let isBusy = false;
  made.addEventListener("click", async (event) => {
    // The second half of a double click may land on whatever the first has opened.
    if (isBusy || event.detail === 2) return;
    isBusy = true;
    try {
      await onPress();
    } finally {
      isBusy = false;
    }
  });
  return made;
}

/**
 * Back and Next. Unlike `button`, they drop no press of someone who steps through quickly.
 * @param {(step: number) => unknown} onStep It is given -1 or 1.
 * @returns {HTMLButtonElement[]}
 */
export function stepButtons(onStep) {
  return [msg("Back"), msg("Next")].map((caption, isNext) => {
    const made = html("button", { type: "button", class: isNext > 0 && "primary" }, caption);
    made.addEventListener("click", () => onStep(isNext ? 1 : -1));
    return made;
  });
}

/**
 * @param {[caption: string, value: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} [onChoice]
 * @returns {HTMLSelectElement}
 */
export function select(choices, chosen, onChoice) {
  const options = choices.map(([caption, value]) =>
    html("option", { value, selected: value === chosen }, caption),
  );
  const made = html("select", {}, ...options);
  made.addEventListener("change", () => onChoice?.(made.value));
  return made;
}

/**
 * @param {PupilRow[]} pupils
 * @param {(id: string) => void} [onChoice]
 * @returns {HTMLSelectElement} Its value is a pupil's id, and at first empty.
 */
export function pupilSelect(pupils, onChoice) {
  /** @type {[string, string][]} */
  const names = pupils.map((one) => [one.name, one.id]);
  return select([[msg("Choose a pupil"), ""], ...names], "", onChoice);
}

/** @type {(caption: string, control: HTMLElement) => HTMLElement} */
export const field = (caption, control) =>
  html("label", { class: "field" }, html("span", {}, caption), control);

/** @type {(caption: string, box: HTMLInputElement) => HTMLElement} */
export const tick = (caption, box) => html("label", { class: "field" }, box, caption);

/** @type {(...children: Child[]) => HTMLElement} */
export const card = (...children) => html("div", { class: "card" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => html("div", { class: "row" }, ...children);

/**
 * A paragraph, or nothing if there is no text.
 * @param {string} text
 * @param {"" | "quiet" | "notice" | "problem" | "empty" | "quote"} [look]
 * @returns {HTMLElement | false}
 */
export function line(text, look = "") {
  return text !== "" && html("p", { class: look || undefined }, words(text));
}

/** @type {(shown: Badge) => HTMLElement} */
export const badge = ({ label, level }) =>
  html("span", { class: `badge level-${level ?? "unknown"}` }, label);

/**
 * @param {string[]} headings
 * @param {Child[][]} rows The first cell of each is its heading.
 * @returns {HTMLTableElement}
 */
export function table(headings, rows) {
  const head = headings.map((heading) => html("th", { scope: "col" }, heading));
  const body = rows.map(([first, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, first), ...cells.map((one) => html("td", {}, one))),
  );
  return html("table", {}, html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body));
}

/** A board or a chart, which slides from one scene to the next. */
export class Picture {
  /** @param {Scene} [scene] */
  constructor(scene) {
    this.drawing = new Drawing();
    this.element = html("div", { class: "picture", role: "img" }, this.drawing.element);
    this.element.hidden = true;
    if (scene) this.show(scene);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.drawing.show(scene);
    this.element.hidden = false;
    this.element.setAttribute("role", scene.description ? "img" : "none");
    if (scene.description) this.element.setAttribute("aria-label", scene.description);
    else this.element.removeAttribute("aria-label");
  }
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element anew, unless it shows these data already. The focus keeps its place.
 * @template Data
 * @param {HTMLElement} element
 * @param {Data} data
 * @param {(data: Data) => Child[]} draw
 */
export function redraw(element, data, draw) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  const controls = () => [...element.querySelectorAll("button, input, select, textarea, a")];
  const place = controls().findIndex((one) => one === document.activeElement);
  const children = draw(data).flatMap((child) => (child ? [child] : []));
  // Putting a list back in its own place would swallow a click on it.
  if (children.length === 1 && children[0] === element.firstChild) return;
  element.replaceChildren(...children);
  /** @type {HTMLElement | undefined} */ (controls()[place])?.focus({ preventScroll: true });
}

/**
 * Keeps one child for each item, and redraws only those that change. So news of one pupil does not
 * spoil a click, or typing, at another.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item) => Child[]} draw
 * @param {(item: Item) => HTMLElement} [makeChild]
 */
export function redrawEach(list, items, keyOf, draw, makeChild = () => html("li")) {
  const children = /** @type {HTMLElement[]} */ ([...list.children]);
  const kept = new Map(children.map((child) => [child.dataset.key, child]));
  const keys = new Set(items.map(keyOf));
  for (const child of children) if (!keys.has(child.dataset.key ?? "")) child.remove();
  items.forEach((item, index) => {
    const child = kept.get(keyOf(item)) ?? makeChild(item);
    child.dataset.key = keyOf(item);
    if (list.children[index] !== child) list.insertBefore(child, list.children[index] ?? null);
    redraw(child, item, draw);
  });
}
