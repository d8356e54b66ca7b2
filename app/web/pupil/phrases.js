/** @type {Record<string, string>} */
let phrases = { offline: "The network has gone. Nothing is lost. Trying again…", busy: "…" };

/** @param {Record<string, string>} given */
export function usePhrases(given) {
  phrases = given;
  document.dir = /^\P{L}*[\u0590-\u08ff]/u.test(say("next")) ? "rtl" : "ltr";
}

/**
 * @param {string} key
 * @param {(string | number)[]} values These fill {1}, {2} and so on.
 * @returns {string}
 */
export function say(key, ...values) {
  return (phrases[key] ?? "").replace(/\{(\d)\}/g, (_, place) => String(values[place - 1] ?? ""));
}
