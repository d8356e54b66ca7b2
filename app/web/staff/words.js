// The console's own messages. The build gathers them into the same catalogue as the program's.

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string>} */
let translations = {};
let language = "en";
/** @type {string[]} The codes of those that can be chosen. */
export let languages = [];

/** @param {{language: string, languages: string[], patterns: Record<string, string>}} catalogue */
export function useCatalogue(catalogue) {
  languages = catalogue.languages;
  translations = catalogue.patterns;
  language = document.documentElement.lang = catalogue.language;
}

/**
 * @param {number | string} when As `Date` takes it.
 * @param {Intl.DateTimeFormatOptions} [style]
 * @returns {string} In the browser's own form of the language, since 1 May is May 1 in America.
 */
export function dateInWords(when, style = { dateStyle: "medium" }) {
  const own = navigator.languages.find((one) => one.split("-")[0] === language);
  return new Date(when).toLocaleString(own ?? language, style);
}

/**
 * @param {string} text
 * @returns {{before: string, inside?: string}[]} Split at its outermost braces.
 */
function splitAtBraces(text) {
  const pieces = [];
  let [depth, start, before] = [0, 0, ""];
  for (const { 0: brace, index = 0 } of text.matchAll(/[{}]/g)) {
    if (brace === "{" ? depth++ > 0 : --depth > 0) continue;
    if (brace === "{") before = text.slice(start, index);
    else pieces.push({ before, inside: text.slice(start, index) });
    start = index + 1;
  }
  return [...pieces, { before: text.slice(start) }];
}

/**
 * @param {string} pattern
 * @param {Values} values
 * @param {string} count What # stands for.
 * @returns {string}
 */
function fill(pattern, values, count = "#") {
  const pieces = splitAtBraces(pattern).map(({ before, inside }) => {
    const text = before.replace(/#/g, count).replace(/''/g, "'");
    if (inside === undefined) return text;
    const [name, kind, ...rest] = inside.split(",");
    const value = values[name.trim()];
    const shown = typeof value === "number" ? value.toLocaleString(language) : value;
    if (kind === undefined) return text + shown;
    const forms = new Map(
      splitAtBraces(rest.join(",")).map((one) => [one.before.trim(), one.inside]),
    );
    const form = new Intl.PluralRules(language).select(Number(value));
    const chosen = forms.get(`=${value}`) ?? forms.get(form) ?? forms.get("other");
    return text + fill(chosen ?? "", values, shown);
  });
  return pieces.join("");
}

/**
 * msg("Add {count, plural, one {# pupil} other {# pupils}}", { count })
 * @param {string} pattern One literal, so that the build finds it.
 * @param {Values} [values]
 * @returns {string}
 */
export function msg(pattern, values = {}) {
  return fill(translations[pattern] ?? pattern, values);
}
