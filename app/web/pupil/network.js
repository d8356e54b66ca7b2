import { languageQuery } from "./language.js";
import { recall } from "./memory.js";

// The server holds a watch for ten seconds, and may slow a sign-in for about as long.
const patienceMs = 20000;

/**
 * Asks until the server answers, however long that takes.
 * @param {string} route
 * @param {object | undefined} body It is posted, if there is one.
 * @param {(isOffline: boolean) => void} onOffline
 * @returns {Promise<{status: number, json: any}>}
 */
export async function request(route, body, onOffline) {
  // Read once, so that a late retry cannot act for the next pupil.
  const headers = { Authorization: `Bearer ${recall("token") ?? "none"}` };
  for (let tries = 1; ; ++tries) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), patienceMs);
    try {
      const response = await fetch(`v1/${route}${route.includes("?") ? "" : languageQuery()}`, {
        method: body ? "POST" : "GET",
        headers,
        body: body && JSON.stringify(body),
        signal: giveUp.signal,
      });
      // A Wi-Fi log-in page or a proxy's apology is not JSON, and so counts as no answer.
      const json = await response.json();
      onOffline(false);
      const isBusy = response.status === 503 || (response.status === 429 && route !== "sign-in");
      if (!isBusy) return { status: response.status, json };
    } catch {
      onOffline(true);
    } finally {
      clearTimeout(timer);
    }
    // At random, so that a class does not come back all in one instant.
    const wait = Math.min(2000, 200 * tries) * (0.5 + Math.random());
    await new Promise((resume) => setTimeout(resume, wait));
  }
}

/** @returns {string} */
export function deviceKind() {
  if (!matchMedia("(pointer: coarse)").matches) return "browser-computer";
  return Math.min(screen.width, screen.height) < 600 ? "browser-phone" : "browser-tablet";
}
