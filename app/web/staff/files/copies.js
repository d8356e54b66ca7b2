// Reports, exports, backups and packs: all that leaves a study as a file, or comes back as one.

import { ask, tell } from "../dialogs.js";
import { act, openPage } from "../server.js";
import { msg } from "../words.js";
import { chooseNewName, chooseStudies } from "./chooser.js";

/** @import {Place} from "../types.js" */

/** @type {(place: Place, heading: string, ending: string) => ReturnType<typeof chooseNewName>} */
const destination = ({ study }, heading, ending) =>
  chooseNewName(heading, study.folder, `${study.stem} ${ending}`);

/**
 * @param {Place} place
 * @param {boolean} has_names
 */
export async function writeReport(place, has_names) {
  const folder = await destination(place, msg("A folder for the report"), msg("report"));
  if (folder) await openPage("report", { folder: folder.path, has_names });
}

/** @param {Place} place */
export async function exportData(place) {
  const words = msg("Which program will open it? R, jamovi and JASP read CSV.");
  const formats = { sav: "SPSS", csv: "CSV", xlsx: "Excel" };
  const format = await ask(msg("Export the data"), [words], formats);
  const folder =
    format && (await destination(place, msg("A folder for the export"), msg("export")));
  if (!folder) return;
  const lines = await act("export", { folder: folder.path, format }, msg("Exporting…"));
  await tell(msg("Exported, with no names"), ...lines, folder.shown);
}

/** @param {Place} place */
export async function backUp(place) {
  // Swedes write a date as ISO does, and this way it is the local day.
  const today = new Date().toLocaleDateString("sv");
  const file = await destination(place, msg("Back up"), `${today}.ludus`);
  if (!file) return;
  const { has_names } = await act("backup", { file: file.path }, msg("Backing up…"));
  const warning = msg(
    "The file beside it that ends in -names holds the names and codes. Keep the two together, and private.",
  );
  await tell(msg("Backed up"), file.shown, has_names && warning);
}

/**
 * @typedef {{pupils: number, spare_cards: {name: string, code: string}[], undated_visits: string[]}} Packed
 * @typedef {{new_sittings: number, warnings: string[],
 *   absent: Record<string, {id: string, name: string}[]>}} Merged
 */

/** @type {(place: Place, visit: string) => string} */
const titleOf = ({ overview }, visit) =>
  overview.visits.find((one) => one.id === visit)?.title ?? visit;

/**
 * @param {Place} place
 * @param {Packed} packed
 * @param {string[]} words What to do with it.
 */
export async function tellPacked(place, { pupils, spare_cards, undated_visits }, ...words) {
  await tell(
    msg("Packed, for {count, plural, one {# pupil} other {# pupils}}", { count: pupils }),
    ...words,
    undated_visits.length > 0 &&
      msg("These have no days in the calendar, so a pupil can go straight on to them: {lessons}.", {
        lessons: undated_visits.map((id) => titleOf(place, id)).join(", "),
      }),
    spare_cards.map(({ name, code }) => msg("{name}: {code}", { name, code })).join("\n"),
  );
}

/**
 * @param {Place} place
 * @param {Merged} merged
 */
export async function tellMerged(place, { new_sittings: count, warnings, absent }) {
  await tell(
    msg("Merged: {count, plural, one {# new sitting} other {# new sittings}}", { count }),
    ...warnings,
    ...Object.entries(absent).map(([id, pupils]) =>
      msg("Still nothing of {visit} from {names}.", {
        visit: titleOf(place, id),
        names: pupils.map((one) => one.name || one.id).join(", "),
      }),
    ),
  );
}

/** @param {Place} place */
export async function makePack(place) {
  const { visit, group } = place;
  const heading = msg("A copy for computers with no network");
  const answers = { school: msg("The whole school"), class: msg("This class") };
  const words = msg("A class's pack has this lesson. A school's has all its classes and lessons.");
  const whose = group.school ? await ask(heading, [words], answers) : "class";
  const name = `pack ${whose === "class" ? visit : group.school}.ludus`;
  const file = whose && (await destination(place, heading, name));
  if (!file) return;
  const asked =
    whose === "class"
      ? { visit, group: { name: group.label } }
      : { group: { school: group.school } };
  await tellPacked(
    place,
    await act("pack", { file: file.path, ...asked }, msg("Packing…")),
    file.shown,
    msg(
      "Copy it to each computer's own disk, and open it there with Ludus Pupil or the console. Afterwards, bring every copy back with Merge.",
    ),
  );
}

/** @param {Place} place */
export async function mergeCopies(place) {
  const copies = await chooseStudies(
    msg("The copies to bring back"),
    place.study.folder,
    "checkbox",
  );
  if (copies.length === 0) return;
  await tellMerged(
    place,
    await act("merge", { copies: copies.map(({ path }) => path) }, msg("Merging…")),
  );
}
