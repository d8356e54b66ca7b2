// Going between the workbench and the classes. Each tab of the browser has its own place.

import { html } from "../../shared/dom.js";
import { ask } from "../dialogs.js";
import { field } from "../parts.js";
import { isHosted, look, refresh } from "../server.js";
import { msg } from "../words.js";

/** @import {Place} from "../types.js" */

/** @returns {boolean} */
export const isAtWorkbench = () =>
  (sessionStorage.getItem("place") ?? (isHosted && "bench")) === "bench";

/** @param {"bench" | "classes"} place */
export function goTo(place) {
  sessionStorage.setItem("place", place);
  refresh();
}

async function beResearcher() {
  const secret = await look("be-researcher");
  sessionStorage.setItem("teacher's secret", sessionStorage.getItem("secret") ?? "");
  sessionStorage.setItem("secret", secret);
}

/** So that the next study to be opened in this tab asks again. */
export function stopBeingResearcher() {
  const secret = sessionStorage.getItem("teacher's secret");
  if (secret) sessionStorage.setItem("secret", secret);
  for (const key of ["teacher's secret", "place"]) sessionStorage.removeItem(key);
}

/** @param {Place} place */
export async function openWorkbench({ who, overview }) {
  if (who.role !== "researcher") {
    const words = msg(
      "It shows conditions and results, which this trial keeps from teachers. The study records that it was opened.",
    );
    const heading = msg("Are you the researcher?");
    if (
      !overview.shows_results &&
      !(await ask(heading, [words], { open: msg("Open the workbench") }))
    )
      return;
    await beResearcher();
  }
  goTo("bench");
}

export async function newTrial() {
  const name = html("input", { class: "grow", maxlength: 60 });
  const body = [field(msg("Name of the trial"), name)];
  if (!(await ask(msg("A new trial"), body, { make: msg("Make it") }))) return;
  await look("new-study", { name: name.value.trim() || msg("Trial") });
  await beResearcher();
  goTo("bench");
}
