// Records from paper or other software. A file is shown as it was read before anything is stored.

import { html } from "../../shared/dom.js";
import { tell } from "../dialogs.js";
import { loadFile, pickFiles } from "../files/transfer.js";
import { button, card, field, line, redraw, row, select, tick } from "../parts.js";
import { act, look } from "../server.js";
import { encodingChooser } from "../setup/roster_page.js";
import { msg } from "../words.js";
import { wideTable } from "./parts.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {SentFile} from "../types.js" */
/**
 * @typedef {object} Summary
 * @property {number} added
 * @property {number} already_imported
 * @property {number} replaced
 * @property {number} pupils_added
 * @property {string[]} notes
 * @property {{line: number, cause: string, advice: string}[]} problems
 * @property {{accented_names: string[], columns: {heading: string, role: string,
 *   why_unused: string, first_cells: string[]}[]}} reading
 */

const mostProblems = 10;

/** @type {(summary: Summary) => string} */
const tally = ({ added, replaced, already_imported: known, pupils_added: pupils }) =>
  msg("Records: {added} new, {replaced} changed, {known} there already. New pupils: {pupils}.", {
    added,
    replaced,
    known,
    pupils,
  });

/**
 * @param {Summary} summary
 * @returns {Child[]}
 */
function readingParts(summary) {
  const { problems, notes, reading } = summary;
  const more = problems.length - mostProblems;
  return [
    problems.length === 0 && html("strong", {}, tally(summary)),
    ...problems.slice(0, mostProblems).map(({ line: number, cause, advice }) => {
      const text = `${cause} ${advice}`;
      return line(number > 0 ? msg("Line {number}: {text}", { number, text }) : text, "problem");
    }),
    more > 0 &&
      line(
        msg("And {count, plural, one {# more problem} other {# more problems}}.", { count: more }),
        "problem",
      ),
    line(notes.join("\n"), "notice"),
    reading.accented_names.length > 0 &&
      line(
        msg("Check the accents: {names}", {
          names: reading.accented_names.slice(0, 10).join(", "),
        }),
      ),
    wideTable(
      msg("Columns"),
      [msg("Column"), msg("Read as"), msg("First cells")],
      reading.columns.map((one) => [
        one.heading,
        one.role || one.why_unused || msg("not used"),
        one.first_cells.join(", "),
      ]),
    ),
  ];
}

/** @returns {HTMLElement} */
export function importPage() {
  /** @type {SentFile | undefined} */
  let file;
  let readings = 0;
  const kind = select(
    [
      [msg("Scores: a row for each pupil"), "scores"],
      [msg("Permissions and assent"), "consent"],
      [msg("Games played on paper"), "games"],
      [msg("Answers to fraction questions"), "answers"],
      [msg("Coders' tags"), "tags"],
    ],
    "scores",
  );
  const dates = select(
    [
      [msg("Not known"), "unknown"],
      [msg("Day first"), "day-first"],
      [msg("Month first"), "month-first"],
    ],
    "unknown",
  );
  const [adds, replaces] = [
    html("input", { type: "checkbox" }),
    html("input", { type: "checkbox" }),
  ];
  const pupilColumn = html("input", { class: "grow" });
  const missing = html("input", { class: "grow", placeholder: "-99, 999" });
  const encoding = encodingChooser(() => {});
  const chosen = html("span");
  const shown = html(
    "div",
    { class: "stack" },
    line(msg("Nothing is stored until you press Import."), "empty"),
  );
  const store = button(msg("Import"), storeFile, "primary");
  store.disabled = true;

  function request() {
    const column = pupilColumn.value.trim();
    const options = {
      encoding: encoding.value,
      missing: missing.value.split(",").flatMap((code) => code.trim() || []),
      columns: column ? [{ role: "pupil", column }] : [],
    };
    const table = { ...file, options };
    return {
      kind: kind.value,
      table,
      adds_pupils: adds.checked,
      replaces: replaces.checked,
      dates: dates.value,
    };
  }

  async function read() {
    if (!file) return;
    const number = ++readings;
    store.disabled = true;
    try {
      /** @type {Summary} */
      const summary = await look("import", { ...request(), is_dry_run: true });
      if (number !== readings) return;
      redraw(shown, summary, readingParts);
      store.disabled = summary.problems.length > 0;
    } catch (failure) {
      const { message } = /** @type {Error} */ (failure);
      if (number === readings) redraw(shown, message, () => [line(message, "problem")]);
    }
  }

  async function storeFile() {
    /** @type {Summary} */
    const summary = await act("import", request(), msg("Importing…"));
    await tell(msg("Imported"), tally(summary), ...summary.notes);
    await read();
  }

  /** @param {File[]} files */
  async function useFile([one]) {
    file = await loadFile(one);
    chosen.textContent = file.name;
    await read();
  }

  const form = card(
    html("h2", {}, msg("A table to import")),
    field(msg("It holds"), kind),
    row(
      button(msg("Choose a file…"), () => pickFiles(useFile)),
      chosen,
    ),
    field(msg("The pupils' column, if it is not found"), pupilColumn),
    field(msg("Codes for a missing value"), missing),
    field(msg("Dates such as 3/4"), dates),
    field(msg("If the accents look wrong"), encoding),
    tick(msg("Add pupils whom the study does not know"), adds),
    tick(msg("Let it change what an earlier file gave"), replaces),
    row(store),
  );
  form.addEventListener("change", read);
  return html(
    "section",
    { class: "sides" },
    form,
    card(html("h2", {}, msg("How it was read")), shown),
  );
}
