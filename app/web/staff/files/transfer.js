// Files that the browser itself reads and saves.

import { html } from "../../shared/dom.js";
import { tell } from "../dialogs.js";
import { act, Failure, isHosted } from "../server.js";
import { msg } from "../words.js";

/** @import {SentFile} from "../types.js" */

// In base64, these come to just under what a request may hold.
const mostBytes = isHosted ? 29e6 : 1e8;

/**
 * @param {File} file
 * @returns {Promise<SentFile>}
 */
export function loadFile(file) {
  return new Promise((done, fail) => {
    const values = { file: file.name, most: mostBytes / 1e6 };
    if (file.size > mostBytes)
      return fail(new Failure(msg("{file} is too large. The most is {most} MB.", values), 0));
    const reader = new FileReader();
    reader.onload = () =>
      done({ name: file.name, bytes: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => fail(new Failure(msg("{file} could not be read.", values), 0));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {(files: File[]) => unknown} onChoice It is not called if the user cancels.
 * @param {boolean} [multiple]
 */
export function pickFiles(onChoice, multiple = false) {
  const picker = html("input", { type: "file", hidden: true, multiple });
  picker.addEventListener("cancel", () => picker.remove());
  picker.addEventListener("change", () => {
    picker.remove();
    onChoice([...(picker.files ?? [])]);
  });
  document.body.appendChild(picker).click();
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveAs(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {SentFile} file */
export function saveFile({ name, bytes }) {
  saveAs(
    name,
    Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)),
  );
}

/**
 * Saves the file that an action gives.
 * @param {string} name
 * @param {object} [body]
 */
export async function download(name, body) {
  /** @type {{file: SentFile, notes: string[]}} */
  const { file, notes } = await act(name, body, msg("Exporting…"));
  saveFile(file);
  if (notes.length > 0) await tell(file.name, ...notes);
}
