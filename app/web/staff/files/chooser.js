// Choosing a file on the console's computer. A path is its bytes in base64, as the server sends it.

import { html } from "../../shared/dom.js";
import { ask } from "../dialogs.js";
import { button, field, line, row, tick } from "../parts.js";
import { Failure, look } from "../server.js";
import { msg } from "../words.js";

/** @import {FileName} from "../types.js" */
/** @typedef {FileName & {parent: string, folders: FileName[], studies: FileName[], places: FileName[]}} Folder */

/**
 * @param {string} start
 * @param {(study: FileName) => HTMLElement} showStudy
 * @returns {Promise<{element: HTMLElement, folder: () => Folder}>}
 */
async function folderBrowser(start, showStudy) {
  const element = html("div", { class: "stack" });
  /** @type {Folder} */
  let folder;
  /** @param {string} path */
  async function enter(path) {
    folder = await look("folder", { path });
    /** @type {(one: FileName, look: "link" | "small") => HTMLElement} */
    const way = (one, look) => button(one.name, () => enter(one.path), look);
    const entries = [
      ...folder.studies.map((one) => html("li", {}, showStudy(one))),
      ...folder.folders.map((one) => html("li", { class: "folder" }, way(one, "link"))),
    ];
    const up = button(msg("Up"), () => enter(folder.parent), "small");
    element.replaceChildren(
      row(up, ...folder.places.map((one) => way(one, "small"))),
      html("p", { class: "quiet" }, folder.shown),
      html("ul", { class: "files", tabindex: 0, "aria-label": folder.shown }, ...entries),
    );
    up.focus();
  }
  await enter(start);
  return { element, folder: () => folder };
}

/**
 * @param {string} heading
 * @param {string} start A folder's path, or "" for the usual one.
 * @param {"radio" | "checkbox"} [kind] Whether one is wanted, or several.
 * @returns {Promise<FileName[]>} None if the teacher cancels.
 */
export async function chooseStudies(heading, start, kind = "radio") {
  /** @type {Map<string, FileName>} */
  const chosen = new Map();
  const { element } = await folderBrowser(start, (study) => {
    const box = html("input", { type: kind, name: "study", checked: chosen.has(study.path) });
    box.addEventListener("change", () => {
      if (kind === "radio") chosen.clear();
      if (box.checked) chosen.set(study.path, study);
      else chosen.delete(study.path);
    });
    return tick(study.name, box);
  });
  if (!(await ask(heading, [element], { choose: msg("Choose") }))) return [];
  if (chosen.size === 0) throw new Failure(msg("No file was chosen."), 0);
  return [...chosen.values()];
}

/**
 * @param {string} heading
 * @param {string} start
 * @param {string} suggested A name for the new file or folder.
 * @returns {Promise<{path: string, shown: string} | undefined>}
 */
export async function chooseNewName(heading, start, suggested) {
  const { element, folder } = await folderBrowser(start, (one) =>
    html("span", {}, line(one.name, "quiet")),
  );
  const name = html("input", { value: suggested, class: "grow" });
  if (!(await ask(heading, [element, field(msg("Name"), name)], { save: msg("Save") }))) return;
  const ending = `/${name.value.trim() || suggested}`;
  const bytes = String.fromCharCode(...new TextEncoder().encode(ending));
  return { path: btoa(atob(folder().path) + bytes), shown: folder().shown + ending };
}
