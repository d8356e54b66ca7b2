// Who plays whom, where partners are on their own devices.

import { html } from "../../shared/dom.js";
import { ask } from "../dialogs.js";
import { button, field, line, redraw, row, select } from "../parts.js";
import { act, follow } from "../server.js";
import { msg } from "../words.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Place} from "../types.js" */
/**
 * @typedef {{pupil: string, name: string, partner: string, is_waiting: boolean,
 *   is_playing: boolean, is_away: boolean}} Row
 * @typedef {{way: string, ways: string[], pupils: Row[]}} Panel
 */

/** @returns {Record<string, string>} By the value of a protocol's `partners`. */
export const pairingNames = () => ({
  random: msg("At random"),
  choice: msg("Pupils choose"),
  level: msg("By level"),
  teacher: msg("I pair them"),
});

/**
 * @param {Row[]} pupils
 * @returns {Child[]}
 */
function pairList(pupils) {
  /** @type {(one: Row) => string} */
  const called = ({ name, is_playing, is_away }) =>
    is_playing && is_away ? msg("{name} (away)", { name }) : name;
  const pairs = pupils.flatMap((one, index) => {
    const other = pupils.slice(index).find(({ pupil }) => pupil === one.partner);
    return other ? [msg("{one} and {other}", { one: called(one), other: called(other) })] : [];
  });
  const waiting = pupils.filter((one) => one.is_waiting).map((one) => one.name);
  return [
    pairs.length > 0 && html("ul", {}, ...pairs.map((pair) => html("li", { dir: "auto" }, pair))),
    waiting.length > 0 &&
      line(msg("Waiting for a partner: {names}", { names: waiting.join(", ") })),
  ];
}

/**
 * @param {string} visit
 * @param {Row[]} pupils
 */
async function pairByHand(visit, pupils) {
  const inNeed = pupils.filter((one) => one.is_waiting && !one.partner);
  /** @type {[string, string][]} */
  const names = pupils.map((one) => [one.name, one.pupil]);
  const pupil = select(names, inNeed[0]?.pupil ?? "");
  const partner = select([[msg("The computer"), ""], ...names], inNeed[1]?.pupil ?? "");
  const body = [
    field(msg("Pupil"), pupil),
    field(msg("Plays against"), partner),
    line(msg("A game that either is playing with another partner is left unfinished.")),
  ];
  if ((await ask(msg("Make a pair"), body, { pair: msg("Pair them") })) === "pair")
    await act("pair", { visit, pupil: pupil.value, partner: partner.value });
}

/**
 * It is hidden in any other lesson.
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function partnersPanel(place) {
  const controls = row();
  const list = html("div", { class: "stack" });
  const about = { class: "partners not-printed", role: "group", "aria-label": msg("Partners") };
  const element = html("div", { ...about, hidden: true }, controls, list);
  const asked = { group: place.group.label, visit: place.visit };
  /** @type {Row[]} */
  let pupils = [];

  /** @param {Panel} panel */
  function waysOf({ way, ways }) {
    const names = pairingNames();
    if (ways.length === 0)
      return [line(msg("Partners are set by the study: {way}", { way: names[way] }))];
    /** @type {[string, string][]} */
    const choices = ways.map((one) => [names[one], one]);
    const setWay = (/** @type {string} */ chosen) => act("pairing", { ...asked, way: chosen });
    return [
      field(msg("Partners"), select(choices, way, setWay)),
      !place.hidesNames && button(msg("Make a pair…"), () => pairByHand(place.visit, pupils)),
    ];
  }

  follow(place.signal, "partners", asked, (/** @type {Panel | null} */ now) => {
    element.hidden = !now;
    if (!now) return;
    pupils = now.pupils;
    redraw(controls, [now.way, now.ways], () => waysOf(now));
    if (!place.hidesNames) redraw(list, pupils, pairList);
  });
  return element;
}
