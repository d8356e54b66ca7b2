// Fraction Run, in the browser.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Classroom, column, launch, ludus, protocolOf } from "./classroom.js";
import { proofOf, Runner } from "./runner.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const shipped = ["meadow", "forest", "desert", "cave", "peaks", "volcano"];
const tablet = { viewport: { width: 1024, height: 700 }, hasTouch: true, isMobile: true };
const phone = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

const inTheWorld = (more, names = ["meadow"]) =>
  protocolOf(
    `kind = "course"\nask = "world"\ncourse = [${names.map((name) => `{ name = "${name}" }`)}]\n${more}`,
  );

// Returns the page's own score at the flag.
async function finish(runner, course, name = course) {
  let score;
  for (const [index, stretch] of proofOf(course).entries()) {
    let isShot = false;
    score = await runner.run(stretch, async (share) => {
      if (share < 0.5 || isShot) return;
      isShot = true;
      await runner.device.photograph(`${name}-${index}`);
    });
    assert.equal(runner.screen.run?.state.score ?? score, score);
    if (runner.screen.question) await runner.answer();
  }
  await runner.device.sees("Course clear!");
  return String(score);
}

test("both arms of the trial run in a browser, and keys finish every course", async (t) => {
  const room = await Classroom.open(t, browser, "fractions", {}, ({ study }, write) => {
    ludus("allocate", study);
    ludus(
      "import",
      "consent",
      study,
      write("yes.csv", "pupil,permission\nSam Lee,yes\nAmira Khan,yes\n"),
    );
    ludus("close", study, "before");
    ludus("open", study, "lesson");
  });
  const scores = [];
  for (const card of [0, 1]) {
    const runner = await Runner.start(room, {}, card);
    const courses = [...shipped];
    while (runner.screen.kind !== "finished") {
      const { run, question, verdict, buttons } = runner.screen;
      if (run && !verdict) scores.push(await finish(runner, courses.shift()));
      else if (question) await runner.answer();
      else await runner.press((buttons.find(({ id }) => id === "agree") ?? buttons[0]).label);
    }
    // The browser reports each wrong option that the server would not go on from.
    assert.deepEqual(
      runner.device.errors.filter((text) => !text.includes("422")),
      [],
    );
  }
  const runs = room.exported("course_runs");
  assert.deepEqual(column(runs, "course"), shipped);
  assert.deepEqual(column(runs, "score"), scores);
  assert.deepEqual(new Set(column(runs, "falls")), new Set(["0"]));
  assert.deepEqual(column(room.exported("scores"), "posttest.questions"), ["24", "24"]);
});

test("touch finishes a course on a tablet, and the map leads back to a ghost", async (t) => {
  const room = await Classroom.open(t, browser, inTheWorld("go_back = true", shipped));
  const runner = await Runner.start(room, tablet);
  await runner.device.sees("Clover Meadow");
  await runner.ticks(8);
  await runner.device.inspect("tablet-start");
  const score = await finish(runner, "meadow", "tablet");
  await runner.device.inspect("tablet-map");
  await runner.choose(0);
  await runner.press("Run it again");
  await runner.device.sees("The ghost is your fastest run");
  await runner.begin();
  await runner.follow([
    [0, 30],
    [2, 40],
  ]);
  await runner.device.photograph("tablet-ghost");
  assert.deepEqual(column(room.exported("course_runs"), "score")[0], score);
  assert.deepEqual([runner.refusals, runner.device.errors], [[], []]);
});

test("a reload in mid-air resumes at the checkpoint", async (t) => {
  const map = "map:\nS   C o o                    ?  F\n#################################\n";
  const step = protocolOf('kind = "course"\ncourse = [{ file = "short.course" }]');
  const room = await Classroom.open(t, browser, step, { "short.course": map });
  const runner = await Runner.start(room);
  await runner.begin();
  await runner.follow([
    [2, 80],
    [6, 10],
  ]);
  await runner.page.keyboard.press("Escape");
  await runner.until(() => runner.screen.run.state.tick === 90);
  assert.equal(runner.screen.run.state.is_standing, false);
  await runner.page.reload();
  await runner.page.locator("canvas").waitFor();
  await runner.until(() => runner.screen.run.state.tick > 90);
  const { x, is_standing, score } = runner.screen.run.state;
  assert.deepEqual([x / 1024, is_standing, score], [4.5, true, 20]);
});

test("a run outlasts a pause, Stop, and a server that is killed under it", async (t) => {
  const room = await Classroom.open(t, browser, inTheWorld(""));
  const runner = await Runner.start(room);
  const [first, second] = proofOf("meadow");
  await runner.run(first);
  await runner.choose(2);
  room.order("pause");
  await runner.device.sees("Look at your teacher.");
  room.order("resume");
  await runner.page.locator("canvas").waitFor();
  assert.ok(await runner.page.getByRole("radio").nth(2).isChecked());
  await runner.answer();
  await runner.press("Stop");
  await runner.press(runner.screen.buttons.find(({ id }) => id === "carry-on").label);
  await runner.begin();
  await room.kill();
  await runner.follow(second);
  await runner.ticks(60);
  await runner.device.sees("The network has gone.");
  await room.start();
  await runner.until(() => runner.screen.question);
  await runner.device.sees("Treasure 2 of 5");
});

test("skipping asks first and keeps the questions, where only a second press answers", async (t) => {
  const room = await Classroom.open(t, browser, inTheWorld('types = ["add-unlike"]'));
  const runner = await Runner.start(room);
  const { page, device } = runner;
  await runner.begin();
  await runner.follow([[2, 10]]);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Skip this course" }).click();
  await runner.until(() => runner.screen.run.state.tick === 10);
  await device.sees("You will still get its questions.");
  await runner.press("Skip this course");
  // Fingers that are still running and jumping.
  for (const key of ["ArrowRight", "Space", "ArrowRight", "ArrowUp", "Space", "3"])
    await page.keyboard.press(key);
  await runner.press("Help");
  assert.ok(await page.getByRole("radio").nth(2).isChecked());
  assert.deepEqual(room.exported("answers"), []);
  const third = runner.screen.question.choices[2].replace("⁄", "/");
  await device.act(() => page.keyboard.press("Enter"));
  while (runner.screen.question) await runner.answer();
  await device.sees("Course skipped");
  const answers = room.exported("answers");
  assert.deepEqual([answers.length, answers[0].answer], [5, third]);
});

for (const [name, size] of Object.entries({ phone, laptop: {} })) {
  test(`each kind of question fits a ${name}, with its help`, async (t) => {
    const types = ["number-line", "name-pie", "name-set", "order", "subtract-mixed"];
    const all = `types = ${JSON.stringify(types)}\nlevels = [3]`;
    const room = await Classroom.open(t, browser, inTheWorld(all));
    const runner = await Runner.start(room, size);
    await runner.begin();
    await runner.follow([[2, 60]]);
    await runner.device.photograph(`${name}-running`);
    await runner.page.getByRole("button", { name: "Pause" }).click();
    await runner.device.inspect(`${name}-paused`);
    await runner.page.getByRole("button", { name: "Skip this course" }).click();
    await runner.until(() => runner.screen.run.state.tick === 60);
    await runner.press("Skip this course");
    for (let number = 1; runner.screen.question; ++number) {
      await runner.press("Help");
      await runner.choose(1);
      await runner.ticks(60);
      await runner.device.inspect(`${name}-question-${number}`);
      const clipped = await runner.page
        .locator(".sign, .bar")
        .evaluateAll((parts) =>
          parts
            .filter(
              (one) =>
                one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1,
            )
            .map((one) => one.textContent),
        );
      assert.deepEqual(clipped, []);
      await runner.press("This one");
      if (!runner.screen.question?.ruled_out) continue;
      await runner.ticks(4);
      await runner.device.photograph(`${name}-wrong-${number}`);
      await runner.answer();
    }
    await runner.ticks(40);
    await runner.device.inspect(`${name}-map`);
  });
}

test("the page names a field of the run that it cannot play from", async (t) => {
  const room = await Classroom.open(t, browser, inTheWorld(""));
  const device = await room.signedIn();
  for (const [field, value] of [
    ["post", 99],
    ["speed_x", "fast"],
    ["x", undefined],
  ]) {
    await device.page.route("**/v1/screen", async (route) => {
      const json = await (await route.fetch()).json();
      json.screen.run.state[field] = value;
      await route.fulfill({ json });
    });
    await device.page.reload();
    await device.sees(`do not agree about ${field}.`);
  }
});

test("it is silent until sound is switched on", async (t) => {
  const room = await Classroom.open(t, browser, inTheWorld(""));
  const runner = await Runner.start(room);
  await runner.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      ++window.notes;
      start.call(this, when);
    };
  });
  const notesOfAJump = async () => {
    const before = await runner.page.evaluate(() => window.notes);
    await runner.begin();
    await runner.follow([
      [4, 8],
      [0, 60],
    ]);
    return (await runner.page.evaluate(() => window.notes)) - before;
  };
  assert.equal(await notesOfAJump(), 0);
  await runner.page.keyboard.press("Escape");
  await runner.page.getByRole("button", { name: "Sound on" }).click();
  assert.equal(await notesOfAJump(), 1);
});

test("a browser that will not run the game still gets the mathematics", async (t) => {
  const room = await Classroom.open(t, browser, inTheWorld('types = ["number-line"]'));
  const device = await room.signedIn();
  await device.page.addInitScript(() => delete window.WebAssembly);
  await device.page.reload();
  await device.page.getByRole("button", { name: "Skip this course" }).click();
  await device.press("Skip this course");
  await device.sees(/Go to .* on the bridge/);
  await device.inspect("bridge-on-a-screen");
});
