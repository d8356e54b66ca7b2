// The teacher's comment on a parent's sheet.

import { html } from "../../shared/dom.js";
import { openDialog } from "../dialogs.js";
import { button } from "../parts.js";
import { act, openPage } from "../server.js";
import { msg } from "../words.js";

/**
 * @param {string} group
 * @param {{pupil: string, name: string, comment: string}} row
 * @param {number} most Characters.
 */
export function editComment(group, { pupil, name, comment }, most) {
  // A spelling checker may send what is typed elsewhere.
  const field = html("textarea", { rows: 7, dir: "auto", spellcheck: "false" }, comment);
  const room = html("p", { "aria-live": "polite" });
  const save = () => act("comment", { pupil, text: field.value });
  const saving = [
    button(msg("Save and see the sheet"), async () => {
      await openPage("parent-sheets", { group, pupil }, save);
      dialog.close();
    }),
    button(msg("Save"), async () => (await save(), dialog.close()), "primary"),
  ];
  const count = () => {
    const left = most - [...field.value].length;
    room.className = left < 0 ? "problem" : "quiet";
    room.textContent =
      left < 0
        ? msg(
            "That is {count, plural, one {# character} other {# characters}} too long for the sheet.",
            { count: -left },
          )
        : left < 100
          ? msg("There is room for {count} more.", { count: left })
          : msg("It is kept with the class list, and is in no export.");
    for (const one of saving) one.disabled = left < 0;
  };
  field.addEventListener("input", count);
  count();
  const dialog = openDialog(
    msg("The sheet for {name}", { name }),
    html("label", { class: "stack" }, msg("Your comment for the parent"), field),
    room,
    html(
      "div",
      { class: "row end" },
      button(msg("Cancel"), () => dialog.close()),
      ...saving,
    ),
  );
}
