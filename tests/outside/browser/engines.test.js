// A lesson, a drag, Fraction Run and the console in Firefox, and in WebKit, which is Safari's engine.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Classroom, column, eventually, protocolOf } from "./classroom.js";
import { Console } from "./console.js";
import { keyNames, proofOf, takeFrames } from "./runner.js";
import { Browser, engines, keys } from "./webdriver.js";

const tablet = { width: 820, height: 1100 };
const laptop = { width: 1280, height: 800 };

// Gives the next screen on which it is the pupil's turn.
function nextScreen(browser, last) {
  return browser.until(
    (id) =>
      window.shown?.wait_ms === 0 &&
      window.shown.id !== id &&
      document.querySelector("main[aria-busy=false]") &&
      window.shown,
    last?.id ?? null,
  );
}

async function signIn(browser, room, size, prepare = () => {}) {
  await browser.open(room.url, size);
  await browser.run(prepare);
  await browser.tap("input");
  await browser.type(room.cards[0].code + keys.Enter);
  return nextScreen(browser);
}

async function followProof(browser, stretch) {
  const giveTicks = (ticks) => browser.run((ticks) => window.giveTicks(ticks, 4), ticks);
  await browser.find(".course[data-places=none]");
  await giveTicks(24);
  await browser.type(keys.Enter);
  let held = 0;
  for (const [wanted, ticks] of [...stretch, [0, 0]]) {
    const changes = [1, 2, 4]
      .filter((bit) => (held ^ wanted) & bit)
      .sort((one, other) => (wanted & one) - (wanted & other))
      .map((bit) => ({ type: wanted & bit ? "keyDown" : "keyUp", value: keys[keyNames[bit]] }));
    if (changes.length > 0) await browser.key(...changes);
    held = wanted;
    await giveTicks(ticks);
  }
  const score = await browser.run(() => document.querySelector("canvas").dataset.score);
  const screen = await eventually(async () => {
    await giveTicks(16);
    return browser.run(() => (window.shown.question || window.shown.verdict) && window.shown);
  }, "a treasure or the flag");
  await browser.find("main[aria-busy=false]");
  await giveTicks(24);
  return { score, screen };
}

for (const name of Object.keys(engines)) {
  describe(name, () => {
    const browser = new Browser(name);
    before(() => browser.start());
    after(() => browser.close());

    test("the century lesson", async (t) => {
      const room = await Classroom.open(t, undefined, "century");
      const method = "Get to 89 <b>first</b>";
      const inspected = new Set();
      const added = [];
      let screen = await signIn(browser, room, tablet);
      for (; screen.kind !== "finished"; screen = await nextScreen(browser, screen)) {
        const { question, scene } = screen;
        const look = `${screen.kind}-${question?.kind ?? screen.result}`;
        if (!inspected.has(look)) await browser.inspect(look);
        inspected.add(look);
        if (question?.kind === "text") {
          await browser.tap("textarea");
          await browser.type(method);
        } else if (question) {
          await browser.tap(".choices label:nth-of-type(2)");
        }
        if (scene?.targets.length) added.push(String(scene.targets.length));
        await browser.tap(scene?.targets.length ? ".target" : "button.primary");
      }
      await browser.inspect("finished");
      const moves = room.exported("moves").filter(({ pupil }) => pupil);
      assert.deepEqual(column(moves, "move"), added);
      const written = column(room.exported("responses"), "text");
      assert.deepEqual(written, ["Not much", "Hardly ever", "No", method]);
    });

    test("a disc is dragged from peg to peg", async (t) => {
      const room = await Classroom.open(t, undefined, protocolOf('kind = "play"\ngame = "hanoi"'));
      const rules = await signIn(browser, room, tablet);
      await browser.tap("button.primary");
      await nextScreen(browser, rules);
      for (const [disc, peg] of [
        [0, 2],
        [1, 1],
      ]) {
        const from = await browser.find(`[data-shape=stand-disc-${disc}]`);
        const to = await browser.find(`[data-shape=stand-peg-${peg}]`);
        await browser.touch(from, { x: (from.x + to.x) >> 1, y: from.y - 30 }, to);
        await browser.sees(`Moves: ${disc + 1}`);
        const isThere = async () =>
          Math.abs((await browser.find(`[data-shape=stand-disc-${disc}]`)).x - to.x) < 2;
        await eventually(isThere, "the disc to land");
      }
      await browser.inspect("drag");
      assert.deepEqual(column(room.exported("moves"), "move"), ["ac", "ab"]);
    });

    test("keys finish a course of Fraction Run, with the score that the server finds", async (t) => {
      const step = 'kind = "course"\nask = "world"\ncourse = [{ name = "meadow" }]';
      const room = await Classroom.open(t, undefined, protocolOf(step));
      await signIn(browser, room, laptop, takeFrames);
      let [score, screen] = [];
      for (const [index, stretch] of proofOf("meadow").entries()) {
        ({ score, screen } = await followProof(browser, stretch));
        await browser.inspect(`course-${index}`);
        // The first option, and then the next until one will do.
        for (let place = 0; screen.question; ++place) {
          const chosen = screen.run.right_place >= 0 ? screen.run.right_place : place;
          await browser.tap(`.world label:nth-of-type(${chosen + 1})`);
          await browser.tap("button", "This one");
          screen = await nextScreen(browser, screen);
        }
      }
      await browser.sees("Course clear!");
      const runs = room.exported("course_runs");
      assert.deepEqual([column(runs, "score"), column(runs, "falls")], [[score], ["0"]]);
    });

    test("the console starts a lesson, and shows a pupil's game", async (t) => {
      const teacher = await Console.withoutPage(t);
      await browser.open(teacher.address, laptop);
      await browser.tap("main input:not([type=file])");
      await browser.type("7B");
      await browser.tap("textarea");
      await browser.type(`Amira Khan${keys.Enter}Sam Lee`);
      await browser.tap("button", "Add 2 pupils");
      await browser.find(".offers li:nth-child(8) .picture svg");
      await browser.inspect("console-gallery");
      await browser.tap(".offers li:first-child button", "Century");
      await browser.tap("button", "Use this lesson");
      await browser.tap("button", "Start the lesson");
      await browser.sees("http://127.0.0.1:");
      await browser.inspect("console-address");

      teacher.study = join(teacher.folder, "Ludus", "7B.ludus");
      await (await teacher.pupil(teacher.cards()[0].code)).playUntil();
      await browser.tap("nav.tabs button", "The class now");
      await browser.sees("1 finished, 1 not signed in");
      await browser.inspect("console-grid");
      await browser.tap("nav.tabs button", "Results");
      await browser.tap("tbody button", "Amira Khan");
      await browser.sees("Keeps to the whole ladder");
      await browser.inspect("console-pupil");
    });
  });
}
