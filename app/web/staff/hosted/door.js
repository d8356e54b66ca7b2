// Signing in to a hosted study, and out again.

import { html } from "../../shared/dom.js";
import { field, line } from "../parts.js";
import { Failure, send } from "../server.js";
import { msg } from "../words.js";

/** Loads the page anew, so that nothing of the session is left on it. */
export function leaveSession() {
  sessionStorage.removeItem("secret");
  sessionStorage.setItem("has-ended", "true");
  location.reload();
}

export async function signOut() {
  try {
    await send("POST", "door/sign-out", {});
  } finally {
    // Even with no network, the next person at this computer must not get in.
    sessionStorage.clear();
    location.reload();
  }
}

/**
 * @param {string} caption Of its button.
 * @param {HTMLElement[]} fields
 * @param {() => Promise<{token: string}>} enter
 * @returns {HTMLElement}
 */
function doorForm(caption, fields, enter) {
  const problem = html("p", { class: "problem", role: "alert" });
  const submit = html("button", { class: "primary" }, caption);
  const form = html("form", { class: "stack" }, ...fields, problem, submit);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      sessionStorage.setItem("secret", (await enter()).token);
      location.reload();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problem.textContent = error.message;
      submit.disabled = false;
    }
  });
  return form;
}

/** @type {(autocomplete: string) => HTMLInputElement} */
const passwordBox = (autocomplete) =>
  html("input", { type: "password", autocomplete, required: true });

/**
 * @param {string} notice
 * @returns {(HTMLElement | false)[]}
 */
function signInForm(notice) {
  const name = html("input", { autocomplete: "username", autocapitalize: "none", required: true });
  const password = passwordBox("current-password");
  const fields = [field(msg("Name or email"), name), field(msg("Password"), password)];
  const enter = () =>
    send("POST", "door/sign-in", { name: name.value, password: password.value.normalize() });
  return [
    html("h1", {}, msg("Staff sign in")),
    line(notice, "notice"),
    doorForm(msg("Sign in"), fields, enter),
    line(msg("If you have forgotten your password, ask the researcher for a new link."), "quiet"),
  ];
}

/**
 * @param {string} invitation
 * @param {{name: string, least_characters: number}} invited
 * @returns {(HTMLElement | false)[]}
 */
function acceptForm(invitation, { name, least_characters: count }) {
  const [password, again] = [passwordBox("new-password"), passwordBox("new-password")];
  const fields = [
    field(
      msg("You sign in as"),
      html("input", { value: name, readonly: true, autocomplete: "username" }),
    ),
    field(msg("Password"), password),
    field(msg("The same again"), again),
  ];
  async function enter() {
    if (password.value !== again.value) throw new Failure(msg("The two passwords differ."), 0);
    return send("POST", "door/accept", { invitation, password: password.value.normalize() });
  }
  const address = location.href;
  return [
    html("h1", {}, msg("Welcome. Choose a password")),
    line(
      msg("It needs at least {count} characters. Three or four words make a good one.", { count }),
    ),
    doorForm(msg("Save it and sign in"), fields, enter),
    line(msg("Your link works once. Next time, go to {address}", { address }), "quiet"),
  ];
}

/**
 * @param {string | null} invitation The secret of the link that led here.
 * @returns {HTMLElement[]}
 */
export function doorView(invitation) {
  const door = html("div", { class: "card door" });
  /** @param {(HTMLElement | false)[]} parts */
  function show(parts) {
    door.replaceChildren(...parts.flatMap((part) => part || []));
    /** @type {HTMLElement} */ (door.querySelector("input:not([readonly])")).focus();
  }
  const hasEnded = sessionStorage.getItem("has-ended") !== null;
  sessionStorage.removeItem("has-ended");
  const notice = hasEnded
    ? msg("You have been signed out. Pupils who are at work can carry on.")
    : "";
  (invitation ? send("POST", "door/invitation", { invitation }) : Promise.resolve()).then(
    (invited) => show(invitation ? acceptForm(invitation, invited) : signInForm(notice)),
    (failure) => show(signInForm(failure.message)),
  );
  return [html("header", {}, html("span", { class: "brand" }, "Ludus")), html("main", {}, door)];
}
