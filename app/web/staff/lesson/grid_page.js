// The class during a lesson, a tile for each pupil.

import { html } from "../../shared/dom.js";
import { joiningPanel } from "../joining/panel.js";
import { paceBar } from "../pace/pace_bar.js";
import { partnersPanel } from "../partners/panel.js";
import { button, line, redraw, redrawEach } from "../parts.js";
import { voteReminder } from "../projector/projector_page.js";
import { act, follow } from "../server.js";
import { msg } from "../words.js";
import { canStart, endLesson, startLesson } from "./lesson_actions.js";
import { watchPupil } from "./watch.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Place} from "../types.js" */
/**
 * @typedef {{kind: "found" | "needs-help" | "not-trying", words: string}} Sign
 * @typedef {{pupil: string, name: string, state: string, doing: string, news: string,
 *   share_done: number, unread: number, flagged: number}} Tile
 */

/**
 * @param {Tile & {sign?: Sign}} tile
 * @returns {Child[]}
 */
function tileParts({ name, state, doing, news, share_done, unread, flagged, sign }) {
  const headings = {
    found: "",
    "needs-help": msg("May need help."),
    "not-trying": msg("May have stopped trying."),
  };
  const writing = [
    flagged > 0 && msg("Flagged answer"),
    unread > 0 && msg("{count} unread", { count: unread }),
  ].filter(Boolean);
  const bar = html("span", { class: "bar" });
  bar.style.width = `${100 * share_done}%`;
  return [
    html(
      "span",
      { class: `face ${state} ${writing.length > 0 ? "has-writing" : ""}` },
      html("strong", { dir: "auto" }, name),
      html("span", { class: "doing" }, [doing, ...writing].join(" · ")),
      news && html("span", { class: "news" }, news),
      sign &&
        html("span", { class: `sign ${sign.kind}` }, `${headings[sign.kind]} ${sign.words}`.trim()),
      bar,
    ),
  ];
}

/**
 * @param {Sign[]} signs
 * @returns {Child[]}
 */
function signCounts(signs) {
  /** @type {(kind: string, words: (values: {count: number}) => string) => Child} */
  const chip = (kind, words) => {
    const count = signs.filter((sign) => sign.kind === kind).length;
    return count > 0 && html("span", { class: `sign ${kind}` }, words({ count }));
  };
  return [
    chip("needs-help", (values) => msg("{count} may need help", values)),
    chip("not-trying", (values) => msg("{count} may have stopped trying", values)),
    chip("found", (values) =>
      msg("{count, plural, one {# has} other {# have}} found something", values),
    ),
  ];
}

/**
 * @param {Place} place
 * @returns {Child[]}
 */
function controls(place) {
  const { label, is_paused, pupils } = place.group;
  const isLive = place.isRunning || pupils.some((one) => one.is_at_work);
  const pause = () => act("pause", { group: label, is_paused: !is_paused });
  return [
    !place.isRunning &&
      canStart(place) &&
      button(msg("Start the lesson"), () => startLesson(place), "primary"),
    isLive && button(is_paused ? msg("Resume") : msg("Pause"), pause, "primary"),
    isLive && button(msg("End the lesson"), () => endLesson(place)),
  ];
}

/**
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function gridPage(place) {
  const summary = html("h2", { class: "summary" });
  const counts = html("div", { class: "row grow" });
  const buttons = html("div", { class: "row" });
  const grid = html("div", { class: "grid", role: "group", "aria-label": msg("The class") });
  const remark = html("div");
  /** @type {{tiles: Tile[], summary: string} | undefined} */
  let view;
  /** @type {Record<string, Sign>} */
  let signs = {};

  function show() {
    const { is_paused, pupils } = place.group;
    const state = [place.isRunning, is_paused, pupils.some((one) => one.is_at_work)];
    redraw(buttons, state, () => controls(place));
    summary.hidden = !view?.summary;
    if (!view) return;
    summary.textContent = is_paused
      ? msg("Paused. {pupils}", { pupils: view.summary })
      : view.summary;
    redraw(counts, Object.values(signs), signCounts);
    redrawEach(
      grid,
      view.tiles.map((tile) => ({ ...tile, sign: signs[tile.pupil] })),
      (tile) => tile.pupil,
      tileParts,
      (tile) => button("", () => watchPupil(place, tile.pupil)),
    );
  }

  /** @type {(words: string, look: "problem" | "empty") => void} */
  const say = (words, look) => redraw(remark, words, () => [line(words, look)]);
  const asked = { group: place.group.label, visit: place.visit, hides_names: place.hidesNames };
  follow(place.signal, "grid", asked, (now) => {
    view = now;
    say(now.tiles.length > 0 ? "" : msg("There are no pupils yet."), "empty");
    show();
  });
  // These take replaying, so they come by themselves, and never hold up the tiles.
  if (place.overview.shows_results && !place.hidesNames) {
    follow(place.signal, "signs", asked, (now) => ((signs = now), show()), {
      everyMs: 1000,
      onFailure: ({ status, message }) => status !== 0 && say(message, "problem"),
    });
  }
  place.watch(show);
  const top = html("div", { class: "row" }, summary, counts, buttons);
  return html(
    "section",
    { class: "stack" },
    top,
    paceBar(place),
    partnersPanel(place),
    voteReminder(place),
    joiningPanel(place, { isBrief: true }),
    remark,
    grid,
  );
}
