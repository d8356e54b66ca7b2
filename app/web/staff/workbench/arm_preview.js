// Beside the editor: what a pupil in one condition would meet.

import { html } from "../../shared/dom.js";
import { line, Picture, row } from "../parts.js";
import { msg } from "../words.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Screen} from "../../shared/types.js" */
/** @typedef {{kind: "visit" | "step" | "note" | "screen", text: string, screen?: Screen}} Item */

/**
 * @param {Screen} screen
 * @param {string} when
 * @returns {HTMLElement}
 */
function screenCard(
  { title, paragraphs, picture, example, scene, run, question, verdict, message, buttons },
  when,
) {
  const scenes = [...(example ?? []).map((one) => one.scene), scene, question?.figure];
  const pictures = [picture, question?.picture].flatMap((one) => one?.description ?? []);
  const choices = [...(question?.choices ?? []), ...buttons.map((one) => one.label)];
  return html(
    "div",
    { class: "card screen" },
    line(when, "quiet"),
    title !== "" && html("strong", {}, title),
    ...(scene ? [] : paragraphs).map((one) => line(one)),
    ...pictures.map((description) =>
      line(msg("A picture: {description}", { description }), "quiet"),
    ),
    ...scenes.map((one) => one && new Picture(one).element),
    run && line(msg("The pupil runs and jumps through a platform course."), "quiet"),
    ...[question?.prompt ?? "", verdict, message].map((one) => line(one)),
    choices.length > 0 && row(...choices.map((one) => html("span", { class: "badge" }, line(one)))),
  );
}

/**
 * @param {Item[]} items
 * @returns {Child[]}
 */
export function albumParts(items) {
  return items.map(({ kind, text, screen }) => {
    if (screen) return screenCard(screen, text);
    return kind === "note" ? line(text, "quiet") : html(kind === "visit" ? "h2" : "h3", {}, text);
  });
}
