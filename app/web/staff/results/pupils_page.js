// One pupil at a time: what the moves show, beside the pupil's own words.

import { html } from "../../shared/dom.js";
import { badge, button, card, line, Picture, redraw, row, table } from "../parts.js";
import { follow } from "../server.js";
import { msg } from "../words.js";
import { showReplay } from "./replay.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Scene} from "../../shared/types.js" */
/** @import {Badge, Place, PupilRow} from "../types.js" */
/**
 * @typedef {{title: string, badge: Badge, sentence: string, question: string, measures: string[],
 *   evidence: string[], own_words: string[], plays: {index: number, label: string}[],
 *   progress: Scene | null}} PupilStep
 * @typedef {{steps: PupilStep[], other_answers: [string, string][]}} PupilView
 */

let namesScrolledTo = 0;

/**
 * @param {PupilStep} step
 * @param {{group: string, pupil: string}} whose
 * @returns {HTMLElement}
 */
function stepCard(step, whose) {
  const { question, own_words } = step;
  const plays = step.plays.map(({ index, label }) => {
    const title = msg("{game}, play {play}", { game: step.title, play: label });
    return button(label, () => showReplay(title, { ...whose, play: index }), "small");
  });
  return card(
    row(html("h3", {}, step.title), badge(step.badge)),
    html(
      "div",
      { class: "halves" },
      html(
        "div",
        { class: "stack" },
        line(msg("What the moves show"), "quiet"),
        line(step.sentence),
        question && line(msg("Ask next: {question}", { question }), "notice"),
      ),
      html(
        "div",
        { class: "stack" },
        line(msg("In the pupil's own words"), "quiet"),
        ...own_words.map((words) => line(words, "quote")),
        own_words.length === 0 && line(msg("Nothing written about this game.")),
      ),
    ),
    html(
      "div",
      { class: step.progress ? "halves progress" : undefined },
      html("div", {}, ...[...step.measures, ...step.evidence].map((one) => line(one, "quiet"))),
      step.progress !== null &&
        html(
          "div",
          {},
          new Picture(step.progress).element,
          line(msg("The thin line is chance."), "quiet"),
        ),
    ),
    html("div", { class: "row not-printed" }, line(msg("Replay"), "quiet"), ...plays),
  );
}

/**
 * @param {PupilView} view
 * @param {{group: string, pupil: string}} whose
 * @returns {Child[]}
 */
function findings({ steps, other_answers }, whose) {
  if (steps.length + other_answers.length === 0) return [line(msg("Nothing yet."), "empty")];
  return [
    ...steps.map((step) => stepCard(step, whose)),
    other_answers.length > 0 &&
      card(
        html("h3", {}, msg("Other answers")),
        table([msg("Question"), msg("Answer")], other_answers),
      ),
  ];
}

/**
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function pupilsPage(place) {
  const { pupils, label } = place.group;
  const pupil = pupils.find((one) => one.id === place.pupil) ?? pupils[0];
  if (!pupil) return html("section", {}, line(msg("There are no pupils yet."), "empty"));
  const names = html("nav", { class: "names not-printed", "aria-label": msg("Pupils") });
  /** @type {(one: PupilRow) => HTMLElement} */
  const nameButton = (one) => {
    const made = button(one.name, () => place.go({ pupil: one.id }));
    made.setAttribute("aria-current", String(one.id === pupil.id));
    return made;
  };
  place.watch(() => {
    const now = place.group.pupils;
    redraw(
      names,
      now.map((one) => one.name),
      () => now.map(nameButton),
    );
  });
  // The page has just been made anew, and the focus was in the old list.
  queueMicrotask(() => {
    names.scrollTop = namesScrolledTo;
    names.addEventListener("scroll", () => (namesScrolledTo = names.scrollTop));
    const current = /** @type {HTMLElement} */ (names.querySelector("[aria-current=true]"));
    if (document.activeElement === document.body) current.focus();
    current.scrollIntoView({ block: "nearest" });
  });

  const body = html("div", { class: "stack" }, line(msg("Replaying the games…"), "empty"));
  const whose = { group: label, pupil: pupil.id };
  /** @type {(words: string, look: "notice" | "problem") => void} */
  const say = (words, look) => redraw(body, words, () => [line(words, look)]);
  if (pupil.takes_part) {
    follow(
      place.signal,
      "pupil",
      whose,
      (view) => redraw(body, view, () => findings(view, whose)),
      {
        everyMs: 1500,
        onFailure: ({ status, message }) => status !== 0 && say(message, "problem"),
      },
    );
  } else {
    say(
      msg("This pupil has withdrawn or has no permission, so nothing is kept or shown."),
      "notice",
    );
  }
  const panel = html("div", { class: "stack" }, html("h2", {}, pupil.name), body);
  return html("section", { class: "each-pupil" }, names, panel);
}
