// The days on which each visit is open.

import { html } from "../../shared/dom.js";
import { ask } from "../dialogs.js";
import { daysInWords } from "../lesson/days.js";
import { button, card, field, line, select } from "../parts.js";
import { act } from "../server.js";
import { msg } from "../words.js";
import { kept, wideTable } from "./parts.js";
import { grouped, labelOf } from "./schools_page.js";

/** @import {Progress, Row} from "./schools_page.js" */
/** @import {Bench} from "./workbench.js" */

/**
 * @param {Progress} progress
 * @param {Row} chosen
 */
async function setDays({ visits, rows }, chosen) {
  const { school, class_name, visit, days } = chosen;
  const known = days ?? rows.find((one) => one.school === school && one.days)?.days;
  const whose = select(
    [
      [school ? msg("Every class of {school}", { school }) : msg("Every class"), ""],
      [msg("Only {class}", { class: labelOf(chosen) }), class_name],
    ],
    "",
  );
  const first = html("input", { type: "date", value: days?.first_day });
  const last = html("input", { type: "date", value: days?.last_day });
  const catchUp = html("input", {
    type: "number",
    min: 0,
    max: 365,
    value: days?.catch_up_days ?? 0,
  });
  const zone = html("input", {
    value: known?.zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  const body = [
    field(msg("For"), whose),
    field(msg("First day"), first),
    field(msg("Last day, if another"), last),
    field(msg("More days to catch up"), catchUp),
    field(msg("The school's time zone"), zone),
    line(msg("Leave the first day empty to take the days away."), "quiet"),
  ];
  const heading = visits.find((one) => one.id === visit)?.title ?? visit;
  if (!(await ask(heading, body, { save: msg("Save") }))) return;
  await act("set-days", {
    visit,
    group: { school, name: whose.value },
    days: {
      first_day: first.value,
      last_day: last.value,
      catch_up_days: Math.trunc(Number(catchUp.value)),
      zone: zone.value.trim(),
    },
  });
}

/** @param {Progress} progress */
function calendar(progress) {
  if (progress.rows.length === 0)
    return [line(msg("Days can be set once the trial has a protocol and a class."), "empty")];
  /** @param {Row} one */
  function cell(one) {
    const caption = one.days ? daysInWords(one.days) : msg("Set the days");
    return button(caption, () => setDays(progress, one), "link");
  }
  const lines = grouped(progress.rows, labelOf).map(([label, own]) => [label, ...own.map(cell)]);
  const headings = [msg("Class"), ...progress.visits.map((one) => one.title)];
  return [
    card(
      html("h2", {}, msg("When each visit is open")),
      line(
        msg(
          "A visit opens and closes by itself, at midnight in the school's time zone. A teacher can still start it on another day, and Schools then says so.",
        ),
        "quiet",
      ),
      wideTable(msg("Calendar"), headings, lines),
    ),
  ];
}

/**
 * @param {Bench} bench
 * @returns {HTMLElement}
 */
export const calendarPage = ({ signal }) =>
  html("section", {}, kept(signal, "progress", {}, calendar));
