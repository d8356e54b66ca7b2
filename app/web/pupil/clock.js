import { recall, remember } from "./memory.js";

// The clock is read every second, so a longer gap means that the page or the device was asleep.
const longestGapMs = 5000;

/**
 * The pupil's own time. It stands still for the network and for a pause. Sleep counts, as time away.
 * Only some systems' steady clocks run through a sleep, so the time of day measures it.
 */
export class Clock {
  constructor() {
    /** @type {{now: number, away: number, readAt: number, wasHeld: boolean}} */
    this.totals = recall("clock") ?? { now: 0, away: 0, readAt: Date.now(), wasHeld: false };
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
    setInterval(() => this.read(), 1000);
  }

  /** @returns {{now: number, away: number}} Whole milliseconds; `away` were out of focus. */
  read() {
    const { totals } = this;
    const [instant, timeOfDay] = [performance.now(), Date.now()];
    const gap = timeOfDay - totals.readAt;
    const hasSlept = gap > longestGapMs;
    const passed = totals.wasHeld ? 0 : hasSlept ? gap : instant - this.since;
    this.since = instant;
    totals.now += passed;
    if (this.isAway || hasSlept) totals.away += passed;
    totals.readAt = timeOfDay;
    totals.wasHeld = this.holds.size > 0;
    remember("clock", totals);
    return { now: Math.round(totals.now), away: Math.round(totals.away) };
  }

  /**
   * @param {string} reason
   * @param {boolean} isHeld
   */
  hold(reason, isHeld) {
    if (isHeld) this.holds.add(reason);
    else this.holds.delete(reason);
    this.read();
  }
}
