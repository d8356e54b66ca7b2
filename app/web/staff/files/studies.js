// Opening, leaving and restoring a study.

import { ask, tell } from "../dialogs.js";
import { act, Failure, look } from "../server.js";
import { msg } from "../words.js";
import { stopBeingResearcher } from "../workbench/place.js";
import { chooseStudies } from "./chooser.js";

/** @import {Place} from "../types.js" */

/**
 * @param {Place} [place]
 * @returns {Promise<boolean>}
 */
async function mayLeave(place) {
  const isBusy = place?.overview.classes.some(({ pupils }) => pupils.some((one) => one.is_at_work));
  const words = msg(
    "Their screens will wait until you open this class and press Start again. Every move that is recorded is saved.",
  );
  return (
    !isBusy ||
    (await ask(msg("Pupils are still at work"), [words], { leave: msg("Leave the lesson") })) !== ""
  );
}

export async function openAnother() {
  const [study] = await chooseStudies(msg("Open a class or a study"), "");
  if (study) await act("open-study", { file: study.path }, msg("Opening…"));
}

/** @param {Place} place */
export async function closeStudy(place) {
  if (!(await mayLeave(place))) return;
  await act("close-study");
  stopBeingResearcher();
}

/** @param {Place} [place] */
export async function quit(place) {
  if (!(await mayLeave(place))) return;
  await act("close-study");
  // It may stop before it has answered.
  await look("quit").catch((error) => {
    if (!(error instanceof Failure) || error.status !== 0) throw error;
  });
  dispatchEvent(new Event("ludus-stopped"));
}

/** @param {Place} [place] */
export async function restore(place) {
  if (!(await mayLeave(place))) return;
  const [backup] = await chooseStudies(msg("The backup to restore"), place?.study.backups ?? "");
  if (!backup) return;
  const study =
    (await look("study-of", { backup: backup.path })) ??
    place?.study ??
    (await chooseStudies(msg("The study to replace"), ""))[0];
  if (!study) return;
  const words = msg(
    "It goes back to how it was in {backup}. What it holds now is kept among its backups.",
    { backup: backup.name },
  );
  const heading = msg("Restore {study}?", { study: study.name });
  if (!(await ask(heading, [words], { restore: msg("Restore") }))) return;
  const notes = await act("restore", { study: study.path, backup: backup.path }, msg("Restoring…"));
  await tell(msg("The backup is restored"), ...notes);
}
