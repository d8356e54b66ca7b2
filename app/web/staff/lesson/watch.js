// Looking over one pupil's shoulder.

import { html } from "../../shared/dom.js";
import { openDialog } from "../dialogs.js";
import { followUpButtons } from "../pace/follow_ups.js";
import { button, line, Picture, redraw, row } from "../parts.js";
import { follow } from "../server.js";
import { msg } from "../words.js";
import { moveOn, reissue, swapCards } from "./pupil_actions.js";

/** @import {Screen} from "../../shared/types.js" */
/** @import {Place} from "../types.js" */

/**
 * @param {string} pupil
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
function liveScreen(pupil, signal) {
  const above = html("div", { class: "stack" });
  const board = new Picture();
  const below = html("p", { class: "happened" });
  /** @param {Screen | null} screen */
  function show(screen) {
    const scene = screen?.scene ?? screen?.question?.figure;
    if (scene) board.show(scene);
    board.element.hidden = !scene;
    const heading = [screen?.title, screen?.progress].filter(Boolean).join(" · ");
    const words = screen?.question
      ? [screen.question.prompt]
      : screen?.scene
        ? []
        : screen?.paragraphs;
    redraw(above, [heading, words], () => [
      heading && html("h3", {}, heading),
      ...(words ?? []).map((one) => line(one)),
      !screen && line(msg("This pupil is not signed in."), "empty"),
    ]);
    below.textContent = [screen?.message, screen?.verdict].filter(Boolean).join(" ");
  }
  follow(signal, "screen", { pupil }, show, { everyMs: 250 });
  return html("div", { class: "stack watched" }, above, board.element, below);
}

/**
 * @param {Place} place
 * @param {string} id
 */
export function watchPupil(place, id) {
  const pupil = place.group.pupils.find((one) => one.id === id);
  if (!pupil) return;
  const open = new AbortController();
  const showsWork = place.overview.shows_results && !place.hidesNames;
  const hasCard = !place.overview.is_simulated && !place.hidesNames;
  const mover = button(msg("Move on"), () => moveOn(place, pupil));
  // A follow-up puts a finished pupil back to work.
  place.watch(() => (mover.hidden = !place.group.pupils.find((one) => one.id === id)?.is_at_work));
  const dialog = openDialog(
    place.hidesNames ? msg("Pupil") : pupil.name,
    showsWork && liveScreen(id, open.signal),
    !place.hidesNames && followUpButtons(place, id, open.signal),
    row(
      showsWork && button(msg("How they think"), () => place.go({ tab: "pupils", pupil: id })),
      mover,
      hasCard && button(msg("New code"), () => reissue(pupil)),
      hasCard && button(msg("Swapped card"), () => swapCards(place, pupil)),
      html("span", { class: "grow" }),
      button(msg("Close"), () => dialog.close(), "primary"),
    ),
  );
  dialog.classList.toggle("watch", showsWork);
  dialog.addEventListener("close", () => open.abort());
  place.signal.addEventListener("abort", () => dialog.close(), { signal: open.signal });
}
