// What stands round the researcher's and the analyst's pages.

import { html } from "../../shared/dom.js";
import { signOut } from "../hosted/door.js";
import { languageChooser } from "../language.js";
import { button, row } from "../parts.js";
import { msg } from "../words.js";
import { calendarPage } from "./calendar_page.js";
import { findingsPage } from "./findings_page.js";
import { importPage } from "./import_page.js";
import { goTo } from "./place.js";
import { protocolPage } from "./protocol_page.js";
import { schoolsPage } from "./schools_page.js";
import { recordPage, staffPage } from "./staff_page.js";

/** @import {Study, Who} from "../types.js" */
/** @typedef {{study: Study, who: Who, signal: AbortSignal}} Bench The signal ends with the page. */

/**
 * @param {Who} who
 * @returns {{id: string, caption: string, page: (bench: Bench) => HTMLElement}[]}
 */
function tabsFor({ role, is_remote, is_blind }) {
  const runs = role === "researcher";
  return [
    !is_blind && { id: "schools", caption: msg("Schools"), page: schoolsPage },
    runs && { id: "calendar", caption: msg("Calendar"), page: calendarPage },
    runs && { id: "protocol", caption: msg("Protocol"), page: protocolPage },
    runs && { id: "import", caption: msg("Import"), page: importPage },
    { id: "findings", caption: msg("Effects and data"), page: findingsPage },
    runs && is_remote && { id: "staff", caption: msg("Staff"), page: staffPage },
    runs && is_remote && { id: "record", caption: msg("Record"), page: recordPage },
  ].flatMap((tab) => tab || []);
}

export class Workbench {
  /**
   * @param {Study} study
   * @param {Who} who
   */
  constructor(study, who) {
    this.study = study;
    this.who = who;
    this.page = new AbortController();
    this.nav = html("nav", { class: "tabs not-printed", "aria-label": msg("Pages") });
    this.heading = html("h1", { class: "printed" });
    this.content = html("div", { class: "page" });
    const bar = html(
      "header",
      { class: "not-printed" },
      html("span", { class: "brand" }, "Ludus"),
      html("span", { class: "grow" }, study.stem),
      row(
        who.name,
        languageChooser(),
        who.role === "researcher" && button(msg("Classes"), () => goTo("classes")),
        who.is_remote && button(msg("Sign out"), signOut),
      ),
    );
    this.parts = [bar, this.nav, html("main", { class: "bench" }, this.heading, this.content)];
    this.show(study.has_protocol ? sessionStorage.getItem("bench-tab") : "protocol");
  }

  /** @param {string | null} id */
  show(id) {
    const tabs = tabsFor(this.who);
    const tab = tabs.find((one) => one.id === id) ?? tabs[0];
    sessionStorage.setItem("bench-tab", tab.id);
    this.leave();
    this.page = new AbortController();
    const hadFocus = this.nav.contains(document.activeElement);
    const buttons = tabs.map((one) => button(one.caption, () => this.show(one.id)));
    const current = buttons[tabs.indexOf(tab)];
    current.setAttribute("aria-current", "page");
    this.nav.replaceChildren(...buttons);
    if (hadFocus) current.focus();
    this.heading.textContent = `${this.study.stem} · ${tab.caption}`;
    this.content.replaceChildren(
      tab.page({ study: this.study, who: this.who, signal: this.page.signal }),
    );
  }

  leave() {
    this.page.abort();
  }
}
