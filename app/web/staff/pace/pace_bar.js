// The lesson's steps, with how many pupils are at each. A click on one can bring or hold the class.

import { html } from "../../shared/dom.js";
import { ask } from "../dialogs.js";
import { button, line, redraw, redrawEach } from "../parts.js";
import { act, follow } from "../server.js";
import { msg } from "../words.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Place} from "../types.js" */
/**
 * @typedef {{id: string, title: string, working: number, waiting: number}} Stop
 * @typedef {{steps: Stop[], held_before: string, brought_to: string}} Pace
 */

/**
 * @param {Pace} pace
 * @param {number} index
 * @returns {Promise<string>} What the teacher chose to do at that step.
 */
function askAbout({ steps, held_before, brought_to }, index) {
  const { id, title } = steps[index];
  const count = steps.slice(0, index).reduce((sum, one) => sum + one.working + one.waiting, 0);
  /** @type {Record<string, string>} */
  const answers = {};
  if (brought_to === id) answers.stopBringing = msg("Let late pupils start at step 1");
  if (index > 0) answers.bring = msg("Bring everyone here");
  if (held_before === id) answers.release = msg("Let them go on");
  else answers.hold = msg("Hold before this step");
  /** @type {(heading: string, ...words: Child[]) => HTMLElement} */
  const part = (heading, ...words) => html("div", {}, html("h3", {}, heading), ...words);
  const body = [
    index > 0 &&
      part(
        msg("Bring"),
        count > 0 &&
          line(
            msg(
              "{count, plural, one {# pupil is} other {# pupils are}} at an earlier step, and will leave it for good. A game is left unfinished, and writing that has not been sent is lost.",
              { count },
            ),
          ),
        line(msg("Pupils who sign in later start here. Those who are further on carry on.")),
      ),
    part(
      msg("Hold"),
      line(msg("Pupils finish what they are doing, then wait here until you let them go on.")),
    ),
  ];
  return ask(msg("Step {number}: {title}", { number: index + 1, title }), body, answers);
}

/**
 * @param {Stop & {number: number, isHeld: boolean}} stop
 * @returns {Child[]}
 */
function stopParts({ number, title, working, waiting, isHeld }) {
  const count = working + (isHeld ? 0 : waiting);
  return [
    isHeld &&
      html("span", { class: "pace-held" }, msg("Held: {count} waiting", { count: waiting })),
    html("span", {}, `${number}. ${title} `),
    html("span", { class: `pace-count ${count > 0 ? "" : "nobody"}` }, String(count)),
  ];
}

/**
 * It is hidden where the class cannot be paced.
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function paceBar(place) {
  const stops = html("div", { class: "pace-stops" });
  const ending = html("div", { class: "row grow" });
  const label = msg("Pupils at each step");
  const bar = html("div", { class: "pace not-printed", role: "group", "aria-label": label });
  bar.append(stops, ending);
  bar.hidden = true;
  const asked = { group: place.group.label, visit: place.visit };
  /** @type {Pace} */
  let pace;
  const release = () => act("hold", { ...asked, step: "" });

  /** @param {string} step */
  async function choose(step) {
    const index = pace.steps.findIndex((one) => one.id === step);
    const answer = await askAbout(pace, index);
    if (answer === "bring" || answer === "hold") await act(answer, { ...asked, step });
    if (answer === "stopBringing") await act("bring", { ...asked, step: "" });
    if (answer === "release") await release();
  }

  follow(place.signal, "pace", asked, (now) => {
    bar.hidden = !now;
    if (!now) return;
    pace = now;
    const { steps, held_before, brought_to } = pace;
    redrawEach(
      stops,
      steps.map((one, index) => ({ ...one, number: index + 1, isHeld: one.id === held_before })),
      (one) => one.id,
      stopParts,
      (one) => button("", () => choose(one.id), "small"),
    );
    const start = steps.findIndex((one) => one.id === brought_to) + 1;
    const isPaced = held_before !== "" || start > 0;
    redraw(ending, [held_before, start], () => [
      held_before && button(msg("Let them go on"), release, "primary"),
      start > 0 && line(msg("Late pupils start at step {number}.", { number: start }), "quiet"),
      !isPaced && line(msg("Click a step to bring or hold the class."), "quiet"),
    ]);
  });
  return bar;
}
