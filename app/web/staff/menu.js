import { html } from "../shared/dom.js";
import { backUp, exportData, makePack, mergeCopies, writeReport } from "./files/copies.js";
import { closeStudy, quit, restore } from "./files/studies.js";
import { signOut } from "./hosted/door.js";
import { fetchPack, returnPack } from "./hosted/packs.js";
import { printCards, recordPermissions, withdraw } from "./lesson/pupil_actions.js";
import { languageChooser } from "./language.js";
import { button } from "./parts.js";
import { msg } from "./words.js";
import { openWorkbench } from "./workbench/place.js";

/** @import {Place} from "./types.js" */

/** @typedef {[caption: string, isEnabled: boolean, run: () => unknown]} Item */

/**
 * @param {Place} place
 * @returns {Item[][]} In groups.
 */
function items(place) {
  const isPrivate = !place.hidesNames;
  const hasPupils = isPrivate && place.group.pupils.length > 0 && !place.overview.is_simulated;
  const hasResults = isPrivate && place.overview.shows_results;
  /** @type {Item[]} */
  const ofPupils = [
    [msg("Add pupils, or a class…"), isPrivate, () => place.go({ tab: "roster" })],
    [msg("Print cards"), hasPupils, () => printCards(place)],
    [msg("Record permissions…"), hasPupils, () => recordPermissions(place)],
    [msg("Withdraw a pupil…"), hasPupils, () => withdraw(place)],
  ];
  /** @type {Item} */
  const workbench = [msg("The researcher's workbench"), isPrivate, () => openWorkbench(place)];
  if (place.who.is_remote) {
    return [
      ofPupils,
      [
        [msg("Pack, for a school with no network…"), hasPupils, () => fetchPack(place)],
        [msg("Send a pack back…"), isPrivate, () => returnPack(place)],
      ],
      [...(place.who.role === "researcher" ? [workbench] : []), [msg("Sign out"), true, signOut]],
    ];
  }
  return [
    [
      [msg("Add a lesson…"), place.group.label !== "", () => place.go({ tab: "gallery" })],
      ...ofPupils,
    ],
    [
      [msg("Report with names…"), hasResults, () => writeReport(place, true)],
      [msg("Report without names…"), hasResults, () => writeReport(place, false)],
      [msg("Export…"), hasResults, () => exportData(place)],
    ],
    [
      [msg("Pack, for computers with no network…"), hasPupils, () => makePack(place)],
      [msg("Merge copies back…"), isPrivate, () => mergeCopies(place)],
      [msg("Back up…"), true, () => backUp(place)],
      [msg("Restore a backup…"), true, () => restore(place)],
    ],
    [
      workbench,
      [msg("Your other classes"), true, () => closeStudy(place)],
      [msg("Quit"), true, () => quit(place)],
    ],
  ];
}

/**
 * @param {() => Place} placeNow
 * @returns {HTMLElement}
 */
export function studyMenu(placeNow) {
  const list = html("div", { class: "menu-items" });
  const opener = button(msg("Menu"), () => setOpen(list.hidden));
  const menu = html("div", { class: "menu" }, opener, list);

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    list.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
    const groups = (isOpen ? items(placeNow()) : []).map((group) => {
      const buttons = group.map(([caption, isEnabled, run]) => {
        const made = button(caption, () => (opener.focus(), setOpen(false), run()));
        made.disabled = !isEnabled;
        return made;
      });
      return html("div", {}, ...buttons);
    });
    list.replaceChildren(...groups, ...(isOpen ? [html("div", {}, languageChooser())] : []));
  }

  setOpen(false);
  menu.addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && (opener.focus(), setOpen(false)),
  );
  for (const kind of ["pointerdown", "focusin"]) {
    addEventListener(kind, (event) => event.composedPath().includes(menu) || setOpen(false));
  }
  return menu;
}
