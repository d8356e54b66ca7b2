// Plays Fraction Run in a real browser, by real keys or touches. The test gives out the frames, so
// that each key is held for just the ticks that a course's proof says.

import { ludus } from "./classroom.js";

export const keyNames = { 1: "ArrowLeft", 2: "ArrowRight", 4: "Space" };

// For each treasure and the flag, [keys, ticks] in turn.
export function proofOf(course) {
  const lines = ludus("courses", course, "--proof").trim().split("\n");
  return lines.map((line) =>
    [...line.matchAll(/(\d+)x(\d+)/g)].map((held) => held.slice(1).map(Number)),
  );
}

export function takeFrames() {
  let [waiting, now] = [[], 0];
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  window.frameCosts = [];
  window.giveTicks = (ticks, toAFrame) => {
    for (let left = ticks; left > 0; left -= toAFrame) {
      now += (Math.min(left, toAFrame) * 1000) / 60;
      const [due, start] = [waiting, performance.now()];
      waiting = [];
      for (const frame of due) frame(now);
      // A canvas only notes its orders, until someone looks.
      if (toAFrame === 1)
        document.querySelector(".world canvas")?.getContext("2d").getImageData(0, 0, 1, 1);
      window.frameCosts.push(performance.now() - start);
    }
  };
}

export class Runner {
  static async start(room, options, card = 0) {
    const device = await room.blankDevice(options);
    await device.page.addInitScript(takeFrames);
    const runner = Object.assign(new Runner(), {
      device,
      page: device.page,
      held: 0,
      ticksToAFrame: 4,
      refusals: [],
    });
    if (options?.hasTouch) runner.fingers = await device.page.context().newCDPSession(device.page);
    device.page.on("response", async (response) => {
      if (response.request().method() !== "POST") return;
      const { screen, error } = await response.json().catch(() => ({}));
      if (error) runner.refusals.push(error);
      if (screen) device.screen = screen;
    });
    await device.act(() => device.page.goto(`${room.url}/#code=${room.cards[card].code}`));
    return runner;
  }

  get screen() {
    return this.device.screen;
  }

  ticks(count) {
    return this.page.evaluate((both) => window.giveTicks(...both), [count, this.ticksToAFrame]);
  }

  async hold(keys) {
    const before = this.held;
    this.held = keys;
    for (const bit of [1, 2, 4].sort((one, other) => (keys & one) - (keys & other))) {
      if ((before & bit) === (keys & bit)) continue;
      if (!this.fingers) await this.page.keyboard[keys & bit ? "down" : "up"](keyNames[bit]);
      else await this.touch(bit, keys & bit);
    }
  }

  async touch(bit, isDown) {
    const { x, y, width, height } = await this.page.locator(`[data-key="${bit}"]`).boundingBox();
    const finger = { id: bit, x: x + width / 2, y: y + height / 2 };
    this.down = [...(this.down ?? []).filter(({ id }) => id !== bit), ...(isDown ? [finger] : [])];
    const event = isDown
      ? { type: "touchStart", touchPoints: this.down }
      : { type: "touchEnd", touchPoints: [finger] };
    await this.fingers.send("Input.dispatchTouchEvent", event);
  }

  async begin() {
    await this.page.locator(".course[data-places=none]").waitFor();
    await this.ticks(24);
    if (this.fingers) await this.page.touchscreen.tap(10, 120);
    else await this.page.keyboard.press("Enter");
  }

  async follow(stretch, onTheWay = () => {}) {
    for (const [index, [keys, ticks]] of stretch.entries()) {
      await this.hold(keys);
      await this.ticks(ticks);
      await onTheWay(index / stretch.length);
    }
    await this.hold(0);
  }

  // Runs to the next treasure or the flag. Returns the score that the page had before it was told.
  async run(stretch, onTheWay) {
    await this.begin();
    await this.follow(stretch, onTheWay);
    const score = Number(await this.page.locator("canvas").getAttribute("data-score"));
    await this.until(() => this.screen.question || this.screen.verdict);
    return score;
  }

  async until(isSo) {
    for (const end = Date.now() + 30000; !isSo(); await this.page.waitForTimeout(15)) {
      if (Date.now() > end) throw new Error(`stuck at ${JSON.stringify(this.screen.run?.state)}`);
      await this.ticks(16);
    }
    await this.page.locator("main[aria-busy=false]").waitFor();
    await this.ticks(24);
  }

  async press(name) {
    const button = this.page.getByRole("button", { name, exact: true });
    await this.device.act(() => (this.fingers ? button.tap() : button.click()));
  }

  // In the world or on a screen, from 0.
  async choose(place) {
    const label = this.page.locator(".world label, .choices label").nth(place);
    await (this.fingers ? label.tap() : label.click());
  }

  // Takes the first option, and then the next until one will do.
  async answer() {
    const { run, id } = this.screen;
    for (let place = 0; this.screen.id === id || this.screen.question?.ruled_out; ++place) {
      await this.choose(this.screen.run?.right_place >= 0 ? this.screen.run.right_place : place);
      await this.press(run ? "This one" : "Next");
    }
  }
}
