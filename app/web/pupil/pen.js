import { svg } from "../shared/dom.js";

/** @import {Point, Scene} from "../shared/types.js" */

const mostPoints = 2000;
// In the scene's units. A press that moves less is a tap.
const leastReach = 12;

/** Turns a drag inside a scene's pen area into a stroke. */
export class Pen {
  /**
   * @param {HTMLElement} surface It has the scene's proportions.
   * @param {(stroke: string) => void} onStroke
   */
  constructor(surface, onStroke) {
    this.surface = surface;
    this.ink = svg("polyline", { class: "ink" });
    /** @type {Scene | undefined} */
    this.scene = undefined;
    /** @type {Point[]} */
    this.points = [];
    this.isDrawing = false;
    surface.addEventListener("pointerdown", (event) => this.press(event));
    surface.addEventListener("pointermove", (event) => this.drag(event));
    surface.addEventListener("pointercancel", () => this.wipe());
    surface.addEventListener("pointerup", (event) => {
      if (!event.isPrimary) return;
      this.drag(event);
      if (this.isDrawing) onStroke(this.points.join(" "));
      this.wipe();
    });
  }

  /** @param {Scene} scene */
  use(scene) {
    this.scene = scene;
    this.surface.classList.toggle("takes-pen", scene.pen_area !== undefined);
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  place(event) {
    const { left, top, width } = this.surface.getBoundingClientRect();
    const scale = (this.scene?.width ?? width) / width;
    return [Math.round((event.clientX - left) * scale), Math.round((event.clientY - top) * scale)];
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (!this.scene?.pen_area || !event.isPrimary) return;
    const [left, top, width, height] = this.scene.pen_area;
    const [x, y] = this.place(event);
    const isInside = x >= left && x <= left + width && y >= top && y <= top + height;
    this.points = isInside ? [[x, y]] : [];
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
