import { button, html } from "../shared/dom.js";
import { say } from "./phrases.js";

/** @import {Screen} from "../shared/types.js" */

export class Header {
  /**
   * @param {string} lessonTitle
   * @param {() => void} onRules
   * @param {() => void} onStop
   */
  constructor(lessonTitle, onRules, onStop) {
    this.lessonTitle = lessonTitle;
    this.title = html("h1", { dir: "auto" });
    this.time = html("p", { class: "time", role: "timer", hidden: true });
    this.progress = html("p");
    this.bar = html("progress", { max: 1, "aria-label": say("progress_bar") });
    this.rules = button(say("rules"), onRules);
    this.stop = button(say("stop"), onStop);
    const parts = [this.title, this.time, this.progress, this.bar, this.rules, this.stop];
    this.element = html("header", {}, ...parts);
  }

  /** @param {Screen} [screen] None until someone has signed in. */
  show(screen) {
    const pageHasTitle = screen?.kind === "text" || screen?.kind === "finished";
    this.title.textContent = (!pageHasTitle && screen?.title) || this.lessonTitle;
    this.progress.textContent = screen?.progress ?? "";
    this.bar.value = screen?.share_done ?? 0;
    this.bar.hidden = !screen;
    this.rules.hidden = screen?.kind !== "board";
    this.stop.hidden = !screen?.can_stop;
  }

  /** @param {number | undefined} ms */
  showTimeLeft(ms) {
    this.time.hidden = ms === undefined;
    if (ms === undefined) return;
    const seconds = Math.ceil(ms / 1000);
    const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.time.textContent = say("time_left", clock);
  }
}
