// Where a teacher paints a course of Fraction Run, sees that it can be finished, and uses it.

import { CourseModule } from "../../shared/course.js";
import { html } from "../../shared/dom.js";
import { tell } from "../dialogs.js";
import { saveAs } from "../files/transfer.js";
import { button, card, field, line, row, select } from "../parts.js";
import { act, look, openPage } from "../server.js";
import { msg } from "../words.js";
import { Draft, firstDraft } from "./draft.js";
import { Easel } from "./easel.js";
import { QuestionForm } from "./question_form.js";

/** @import {Place} from "../types.js" */
/** @import {CourseChoices} from "./question_form.js" */

/** @returns {Map<string, string>} What each character of a map is. */
function thingNames() {
  const names = [
    ["#", msg("Ground")],
    [" ", msg("Air")],
    ["=", msg("Plank")],
    ["?", msg("Treasure")],
    ["C", msg("Checkpoint")],
    ["S", msg("Start")],
    ["F", msg("Flag")],
    ["o", msg("Coin")],
    ["*", msg("Gem")],
    ["!", msg("Spring")],
    ["-", msg("Moving platform")],
    ["|", msg("Lift")],
    [":", msg("Blinking platform")],
    ["^", msg("Spikes")],
    ["~", msg("Pool")],
    ["f", msg("Fire jet")],
    ["m", msg("Blob")],
    ["b", msg("Bat")],
    ["x", msg("Urchin")],
  ];
  return new Map(/** @type {[string, string][]} */ (names));
}

/**
 * @param {Draft} draft
 * @param {(source: string) => Promise<void>} open
 * @returns {HTMLElement[]}
 */
function fileButtons(draft, open) {
  const picker = html("input", { type: "file", accept: ".course,.txt", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await open(await file.text());
    picker.value = "";
  });
  const save = () => saveAs(`${draft.title || "mine"}.course`, draft.source);
  return [
    button(msg("Open a file"), () => picker.click(), "small"),
    picker,
    button(msg("Save as a file"), save, "small"),
  ];
}

/**
 * @param {Place} place
 * @param {CourseModule} module
 * @param {CourseChoices} choices
 * @returns {HTMLElement[]}
 */
function editor(place, module, choices) {
  const draft = new Draft(choices.themes);
  const names = thingNames();
  const brushes = [...names.keys()].map((value, index) =>
    html("input", { type: "radio", name: "brush", value, checked: index === 0 }),
  );
  const easel = new Easel(module, draft, {
    begin: () => draft.mark(),
    paint: (square) => (
      draft.paint(square, brushes.find((one) => one.checked)?.value ?? " "),
      changed()
    ),
    nameAt: (square) => names.get(draft.letterAt(square)) ?? msg("Air"),
  });
  const questions = new QuestionForm(choices);
  const verdict = html("div", { class: "row grow", role: "status" });
  const title = html("input", { maxlength: 40, size: 16 });
  title.addEventListener("input", () => ((draft.title = title.value), draft.save()));
  const looks = [
    msg("Meadow"),
    msg("Forest"),
    msg("Desert"),
    msg("Cave"),
    msg("Snow"),
    msg("Volcano"),
  ];
  /** @type {(change: () => void) => void} */
  const edit = (change) => (draft.mark(), change(), changed());
  const theme = select(
    looks.map((name, index) => [name, String(index)]),
    "0",
    (index) => edit(() => (draft.theme = Number(index))),
  );
  const play = button(msg("Play it"), () => openPage("try", questions.choice(draft.source)));
  const use = button(
    msg("Use this lesson"),
    async () =>
      place.go({ tab: "start", ...(await act("add-lesson", questions.choice(draft.source))) }),
    "primary",
  );
  let timer = 0;

  function changed() {
    draft.save();
    [title.value, theme.value] = [draft.title, String(draft.theme)];
    easel.show();
    play.disabled = use.disabled = true;
    verdict.replaceChildren(html("p", { class: "quiet" }, msg("Looking for a way through…")));
    clearTimeout(timer);
    timer = setTimeout(prove, 600);
  }

  async function prove() {
    const { map } = draft;
    const { trail, treasures, problem, spot } = await look("check-course", {
      source: draft.source,
    });
    if (map !== draft.map) return;
    easel.show(trail, spot);
    play.disabled = use.disabled = problem !== undefined;
    const proof = () =>
      msg(
        "It can be finished: the dots show a way, with no wings and no fall. It has {treasures, plural, one {# question} other {# questions}}.",
        { treasures },
      );
    verdict.replaceChildren(
      html("p", { class: problem ? "problem" : "proved" }, problem ?? proof()),
      ...(trail ? [button(msg("Watch"), () => easel.watchProof(), "small")] : []),
      ...(spot ? [button(msg("Show me"), () => easel.reveal(spot[0]), "small")] : []),
    );
  }

  /** @param {string} source */
  async function open(source) {
    const { title, theme, map, problem } = source
      ? await look("check-course", { source })
      : firstDraft();
    if (map) edit(() => Object.assign(draft, { title, theme, map }));
    else await tell(msg("That course cannot be read"), problem);
  }

  const startFrom = select(
    [["…", "none"], [msg("A short course"), ""], ...choices.courses],
    "none",
    async (source) => {
      if (source !== "none") await open(source);
      startFrom.value = "none";
    },
  );
  const palette = [...names.values()].map((name, index) => html("label", {}, brushes[index], name));
  changed();
  return [
    row(
      html("h2", { class: "grow" }, msg("Make a course")),
      field(msg("Title"), title),
      field(msg("Look"), theme),
      field(msg("Start from"), startFrom),
      ...fileButtons(draft, open),
    ),
    html("fieldset", { class: "topics" }, html("legend", {}, msg("Paint with")), ...palette),
    easel.element,
    row(
      verdict,
      button(msg("Undo"), () => (draft.undo(), changed()), "small"),
      button(
        msg("Make it longer"),
        () => (edit(() => draft.lengthen()), easel.reveal(draft.columns)),
        "small",
      ),
      play,
    ),
    easel.position,
    card(line(msg("Each treasure asks one question."), "quiet"), questions.element, row(use)),
  ];
}

/**
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function editorPage(place) {
  const page = html("section", { class: "stack" });
  Promise.all([CourseModule.fetch().then(CourseModule.start), look("course-choices")]).then(
    ([module, choices]) => page.append(...editor(place, module, choices)),
  );
  return page;
}
