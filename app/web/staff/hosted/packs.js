// A school with no network, whose teacher reaches the trial's server from somewhere else.

import { ask } from "../dialogs.js";
import { tellMerged, tellPacked } from "../files/copies.js";
import { loadFile, pickFiles, saveFile } from "../files/transfer.js";
import { act } from "../server.js";
import { msg } from "../words.js";

/** @import {Place} from "../types.js" */

/** @param {Place} place */
export async function fetchPack(place) {
  const heading = msg("A copy for computers with no network");
  const words = msg(
    "It has every lesson, and no names. The same cards work with it. Record the parents' permissions first, since a pack keeps no work without them.",
  );
  if (!(await ask(heading, [words], { fetch: msg("Download it") }))) return;
  const { file, covers, packed } = await act(
    "fetch-pack",
    { group: place.group.label, is_whole_school: place.who.classes.length === 0 },
    msg("Packing…"),
  );
  saveFile(file);
  await tellPacked(
    place,
    packed,
    msg("{file} is for {covers}.", { file: file.name, covers }),
    msg(
      "Copy it to each computer's own disk, and open it there with Ludus Pupil or the console. After any lesson, send every copy back from this menu. Sending one twice does no harm.",
    ),
  );
}

/** @param {Place} place */
export async function returnPack(place) {
  const words = msg(
    "Choose one computer's pack. If a file that ends in -wal or -journal lies beside it, choose that too.",
  );
  if (!(await ask(msg("Send a pack back"), [words], { choose: msg("Choose a file…") }))) return;
  pickFiles(async (chosen) => {
    const files = await Promise.all(chosen.map(loadFile));
    await tellMerged(place, await act("return-pack", { files }, msg("Merging…")));
  }, true);
}
