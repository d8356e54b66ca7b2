// Buttons that give a follow-up, and what has come of those that were given.

import { html } from "../../shared/dom.js";
import { button, line, redraw, row } from "../parts.js";
import { act, follow } from "../server.js";
import { msg } from "../words.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Place} from "../types.js" */
/**
 * @typedef {{extra: {id: string, settings: string}, label: string, is_advised: boolean,
 *   pupils: string[]}} Choice
 * @typedef {{id: string, title: string, waiting: string[], under_way: string[],
 *   begun_earlier: string[]}} Given
 * @typedef {{choices: Choice[], given: Given[]}} Panel
 */

/**
 * @param {Panel} panel
 * @param {number} size How many pupils the panel is for.
 * @returns {Child[]}
 */
export function giveButtons({ choices }, size) {
  if (choices.length === 0) return [];
  const buttons = choices.map(({ extra, label, is_advised, pupils }) =>
    button(
      pupils.length === size
        ? label
        : msg("{label} (for {count} of them)", { label, count: pupils.length }),
      () => act("follow-up", { pupils, extra }),
      is_advised ? "primary" : "",
    ),
  );
  return [html("strong", {}, msg("Give:")), ...buttons];
}

/**
 * @param {Given} given
 * @param {number} size
 * @returns {string}
 */
function howFar({ waiting, under_way, begun_earlier }, size) {
  if (size === 1) {
    if (under_way.length > 0) return msg("doing it now");
    return waiting.length > 0
      ? msg("starts after this step, or at the next sign-in")
      : msg("has had it");
  }
  return [
    under_way.length > 0 && msg("{count} doing it now", { count: under_way.length }),
    waiting.length > 0 &&
      msg("{count} will start after their step, or at their next sign-in", {
        count: waiting.length,
      }),
    begun_earlier.length > 0 &&
      msg("{count, plural, one {# has} other {# have}} had it", { count: begun_earlier.length }),
  ]
    .filter(Boolean)
    .join("; ");
}

/**
 * @param {Panel} panel
 * @param {number} size
 * @returns {HTMLElement[]}
 */
export function givenLines({ given }, size) {
  return given.map((one) => {
    const takeBack = () => act("take-back", { pupils: one.waiting, step: one.id });
    return row(
      line(
        msg("{title} — {progress}.", { title: one.title, progress: howFar(one, size) }),
        "quiet",
      ),
      one.waiting.length > 0 && button(msg("Take back"), takeBack, "link"),
    );
  });
}

/**
 * For one pupil in the chosen lesson. It is empty where the study allows no follow-ups.
 * @param {Place} place
 * @param {string} pupil
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function followUpButtons(place, pupil, signal) {
  const [buttons, lines] = [row(), html("div", { role: "status" })];
  const element = html("div", { class: "follow-ups", hidden: true }, buttons, lines);
  /** @param {Panel} panel */
  function show(panel) {
    element.hidden = panel.choices.length + panel.given.length === 0;
    redraw(buttons, panel.choices, () => giveButtons(panel, 1));
    redraw(lines, panel.given, () => givenLines(panel, 1));
  }
  const asked = { group: place.group.label, visit: place.visit, pupil };
  follow(signal, "follow-ups", asked, show, { everyMs: 1500 });
  return element;
}
