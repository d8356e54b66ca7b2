import { centreOf, holds, inset } from "../shared/boxes.js";
import { say } from "./phrases.js";

/** @import {Board} from "./board.js" */
/** @import {Point, Target} from "../shared/types.js" */

// In pixels. A finger tries a smaller target first, and chooses it with a second tap.
const leastTarget = 40;
// A press that moves less is a tap.
const leastDrag = 10;

/**
 * @typedef {object} Press
 * @property {Point} start
 * @property {Point} now
 * @property {Target | undefined} target The one under its start.
 * @property {boolean} isTouch
 * @property {boolean} isDrag
 * @property {boolean} carries Whether it has hold of a piece.
 * @property {boolean} awaitsPiece The server has yet to answer the picking up.
 * @property {boolean} isOver
 */

/** What a finger or a mouse does on a board: it taps, tries a target, and drags a piece. */
export class Finger {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    /** @type {Press | undefined} The latest. */
    this.press = undefined;
    /** @type {string | undefined} The id of the target that one more tap will choose. */
    this.tried = undefined;
    const { surface } = board;
    surface.addEventListener("pointerdown", (event) => event.isPrimary && this.begin(event));
    surface.addEventListener("pointermove", (event) => event.isPrimary && this.move(event));
    surface.addEventListener("pointerup", (event) => event.isPrimary && this.end(event));
    surface.addEventListener("pointercancel", () => this.letGo());
    surface.addEventListener("click", (event) => this.click(event));
    // A long press is for looking at a ghost.
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @returns {boolean} */
  isCarrying() {
    return this.press?.carries === true && !this.press.isOver;
  }

  /** The board shows another scene. */
  arrive() {
    const { press } = this;
    if (!press?.awaitsPiece) return;
    press.awaitsPiece = false;
    if (!this.board.scene?.held) this.letGo();
    else if (press.isOver) this.drop(press);
    else this.follow(press);
  }

  /** @param {PointerEvent} event */
  begin(event) {
    if (event.button !== 0) return;
    const start = this.board.pointOf(event);
    const target = this.board.targetAt(start);
    const isTouch = event.pointerType !== "mouse";
    const states = { isDrag: false, carries: false, awaitsPiece: false, isOver: false };
    this.press = { start, now: start, target, isTouch, ...states };
    if (isTouch && target) this.board.preview(target);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { press, board } = this;
    if (!press || press.isOver) return;
    if (event.buttons === 0) return this.letGo();
    press.now = board.pointOf(event);
    const reach = Math.hypot(press.now[0] - press.start[0], press.now[1] - press.start[1]);
    if (!press.isDrag && reach * board.scale >= leastDrag) this.beginDrag(press, event.pointerId);
    if (press.isDrag && !board.pen.isDrawing) this.follow(press);
  }

  /**
   * @param {Press} press
   * @param {number} pointerId
   */
  beginDrag(press, pointerId) {
    const { board } = this;
    const { start, target } = press;
    const pieces = board.heldParts().map(({ box }) => box);
    // The piece in hand is gripped by its own shape, or by the target that it stands on.
    const grips = target
      ? pieces.some((box) => holds(target.box, centreOf(box)))
      : pieces.some((box) => holds(inset(box, -leastDrag / board.scale), start));
    press.awaitsPiece = !grips && target?.kind === "piece";
    press.carries = grips || press.awaitsPiece;
    // A mouse that wanders within a button still clicks it.
    press.isDrag = press.carries || press.isTouch || board.pen.points.length > 0;
    if (press.carries) board.surface.setPointerCapture(pointerId);
    if (press.awaitsPiece && target) board.tap(target);
  }

  /** @param {Press} press */
  follow(press) {
    if (press.awaitsPiece) return;
    this.board.preview(this.board.targetAt(press.now));
    if (press.carries) this.board.carry(press.now);
  }

  /** @param {PointerEvent} event */
  end(event) {
    const { press, board } = this;
    if (!press || press.isOver) return;
    press.isOver = true;
    press.now = board.pointOf(event);
    if (press.carries) return press.awaitsPiece ? undefined : this.drop(press);
    if (press.isTouch) board.preview(undefined);
    if (!press.isDrag || board.pen.isDrawing) return;
    // A finger that has slid to another target was looking for it, and has yet to choose.
    const target = board.targetAt(press.now);
    if (target && target.id === press.target?.id) this.choose(target, true);
    else if (target) this.tryOut(target);
  }

  /** @param {Press} press */
  drop({ now, target: first, isTouch }) {
    const { board } = this;
    board.carry(undefined);
    board.preview(undefined);
    if (first && holds(first.box, now)) return;
    const target = board.targetAt(now);
    if (!target || target.kind === "piece") board.refuse(now);
    else if (isTouch && this.isSmall(target)) this.tryOut(target);
    else board.tap(target);
  }

  letGo() {
    this.press = undefined;
    this.board.carry(undefined);
    this.board.preview(undefined);
  }

  /** @param {MouseEvent} event */
  click(event) {
    const { board } = this;
    // A key or a screen reader has pressed the button.
    const isKeyed = event.detail === 0;
    if (isKeyed) this.letGo();
    if (this.press?.isDrag) return;
    const id = /** @type {HTMLElement} */ (event.target).dataset.target;
    const target = board.scene?.targets.find((one) => one.id === id);
    board.place = isKeyed ? target : undefined;
    if (target) return this.choose(target, this.press?.isTouch === true);
    this.tried = undefined;
    board.preview(undefined);
    board.refuse(board.pointOf(event));
  }

  /** @type {(target: Target) => boolean} */
  isSmall({ box }) {
    return Math.min(box[2], box[3]) * this.board.scale < leastTarget;
  }

  /**
   * @param {Target} target
   * @param {boolean} isTouch
   */
  choose(target, isTouch) {
    const needsTrying = isTouch && (target.kind === "placement" || this.isSmall(target));
    if (needsTrying && this.tried !== target.id) this.tryOut(target);
    else this.board.tap(target);
  }

  /** @param {Target} target */
  tryOut(target) {
    this.tried = target.id;
    this.board.preview(target);
    this.board.tell(say("tap_again"), centreOf(target.box));
  }
}
