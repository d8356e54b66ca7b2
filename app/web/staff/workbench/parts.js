// What the workbench's pages share.

import { html } from "../../shared/dom.js";
import { line, redraw, table } from "../parts.js";
import { follow } from "../server.js";

/** @import {Child} from "../../shared/dom.js" */

/**
 * A table that scrolls sideways on a narrow screen.
 * @param {string} label
 * @param {string[]} headings
 * @param {Child[][]} rows
 * @returns {HTMLElement}
 */
export function wideTable(label, headings, rows) {
  const region = { class: "wide-table", role: "region", tabindex: 0, "aria-label": label };
  return html("div", region, table(headings, rows));
}

/**
 * A view that is drawn anew after each change, and now and then.
 * @param {AbortSignal} signal
 * @param {string} name
 * @param {object} body
 * @param {(view: any) => Child[]} draw
 * @returns {HTMLElement}
 */
export function kept(signal, name, body, draw) {
  const element = html("div", { class: "stack" });
  follow(signal, name, body, (view) => redraw(element, view, draw), {
    everyMs: 20000,
    onFailure: ({ message }) => redraw(element, message, () => [line(message, "problem")]),
  });
  return element;
}
