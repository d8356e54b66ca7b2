import { html } from "../shared/dom.js";
import { button } from "./parts.js";
import { msg } from "./words.js";

/** @import {Child} from "../shared/dom.js" */

/**
 * Opens a dialog, which leaves the page when it is closed.
 * @param {string} heading
 * @param {Child[]} body Text becomes a paragraph.
 * @returns {HTMLDialogElement}
 */
export function openDialog(heading, ...body) {
  const parts = body.map((part) => (part && typeof part === "string" ? html("p", {}, part) : part));
  const dialog = html("dialog", { "aria-label": heading }, html("h2", {}, heading), ...parts);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/**
 * @param {string} heading
 * @param {Child[]} body
 * @param {Record<string, string>} answers Captions by their ids. The last is the usual one.
 * @returns {Promise<string>} The id of the answer, or "" for Cancel.
 */
export function ask(heading, body, answers) {
  const ids = Object.keys(answers);
  const buttons = html(
    "div",
    { class: "row end" },
    button(ids.length > 0 ? msg("Cancel") : msg("OK"), () => dialog.close()),
    ...ids.map((id, index) =>
      button(answers[id], () => dialog.close(id), index === ids.length - 1 ? "primary" : ""),
    ),
  );
  const dialog = openDialog(heading, ...body, buttons);
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue)));
}

/**
 * @param {string} heading
 * @param {Child[]} body
 * @returns {Promise<unknown>}
 */
export function tell(heading, ...body) {
  return ask(heading, body, {});
}

/**
 * @param {string} doing
 * @returns {{dialog: HTMLDialogElement, bar: HTMLProgressElement}} Cancel closes the dialog.
 */
export function showProgress(doing) {
  const bar = html("progress", { "aria-label": doing });
  const cancel = button(msg("Cancel"), () => dialog.close());
  const dialog = openDialog(doing, bar, html("div", { class: "row end" }, cancel));
  return { dialog, bar };
}
