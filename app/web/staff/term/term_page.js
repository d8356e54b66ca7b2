// The markbook: each pupil in each lesson that the class has had.

import { html } from "../../shared/dom.js";
import { badge, button, line, redraw, row } from "../parts.js";
import { follow, openPage } from "../server.js";
import { dateInWords, msg } from "../words.js";
import { editComment } from "./comment.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Badge, Place} from "../types.js" */
/**
 * @typedef {{title: string, badge: Badge | null, figure: string}} Mark
 * @typedef {{state: string, date: string, marks: Mark[]}} Cell
 * @typedef {{pupil: string, name: string, cells: Cell[], scores: string[][], comment: string}} Row
 * @typedef {{lessons: {title: string, date: string}[], tests: {title: string, steps: string[]}[],
 *   rows: Row[], levels: string[], most_comment_characters: number}} Markbook
 * @typedef {{heading: string, below: string, cell: (row: Row) => Child[], look?: string}} Column
 */

/** As many as fit across a sheet of paper, beside the names. */
const columnsOnPaper = 4;

/** @type {(date: string) => string} */
const day = (date) => dateInWords(`${date}T12:00`);

/** @type {(level: number) => HTMLElement} */
const levelBadge = (level) => badge({ level, label: msg("Level {level}", { level }) });

/**
 * @param {Cell} cell
 * @param {string} lessonDate
 * @param {boolean} namesMarks The lesson had several games or tests.
 * @returns {Child[]}
 */
function lessonCell({ state, date, marks }, lessonDate, namesMarks) {
  if (state === "absent") return [line(msg("Absent"), "quiet")];
  if (state === "not-recorded") return [line(msg("Not recorded"), "quiet")];
  const lines = marks.map(({ title, badge: found, figure }) =>
    html(
      "p",
      {},
      namesMarks && html("span", { class: "quiet part" }, title),
      found !== null && (found.level === null ? badge(found) : levelBadge(found.level)),
      " ",
      html("span", { class: found ? "figure" : undefined }, figure),
    ),
  );
  return [
    ...lines,
    state === "unfinished" && html("p", { class: "unfinished" }, msg("Lesson unfinished")),
    state === "finished" && marks.length === 0 && line(msg("Finished")),
    date !== "" && date !== lessonDate && line(msg("on {date}", { date: day(date) }), "quiet"),
  ];
}

/**
 * @param {Markbook} book
 * @returns {Column[]}
 */
function columnsOf({ lessons, tests, rows }) {
  const ofLessons = lessons.map(({ title, date }, index) => {
    const titles = new Set(rows.flatMap(({ cells }) => cells[index].marks.map((one) => one.title)));
    const namesMarks = titles.size > 1 || rows.some(({ cells }) => cells[index].marks.length > 1);
    /** @type {(row: Row) => Child[]} */
    const cell = ({ cells }) => lessonCell(cells[index], date, namesMarks);
    return { heading: title, below: day(date), cell };
  });
  const ofTests = tests.map(({ title, steps }, index) => ({
    heading: steps.length > 2 ? msg("Before → after → later") : msg("Before → after"),
    below: title,
    /** @type {(row: Row) => Child[]} */
    cell: ({ scores }) =>
      scores[index].flatMap((score, time) => [
        time > 0 && " → ",
        html("span", { class: "figure" }, score),
      ]),
  }));
  return [...ofLessons, ...ofTests];
}

/**
 * @param {Row[]} rows
 * @param {Column[]} columns
 * @param {(row: Row) => Child} name
 * @returns {HTMLElement}
 */
function markTable(rows, columns, name) {
  const headings = columns.map(({ heading, below, look }) =>
    html("th", { scope: "col", class: look }, heading, html("span", { class: "part" }, below)),
  );
  const lines = rows.map((one) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name(one)),
      ...columns.map(({ cell, look }) => html("td", { class: look }, ...cell(one))),
    ),
  );
  const head = html("tr", {}, html("th", { scope: "col" }, msg("Pupil")), ...headings);
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...lines));
}

/**
 * @param {string[]} levels
 * @returns {HTMLElement}
 */
function key(levels) {
  const items = levels.map((name, level) => html("li", {}, levelBadge(level), " ", name));
  const note = msg(
    "Not clear and Partly clear: the moves do not settle a level. Absent: no work was recorded.",
  );
  return html("ul", { class: "row key" }, ...items, html("li", { class: "quiet" }, note));
}

/**
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function termPage(place) {
  const group = place.group.label;
  const top = html("div", { class: "stack" }, line(msg("Replaying the games…"), "empty"));
  // It outlasts each redrawing, so that it stays where it was scrolled to.
  const onScreen = html("div", { class: "markbook scroll not-printed", hidden: true });
  const onPaper = html("div", { class: "markbook on-paper" });

  /** @param {Markbook} book */
  function show(book) {
    const { rows, levels } = book;
    const columns = columnsOf(book);
    onScreen.hidden = columns.length === 0;
    const nothing = msg("The markbook fills up as this class has its lessons.");
    redraw(top, columns.length > 0, (hasLessons) => [
      hasLessons
        ? row(
            html("div", { class: "grow" }, key(levels)),
            button(msg("Print the markbook"), () => print()),
            button(
              msg("Sheets for parents"),
              () => openPage("parent-sheets", { group }),
              "primary",
            ),
          )
        : line(nothing, "empty"),
    ]);
    /** @type {Column} */
    const comments = {
      heading: msg("For the parent"),
      below: "",
      look: "for-parent",
      cell(one) {
        const caption = one.comment ? msg("Change comment") : msg("Add a comment");
        const edit = () => editComment(group, one, book.most_comment_characters);
        return [button(caption, edit, one.comment ? "small" : "link")];
      },
    };
    redraw(onScreen, book, () => [
      markTable(rows, [...columns, comments], ({ pupil, name }) =>
        button(name, () => place.go({ tab: "pupils", pupil }), "link"),
      ),
    ]);
    const sheets = Array.from({ length: Math.ceil(columns.length / columnsOnPaper) }, (_, sheet) =>
      columns.slice(sheet * columnsOnPaper, (sheet + 1) * columnsOnPaper),
    );
    redraw(onPaper, book, () => sheets.map((some) => markTable(rows, some, ({ name }) => name)));
  }

  follow(place.signal, "markbook", { group }, show, {
    everyMs: 3000,
    onFailure: ({ status, message }) =>
      status !== 0 && redraw(top, message, () => [line(message, "problem")]),
  });
  return html("section", { class: "stack term" }, top, onScreen, onPaper);
}
