// All that a class has written. Drawing an answer marks nothing: only the teacher's press does.

import { html } from "../../shared/dom.js";
import { button, line, redraw, redrawEach } from "../parts.js";
import { act, follow } from "../server.js";
import { dateInWords, msg } from "../words.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Place, Tab} from "../types.js" */
/**
 * @typedef {{is_unread: boolean, is_flagged: boolean, is_withheld: boolean}} Marks
 * @typedef {{id: string, name: string, takes_part: boolean, text: string, wall_ms: number,
 *   marks: Marks}} Answer
 * @typedef {{visit: string, prompt: string, answers: Answer[]}} Question
 * @typedef {{counts: {unread: number, flagged: number}, questions: Question[]}} ClassWriting
 */

/** @type {Record<string, {caption: (count: number) => string, has: (marks: Marks) => boolean}>} */
const filters = {
  all: { caption: (count) => msg("All ({count})", { count }), has: () => true },
  unread: { caption: (count) => msg("Unread ({count})", { count }), has: (one) => one.is_unread },
  flagged: {
    caption: (count) => msg("Flagged ({count})", { count }),
    has: (one) => one.is_flagged,
  },
  withheld: {
    caption: (count) => msg("Withheld ({count})", { count }),
    has: (one) => one.is_withheld,
  },
};

/** @type {(answer: Answer) => boolean} */
const mayBePrinted = ({ takes_part, marks }) =>
  takes_part && !marks.is_unread && !marks.is_flagged && !marks.is_withheld;

/**
 * @param {Answer} answer
 * @returns {Child[]}
 */
function answerCard(answer) {
  const { id, name, text, marks } = answer;
  /** @type {(caption: string, mark: string, isOn: boolean) => HTMLElement} */
  const marking = (caption, mark, isOn) => {
    const made = button(
      caption,
      () => act("mark-answers", { ids: [id], mark, is_on: isOn }),
      "small",
    );
    made.setAttribute("aria-describedby", `name-${id}`);
    made.classList.toggle("primary", mark === "read" && isOn);
    return made;
  };
  /** @type {(look: string, caption: string) => HTMLElement} */
  const tag = (look, caption) => html("span", { class: `badge ${look}` }, caption);
  const when = dateInWords(answer.wall_ms, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const look = marks.is_flagged ? "flagged" : marks.is_unread ? "unread" : "";
  const card = html(
    "div",
    { class: `card answer ${look} ${mayBePrinted(answer) ? "" : "not-printed"}` },
    html(
      "div",
      { class: "row" },
      html("strong", { id: `name-${id}`, dir: "auto" }, name),
      marks.is_unread && tag("unread", msg("Unread")),
      marks.is_flagged && tag("flagged", msg("Flagged")),
      marks.is_withheld && tag("withheld", msg("Withheld")),
      html("span", { class: "quiet when" }, when),
    ),
    html("p", { class: "written", dir: "auto" }, text),
    !answer.takes_part && line(msg("Has left the study, so this is in no report."), "quiet"),
    marks.is_flagged &&
      line(msg("Ludus tells nobody. If you are worried, follow your school’s own steps."), "quiet"),
    html(
      "div",
      { class: "row" },
      marks.is_unread
        ? marking(msg("I have read it"), "read", true)
        : marking(msg("Mark unread"), "read", false),
      marking(marks.is_flagged ? msg("Unflag") : msg("Flag"), "flagged", !marks.is_flagged),
      marking(marks.is_withheld ? msg("Release") : msg("Withhold"), "withheld", !marks.is_withheld),
    ),
  );
  return [card];
}

/**
 * Keeps a section for each question, so that a new answer redraws no other.
 * @param {HTMLElement} list
 * @param {Question[]} questions
 * @param {Place} place
 */
function showQuestions(list, questions, place) {
  const headings = questions.map(({ visit, prompt }) => ({
    lesson: place.overview.visits.find((one) => one.id === visit)?.title ?? visit,
    prompt,
  }));
  redrawEach(
    list,
    headings,
    (heading) => JSON.stringify(heading),
    ({ lesson, prompt }) => [
      html("h2", {}, html("span", { class: "quiet" }, lesson, " · "), prompt),
      html("ul", { class: "answers" }),
    ],
    () => html("section", { class: "stack" }),
  );
  questions.forEach(({ answers }, index) => {
    const section = list.children[index];
    section.classList.toggle("not-printed", !answers.some(mayBePrinted));
    const cards = /** @type {HTMLElement} */ (section.lastElementChild);
    redrawEach(cards, answers, (answer) => answer.id, answerCard);
  });
}

/**
 * @param {Place} place
 * @returns {HTMLElement}
 */
function writingPage(place) {
  const top = html("div", { class: "stack" });
  const list = html("div", { class: "stack questions" });
  const foot = html("div");
  /** @type {Question[]} */
  let questions = [];
  let chosen = "all";
  // An answer stays once it is listed. If it went, the next would slide under the same button.
  const listed = new Set();

  /** @type {(answers: Answer[], id: string) => HTMLElement} */
  const filterButton = (answers, id) => {
    const { caption, has } = filters[id];
    const count = answers.filter(({ marks }) => has(marks)).length;
    const made = button(caption(count), () => ((chosen = id), listed.clear(), show()));
    made.setAttribute("aria-pressed", String(id === chosen));
    return made;
  };

  function show() {
    const all = questions.flatMap(({ answers }) => answers);
    for (const { id, marks } of all) if (filters[chosen].has(marks)) listed.add(id);
    redraw(top, [chosen, all.map(({ marks }) => marks)], () => [
      all.length > 0 &&
        html(
          "div",
          { class: "row not-printed" },
          ...Object.keys(filters).map((id) => filterButton(all, id)),
          html(
            "p",
            { class: "quiet grow help" },
            msg(
              "Ludus does not check what pupils write. Nothing is printed or projected until you have read it, or while it is flagged. Withhold also keeps it out of every export.",
            ),
          ),
        ),
    ]);
    const shown = questions
      .map((one) => ({ ...one, answers: one.answers.filter(({ id }) => listed.has(id)) }))
      .filter(({ answers }) => answers.length > 0);
    showQuestions(list, shown, place);
    const count = all.filter((one) => listed.has(one.id) && !mayBePrinted(one)).length;
    const leftOut = msg("{count, plural, one {# answer is} other {# answers are}} not printed.", {
      count,
    });
    redraw(foot, [all.length, shown.length, count], () => [
      all.length === 0
        ? line(msg("Nobody has written anything yet. Answers appear here as they come."), "empty")
        : shown.length === 0 && line(msg("There are none."), "empty"),
      count > 0 && html("p", { class: "quiet on-paper" }, leftOut),
    ]);
  }

  follow(
    place.signal,
    "writing",
    { group: place.group.label },
    (/** @type {ClassWriting} */ view) => ((questions = view.questions), show()),
    {
      everyMs: 700,
      onFailure: ({ status, message }) =>
        status !== 0 && redraw(foot, message, () => [line(message, "problem")]),
    },
  );
  return html("section", { class: "stack writing" }, top, list, foot);
}

/** @type {Tab} */
export const writingTab = {
  id: "writing",
  caption: () => msg("What they wrote"),
  page: writingPage,
  isPrivate: true,
  spansLessons: true,
  count({ signal, group }, show) {
    const whose = { group: group.label };
    follow(signal, "count-writing", whose, ({ unread }) => show(unread), { everyMs: 1000 });
  },
};
