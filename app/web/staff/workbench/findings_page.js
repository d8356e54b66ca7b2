// The plan, the effects, and the data to take away.

import { html } from "../../shared/dom.js";
import { ask, tell } from "../dialogs.js";
import { download } from "../files/transfer.js";
import { button, card, field, line, redraw, row, select } from "../parts.js";
import { act } from "../server.js";
import { msg } from "../words.js";
import { kept, wideTable } from "./parts.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Who} from "../types.js" */
/** @import {Bench} from "./workbench.js" */
/**
 * @typedef {{title: string, arms: string[][], contrasts: string[][], further: string[][],
 *   pupils: string, notes: string[]}} Rows Each table begins with its headings.
 * @typedef {{role: string, outcome: string, why_not: string, rows?: Rows, warnings?: string[]}} Model
 */

async function freeze() {
  const words = msg(
    "This cannot be undone. Any later change is reported as a deviation, and blind analysts can then see the conditions.",
  );
  if (await ask(msg("Freeze the plan?"), [words], { freeze: msg("Freeze it") }))
    await act("freeze-plan");
}

/**
 * @param {Who} who
 * @param {{text: string, history: string[], is_frozen: boolean}} plan
 * @returns {Child[]}
 */
function planParts(who, { text, history, is_frozen }) {
  if (text === "") return [line(msg("The protocol has no [analysis] table, so there is no plan."))];
  return [
    ...history.map((one) => line(one)),
    html("details", {}, html("summary", {}, msg("Read the plan")), html("pre", {}, text)),
    who.role === "researcher" && !is_frozen && row(button(msg("Freeze the plan…"), freeze)),
  ];
}

/**
 * @param {Model} model
 * @returns {Child[]}
 */
function modelParts({ role, outcome, why_not, rows, warnings = [] }) {
  /** @type {Record<string, string>} */
  const roles = {
    primary: msg("primary"),
    secondary: msg("secondary"),
    subgroups: msg("subgroups"),
    chosen: msg("chosen by Ludus, with no plan"),
    unplanned: msg("not planned"),
  };
  const title = `${rows?.title ?? outcome} (${roles[role]})`;
  if (!rows) return [html("h3", {}, title), line(why_not, "notice")];
  const tables = [rows.arms, rows.contrasts, rows.further].filter((one) => one.length > 0);
  return [
    html("h3", {}, title),
    line(rows.pupils),
    ...tables.map(([headings, ...lines], index) =>
      wideTable(`${title} ${index + 1}`, headings, lines),
    ),
    ...rows.notes.map((one) => line(one, "quiet")),
    ...warnings.map((one) => line(one, "notice")),
  ];
}

/** @returns {HTMLElement} */
function effectsCard() {
  const shown = html("div", { class: "stack" });
  const others = html("div", { class: "row", hidden: true });
  /** @param {{outcome?: string, baseline?: string}} asked */
  async function show(asked) {
    /** @type {{coverage: string[], measures: string[], models: Model[]}} */
    const { coverage, measures, models } = await act("effects", asked, msg("Analysing…"));
    redraw(shown, [coverage, models], () => [
      ...coverage.map((one) => line(one)),
      ...models.flatMap(modelParts),
      models.length === 0 &&
        line(
          msg("There is nothing to compare yet: that takes two conditions, and an outcome."),
          "notice",
        ),
    ]);
    others.hidden = measures.length === 0;
    redraw(others, measures, () => {
      const choices = measures.map((name) => /** @type {[string, string]} */ ([name, name]));
      const [outcome, baseline] = [
        select(choices, ""),
        select([[msg("None"), ""], ...choices], ""),
      ];
      return [
        field(msg("Another outcome"), outcome),
        field(msg("Its baseline"), baseline),
        button(msg("Estimate"), () => show({ outcome: outcome.value, baseline: baseline.value })),
      ];
    });
  }
  return card(
    html("h2", {}, msg("Effects")),
    line(msg("Looking at effects before a trial has ended can bias what is done next."), "quiet"),
    row(button(msg("Show the effects"), () => show({}), "primary")),
    shown,
    others,
  );
}

async function exclude() {
  const [pupil, visit, reason] = [0, 1, 2].map(() => html("input", { class: "grow" }));
  const body = [
    msg("The data are kept, and the reason is reported. Put no name in it."),
    field(msg("The pupil's id"), pupil),
    field(msg("Only this visit, by its id"), visit),
    field(msg("Reason"), reason),
  ];
  const answers = { undo: msg("Undo an exclusion"), exclude: msg("Exclude") };
  const answer = await ask(msg("Exclude from results"), body, answers);
  if (!answer) return;
  const asked = { pupil: pupil.value.trim(), visit: visit.value.trim(), reason: reason.value };
  await tell(msg("Recorded"), await act("exclude", { ...asked, undoes: answer === "undo" }));
}

async function rescore() {
  const reason = html("input", { class: "grow" });
  const body = [
    msg("Every earlier answer is marked by the newest protocol's keys."),
    field(msg("Reason"), reason),
  ];
  if (await ask(msg("Mark again"), body, { mark: msg("Mark again") }))
    await tell(msg("Recorded"), await act("rescore", { reason: reason.value }));
}

/**
 * @param {Who} who
 * @returns {HTMLElement}
 */
function dataCard({ role, is_blind }) {
  const heading = html("h2", {}, msg("Data"));
  if (is_blind) {
    return card(
      heading,
      line(
        msg(
          "You are kept blind until the plan is frozen. Until then you can have the scores that every condition shares, without the conditions.",
        ),
        "notice",
      ),
      row(button(msg("Download the blind scores"), () => download("fetch-blind-scores"))),
    );
  }
  const formats = Object.entries({
    csv: "CSV",
    sav: "SPSS",
    xlsx: "Excel",
    "psych-ds": "Psych-DS",
  });
  const runs = role === "researcher";
  return card(
    heading,
    line(
      runs
        ? msg(
            "Tidy tables with a codebook. They have no class list, and names that pupils typed are masked where Ludus finds them.",
          )
        : msg(
            "Tidy tables with a codebook. They have no names, and nothing that pupils wrote in their own words.",
          ),
      "quiet",
    ),
    row(
      ...formats.map(([format, name]) =>
        button(msg("Export as {format}", { format: name }), () =>
          download("fetch-export", { format }),
        ),
      ),
    ),
    runs &&
      row(
        button(msg("Download the report"), () => download("fetch", { what: "report" })),
        button(msg("Download the study's file"), () => download("fetch", { what: "study" })),
        button(msg("Exclude a pupil…"), exclude),
        button(msg("Mark again…"), rescore),
      ),
  );
}

/**
 * @param {Bench} bench
 * @returns {HTMLElement}
 */
export function findingsPage({ who, signal }) {
  return html(
    "section",
    { class: "stack" },
    card(
      html("h2", {}, msg("The analysis plan")),
      kept(signal, "plan", {}, (plan) => planParts(who, plan)),
    ),
    !who.is_blind && effectsCard(),
    dataCard(who),
  );
}
