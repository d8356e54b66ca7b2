// Writing the protocol. The draft stays in this tab until it is saved or discarded.

import { html } from "../../shared/dom.js";
import { ask, tell } from "../dialogs.js";
import { loadFile, pickFiles, saveAs } from "../files/transfer.js";
import { button, field, line, redraw, row, select } from "../parts.js";
import { act, look } from "../server.js";
import { msg } from "../words.js";
import { albumParts } from "./arm_preview.js";
import { pilot } from "./pilot.js";

/** @import {SentFile} from "../types.js" */
/** @import {Bench} from "./workbench.js" */
/** @typedef {{problems: {line: number, text: string}[], warnings: string[], conditions: string[]}} Check */

const pauseMs = 350;

/** @type {Map<string, SentFile[]>} By study. They are too large for the tab's storage. */
const addedFiles = new Map();

class Editor {
  /** @param {Bench} bench */
  constructor({ study, signal }) {
    this.key = `protocol ${study.path}`;
    this.signal = signal;
    this.saved = { version: 0, text: "", shipped: /** @type {string[]} */ ([]) };
    this.version = 0;
    this.condition = "";
    this.edits = 0;
    this.isChecking = false;
    this.timer = 0;
    this.text = html("textarea", {
      "aria-label": msg("The protocol"),
      placeholder: msg("Write a protocol here, or start from a shipped one."),
      spellcheck: "false",
      wrap: "off",
      disabled: true,
    });
    this.text.addEventListener("input", () => this.changed());
    this.findings = html("div", { class: "findings stack", "aria-live": "polite" });
    this.arms = html("div", { class: "row" });
    const region = { class: "preview stack", tabindex: 0, role: "region" };
    this.album = html("div", { ...region, "aria-label": msg("What a pupil meets") });
    this.status = html("span", { class: "quiet grow" });
    this.saveButton = button(msg("Save…"), () => this.save(), "primary");
    this.pilotButton = button(msg("Pilot it"), () => pilot(this.draft));
    this.discardButton = button(msg("Discard changes"), () => this.discard());
    this.element = html(
      "section",
      { class: "stack protocol" },
      row(
        button(msg("Start from a shipped one…"), () => this.startFrom()),
        button(msg("Add files…"), () => pickFiles((files) => this.addFiles(files), true)),
        button(msg("Download"), () => saveAs(`${study.stem}.toml`, this.text.value)),
        this.status,
        this.discardButton,
        this.pilotButton,
        this.saveButton,
      ),
      html(
        "div",
        { class: "sides" },
        html("div", { class: "stack" }, this.text, this.findings),
        html("div", { class: "card" }, this.arms, this.album),
      ),
    );
    this.load();
  }

  /** @returns {{text: string, files: SentFile[]}} */
  get draft() {
    return { text: this.text.value, files: addedFiles.get(this.key) ?? [] };
  }

  /** @returns {boolean} */
  get isChanged() {
    return this.text.value !== this.saved.text || this.draft.files.length > 0;
  }

  async load() {
    this.saved = await look("protocol");
    // A text area has no carriage returns, and would seem changed from the start.
    this.text.value = this.saved.text;
    this.saved.text = this.text.value;
    const kept = JSON.parse(sessionStorage.getItem(this.key) ?? "null") ?? this.saved;
    this.version = kept.version;
    this.text.value = kept.text;
    this.text.disabled = false;
    this.changed();
  }

  changed() {
    const { version, isChanged } = this;
    if (isChanged)
      sessionStorage.setItem(this.key, JSON.stringify({ version, text: this.text.value }));
    else sessionStorage.removeItem(this.key);
    this.status.textContent = isChanged
      ? msg("Not saved")
      : version > 0
        ? msg("Version {version}", { version })
        : "";
    this.discardButton.disabled = !isChanged;
    this.saveButton.disabled = this.pilotButton.disabled = true;
    ++this.edits;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.keepUp(), pauseMs);
  }

  // One check at a time, since a large board may take seconds to solve.
  async keepUp() {
    if (this.isChecking) return;
    this.isChecking = true;
    for (let checked = -1; checked !== this.edits && !this.signal.aborted;) {
      checked = this.edits;
      await this.check(checked).catch(({ message }) =>
        redraw(this.findings, message, () => [line(message, "problem")]),
      );
    }
    this.isChecking = false;
  }

  /** @param {number} edits */
  async check(edits) {
    const { draft } = this;
    if (draft.text.trim() === "") {
      for (const part of [this.findings, this.arms, this.album]) redraw(part, null, () => []);
      return;
    }
    /** @type {Check} */
    const { problems, warnings, conditions } = await look("check-protocol", { draft });
    if (edits !== this.edits) return;
    redraw(this.findings, [problems, warnings], () => [
      ...problems.map(({ line: number, text }) =>
        row(
          number > 0 &&
            button(msg("Line {number}", { number }), () => this.goToLine(number), "link"),
          line(text, "problem"),
        ),
      ),
      ...warnings.map((one) => line(one, "notice")),
      problems.length === 0 && line(msg("No errors found."), "quiet"),
    ]);
    this.album.inert = problems.length > 0;
    if (problems.length > 0) return;
    this.pilotButton.disabled = false;
    this.saveButton.disabled = !this.isChanged;
    if (!conditions.includes(this.condition)) this.condition = conditions[0] ?? "";
    this.showArms(conditions);
    const items = await look("preview-arm", { draft, condition: this.condition });
    if (edits === this.edits) redraw(this.album, items, albumParts);
  }

  /** @param {string[]} conditions */
  showArms(conditions) {
    redraw(this.arms, [conditions, this.condition], () => [
      html("strong", { class: "grow" }, msg("What a pupil meets")),
      ...conditions.map((condition) => {
        const choose = () => ((this.condition = condition), ++this.edits, this.keepUp());
        const made = button(condition, () => void choose(), "small");
        made.setAttribute("aria-pressed", String(condition === this.condition));
        return made;
      }),
    ]);
  }

  /** @param {number} number From 1. */
  goToLine(number) {
    const lines = this.text.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((sum, one) => sum + one.length + 1, 0);
    this.text.focus();
    this.text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
    this.text.scrollTop =
      (this.text.scrollHeight * number) / lines.length - this.text.clientHeight / 2;
  }

  async startFrom() {
    const chooser = select(
      this.saved.shipped.map((name) => [name, name]),
      "reflection-trial",
    );
    const body = [
      field(msg("Protocol"), chooser),
      this.text.value !== "" && msg("It takes the place of the text in the editor."),
    ];
    if (!(await ask(msg("Start from a shipped one"), body, { use: msg("Use it") }))) return;
    this.text.value = (await look("protocol", { shipped: chooser.value })).text;
    this.changed();
  }

  /** @param {File[]} chosen Pictures, tables and courses that the protocol names. */
  async addFiles(chosen) {
    const files = await Promise.all(chosen.map(loadFile));
    const others = this.draft.files.filter((one) => !files.some(({ name }) => name === one.name));
    addedFiles.set(this.key, [...others, ...files]);
    this.changed();
  }

  async forgetDraft() {
    sessionStorage.removeItem(this.key);
    addedFiles.delete(this.key);
    await this.load();
  }

  async discard() {
    const words = msg("The editor goes back to the saved protocol.");
    if (await ask(msg("Discard the changes?"), [words], { discard: msg("Discard") }))
      await this.forgetDraft();
  }

  async save() {
    const { version, draft } = this;
    const words = msg(
      "Each version stays on the record. Pupils who have begun a visit finish it as it was, and everyone else gets the new one.",
    );
    const heading = msg("Save it as version {version}?", { version: version + 1 });
    if (!(await ask(heading, [words], { save: msg("Save") }))) return;
    const { deviations, keys_not_rescored: keys } = await act("save-protocol", { draft, version });
    await this.forgetDraft();
    if (deviations.length + keys.length === 0) return;
    await tell(
      msg("The protocol is saved"),
      ...deviations,
      keys.length > 0 &&
        msg(
          "Earlier answers to {items} are still marked by the old key. Effects and data can mark them again.",
          { items: keys.join(", ") },
        ),
    );
  }
}

/**
 * @param {Bench} bench
 * @returns {HTMLElement}
 */
export const protocolPage = (bench) => new Editor(bench).element;
