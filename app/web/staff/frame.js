// What stands round every page of an open study: the class, the lesson, the tabs and the menu.

import { html } from "../shared/dom.js";
import { editorPage } from "./course/editor_page.js";
import { studyMenu } from "./menu.js";
import { button, field, line, redraw, select, tick } from "./parts.js";
import { galleryPage } from "./setup/gallery_page.js";
import { rosterPage } from "./setup/roster_page.js";
import { tabs } from "./tabs.js";
import { msg } from "./words.js";

/** @import {ClassRow, Overview, Place, Study, Tab, Who} from "./types.js" */
/** @typedef {{tab: string, group: string, visit: string, pupil: string, hidesNames: boolean}} Choice */

/** @type {Tab[]} Pages that a button leads to. */
const sideTabs = [
  { id: "gallery", caption: () => "", page: galleryPage },
  { id: "roster", caption: () => "", page: rosterPage, isPrivate: true },
  { id: "editor", caption: () => "", page: editorPage },
];

/** @type {ClassRow} */
const noClass = {
  label: "",
  pupils: [],
  open_visits: [],
  is_paused: false,
  likely_visit: "",
  school: "",
  days: {},
};

export class Frame {
  /**
   * @param {Study} study
   * @param {Overview} overview
   * @param {Who} who
   */
  constructor(study, overview, who) {
    this.who = who;
    this.study = study;
    this.overview = overview;
    // Kept, or a reload would put names on the projector.
    /** @type {Choice} */
    this.wanted = JSON.parse(sessionStorage.getItem(study.path) ?? "null") ?? {
      tab: "",
      group: "",
      visit: "",
      pupil: "",
      hidesNames: false,
    };
    this.shown = "";
    this.page = new AbortController();
    this.changes = new EventTarget();
    this.choosers = html("div", { class: "row grow" });
    this.nav = html("nav", { class: "tabs not-printed", "aria-label": msg("Pages") });
    this.notice = html("div");
    this.content = html("div", { class: "page" });
    this.heading = html("h1", { class: "printed" });
    const hiding = html("input", { type: "checkbox", checked: this.wanted.hidesNames });
    hiding.addEventListener("change", () => this.go({ hidesNames: hiding.checked }));
    const bar = html(
      "header",
      { class: "not-printed" },
      html("span", { class: "brand" }, "Ludus"),
      this.choosers,
      tick(msg("Hide names and results"), hiding),
      studyMenu(() => this.place()),
    );
    this.parts = [bar, this.nav, html("main", {}, this.heading, this.notice, this.content)];
    this.update(overview);
  }

  /** @returns {ClassRow} */
  get group() {
    const { classes } = this.overview;
    return classes.find((one) => one.label === this.wanted.group) ?? classes[0] ?? noClass;
  }

  /** @returns {string} */
  get visit() {
    const isKnown = this.overview.visits.some((one) => one.id === this.wanted.visit);
    return isKnown ? this.wanted.visit : this.group.likely_visit;
  }

  /** @type {(tab: Tab) => boolean} */
  isShut(tab) {
    return (tab.isPrivate ?? false) && this.wanted.hidesNames;
  }

  /** @returns {Tab[]} */
  get tabs() {
    if (this.group === noClass) return [];
    return tabs.filter((tab) => this.overview.shows_results || !tab.needsResults);
  }

  /** @returns {Tab} */
  get tab() {
    if (this.group === noClass) return sideTabs[1];
    const first = this.overview.visits.length > 0 || this.who.is_remote ? "start" : "gallery";
    const tab = [...this.tabs, ...sideTabs].find((one) => one.id === (this.wanted.tab || first));
    return tab && !this.isShut(tab) ? tab : tabs[1];
  }

  /** @returns {Place} */
  place() {
    const frame = this;
    const { signal } = this.page;
    return {
      study: this.study,
      who: this.who,
      visit: this.visit,
      pupil: this.wanted.pupil,
      hidesNames: this.wanted.hidesNames,
      signal,
      get overview() {
        return frame.overview;
      },
      get group() {
        return frame.group;
      },
      get isRunning() {
        return frame.overview.serving !== null && frame.group.open_visits.includes(frame.visit);
      },
      watch(listener) {
        frame.changes.addEventListener("change", listener, { signal });
        listener();
      },
      go: (to) => this.go(to),
    };
  }

  /** @param {Partial<Choice>} to */
  go(to) {
    Object.assign(this.wanted, to.group ? { visit: "", pupil: "" } : {}, to);
    this.update(this.overview);
  }

  /** @param {Overview} overview */
  update(overview) {
    this.overview = overview;
    // Or the lesson would change under the teacher as the last pupils finish.
    const isOwnClass = !this.wanted.group || this.wanted.group === this.group.label;
    if (isOwnClass && !this.wanted.visit) this.wanted.visit = this.visit;
    sessionStorage.setItem(this.study.path, JSON.stringify(this.wanted));
    this.showChoosers();
    redraw(this.notice, [overview.is_simulated, overview.shows_results], () => [
      overview.is_simulated &&
        line(msg("These pupils are simulated. Nothing here is about real children."), "notice"),
      !overview.shows_results &&
        line(
          msg("In this trial you see progress only, so that results cannot affect the teaching."),
          "notice",
        ),
    ]);
    const { pupil, hidesNames } = this.wanted;
    const now = [this.tab.id, this.group.label, this.visit, pupil, hidesNames, this.tabs.length];
    if (this.shown === JSON.stringify(now)) this.changes.dispatchEvent(new Event("change"));
    else this.showPage();
    this.shown = JSON.stringify(now);
  }

  showChoosers() {
    const { classes, visits } = this.overview;
    const labels = classes.map((one) => one.label);
    redraw(this.choosers, [labels, visits, this.group.label, this.visit], () => [
      labels.length > 0 &&
        field(
          msg("Class"),
          select(
            labels.map((label) => [label, label]),
            this.group.label,
            (group) => this.go({ group }),
          ),
        ),
      visits.length > 0 &&
        field(
          msg("Lesson"),
          select(
            visits.map(({ title, id }) => [title, id]),
            this.visit,
            (visit) => this.go({ visit }),
          ),
        ),
    ]);
  }

  /**
   * @param {Tab} tab
   * @returns {HTMLElement}
   */
  tabButton(tab) {
    const made = button(tab.caption(), () => this.go({ tab: tab.id }));
    made.disabled = this.isShut(tab);
    if (tab === this.tab) made.setAttribute("aria-current", "page");
    const count = made.appendChild(html("span", { class: "count", hidden: true }));
    if (made.disabled) return made;
    tab.count?.(this.place(), (number) => {
      count.textContent = number.toLocaleString();
      count.hidden = number === 0;
    });
    return made;
  }

  showPage() {
    this.leave();
    this.page = new AbortController();
    const hadFocus = this.nav.contains(document.activeElement);
    this.nav.replaceChildren(...this.tabs.map((tab) => this.tabButton(tab)));
    this.nav.hidden = this.tabs.length === 0;
    const current = /** @type {HTMLElement | null} */ (this.nav.querySelector("[aria-current]"));
    if (hadFocus) current?.focus();
    const lesson = this.overview.visits.find((one) => one.id === this.visit);
    const title = !this.tab.spansLessons && lesson?.title;
    this.heading.textContent = [this.group.label || this.study.stem, title, this.tab.caption()]
      .filter(Boolean)
      .join(" · ");
    this.content.replaceChildren(this.tab.page(this.place()));
  }

  leave() {
    this.page.abort();
  }
}
