// Who is in the class: a list, shown as it was read before anything is stored.

import { html } from "../../shared/dom.js";
import { ask, tell } from "../dialogs.js";
import { loadFile } from "../files/transfer.js";
import { button, card, field, line, row, select, table } from "../parts.js";
import { act, look } from "../server.js";
import { msg } from "../words.js";
import { columnPicker } from "./column_picker.js";

/** @import {Place} from "../types.js" */
/** @import {Column} from "./column_picker.js" */
/** @typedef {{text: string, line: number, setting: string}} Problem */
/**
 * @typedef {object} Reading
 * @property {object} enrol
 * @property {{name: string, class: string, number: string}[]} pupils
 * @property {string[]} notes
 * @property {Column[]} columns
 * @property {Problem[]} problems If there are any, there are no pupils.
 */
/**
 * What the teacher has said of this list.
 * @typedef {object} Choices
 * @property {{role: string, column: string}[]} columns
 * @property {number[]} kept_lines
 * @property {number[]} skipped_lines
 * @property {{name: string, bytes: string}} [roles] The second file of a OneRoster list.
 * @property {boolean} [has_only_pupils]
 */

/** @type {() => Choices} */
const noChoices = () => ({ columns: [], kept_lines: [], skipped_lines: [] });
const mostProblems = 5;

/**
 * @param {() => void} onChoice
 * @returns {HTMLSelectElement}
 */
export function encodingChooser(onChoice) {
  return select(
    [
      [msg("As detected"), ""],
      [msg("Unicode ({encoding})", { encoding: "UTF-8" }), "UTF-8"],
      [msg("Western European"), "windows-1252"],
      [msg("Central European"), "windows-1250"],
      [msg("Turkish"), "windows-1254"],
      [msg("Mac"), "macintosh"],
    ],
    "",
    onChoice,
  );
}

/**
 * @param {Place} place
 * @param {{school: string, name: string}} group
 */
async function numberCards(place, group) {
  const name = html("input", { value: group.name, placeholder: msg("Such as 7B"), maxlength: 60 });
  const count = html("input", { type: "number", value: 30, min: 1, max: 100 });
  const body = [
    msg(
      "Each pupil gets a card with a number in place of a name. You write the names on a sheet that prints with the cards, and keep it at school.",
    ),
    field(msg("Name of the class"), name),
    field(msg("How many pupils"), count),
  ];
  if (!(await ask(msg("Numbered cards"), body, { make: msg("Make the cards") }))) return;
  const asked = { group: { ...group, name: name.value }, count: Math.trunc(Number(count.value)) };
  const { added } = await act("number-cards", asked);
  place.go({ tab: "start", group: added[0]?.class_label });
}

/**
 * @param {Reading} reading
 * @param {Place} [place]
 */
async function enrol(reading, place) {
  if (!place) await look("new-study", { name: reading.pupils[0].class });
  const { added, already_enrolled, notes } = await act("enrol", reading.enrol);
  if (place?.group.label) place.go({ tab: "start", group: added[0]?.class_label });
  const again = msg(
    "{count, plural, one {# pupil was} other {# pupils were}} here already, with the same cards as before.",
    { count: already_enrolled },
  );
  if (already_enrolled > 0) notes.push(again);
  const heading = msg("Added {count, plural, one {# pupil} other {# pupils}}", {
    count: added.length,
  });
  if (notes.length > 0) await tell(heading, ...notes);
}

/**
 * @param {Place} [place] With none, it makes a new study for the class.
 * @returns {HTMLElement}
 */
export function rosterPage(place) {
  /** @type {{name: string, bytes: string} | undefined} */
  let file;
  /** @type {Reading | undefined} */
  let reading;
  let readings = 0;
  let choices = noChoices();

  const picker = html("input", {
    type: "file",
    hidden: true,
    multiple: true,
    accept: ".xlsx,.xls,.ods,.csv,.tsv,.txt",
  });
  const pasted = html("textarea", {
    "aria-label": msg("Pasted names"),
    placeholder: msg("Or paste the names here, one to a line, or straight from a spreadsheet."),
    spellcheck: "false",
  });
  const className = html("input", { class: "grow", placeholder: msg("Such as 7B"), maxlength: 60 });
  const school = html("input", { class: "grow", maxlength: 100 });
  const encoding = encodingChooser(read);
  const encodingField = field(msg("If the accents look wrong"), encoding);
  const preview = html("div", {
    class: "preview",
    tabindex: 0,
    role: "region",
    "aria-label": msg("How it was read"),
  });
  const add = button("", () => reading && enrol(reading, place), "primary");
  const withoutList = button(msg("I have no list"), async () => {
    const name = className.value.trim() || msg("My class");
    if (!place) await look("new-study", { name });
    const { label } = await act("add-class", { name });
    if (place?.group.label) place.go({ tab: "start", group: label });
  });
  const numbered = button(msg("Use numbered cards…"), () => {
    const name = className.value || (place?.who.classes[0] ?? "");
    return place && numberCards(place, { school: school.value, name });
  });

  /**
   * @param {number} number
   * @param {string} role
   */
  async function chooseColumn(number, role) {
    const column = `#${number}`;
    const stands = (/** @type {Choices["columns"][0]} */ one) =>
      one.column !== column && (one.role !== role || role === "unused");
    choices.columns = [...choices.columns.filter(stands), { role, column }];
    // A name that has been typed would hide the column.
    if (role === "class") className.value = "";
    await read();
    const again = preview.querySelector(`[data-column="${number}"]`);
    if (again instanceof HTMLElement) again.focus();
  }

  /** @param {Problem} problem */
  function question({ text, line: number, setting }) {
    /** @type {(caption: string, change: () => unknown) => HTMLElement} */
    const answer = (caption, change) => button(caption, () => (change(), read()));
    return [
      line(text, "problem"),
      setting === "skip" &&
        row(
          answer(msg("It is a pupil"), () => choices.kept_lines.push(number)),
          answer(msg("Leave it out"), () => choices.skipped_lines.push(number)),
        ),
      setting === "roles" &&
        row(
          button(msg("Choose {file}…", { file: "roles.csv" }), () => picker.click()),
          answer(msg("They are all pupils"), () => (choices.has_only_pupils = true)),
        ),
    ];
  }

  /**
   * @param {Reading} [shown]
   * @param {string} [problem]
   */
  function show(shown, problem = "") {
    reading = shown;
    const pupils = shown?.pupils ?? [];
    const count = pupils.length;
    add.disabled = count === 0;
    add.textContent = count
      ? msg("Add {count, plural, one {# pupil} other {# pupils}}", { count })
      : msg("Add the pupils");
    encodingField.hidden = !file;
    // A trial takes no pupils by a class code.
    withoutList.hidden = count > 0 || (place?.overview.is_trial ?? false);
    numbered.hidden = count > 0 || !(place?.overview.is_trial || place?.who.is_remote);
    const { columns = [], problems = [] } = shown ?? {};
    const more = problems.length - mostProblems;
    const parts = [
      line(problem, "problem"),
      ...problems.slice(0, mostProblems).flatMap(question),
      more > 0 &&
        line(
          msg("And {count, plural, one {# more problem} other {# more problems}}.", {
            count: more,
          }),
          "problem",
        ),
      (columns.length > 1 || problems.some((one) => one.setting === "column")) &&
        columnPicker(columns, place?.overview.covariates ?? [], chooseColumn),
      !shown && !problem && line(msg("The names will appear here, for you to check."), "empty"),
      line(shown?.notes.join("\n") ?? "", "notice"),
      count > 0 &&
        table(
          [msg("Name"), msg("Class"), msg("Number")],
          pupils.map((one) => [one.name, one.class, one.number]),
        ),
    ];
    preview.replaceChildren(...parts.flatMap((part) => part || []));
  }

  async function read() {
    const number = ++readings;
    if (!file && !pasted.value.trim()) return show();
    add.disabled = true;
    const { roles, has_only_pupils, ...options } = choices;
    const asked = {
      file: { name: "", ...file, options: { ...options, encoding: encoding.value } },
      pasted: file ? "" : pasted.value,
      roles,
      has_only_pupils,
      class_name: className.value,
      school: school.value,
      open_class: place?.overview.is_simulated ? "" : place?.group.label,
      covariates: place?.overview.covariates,
    };
    await look("read-list", asked).then(
      (shown) => number === readings && show(shown),
      (failure) => number === readings && show(undefined, failure.message),
    );
  }

  /** @param {File[]} chosen */
  async function useFiles(chosen) {
    const roles = chosen.find((one) => /^roles\b/i.test(one.name) && (file || chosen.length > 1));
    const lists = chosen.filter((one) => one !== roles);
    const list = lists.find((one) => /^users\b/i.test(one.name)) ?? lists[0];
    if (list) {
      file = await loadFile(list);
      choices = noChoices();
      encoding.value = "";
    }
    if (roles) choices.roles = await loadFile(roles);
    // So that choosing the same file again, once it has been put right, is noticed.
    picker.value = "";
    await read();
  }

  picker.addEventListener("change", () => useFiles([...(picker.files ?? [])]));
  pasted.addEventListener("input", () => {
    file = undefined;
    choices = noChoices();
    read();
  });
  className.addEventListener("input", read);
  school.addEventListener("input", read);
  const page = html(
    "section",
    { class: "stack roster" },
    html("h2", {}, place ? msg("Who is in the class?") : msg("A new class: who is in it?")),
    html(
      "div",
      { class: "sides" },
      card(
        html("h3", {}, msg("Drop a class list here")),
        line(
          place?.who.is_remote
            ? msg(
                "A list is sent to the trial's server as soon as you choose or paste it. To keep the names at school, use numbered cards.",
              )
            : msg("A spreadsheet, a CSV file or a plain list. Names stay on this computer."),
          "quiet",
        ),
        button(msg("Choose a file…"), () => picker.click()),
        picker,
        pasted,
        field(msg("Name of the class"), className),
        place?.who.role === "researcher" && field(msg("School"), school),
        encodingField,
      ),
      card(html("h3", {}, msg("How it was read")), preview),
    ),
    row(
      Boolean(place?.group.label) && button(msg("Back"), () => place?.go({ tab: "start" })),
      html("span", { class: "grow" }),
      numbered,
      withoutList,
      add,
    ),
  );
  page.addEventListener("dragover", (event) => event.preventDefault());
  page.addEventListener("drop", (event) => {
    const dropped = [...(event.dataTransfer?.files ?? [])];
    if (dropped.length === 0) return;
    event.preventDefault();
    useFiles(dropped);
  });
  show();
  return page;
}
