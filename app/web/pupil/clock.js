import { recall, remember } from "./memory.js";

/** The pupil's own time. It stands still for the network and for a pause. */
export class Clock {
  constructor() {
    /** @type {{now: number, away: number}} */
    this.totals = recall("clock") ?? { now: 0, away: 0 };
    /** @type {Set<string>} */
    this.holds = new Set();
    this.since = performance.now();
    this.isAway = false;
    for (const type of ["focus", "blur", "pagehide", "visibilitychange"]) {
      addEventListener(type, () => {
        this.read();
        this.isAway = type === "blur" || document.hidden || !document.hasFocus();
      });
    }
  }

  /** @returns {{now: number, away: number}} Whole milliseconds; `away` were out of focus. */
  read() {
    const instant = performance.now();
    const passed = this.holds.size > 0 ? 0 : instant - this.since;
    this.since = instant;
    this.totals.now += passed;
    if (this.isAway) this.totals.away += passed;
    remember("clock", this.totals);
    return { now: Math.round(this.totals.now), away: Math.round(this.totals.away) };
  }

  /**
   * @param {string} reason
   * @param {boolean} isHeld
   */
  hold(reason, isHeld) {
    this.read();
    if (isHeld) this.holds.add(reason);
    else this.holds.delete(reason);
  }
}
