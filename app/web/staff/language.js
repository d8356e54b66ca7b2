// Choosing the console's language.

import { select } from "./parts.js";
import { languages, msg } from "./words.js";

/** @returns {HTMLElement} Each language has its own name, for someone who cannot read the page. */
export function languageChooser() {
  /** @type {(code: string) => [string, string]} */
  const choice = (code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return [name[0].toUpperCase() + name.slice(1), code];
  };
  const chooser = select(languages.map(choice), document.documentElement.lang, (code) => {
    localStorage.setItem("language", code);
    location.reload();
  });
  chooser.setAttribute("aria-label", msg("Language"));
  // A translator's own catalogue is the only one on offer.
  chooser.hidden = !languages.includes(document.documentElement.lang);
  return chooser;
}
