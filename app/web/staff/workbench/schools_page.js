// How far each school has come. Nothing here is an outcome, or names a condition.

import { html } from "../../shared/dom.js";
import { ask, tell } from "../dialogs.js";
import { download } from "../files/transfer.js";
import { button, card, line, row, tick } from "../parts.js";
import { act } from "../server.js";
import { msg } from "../words.js";
import { kept, wideTable } from "./parts.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Days} from "../types.js" */
/** @import {Bench} from "./workbench.js" */
/**
 * @typedef {{school: string, class_name: string, visit: string, pupils: number, started: number,
 *   finished: number, due: number, missing: number, awaiting_permission: number,
 *   days: Days | null, signs: string[]}} Row
 * @typedef {{is_simulated: boolean, visits: {id: string, title: string}[], rows: Row[]}} Progress
 */

/** @type {(row: Row) => string} */
export const labelOf = ({ class_name, school }) => [class_name, school].filter(Boolean).join(", ");

/**
 * @param {Row[]} rows
 * @param {(row: Row) => string} keyOf
 * @returns {[string, Row[]][]}
 */
export function grouped(rows, keyOf) {
  return [...new Set(rows.map(keyOf))].map((key) => [
    key,
    rows.filter((one) => keyOf(one) === key),
  ]);
}

/**
 * @param {Row[]} rows
 * @param {"pupils" | "finished" | "due" | "missing" | "awaiting_permission"} key
 * @returns {number}
 */
const total = (rows, key) => rows.reduce((sum, one) => sum + one[key], 0);

/**
 * @param {Row[]} rows Of one visit.
 * @returns {Child}
 */
function counts(rows) {
  const [pupils, done, due, missing] = /** @type {const} */ ([
    "pupils",
    "finished",
    "due",
    "missing",
  ]).map((key) => total(rows, key));
  if (pupils === 0) return "–";
  return html(
    "div",
    { class: "counts" },
    html("span", {}, msg("{done} of {pupils} done", { done, pupils })),
    due > 0 && html("span", { class: "badge level-2" }, msg("{count} due", { count: due })),
    missing > 0 &&
      html("span", { class: "badge missing" }, msg("{count} missing", { count: missing })),
  );
}

/**
 * @param {Progress} progress
 * @param {(row: Row) => string} keyOf
 * @param {string} heading
 * @returns {HTMLElement}
 */
function progressTable({ visits, rows }, keyOf, heading) {
  const groups = grouped(rows, keyOf);
  if (groups.length > 1) groups.push([msg("All"), rows]);
  const lines = groups.map(([name, own]) => {
    const byVisit = visits.map(({ id }) => own.filter((one) => one.visit === id));
    return [
      name,
      ...byVisit.map(counts),
      total(byVisit[0], "awaiting_permission").toLocaleString(),
    ];
  });
  return wideTable(
    heading,
    [heading, ...visits.map((one) => one.title), msg("Permissions outstanding")],
    lines,
  );
}

/**
 * @param {Progress} progress
 * @returns {HTMLElement}
 */
function trouble({ visits, rows }) {
  const signs = rows.flatMap((one) => {
    const where = `${labelOf(one)} · ${visits.find(({ id }) => id === one.visit)?.title}`;
    return one.signs.map((sign) => html("li", {}, html("strong", {}, `${where}:`), " ", sign));
  });
  return card(
    html("h2", {}, msg("Signs of trouble")),
    signs.length > 0
      ? html("ul", { class: "stack" }, ...signs)
      : line(
          msg(
            "None found. Ludus looks for classes that rushed, lessons outside their days, and schools that have gone quiet.",
          ),
          "quiet",
        ),
  );
}

async function allocate() {
  const words = msg(
    "Everyone who has no condition gets one, and the design is then fixed. Otherwise this happens when the first pupil signs in.",
  );
  if (!(await ask(msg("Assign the conditions now?"), [words], { assign: msg("Assign") }))) return;
  const { allocated: count, summary } = await act("allocate");
  await tell(
    msg("Assigned {count, plural, one {# pupil} other {# pupils}}", { count }),
    ...summary,
  );
}

/**
 * @param {Bench} bench
 * @returns {HTMLElement}
 */
export function schoolsPage({ who, signal }) {
  const byClass = html("input", { type: "checkbox" });
  const runs = who.role === "researcher";
  /** @param {Progress} progress */
  function draw(progress) {
    if (progress.visits.length === 0) return [line(msg("The trial has no protocol yet."), "empty")];
    if (progress.rows.length === 0) return [line(msg("No class has been added yet."), "empty")];
    const bySchool = progressTable(
      progress,
      (one) => one.school || msg("No school"),
      msg("School"),
    );
    const classes = progressTable(progress, labelOf, msg("Class"));
    byClass.onchange = () => {
      bySchool.hidden = byClass.checked;
      classes.hidden = !byClass.checked;
    };
    byClass.dispatchEvent(new Event("change"));
    return [
      progress.is_simulated &&
        line(msg("These pupils are simulated. Nothing here is about real children."), "notice"),
      card(
        row(
          html("h2", { class: "grow" }, msg("Who has done what")),
          tick(msg("Show each class"), byClass),
        ),
        bySchool,
        classes,
        line(
          msg(
            "Due: not finished, and it is open. Missing: not finished, and it has closed. Pupils who have withdrawn or have no consent are not counted.",
          ),
          "quiet",
        ),
      ),
      trouble(progress),
      runs &&
        row(
          button(msg("Download as CSV"), () => download("fetch", { what: "progress" })),
          button(msg("Assign the conditions…"), allocate),
        ),
    ];
  }
  return html("section", {}, kept(signal, "progress", {}, draw));
}
