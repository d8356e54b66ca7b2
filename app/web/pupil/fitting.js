// Fits a scene to some room on the screen, and keeps its text large enough to read.

import { arrangeScene } from "./arrangement.js";
import { centreOf, meet } from "../shared/boxes.js";
import { anchorOf, Drawing, fitLabel } from "../shared/drawing.js";

/** @import {Arrangement} from "./arrangement.js" */
/** @import {Box, Scene, Shape} from "../shared/types.js" */

// In pixels, with a little over for rounding.
const leastText = 12.05;
// The share of a font's size that its letters cover.
const inkHeight = 0.8;

/**
 * Lets small labels outgrow their boxes, as far as they can without running into one another, and
 * brings in those that a fold has left over the edge.
 * @param {Shape[]} shapes
 * @param {number} least A font size, in the scene's units.
 * @param {number} sceneWidth
 * @returns {Shape[]}
 */
function legible(shapes, least, sceneWidth) {
  const labels = shapes
    .filter(({ text }) => text)
    .map((shape) => ({ shape, ...fitLabel(shape), grown: 0 }))
    .filter(({ size }) => size > 0);
  /** @type {(label: (typeof labels)[0], size: number, height?: number) => Box} */
  const ink = ({ shape, advance }, size, height = size * inkHeight) => {
    const width = advance * size;
    const left = shape.box[0] + (shape.box[2] - width) * anchorOf(shape);
    const y = centreOf(shape.box)[1] - height / 2;
    return [Math.max(0, Math.min(left, sceneWidth - width)), y, width, height];
  };
  for (const label of labels) label.grown = Math.max(label.size, least);
  // A label that was drawn over another, as a mark's number is, is meant to hide it.
  /** @type {(one: (typeof labels)[0], other: (typeof labels)[0]) => boolean} */
  const clash = (one, other) =>
    meet(ink(one, one.grown), ink(other, other.grown)) &&
    !meet(ink(one, one.size), ink(other, other.size));
  let crowded = labels;
  while (crowded.length > 0) {
    crowded = crowded.filter((one) => one.grown > one.size && labels.some((to) => clash(one, to)));
    for (const label of crowded) label.grown = Math.max(label.size, label.grown - least / 12);
  }
  const boxes = new Map(
    labels
      .filter(
        ({ size, grown, shape: { box } }) =>
          grown > size || box[0] < 0 || box[0] + box[2] > sceneWidth,
      )
      .map((one) => [one.shape, ink(one, one.grown, (one.shape.box[3] * one.grown) / one.size)]),
  );
  return shapes.map((shape) => ({ ...shape, box: boxes.get(shape) ?? shape.box }));
}

/**
 * @param {Scene} given
 * @param {number} width
 * @param {number} height
 * @returns {Arrangement & {scale: number}} With the pixels to each unit of its scene.
 */
export function fitScene(given, width, height) {
  const arranged = arrangeScene(given, width, height);
  const { scene, isStacked } = arranged;
  const scale = isStacked ? 1 : Math.min(width / scene.width, height / scene.height);
  /** @type {(shapes: Shape[]) => Shape[]} */
  const readable = (shapes) => (scale > 0 ? legible(shapes, leastText / scale, scene.width) : []);
  const targets = scene.targets.map((target) => ({ ...target, ghost: readable(target.ghost) }));
  return { ...arranged, scale, scene: { ...scene, targets, shapes: readable(scene.shapes) } };
}

/** A picture that is as wide as its place on the page, and as high as that needs. */
export class FittedDrawing extends Drawing {
  constructor() {
    super();
    /** @type {Scene | undefined} */
    this.given = undefined;
    this.width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === this.width) return;
      this.width = contentRect.width;
      // It changes the height, which must not happen while sizes are being reported.
      requestAnimationFrame(() => this.given && this.show(this.given, false));
    }).observe(this.element);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} [slides]
   */
  show(scene, slides) {
    this.given = scene;
    const { width } = this;
    const wideHeight = (width * scene.height) / scene.width;
    const height = innerWidth < innerHeight ? Math.max(520, width) : wideHeight;
    super.show(width > 0 ? fitScene(scene, width, height).scene : scene, slides);
  }
}
