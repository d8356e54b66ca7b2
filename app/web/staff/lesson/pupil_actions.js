// What a teacher does about pupils' cards, permissions and mishaps.

import { html } from "../../shared/dom.js";
import { ask, tell } from "../dialogs.js";
import { button, field, pupilSelect, row, table } from "../parts.js";
import { act, Failure, openPage } from "../server.js";
import { msg } from "../words.js";

/** @import {Place, PupilRow} from "../types.js" */

/**
 * @param {PupilRow[]} pupils
 * @returns {{element: HTMLElement, chosen: () => PupilRow}}
 */
function pupilChooser(pupils) {
  const box = pupilSelect(pupils);
  const chosen = () => {
    const pupil = pupils.find((one) => one.id === box.value);
    if (!pupil) throw new Failure(msg("No pupil was chosen, so nothing was changed."), 0);
    return pupil;
  };
  return { element: field(msg("Pupil"), box), chosen };
}

/** @type {(place: Place) => Promise<void>} */
export const printCards = (place) => openPage("cards", { group: place.group.label });

/** @param {Place} place */
export async function recordPermissions(place) {
  const ticks = place.group.pupils.map((pupil) => {
    const { name } = pupil;
    const [yes, no] = [msg("{name}: yes", { name }), msg("{name}: no", { name })].map(
      (label, index) =>
        html("input", {
          type: "radio",
          name: pupil.id,
          "aria-label": label,
          checked: pupil.permission === (index === 0),
        }),
    );
    return { pupil, yes, no };
  });
  const rows = ticks.map(({ pupil, yes, no }) => [pupil.name, yes, no]);
  const rest = () => ticks.forEach(({ yes, no }) => (yes.checked = !no.checked));
  const body = [
    place.overview.asks_consent
      ? msg("A pupil without a yes can join in, but nothing is kept.")
      : msg("A pupil with a no can join in, but nothing is kept."),
    html("div", { class: "scroll" }, table([msg("Pupil"), msg("Yes"), msg("No")], rows)),
    row(button(msg("Yes for everyone else"), rest)),
  ];
  if (!(await ask(msg("Parents' permissions"), body, { save: msg("Save") }))) return;
  const changed = ticks.filter(
    ({ pupil, yes, no }) => (yes.checked || no.checked) && pupil.permission !== yes.checked,
  );
  const by_pupil = Object.fromEntries(changed.map(({ pupil, yes }) => [pupil.id, yes.checked]));
  await act("permissions", { by_pupil });
}

/** @type {(place: Place) => boolean} */
export const mayErase = ({ who }) => !who.is_remote || who.role === "researcher";

/** @param {Place} place */
export async function withdraw(place) {
  const { element, chosen } = pupilChooser(place.group.pupils);
  const words = mayErase(place)
    ? msg(
        "The pupil can still join in, but nothing more is kept, and earlier work is left out of every result. Erasing also removes that work, and the name.",
      )
    : msg(
        "The pupil can still join in, but nothing more is kept, and earlier work is left out of every result. To have that work erased too, ask the researcher.",
      );
  const answers = { ...(mayErase(place) && { erase: msg("Erase…") }), withdraw: msg("Withdraw") };
  const answer = await ask(msg("Withdraw a pupil"), [words, element], answers);
  if (!answer) return;
  const { id, name } = chosen();
  if (answer === "withdraw") return void (await act("withdraw", { pupil: id }));
  const warning = msg("The name, answers and moves go from this study. This cannot be undone.");
  const heading = msg("Erase {name} for good?", { name });
  if (!(await ask(heading, [warning], { erase: msg("Erase for good") }))) return;
  const erased = await act("withdraw", { pupil: id, erases: true }, msg("Erasing…"));
  const { missing_names_file: file, doubtful_places: places } = erased;
  await tell(
    msg("The pupil is erased"),
    msg(
      "Backups that you made, packs, printed cards, reports and earlier exports still have this pupil. Delete them, or make them again.",
    ),
    file &&
      msg(
        "{file} is not here, so the name is still in it. Put it back, and erase the pupil again.",
        { file },
      ),
    places.length > 0 &&
      msg(
        "{count, plural, one {# word} other {# words}} in classmates' answers may be the name. The command `ludus mask` lists them.",
        { count: places.length },
      ),
  );
}

/**
 * @param {Place} place
 * @param {PupilRow} pupil
 */
export async function moveOn(place, { id, name }) {
  const heading = place.hidesNames ? msg("Move this pupil on?") : msg("Move {name} on?", { name });
  const words = msg("The rest of this step is skipped, and there is no going back to it.");
  if (await ask(heading, [words], { skip: msg("Skip the step") }))
    await act("move-on", { pupil: id });
}

/** @param {PupilRow} pupil */
export async function reissue({ id, name }) {
  const words = msg(
    "The old code will stop working. For a card that is only mislaid, print the cards again.",
  );
  const heading = msg("A new code for {name}?", { name });
  if (!(await ask(heading, [words], { make: msg("Make a new code") }))) return;
  const { code } = await act("reissue", { pupil: id });
  await tell(code, msg("This is the new code of {name}. Write it on a card.", { name }));
}

/**
 * @param {Place} place
 * @param {PupilRow} pupil
 */
export async function swapCards(place, { id, name }) {
  const { element, chosen } = pupilChooser(place.group.pupils.filter((one) => one.id !== id));
  const words = msg(
    "This lesson's work on each card goes to the other pupil. Both then sign in again, with their own cards.",
  );
  const heading = msg("Whose card was mixed up with that of {name}?", { name });
  if (await ask(heading, [words, element], { swap: msg("Swap their work") }))
    await act("swap-cards", { visit: place.visit, one: id, other: chosen().id });
}
