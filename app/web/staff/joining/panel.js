// The teacher's side of joining with a class code.

import { html } from "../../shared/dom.js";
import { ask } from "../dialogs.js";
import { mayErase } from "../lesson/pupil_actions.js";
import { button, field, line, pupilSelect, redraw, redrawEach, row } from "../parts.js";
import { act, Failure, follow } from "../server.js";
import { msg } from "../words.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Place} from "../types.js" */
/**
 * @typedef {{pupil: string, alias: string, name: string}} Joined
 * @typedef {{is_allowed: boolean, is_open: boolean, waiting: string[], joined: Joined[]}} Joining
 */

/**
 * A button whose caption stands in many rows, so that a screen reader must also say whose it is.
 * @param {string} caption
 * @param {string} alias
 * @param {() => unknown} onPress
 * @returns {HTMLElement}
 */
function buttonFor(caption, alias, onPress) {
  const made = button(caption, onPress, "small");
  made.setAttribute("aria-label", `${caption} ${alias}`);
  return made;
}

/**
 * @param {Place} place
 * @param {string} alias
 */
async function admitAs(place, alias) {
  const pupil = pupilSelect(place.group.pupils);
  const body = [
    msg(
      "For a pupil who is in this class already, and has forgotten the code. The device is shown that pupil's code, and carries on that pupil's work.",
    ),
    field(msg("Pupil"), pupil),
  ];
  if (!(await ask(msg("Who is {alias}?", { alias }), body, { admit: msg("Admit") }))) return;
  if (!pupil.value) throw new Failure(msg("No pupil was chosen, so nothing was changed."), 0);
  await act("admit", { group: place.group.label, aliases: [alias], as_pupil: pupil.value });
}

/**
 * @param {Place} place
 * @param {Joined} joined
 */
async function tie(place, { pupil, alias, name }) {
  const typed = html("input", { value: name, maxlength: 100, autocomplete: "off" });
  const listed = pupilSelect(place.group.pupils.filter((one) => one.id !== pupil));
  listed.addEventListener("change", () => (typed.disabled = listed.value !== ""));
  typed.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Or the key would press the button that gets the focus back.
    event.preventDefault();
    typed.closest("dialog")?.close("save");
  });
  const body = [
    field(msg("Name"), typed),
    ...(listed.options.length > 1
      ? [
          field(msg("Or the same pupil as"), listed),
          line(
            msg("That pupil gets this work, and both codes then work. It cannot be undone."),
            "quiet",
          ),
        ]
      : []),
  ];
  if (await ask(msg("Who is {alias}?", { alias }), body, { save: msg("Save") }))
    await act("tie-alias", { pupil, typed_name: typed.value, same_as: listed.value });
}

/** @param {Joined} joined */
async function remove({ pupil, alias, name }) {
  const heading = msg("Remove {name} for good?", { name: name || alias });
  const words = msg("The alias, its code and all of its work are erased. This cannot be undone.");
  if (await ask(heading, [words], { erase: msg("Remove") }))
    await act("withdraw", { pupil, erases: true }, msg("Erasing…"));
}

/**
 * @param {Place} place
 * @param {Joining} joining
 * @returns {Child[]}
 */
function heading(place, { is_open, waiting }) {
  const group = place.group.label;
  const count = waiting.length;
  const toggle = () => act("set-joining", { group, is_open: !is_open });
  const state = is_open ? msg("Joining is open") : msg("Joining by class code is closed");
  return [
    html("h2", { class: "grow" }, count > 0 ? msg("{count} waiting to join", { count }) : state),
    count > 1 &&
      button(msg("Admit all"), () => act("admit", { group, aliases: waiting }), "primary"),
    count > 1 && button(msg("Remove all"), () => act("turn-away", { group, aliases: waiting })),
    place.isRunning && button(is_open ? msg("Close joining") : msg("Open joining"), toggle),
  ];
}

/**
 * It is hidden in a trial, and wherever it has nothing to offer.
 * @param {Place} place
 * @param {{isBrief?: boolean}} [options] A brief one shows only those who are waiting.
 * @returns {HTMLElement}
 */
export function joiningPanel(place, { isBrief = false } = {}) {
  const group = place.group.label;
  const top = row();
  const waitingList = html("ul", { class: "aliases waiting" });
  const joinedList = html("ul", { class: "aliases" });
  const summary = html("summary");
  const help = msg("Print cards gives each of them a card with their own code.");
  const joined = html("details", {}, summary, line(help, "quiet"), joinedList);
  const panel = html(
    "section",
    { class: "card joining not-printed", "aria-label": msg("Joining"), hidden: true },
    top,
    waitingList,
    joined,
  );
  /** @type {Joining | undefined} */
  let view;

  /** @type {(alias: string) => Child[]} */
  const waitingRow = (alias) => [
    html("strong", { class: "grow" }, alias),
    buttonFor(msg("Admit"), alias, () => act("admit", { group, aliases: [alias] })),
    place.group.pupils.length > 0 &&
      !place.hidesNames &&
      buttonFor(msg("Admit as…"), alias, () => admitAs(place, alias)),
    buttonFor(msg("Remove"), alias, () => act("turn-away", { group, aliases: [alias] })),
  ];
  /** @type {(one: Joined) => Child[]} */
  const joinedRow = (one) => [
    html("span", { class: "grow" }, one.name ? msg("{alias} is {name}", one) : one.alias),
    buttonFor(msg("Name…"), one.alias, () => tie(place, one)),
    mayErase(place) && buttonFor(msg("Remove"), one.alias, () => remove(one)),
  ];

  function show() {
    if (!view) return;
    const { is_open, waiting } = view;
    waitingList.hidden = waiting.length === 0;
    joined.hidden = isBrief || place.hidesNames || view.joined.length === 0;
    const hasSwitch = view.is_allowed && place.isRunning && !isBrief;
    panel.hidden = waitingList.hidden && joined.hidden && !hasSwitch;
    const now = view;
    redraw(top, [is_open, waiting, place.isRunning], () => heading(place, now));
    const hasPupils = place.group.pupils.length > 0;
    redrawEach(
      waitingList,
      waiting.map((alias) => ({ alias, hasPupils })),
      (one) => one.alias,
      (one) => waitingRow(one.alias),
    );
    if (joined.hidden) return;
    summary.textContent = msg("{count} joined by class code, {unnamed} with no name yet", {
      count: view.joined.length,
      unnamed: view.joined.filter((one) => !one.name).length,
    });
    redrawEach(joinedList, view.joined, (one) => one.pupil, joinedRow);
  }

  follow(place.signal, "joining", { group }, (now) => ((view = now), show()), { everyMs: 700 });
  place.watch(show);
  return panel;
}
