// A play, move by move, with its errors marked.

import { html } from "../../shared/dom.js";
import { openDialog } from "../dialogs.js";
import { button, line, Picture, row, stepButtons } from "../parts.js";
import { act } from "../server.js";
import { msg } from "../words.js";

/** @import {Scene} from "../../shared/types.js" */

/**
 * @param {string} title
 * @param {{group: string, pupil: string, play: number}} which
 */
export async function showReplay(title, which) {
  /** @type {{scene: Scene, caption: string, comment: string, grade: string}[]} */
  const frames = await act("replay", which, msg("Replaying…"));
  const board = new Picture();
  const caption = html("h3");
  const comment = html("p", { class: "happened", role: "status" });
  let at = 0;
  const nextError = () => frames.findIndex((one, index) => index > at && one.grade === "error");
  const moves = frames.map((frame, index) => {
    const mark = { error: "✗ ", best: "✓ " }[frame.grade] ?? "";
    const made = button(mark + frame.caption, () => show(index));
    made.className = frame.grade;
    return made;
  });
  const [back, next] = stepButtons((step) => show(at + step));
  const skip = button(msg("Next error"), () => show(nextError()));

  /** @param {number} index */
  function show(index) {
    if (!frames[index]) return;
    at = index;
    board.show(frames[at].scene);
    caption.textContent = frames[at].caption;
    comment.textContent = frames[at].comment;
    moves.forEach((move, other) => move.setAttribute("aria-current", String(other === at)));
    moves[at].scrollIntoView({ block: "nearest" });
    back.disabled = at === 0;
    next.disabled = at === frames.length - 1;
    skip.disabled = nextError() < 0;
  }

  const key = msg(
    "At an error, the board is shown as the pupil saw it: ✗ is the move made, and ✓ a better one.",
  );
  const close = button(msg("Close"), () => dialog.close());
  const dialog = openDialog(
    title,
    line(key, "quiet"),
    html(
      "div",
      { class: "replay" },
      html("nav", { class: "names", "aria-label": msg("Moves") }, ...moves),
      html("div", { class: "stack" }, board.element, caption, comment),
    ),
    row(back, next, skip, html("span", { class: "grow" }), close),
  );
  dialog.classList.add("wide");
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) show(at + step);
  });
  show(0);
  next.focus();
}
