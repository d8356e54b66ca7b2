// What the console shows while no class is open.

import { html } from "../shared/dom.js";
import { openAnother, quit, restore } from "./files/studies.js";
import { languageChooser } from "./language.js";
import { button, row } from "./parts.js";
import { act, look } from "./server.js";
import { rosterPage } from "./setup/roster_page.js";
import { dateInWords, msg } from "./words.js";
import { newTrial } from "./workbench/place.js";

/** @import {FileName} from "./types.js" */

/**
 * @param {FileName & {changed_ms: number}} study
 * @returns {HTMLElement}
 */
function classButton(study) {
  const day = dateInWords(study.changed_ms);
  const made = button("", () => act("open-study", { file: study.path }, msg("Opening…")));
  made.append(html("strong", {}, study.stem), html("span", { class: "quiet" }, day));
  return html("li", {}, made);
}

/** @returns {HTMLElement[]} */
export function homeView() {
  const earlier = html("section", { class: "stack", hidden: true });
  look("studies").then((/** @type {(FileName & {changed_ms: number})[]} */ studies) => {
    studies.sort((one, other) => other.changed_ms - one.changed_ms);
    earlier.hidden = studies.length === 0;
    earlier.append(
      html("h2", {}, msg("Your classes")),
      html("ul", { class: "classes" }, ...studies.map(classButton)),
    );
  });
  const bar = html(
    "header",
    {},
    html("h1", { class: "brand grow" }, "Ludus"),
    row(
      languageChooser(),
      button(msg("A new trial…"), newTrial),
      button(msg("Open from another folder…"), openAnother),
      button(msg("Restore a backup…"), () => restore()),
      button(msg("Quit"), () => quit()),
    ),
  );
  return [bar, html("main", {}, earlier, rosterPage())];
}
