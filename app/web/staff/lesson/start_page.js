// Before the lesson, what is left to do; during it, how pupils get in.

import { html } from "../../shared/dom.js";
import { joiningPanel } from "../joining/panel.js";
import { joiningSign } from "../joining/sign.js";
import { button, line, redraw, row } from "../parts.js";
import { openProjector } from "../projector/projector_page.js";
import { msg } from "../words.js";
import { daysInWords } from "./days.js";
import { canStart, startLesson } from "./lesson_actions.js";
import { printCards, recordPermissions } from "./pupil_actions.js";

/** @import {Place, Serving} from "../types.js" */

/**
 * @param {Place} place
 * @returns {string}
 */
function lessonInWords({ overview, group, visit }) {
  const lesson = overview.visits.find((one) => one.id === visit)?.title;
  if (!lesson) return msg("There is none yet.");
  const finished = group.pupils.filter((one) => one.visits_completed.includes(visit)).length;
  const values = { lesson, finished, pupils: group.pupils.length };
  const days = group.days[visit];
  if (finished > 0) return msg("{lesson}. {finished} of {pupils} have finished it.", values);
  return days
    ? msg("{lesson}. It is planned for {days}.", { lesson, days: daysInWords(days) })
    : lesson;
}

/**
 * @param {Place} place
 * @returns {string}
 */
function permissionsInWords({ overview, group }) {
  const [yes, no, unknown] = [true, false, null].map(
    (said) => group.pupils.filter((one) => one.permission === said).length,
  );
  return overview.asks_consent || no > 0
    ? msg("{yes} yes, {no} no, {unknown} not recorded.", { yes, no, unknown })
    : msg("This lesson asks for none. If a parent has said no, record it here.");
}

/**
 * @param {Place} place
 * @returns {HTMLElement}
 */
function checklist(place) {
  const { pupils, label } = place.group;
  const hasCards = pupils.length > 0 && !place.overview.is_simulated && !place.hidesNames;
  /** @type {(heading: string, words: string, action: HTMLButtonElement, isEnabled: boolean) => HTMLElement} */
  const step = (heading, words, action, isEnabled) => {
    action.disabled = !isEnabled;
    const text = html("div", { class: "grow" }, html("h2", {}, heading), line(words));
    return html("li", { class: "card" }, text, action);
  };
  const cards = msg(
    "{count, plural, one {# pupil} other {# pupils}} in {class}. The same cards work for every lesson.",
    { count: pupils.length, class: label },
  );
  const add = button(
    msg("Add a lesson"),
    () => place.go({ tab: "gallery" }),
    place.visit ? "" : "primary",
  );
  // A hosted study's lessons are the same for every school.
  add.hidden = place.who.is_remote;
  return html(
    "ol",
    { class: "stack checklist" },
    step(msg("The lesson"), lessonInWords(place), add, true),
    step(
      msg("Sign-in cards"),
      place.overview.is_simulated
        ? msg("There are no real pupils yet. Add a class from the menu.")
        : pupils.length > 0
          ? cards
          : msg("None are needed. Pupils join with a class code, which Start shows."),
      button(msg("Print cards"), () => printCards(place)),
      hasCards,
    ),
    step(
      msg("Permissions"),
      permissionsInWords(place),
      button(msg("Record permissions"), () => recordPermissions(place)),
      hasCards,
    ),
    step(
      msg("Ready?"),
      msg("Starting shows the address that pupils open in any browser."),
      button(msg("Start the lesson"), () => startLesson(place), "primary"),
      canStart(place),
    ),
  );
}

/**
 * @param {Serving} serving
 * @returns {string}
 */
function adviceOn({ urls, warnings, has_had_a_device }) {
  const lines = [...warnings];
  if (urls[0].startsWith("http://127."))
    lines.push(msg("Only this computer's own browser can connect. Is it on the network?"));
  if (!has_had_a_device) {
    lines.push(
      msg(
        "No device has connected yet. If one cannot: put it on the same network as this computer, and type the address in full, with http://. A guest Wi-Fi or this computer's firewall may be in the way: ask your IT staff to let that port through. With no network, use Menu → Pack.",
      ),
    );
  }
  if (!has_had_a_device && urls.length > 1)
    lines.push(
      msg("This computer is also at {addresses}", { addresses: urls.slice(1).join(", ") }),
    );
  return lines.join("\n");
}

/**
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function startPage(place) {
  const before = html("div");
  const moved = html("div");
  const sign = joiningSign(place.signal, place.group.label, ({ cards_address: address }) => {
    const words = msg(
      "The QR codes on this class's cards lead to {address}, which is not this lesson's address. Typed codes still work. To mend the QR codes, print the cards again.",
      { address },
    );
    redraw(moved, address, () => [address && line(words, "notice")]);
  });
  const advice = html("div");
  const unrecorded = html("div", { class: "row" });
  const during = html(
    "div",
    { class: "stack" },
    unrecorded,
    sign,
    moved,
    row(
      button(msg("See the class"), () => place.go({ tab: "grid" }), "primary"),
      button(msg("Open the projector's window"), () => openProjector(place)),
      place.who.is_remote &&
        !place.hidesNames &&
        button(msg("Print cards"), () => printCards(place)),
    ),
  );
  place.watch(() => {
    const { serving, visits, asks_consent } = place.overview;
    before.hidden = place.isRunning;
    during.hidden = !place.isRunning;
    redraw(before, [place.group, visits, asks_consent], () => [checklist(place)]);
    // The calendar may have opened the lesson, with nobody asked about permissions.
    const count = asks_consent
      ? place.group.pupils.filter((one) => one.permission === null).length
      : 0;
    unrecorded.hidden = count === 0 || place.hidesNames;
    redraw(unrecorded, count, () => [
      line(
        msg(
          "No permission is recorded for {count, plural, one {# pupil} other {# pupils}}. They can join in, but nothing that they do is kept.",
          { count },
        ),
        "notice",
      ),
      button(msg("Record permissions"), () => recordPermissions(place)),
    ]);
    advice.hidden = !place.isRunning;
    if (!serving) return;
    redraw(advice, adviceOn(serving), (words) => [line(words, "notice")]);
  });
  return html("section", { class: "stack" }, before, during, joiningPanel(place), advice);
}
