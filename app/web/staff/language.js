// Choosing the console's language.

import { languageName } from "../shared/dom.js";
import { select } from "./parts.js";
import { languages, msg } from "./words.js";

/** @returns {HTMLElement} */
export function languageChooser() {
  /** @type {(code: string) => [string, string]} */
  const choice = (code) => [languageName(code), code];
  const chooser = select(languages.map(choice), document.documentElement.lang, (code) => {
    localStorage.setItem("language", code);
    location.reload();
  });
  chooser.setAttribute("aria-label", msg("Language"));
  // A translator's own catalogue is the only one on offer.
  chooser.hidden = !languages.includes(document.documentElement.lang);
  return chooser;
}
