import { holds } from "../shared/boxes.js";
import { svg } from "../shared/dom.js";

/** @import {Box, Point} from "../shared/types.js" */

const mostPoints = 2000;
// In the scene's units. A press that moves less is a tap.
const leastReach = 12;

/** Turns a drag inside a scene's pen area into a stroke. */
export class Pen {
  /**
   * @param {HTMLElement} surface
   * @param {(event: PointerEvent) => Point} place Where an event lies in the scene that is shown.
   * @param {(points: Point[]) => void} onStroke
   */
  constructor(surface, place, onStroke) {
    this.surface = surface;
    this.place = place;
    this.ink = svg("polyline", { class: "ink" });
    /** @type {Box | undefined} */
    this.area = undefined;
    /** @type {Point[]} */
    this.points = [];
    this.isDrawing = false;
    surface.addEventListener("pointerdown", (event) => this.press(event));
    surface.addEventListener("pointermove", (event) => this.drag(event));
    surface.addEventListener("pointercancel", () => this.wipe());
    surface.addEventListener("pointerup", (event) => {
      if (!event.isPrimary) return;
      this.drag(event);
      if (this.isDrawing) onStroke(this.points);
      this.wipe();
    });
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (!this.area || !event.isPrimary) return;
    const point = this.place(event);
    this.points = holds(this.area, point) ? [point] : [];
  }

  /** @param {PointerEvent} event */
  drag(event) {
    if (this.points.length === 0 || !event.isPrimary) return;
    if (event.type === "pointermove" && event.buttons === 0) return this.wipe();
    const point = this.place(event);
    /** @type {(from: Point) => number} */
    const distance = (from) => Math.hypot(point[0] - from[0], point[1] - from[1]);
    if (distance(this.points[this.points.length - 1]) >= 3 && this.points.length < mostPoints)
      this.points.push(point);
    if (!this.isDrawing && distance(this.points[0]) >= leastReach) {
      this.isDrawing = true;
      // So that the target under the press gets no click.
      this.surface.setPointerCapture(event.pointerId);
    }
    if (this.isDrawing) this.ink.setAttribute("points", this.points.join(" "));
  }

  wipe() {
    this.points = [];
    this.isDrawing = false;
    this.ink.removeAttribute("points");
  }
}
