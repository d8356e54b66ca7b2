// Staff actions, from the browser.

import { showProgress, tell } from "./dialogs.js";
import { msg } from "./words.js";

/** An action that failed. One that no page catches is shown in a dialog. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if nothing answered.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

// A window that this one opens gets a copy of its storage.
if (location.pathname.endsWith("/staff")) sessionStorage.setItem("is-hosted", "true");
/** True on a trial's server, and false where Ludus runs on this computer. */
export const isHosted = sessionStorage.getItem("is-hosted") !== null;

// The server answers in English if it does not have this one.
const language = localStorage.getItem("language") ?? navigator.language.split("-")[0];

// Many consoles share a hosted server, so each asks it for news less often.
const slowness = isHosted ? 3 : 1;

/**
 * A secret comes in the address, and leaves it at once, since the window may be on a projector.
 * @param {string} name
 * @returns {string | null}
 */
export function takeFromAddress(name) {
  const given = new URLSearchParams(location.hash.slice(1)).get(name);
  if (given) history.replaceState(null, "", location.pathname);
  return given;
}

// On a server, such a link would sign its reader in as someone else.
const secret = !isHosted && takeFromAddress("secret");
if (secret) sessionStorage.setItem("secret", secret);

/**
 * @param {string} method
 * @param {string} route Below /staff/.
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function send(method, route, body) {
  const headers = { Authorization: `Bearer ${sessionStorage.getItem("secret")}` };
  const address = new URL(`${route}?language=${language}`, import.meta.url);
  let response, answer;
  try {
    response = await fetch(address, { method, headers, body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    const words = isHosted
      ? msg("The server is not answering. Check this computer's network, and wait a moment.")
      : msg("Ludus is not answering. If it has been closed, start it again.");
    throw new Failure(words, 0);
  }
  if (response.ok) return answer;
  const words =
    response.status === 401 && !isHosted
      ? msg("This page is not signed in. Start Ludus again, and use the page that it opens.")
      : answer.error;
  throw new Failure(words, response.status);
}

/** @type {(method: string, route: string, body?: object) => Promise<any>} */
const request = (method, route, body) => send(method, `v1/${route}`, body);

/**
 * Runs an action quietly.
 * @param {string} name
 * @param {object} [body]
 * @returns {Promise<any>} Its result.
 */
export async function look(name, body = {}) {
  let answer = await request("POST", name, body);
  while (answer.job) answer = await request("GET", `jobs/${answer.job}`);
  return answer.result;
}

/** Tells `follow` that something has just been changed. */
const changes = new EventTarget();

/** Has every view asked for again at once. */
export const refresh = () => changes.dispatchEvent(new Event("change"));

/**
 * Runs an action at the teacher's word. A slow one shows its progress, and can be cancelled.
 * @param {string} name
 * @param {object} [body]
 * @param {string} [doing] "Merging…"
 * @returns {Promise<any>} Its result.
 */
export async function act(name, body = {}, doing = msg("One moment…")) {
  let answer = await request("POST", name, body);
  const progress = answer.job && showProgress(doing);
  try {
    while (answer.job) {
      progress.bar.value = answer.share_done;
      answer = await request(progress.dialog.open ? "GET" : "DELETE", `jobs/${answer.job}`);
    }
  } finally {
    progress?.dialog.close();
  }
  refresh();
  if (answer.warnings.length > 0) await tell(msg("Please note"), ...answer.warnings);
  return answer.result;
}

/**
 * Asks for a view again and again, until the signal ends it.
 * @param {AbortSignal} signal
 * @param {string} name
 * @param {object | (() => object)} body
 * @param {(view: any) => void} onChange Called with the first view, and each that differs.
 * @param {{everyMs?: number, onFailure?: (failure: Failure) => void}} [options]
 */
export async function follow(signal, name, body, onChange, { everyMs = 400, onFailure } = {}) {
  let [seen, isStale, wake] = ["", false, () => {}];
  changes.addEventListener("change", () => ((isStale = true), wake()), { signal });
  while (!signal.aborted) {
    isStale = false;
    try {
      const view = await look(name, typeof body === "function" ? body() : body);
      if (signal.aborted) return;
      const text = JSON.stringify(view);
      if (text !== seen) onChange(view);
      seen = text;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      seen = "";
      if (!signal.aborted) onFailure?.(error);
    }
    if (isStale) continue;
    await new Promise((done) => setTimeout((wake = () => done(0)), everyMs * slowness));
  }
}

/**
 * Opens the address that an action gives, in a new tab.
 * @param {string} name
 * @param {object} body
 * @param {() => Promise<unknown>} [first] What must be done before that.
 */
export async function openPage(name, body, first) {
  // A browser allows a new tab only straight after a click.
  const tab = open();
  try {
    await first?.();
    const { address } = await act(name, body);
    if (!tab) throw new Failure(msg("The browser would not open a tab. Allow pop-ups here."), 0);
    tab.opener = null;
    tab.location.href = new URL(address, new URL("..", import.meta.url)).href;
  } catch (error) {
    tab?.close();
    throw error;
  }
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Failure)) return;
  event.preventDefault();
  const wasCancelled = event.reason.status === 409;
  if (!wasCancelled) tell(msg("That did not work"), event.reason.message);
});
