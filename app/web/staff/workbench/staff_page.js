// Who may sign in to a hosted study, and what they have done.

import { html } from "../../shared/dom.js";
import { ask, tell } from "../dialogs.js";
import { download } from "../files/transfer.js";
import { button, card, field, line, row, select, tick } from "../parts.js";
import { act } from "../server.js";
import { dateInWords, msg } from "../words.js";
import { kept, wideTable } from "./parts.js";

/** @import {Remit} from "../types.js" */
/** @import {Bench} from "./workbench.js" */
/**
 * @typedef {Remit & {name: string, state: string, signed_in_ms: number | null}} Account
 * @typedef {{who: string, deed: string, action: string, subject: string, pupils: string[],
 *   outcome: string, wall_ms: number}} Entry
 */

const mostEntries = 200;

/** @type {(when: number) => string} */
const moment = (when) => dateInWords(when, { dateStyle: "medium", timeStyle: "short" });

/** @returns {Record<string, string>} */
const roleNames = () => ({
  teacher: msg("Teacher"),
  analyst: msg("Analyst"),
  researcher: msg("Researcher"),
});

/** @param {Account} [account] One to invite again. */
async function invite(account) {
  const name = html("input", { class: "grow", value: account?.name, readonly: Boolean(account) });
  const school = html("input", { class: "grow", value: account?.school });
  const classes = html("input", {
    class: "grow",
    value: account?.classes.join(", "),
    placeholder: msg("All of the school's"),
  });
  const blind = html("input", { type: "checkbox", checked: account?.is_blind ?? true });
  const ofTeacher = html(
    "div",
    { class: "stack" },
    field(msg("School"), school),
    field(msg("Only these classes"), classes),
  );
  const ofAnalyst = tick(msg("Keep blind to the conditions until the plan is frozen"), blind);
  /** @param {string} chosen */
  function showFields(chosen) {
    ofTeacher.hidden = chosen !== "teacher";
    ofAnalyst.hidden = chosen !== "analyst";
  }
  const role = select(
    Object.entries(roleNames()).map(([id, caption]) => [caption, id]),
    account?.role ?? "teacher",
    showFields,
  );
  showFields(role.value);
  const body = [
    account && msg("Their password stops working, and they are signed out."),
    field(msg("Name or email"), name),
    field(msg("Role"), role),
    ofTeacher,
    ofAnalyst,
  ];
  if (!(await ask(msg("Invite someone"), body, { make: msg("Make the link") }))) return;
  const remit = {
    role: role.value,
    is_blind: role.value === "analyst" && blind.checked,
    ...(role.value === "teacher" && { school: school.value, classes: classes.value.split(",") }),
  };
  const { link, days, notes } = await act("invite", { person: name.value, remit });
  const box = html("input", {
    class: "grow",
    value: link,
    readonly: true,
    "aria-label": msg("The link"),
  });
  await tell(
    msg("Send this link to {name}", { name: name.value }),
    row(
      box,
      button(msg("Copy"), () => (box.select(), navigator.clipboard.writeText(link))),
    ),
    msg("It works once, within {days} days, for whoever opens it. It is not shown again.", {
      days,
    }),
    line(notes.join("\n"), "notice"),
  );
}

/** @param {Account} account */
async function revoke({ name }) {
  const words = msg("They are signed out at once. Their pupils can carry on.");
  if (await ask(msg("Revoke {name}?", { name }), [words], { revoke: msg("Revoke") }))
    await act("revoke", { person: name });
}

/**
 * @param {Bench} bench
 * @returns {HTMLElement}
 */
export function staffPage({ who, signal }) {
  /** @type {Record<string, string>} */
  const states = {
    invited: msg("Invited"),
    expired: msg("The link has expired"),
    revoked: msg("Revoked"),
  };
  /** @param {Account} one */
  const cells = (one) => [
    one.name,
    one.is_blind ? msg("Blind analyst") : roleNames()[one.role],
    [...one.classes, one.school].filter(Boolean).join(", "),
    states[one.state] ?? msg("Last signed in {when}", { when: moment(one.signed_in_ms ?? 0) }),
    one.name !== who.name &&
      row(
        button(msg("New link…"), () => invite(one), "small"),
        one.state !== "revoked" && button(msg("Revoke…"), () => revoke(one), "small"),
      ),
  ];
  const headings = [msg("Name"), msg("Role"), msg("Classes"), msg("State"), msg("Change")];
  return html(
    "section",
    {},
    card(
      row(
        html("h2", { class: "grow" }, msg("Who can sign in")),
        button(msg("Invite someone…"), () => invite(), "primary"),
      ),
      kept(signal, "staff", {}, (accounts) => [
        wideTable(msg("Staff"), headings, accounts.map(cells)),
      ]),
    ),
  );
}

/**
 * @param {Bench} bench
 * @returns {HTMLElement}
 */
export function recordPage({ signal }) {
  /** @param {Entry} one */
  const cells = (one) => [
    moment(one.wall_ms),
    one.who || msg("A command on the server"),
    `${one.deed}: ${one.action}`,
    [one.subject, ...one.pupils].join(" "),
    one.outcome,
  ];
  const headings = [msg("When"), msg("Who"), msg("What"), msg("About"), msg("Outcome")];
  return html(
    "section",
    {},
    card(
      row(
        html("h2", { class: "grow" }, msg("Who viewed, changed or exported what")),
        button(msg("Download all of it"), () => download("fetch", { what: "record" })),
      ),
      line(
        msg("The latest {count} entries. A view that is repeated is listed once an hour.", {
          count: mostEntries,
        }),
        "quiet",
      ),
      kept(signal, "record", { most: mostEntries }, (entries) => [
        wideTable(msg("Record"), headings, entries.map(cells).reverse()),
      ]),
    ),
  );
}
