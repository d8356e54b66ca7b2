// Text only ever enters the page as text nodes, so nothing that anyone writes can become markup.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {T}
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Splits off each fraction that is written with a fraction slash.
 * @param {string} text
 * @returns {{text: string, below?: string}[]}
 */
export function textRuns(text) {
  return text.split(/(\d+\u2044\d+)/).map((part, index) => {
    const [top, below] = part.split("\u2044");
    return index % 2 ? { text: top, below } : { text: part };
  });
}

/**
 * @param {string} text
 * @returns {HTMLElement} The text, with its fractions stacked.
 */
export function words(text) {
  const parts = textRuns(text).map((run) =>
    run.below
      ? html(
          "span",
          { class: "fraction", role: "img", "aria-label": `${run.text}/${run.below}` },
          html("span", {}, run.text),
          html("span", {}, run.below),
        )
      : run.text,
  );
  return html("span", { class: "words", dir: "auto" }, ...parts);
}

/**
 * @param {string} caption
 * @param {() => void} onPress
 * @param {boolean} [isPrimary] Enter presses the primary button.
 * @returns {HTMLButtonElement}
 */
export function button(caption, onPress, isPrimary = false) {
  const made = html("button", { type: "button", class: isPrimary && "primary" }, words(caption));
  made.addEventListener("click", () => onPress());
  return made;
}

/** @returns {boolean} */
export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {string} code
 * @returns {string} In the language itself, for someone who cannot read the page.
 */
export function languageName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}
