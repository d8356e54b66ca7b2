// A scene's shapes, as SVG.

import { svg, textRuns, wantsStillness } from "./dom.js";

/** @import {Box, Scene, Shape} from "./types.js" */

const labelFontShare = 0.8;
const stackedDigitShare = 0.85;
const slideMs = 350;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * @param {Shape} shape
 * @returns {{runs: {text: string, below?: string, ems: number}[], advance: number, size: number}}
 *   The largest font that fits a label's box, and the text's width in that font's ems.
 */
export function fitLabel(shape) {
  const [, , width, height] = shape.box;
  const weight = shape.bold ? "bold" : "normal";
  ruler.font = `${weight} 100px ${getComputedStyle(document.body).fontFamily}`;
  /** @type {(text: string) => number} */
  const ems = (text) => ruler.measureText(text).width / 100;
  const runs = textRuns(shape.text ?? "").map((run) => ({
    ...run,
    ems: run.below
      ? Math.max(ems(run.text), ems(run.below)) * stackedDigitShare + 0.2
      : ems(run.text),
  }));
  const advance = runs.reduce((sum, run) => sum + run.ems, 0);
  const lines = runs.some((run) => run.below) ? 2 * stackedDigitShare : 1;
  const size = Math.max(0, Math.min((height * labelFontShare) / lines, width / (advance || 1)));
  return { runs, advance, size };
}

/** @type {(shape: Shape) => number} How far along its box a label is anchored, from 0 to 1. */
export const anchorOf = (shape) => ["left", "centre", "right"].indexOf(shape.align ?? "centre") / 2;

/**
 * @param {Shape} shape
 * @returns {SVGElement}
 */
function label(shape) {
  const [x, y, width, height] = shape.box;
  const { runs, advance, size } = fitLabel(shape);
  const weight = shape.bold ? "bold" : "normal";
  let left = x + (width - advance * size) * anchorOf(shape);
  const middle = y + height / 2;
  const group = svg("g", { fill: shape.colour, "font-weight": weight, "text-anchor": "middle" });
  for (const run of runs) {
    const centre = left + (run.ems * size) / 2;
    /** @type {(text: string, drop: number, em: number) => void} */
    const write = (text, drop, em) =>
      group.append(svg("text", { x: centre, y: middle + drop * em, "font-size": em }, text));
    if (run.below) {
      write(run.text, -0.2, size * stackedDigitShare);
      write(run.below, 0.93, size * stackedDigitShare);
      const bar = { x: left, y: middle - size / 30, width: run.ems * size, height: size / 15 };
      group.append(svg("rect", bar));
    } else if (run.text) {
      write(run.text, 0.36, size);
    }
    left += run.ems * size;
  }
  return group;
}

/**
 * @param {Shape} shape
 * @returns {SVGElement}
 */
export function shapeElement(shape) {
  const [x, y] = shape.box;
  const [width, height] = shape.box.slice(2).map((side) => Math.max(0, side));
  const paint = {
    fill: shape.fill ?? "none",
    stroke: shape.stroke,
    "stroke-width": shape.stroke_width,
  };
  const points = shape.points?.join(" ");
  const [rx, ry] = [width / 2, height / 2];
  switch (shape.kind) {
    case "rect":
      return svg("rect", { x, y, width, height, rx: shape.corner_radius, ...paint });
    case "ellipse":
      return svg("ellipse", { cx: x + rx, cy: y + ry, rx, ry, ...paint });
    case "line":
      return svg("polyline", { points, ...paint, fill: "none" });
    case "polygon":
      return svg("polygon", { points, ...paint });
    default:
      return label(shape);
  }
}

/**
 * @param {Shape} shape
 * @returns {Box}
 */
function bounds({ box, points }) {
  if (!points) return box;
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y];
}

/**
 * @param {Shape} from
 * @param {Shape} to
 * @returns {Keyframe[]} None if nothing moves.
 */
function slide(from, to) {
  const [was, is] = [bounds(from), bounds(to)];
  if (String(was) === String(is) && from.fill === to.fill) return [];
  const [across, down] = [2, 3].map((side) => (was[side] && is[side] ? was[side] / is[side] : 1));
  const start = [across, 0, 0, down, was[0] - is[0] * across, was[1] - is[1] * down];
  const fills = from.fill && to.fill ? [{ fill: from.fill }, { fill: to.fill }] : [];
  return [
    { transform: `matrix(${start})`, ...fills[0] },
    { transform: "matrix(1,0,0,1,0,0)", ...fills[1] },
  ];
}

/** Shows one scene after another, sliding the shapes that stay and fading the others. */
export class Drawing {
  constructor() {
    this.layer = svg("g");
    this.element = svg("svg", { class: "drawing", "aria-hidden": "true" }, this.layer);
    /** @type {Shape[]} */
    this.shapes = [];
  }

  /**
   * @param {Scene} scene
   * @param {boolean} [slides]
   */
  show(scene, slides = true) {
    this.element.setAttribute("viewBox", `0 0 ${scene.width} ${scene.height}`);
    const earlier = wantsStillness() || !slides ? [] : this.shapes;
    /** @type {(shape: Shape) => string} */
    const name = (shape) => `${shape.kind} ${shape.id}`;
    const origins = new Map(earlier.map((shape) => [name(shape), shape]));
    const timing = { duration: slideMs, easing: "ease-in-out" };
    /** @type {Map<string, SVGElement>} */
    const arrivals = new Map();
    this.layer.replaceChildren();
    for (const shape of scene.shapes) {
      const element = this.layer.appendChild(shapeElement(shape));
      element.dataset.shape = shape.id;
      arrivals.set(name(shape), element);
      const origin = origins.get(name(shape));
      const frames = origin ? slide(origin, shape) : [{ opacity: 0 }, { opacity: 1 }];
      if (earlier.length > 0 && frames.length > 0) element.animate(frames, timing);
    }
    // A shape that leaves fades just above the last one under it that stays, to keep its depth.
    /** @type {SVGElement | undefined} */
    let under;
    for (const shape of earlier) {
      const twin = arrivals.get(name(shape));
      const element = twin ?? shapeElement(shape);
      if (!twin) {
        if (under) under.after(element);
        else this.layer.prepend(element);
        const fade = element.animate({ opacity: [1, 0] }, { ...timing, fill: "forwards" });
        fade.onfinish = () => element.remove();
      }
      under = element;
    }
    this.shapes = scene.shapes;
  }
}
