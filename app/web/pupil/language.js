// The language that a pupil has chosen. It is in the address, so that it outlasts a reload.

import { button, html, languageName } from "../shared/dom.js";

/** @type {string[]} */
let offered = [];

/** @param {string[]} codes */
export function offerLanguages(codes) {
  offered = codes;
}

/** @returns {string} For the end of a route. */
export function languageQuery() {
  const code = new URLSearchParams(location.search).get("language");
  return code ? `?language=${encodeURIComponent(code)}` : "";
}

/** @returns {HTMLElement} A button for each language but the page's. */
export function otherLanguages() {
  const others = offered.filter((code) => code !== document.documentElement.lang);
  const buttons = others.map((code) => {
    const choice = button(languageName(code), () => location.replace(`?language=${code}`));
    choice.lang = code;
    return choice;
  });
  return html("div", { class: "controls languages" }, ...buttons);
}
