// What Ludus proposes for the projector, and pupils' games and answers to choose from. It has
// names, so it stays in the console.

import { html } from "../../shared/dom.js";
import {
  badge,
  button,
  card,
  field,
  line,
  Picture,
  pupilSelect,
  redraw,
  row,
  select,
} from "../parts.js";
import { act, look } from "../server.js";
import { msg } from "../words.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Place} from "../types.js" */
/** @import {Answer, Discussion, Proposal, Turn} from "./types.js" */

const mostAnswers = 4;

/** @type {(place: Place, pupil: string, play: number) => Promise<void>} */
const replay = (place, pupil, play) =>
  act("project-replay", { group: place.group.label, pupil, play }, msg("Replaying…"));

/** @type {(place: Place, answers: string[]) => Promise<void>} */
const showAnswers = (place, answers) =>
  act("project-answers", { group: place.group.label, visit: place.visit, answers });

/**
 * @param {Place} place
 * @param {string} heading
 * @param {Proposal} proposal
 * @returns {HTMLElement}
 */
function proposalCard(place, heading, { game, options, moves, scene, reason, expected }) {
  const send = button(
    msg("Send to everyone"),
    () => act("project-position", { group: place.group.label, game, options, moves }),
    "primary",
  );
  const lines = expected.map((text) => html("li", {}, text));
  const about = html("div", { class: "stack" }, line(reason), html("ul", {}, ...lines), row(send));
  return card(
    html("h2", {}, heading),
    html("div", { class: "proposal" }, new Picture(scene).element, about),
  );
}

/**
 * @param {Place} place
 * @param {Turn} turn
 * @returns {HTMLElement}
 */
function turnRow(place, { badge: level, sentence, question, names, pupil, play }) {
  const [name] = names;
  return html(
    "li",
    {},
    row(badge(level), html("strong", {}, sentence)),
    line(names.join(", "), "quiet"),
    question && line(msg("Ask: {question}", { question })),
    row(
      button(msg("Replay a game by {name}", { name }), () => replay(place, pupil, play), "small"),
    ),
  );
}

/**
 * @param {Place} place
 * @param {Discussion} discussion
 * @returns {Child[]}
 */
function discussionCards(place, { order, evidence, splitting, why_none_splits, missed }) {
  const heading = msg("The position that best splits this class");
  const written = order.map((turn) => turn.answer).filter(Boolean);
  // With too many, the discussion still ends at its highest point.
  if (written.length > mostAnswers) written.splice(mostAnswers - 1, written.length - mostAnswers);
  const isSame = String(missed?.moves) === String(splitting?.moves);
  return [
    splitting
      ? proposalCard(place, heading, splitting)
      : card(html("h2", {}, heading), line(why_none_splits, "quiet")),
    card(
      html("h2", {}, msg("An order for the discussion")),
      order.length > 0 &&
        html("ol", { class: "turns" }, ...order.map((one) => turnRow(place, one))),
      line(evidence, "quiet"),
      written.length > 1 &&
        row(button(msg("Show a written method of each"), () => showAnswers(place, written))),
    ),
    missed !== null && !isSame && proposalCard(place, msg("Where most went wrong"), missed),
  ];
}

/**
 * @param {Place} place
 * @param {Answer[]} answers
 * @returns {HTMLElement}
 */
function answersCard(place, answers) {
  const heading = html("h2", {}, msg("Written methods, side by side"));
  const rule = msg(
    "Only answers that you have read, and neither flagged nor withheld, can be shown. Names of pupils in this study are masked.",
  );
  if (answers.length === 0)
    return card(heading, line(msg("There are none to show yet.")), line(rule, "quiet"));
  const ticks = answers.map(({ id }) => html("input", { type: "checkbox", value: id }));
  const chosen = () => ticks.filter((tick) => tick.checked).map((tick) => tick.value);
  const show = button(msg("Show side by side"), () => showAnswers(place, chosen()), "primary");
  const items = answers.map(({ name, text, badge: level }, index) => {
    const words = html(
      "span",
      {},
      html("strong", {}, name),
      " ",
      level !== null && badge(level),
      line(text),
    );
    return html("li", {}, html("label", {}, ticks[index], words));
  });
  const list = html("ul", { class: "answer-choices" }, ...items);
  const update = () => {
    const count = chosen().length;
    show.disabled = count === 0;
    for (const tick of ticks) tick.disabled = !tick.checked && count === mostAnswers;
  };
  list.addEventListener("change", update);
  update();
  const limit = line(msg("Tick up to {most}.", { most: mostAnswers }), "quiet");
  return card(heading, line(rule, "quiet"), list, row(show, limit));
}

/**
 * @param {Place} place
 * @returns {HTMLElement}
 */
function anyGameCard(place) {
  const plays = html("div", { class: "stack" });
  /** @param {string} pupil */
  async function list(pupil) {
    /** @type {{title: string, plays: {index: number, label: string}[]}[]} */
    const steps = pupil ? (await look("pupil", { group: place.group.label, pupil })).steps : [];
    if (pupil !== chooser.value) return;
    const rows = steps.map((step) =>
      row(
        html("span", {}, step.title),
        ...step.plays.map(({ index, label }) =>
          button(label, () => replay(place, pupil, index), "small"),
        ),
      ),
    );
    const none = html("p", { class: "quiet" }, msg("This pupil has played no game yet."));
    plays.replaceChildren(...(pupil && rows.length === 0 ? [none] : rows));
  }
  const takingPart = place.group.pupils.filter((one) => one.takes_part);
  const chooser = pupilSelect(takingPart, list);
  return card(html("h2", {}, msg("Replay any game")), field(msg("Pupil"), chooser), plays);
}

/**
 * It changes only when asked, so that nothing moves under the teacher's hand.
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function discussionPart(place) {
  const top = row();
  const cards = html("div", { class: "stack" });
  const choices = html("div", { class: "stack" });
  let chosen = 0;

  async function load() {
    /** @type {{games: Discussion[], answers: Answer[]}} */
    const { games, answers } = await look("discussion", {
      group: place.group.label,
      visit: place.visit,
    });
    if (place.signal.aborted) return;
    if (chosen >= games.length) chosen = 0;
    const nothing = msg("Once pupils have played, Ludus proposes a position and an order here.");
    const showGame = () =>
      redraw(cards, games[chosen] ?? null, (game) =>
        game ? discussionCards(place, game) : [card(line(nothing, "quiet"))],
      );
    /** @type {[string, string][]} */
    const titles = games.map((game, index) => [game.title, String(index)]);
    const choose = (/** @type {string} */ index) => ((chosen = Number(index)), showGame());
    redraw(top, titles, () => [
      html("p", { class: "grow quiet" }, msg("For your eyes only. The projector shows no names.")),
      titles.length > 1 && field(msg("Step"), select(titles, String(chosen), choose)),
      button(msg("Look again"), load, "small"),
    ]);
    showGame();
    redraw(choices, [answers, place.group.pupils.length], () => [
      answersCard(place, answers),
      anyGameCard(place),
    ]);
  }
  top.append(html("p", { class: "quiet" }, msg("Looking at the class's games…")));
  load();
  return html("div", { class: "stack" }, top, cards, choices);
}
