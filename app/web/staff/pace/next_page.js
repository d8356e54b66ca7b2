// The class in groups, each with a question to ask and a follow-up to give.

import { html, words } from "../../shared/dom.js";
import { badge, button, line, redrawEach, row } from "../parts.js";
import { pageForGame } from "../results/results_page.js";
import { msg } from "../words.js";
import { giveButtons, givenLines } from "./follow_ups.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Badge, Place} from "../types.js" */
/** @import {Step} from "../results/results_page.js" */
/** @import {Panel} from "./follow_ups.js" */
/**
 * @typedef {{badge: Badge, finding: string, question: string, pupils: string[],
 *   follow_ups: Panel}} Group
 */

/**
 * @param {Place} place
 * @param {Group} group
 * @returns {Child[]}
 */
function groupParts(place, { question, finding, pupils, follow_ups, ...group }) {
  const names = place.group.pupils
    .filter(({ id }) => pupils.includes(id))
    .map(({ id, name }) => button(name, () => place.go({ tab: "pupils", pupil: id }), "link"));
  const count = msg("{count, plural, one {# pupil} other {# pupils}}", { count: pupils.length });
  return [
    html(
      "div",
      { class: "stack" },
      row(badge(group.badge), line(finding, "quiet")),
      html("h2", {}, words(msg("Ask: “{question}”", { question }))),
      follow_ups.choices.length > 0 &&
        html("div", { class: "row not-printed" }, ...giveButtons(follow_ups, pupils.length)),
      follow_ups.given.length > 0 && html("div", {}, ...givenLines(follow_ups, pupils.length)),
    ),
    html("div", { class: "next-names" }, html("strong", {}, count), ...names),
  ];
}

/**
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function nextPage(place) {
  const list = html("ul", { class: "stack next-groups" });
  /** @param {Step & {groups: Group[]}} step */
  function draw({ groups }) {
    redrawEach(
      list,
      groups,
      (group) => group.question + group.finding,
      (group) => groupParts(place, group),
      () => html("li", { class: "card" }),
    );
    return [groups.length > 0 ? list : line(msg("No misconception is clear so far."), "empty")];
  }
  return pageForGame(place, draw, "what-next");
}
