// Stacks a scene's parts for an upright screen, as engine/core/arrangement.cpp does for the desktop.

import { around, centreOf, encloses, holds, inset, meet, overlapOf } from "../shared/boxes.js";

/** @import {Box, Part, Point, Scene, Shape} from "../shared/types.js" */

// In pixels of a phone. They grow with the room, up to half as much again.
const phoneRoom = [384, 560];
const boxGap = 4;
const partGap = 8;
const leastControlHeight = 46;
const mostLineHeight = 190;
const historyInView = 90;

const mostOverhang = 1.3;

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** @type {(number: number, low: number, high: number) => number} */
const clamp = (number, low, high) => Math.max(low, Math.min(number, high));

/** One box of a part, and where it is shown. */
class Pane {
  /**
   * @param {Box} from
   * @param {Box} to
   * @param {Part} part
   */
  constructor(from, to, part) {
    this.from = from;
    this.to = to;
    this.role = part.role;
    this.isTurned = part.fit === "turned";
    const [across, down] = [to[2] / from[2], to[3] / from[3]];
    /** The scale of whatever keeps its proportions. */
    this.scale = this.isTurned ? Math.sqrt(across * down) : Math.min(across, down);
  }

  /** @type {(point: Point, from?: Box, to?: Box) => Point} */
  place(point, from = this.from, to = this.to) {
    const shares = [0, 1].map((axis) => (point[axis] - from[axis]) / from[axis + 2]);
    if (this.isTurned) shares.reverse();
    return [to[0] + shares[0] * to[2], to[1] + shares[1] * to[3]];
  }

  /** @type {(box: Box) => Box} */
  bent([x, y, width, height]) {
    const [near, far] = [this.place([x, y]), this.place([x + width, y + height])];
    return [...near, far[0] - near[0], far[1] - near[1]];
  }

  /** @type {(box: Box) => Box} */
  even(box) {
    return around(this.place(centreOf(box)), box[2] * this.scale, box[3] * this.scale);
  }

  /** @type {(box: Box) => Box} */
  touchBox(box) {
    const isEven = this.isTurned && !encloses(box, this.from);
    return isEven ? this.even(box) : this.bent(overlapOf(box, this.from));
  }

  /** @type {(shape: Shape) => boolean} */
  cuts({ kind }) {
    return this.role === "board" && kind === "rect";
  }

  /** @type {(shape: Shape) => boolean} One much larger than the pane is only what that stood on. */
  takes(shape) {
    if (this.cuts(shape)) return meet(shape.box, this.from);
    const fits = [2, 3].every((side) => shape.box[side] <= mostOverhang * this.from[side]);
    return fits && holds(this.from, centreOf(shape.box));
  }

  /** @type {(shape: Shape) => Shape} */
  shape(shape) {
    const { scale } = this;
    const was = this.cuts(shape) ? overlapOf(shape.box, this.from) : shape.box;
    const isRound = Math.abs(was[2] - was[3]) < 1;
    const isEven =
      shape.kind === "label" ||
      (shape.kind !== "line" && !encloses(was, this.from) && (this.isTurned || isRound));
    const box = isEven ? this.even(was) : this.bent(was);
    /** @type {(point: Point) => Point} */
    const evenly = ([x, y]) => [box[0] + (x - was[0]) * scale, box[1] + (y - was[1]) * scale];
    return {
      ...shape,
      box,
      points: shape.points?.map((point) => (isEven ? evenly(point) : this.place(point))),
      stroke_width: (shape.stroke_width ?? 0) * scale,
      corner_radius: (shape.corner_radius ?? 0) * scale,
    };
  }
}

/** A part in lines, with its scale across and down. */
class ScaledPart {
  /**
   * @param {Part} part
   * @param {number} width
   * @param {number} zoom
   */
  constructor(part, width, zoom) {
    this.part = part;
    /** @type {Box[][]} */
    this.lines = [];
    for (let first = 0; first < part.boxes.length; first += part.across)
      this.lines.push(part.boxes.slice(first, first + part.across));
    const [widths, heights] = [0, 1].map((axis) => this.lines.map((one) => this.size(one)[axis]));
    this.across = (width - boxGap * (part.across - 1)) / Math.max(...widths);
    if (part.role !== "board")
      this.across = Math.min(this.across, zoom, (mostLineHeight * zoom) / Math.max(...heights));
    this.down = part.fit === "stretched" ? 2 * this.across : this.across;
    if (part.role === "controls")
      this.down = Math.max(this.down, (leastControlHeight * zoom) / Math.min(...heights));
  }

  /** @type {(line: Box[]) => Point} */
  size(line) {
    const [wide, high] = this.part.fit === "turned" ? [3, 2] : [2, 3];
    return [sum(line.map((box) => box[wide])), Math.max(...line.map((box) => box[high]))];
  }

  /** @returns {number} */
  height() {
    const heights = this.lines.map((line) => this.size(line)[1] * this.down + boxGap);
    return sum(heights) + partGap - boxGap;
  }

  /** @param {number} share */
  shrink(share) {
    this.down *= share;
    this.across = Math.min(this.across, this.part.fit === "turned" ? 2 * this.down : this.down);
  }

  /** @type {(width: number, top: number) => Pane[]} */
  panes(width, top) {
    /** @type {(line: Box[]) => number} */
    const indent = (line) =>
      (width - this.size(line)[0] * this.across - boxGap * (line.length - 1)) / 2;
    const panes = [];
    for (const line of this.lines) {
      // A history is a table, so a short line keeps to its columns.
      let left = indent(this.part.role === "history" ? this.lines[0] : line);
      const height = this.size(line)[1] * this.down;
      for (const box of line) {
        const [wide, high] = [this.size([box])[0] * this.across, this.size([box])[1] * this.down];
        panes.push(new Pane(box, [left, top + (height - high) / 2, wide, high], this.part));
        left += wide + boxGap;
      }
      top += height + boxGap;
    }
    return panes;
  }
}

/** @type {(given: Part[], width: number, height: number) => Pane[]} */
function stackParts(given, width, height) {
  const zoom = clamp(Math.min(width / phoneRoom[0], height / phoneRoom[1]), 1, 1.5);
  const parts = given.map((part) => new ScaledPart(part, width, zoom));
  /** @type {(role: string) => ScaledPart[]} */
  const inRole = (role) => parts.filter(({ part }) => part.role === role);
  /** @type {(role: string) => number} */
  const heightOf = (role) => sum(inRole(role).map((one) => one.height()));
  const history = Math.min(heightOf("history"), historyInView * zoom);
  const room = height - heightOf("players") - heightOf("controls") - history - partGap;
  const share = clamp(room / heightOf("board"), 0.3, 1);
  for (const one of inRole("board")) one.shrink(share);
  // A history grows into the spare room. With none, the board stands in the middle of it.
  const spare = history > 0 ? 0 : Math.max(0, room - heightOf("board")) / 2;
  let top = boxGap;
  return parts.flatMap((one) => {
    if (one === inRole("board")[0]) top += spare;
    const panes = one.panes(width, top);
    top += one.height();
    return panes;
  });
}

/** @type {(panes: Pane[], shapes: Shape[]) => Shape[]} */
function shapesIn(panes, shapes) {
  return shapes.flatMap((shape) => {
    const isOffBoard = panes.some(
      ({ role, from }) => role !== "board" && encloses(from, shape.box),
    );
    return panes
      .filter((pane) => !(isOffBoard && pane.role === "board") && pane.takes(shape))
      .map((pane, copy) => ({ ...pane.shape(shape), id: shape.id + "-again".repeat(copy) }));
  });
}

/**
 * @typedef {object} Arrangement
 * @property {Scene} scene If it is stacked, it is in pixels, and taller than the room if the
 *   history is long. Otherwise it is as it was given.
 * @property {boolean} isStacked
 * @property {number} historyTop
 * @property {(shown: Point) => Point} source Where a point on the board lies in the given scene.
 */

/**
 * @param {Scene} scene
 * @param {number} width
 * @param {number} height
 * @returns {Arrangement}
 */
export function arrangeScene(scene, width, height) {
  if (!scene.parts || width <= 0 || width > 1.15 * height)
    return { scene, isStacked: false, historyTop: scene.height, source: (shown) => shown };
  const panes = stackParts(scene.parts, width, height);
  const bottom = Math.max(height, ...panes.map(({ to }) => to[1] + to[3]));

  // A rectangle that lies behind the whole scene lies behind all the parts.
  const [first] = scene.shapes;
  const mostOfIt = inset([0, 0, scene.width, scene.height], 8);
  const hasBackdrop = first?.kind === "rect" && encloses(first.box, mostOfIt);
  const shapes = shapesIn(panes, scene.shapes.slice(hasBackdrop ? 1 : 0));
  if (hasBackdrop) shapes.unshift({ ...first, box: [0, 0, width, bottom], stroke: undefined });

  /** @type {(box: Box) => Box[]} None if it is left out. */
  const shown = (box) =>
    panes
      .filter(({ from }) => holds(from, centreOf(box)))
      .slice(-1)
      .map((pane) => pane.touchBox(box));
  const board = panes.find(({ role }) => role === "board");
  return {
    scene: {
      ...scene,
      width,
      height: bottom,
      shapes,
      targets: scene.targets.flatMap((target) =>
        shown(target.box).map((box) => ({ ...target, box, ghost: shapesIn(panes, target.ghost) })),
      ),
      refusals: scene.refusals?.map((one) => ({ ...one, boxes: one.boxes.flatMap(shown) })),
      pen_area: scene.pen_area && shown(scene.pen_area)[0],
    },
    isStacked: true,
    historyTop: panes.find(({ role }) => role === "history")?.to[1] ?? bottom,
    source: (point) => board?.place(point, board.to, board.from) ?? point,
  };
}
