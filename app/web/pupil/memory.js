// What must outlast a reload. It is kept for this tab only, since devices are shared.

/** @type {Map<string, unknown>} */
const kept = new Map();

/**
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return kept.has(key) ? kept.get(key) : JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  kept.set(key, value);
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Some schools forbid storage. Then a reload asks for the card again.
  }
}

export function forgetAll() {
  kept.clear();
  try {
    sessionStorage.clear();
  } catch {
    // As above.
  }
}
