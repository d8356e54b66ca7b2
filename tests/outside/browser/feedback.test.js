// Hints, reviews, results and probes, as a pupil with a phone sees them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Classroom, launch, protocolOf } from "./classroom.js";

const browser = await launch();
after(() => browser.close());

const phone = { viewport: { width: 390, height: 750 } };

// A long message must not be cut off, or push the buttons off the screen.
async function inspect(device, name) {
  await device.inspect(name);
  for (const part of await device.page.locator(".commentary p, .controls button").all()) {
    const box = await part.boundingBox();
    if (box) assert.ok(box.y >= 0 && box.y + box.height <= phone.viewport.height, name);
  }
}

async function type(device, keys) {
  for (const key of keys) await device.act(() => device.page.keyboard.press(key));
}

test("a hint, a result and a review are marked and explained", async (t) => {
  const race = `kind = "play"\ngame = "century"\noptions = { target = 7, max = 3 }
    starts = "pupil"\nopponent = "perfect"\nshow_rules = false`;
  const steps = [`${race}\nfeedback = "review"`, `${race}\nfeedback = "hints"`];
  const device = await (await Classroom.open(t, browser, protocolOf(...steps))).signedIn(phone);
  const signs = () =>
    device.page
      .locator(".surface")
      .getByText(/^[✓✗]$/)
      .count();
  await type(device, "11");
  await device.sees("Whoever makes exactly 7 wins.");
  await inspect(device, "feedback-result");
  await device.press("Next");
  await device.sees("Better was: Add 3. After that, you can force a win.");
  assert.equal(await signs(), 2);
  await inspect(device, "feedback-review");
  await device.press("Next");
  await type(device, "1");
  await device.press("Hint");
  await device.sees("This is a hard position");
  assert.equal(await signs(), 1);
  await inspect(device, "feedback-hint");
  assert.deepEqual(device.errors, []);
});

test("partners in Designer each see their own board, with the whole result", async (t) => {
  const step = `kind = "play"\ngame = "designer"\nopponent = "partner"\nshow_rules = false
    options = { preset = "pair", size = 3, symbols = 2 }`;
  const room = await Classroom.open(
    t,
    browser,
    protocolOf(step).replace("[[visit]]", "$&\ngroup = 2"),
  );
  const device = await room.signedIn(phone);
  await device.typeCode(room.cards[1].code);
  const tap = async (id) => {
    const { name } = device.screen.scene.targets.find((target) => target.id === id);
    await device.act(() => device.page.getByRole("button", { name, exact: true }).press("Enter"));
  };
  // Both hide circles alone, and both guess squares alone.
  for (const brush of [0, 0, 1, 1]) {
    while (!device.screen.scene?.targets.length) await device.press(device.screen.buttons[0].label);
    await tap(device.screen.scene.targets.filter(({ id }) => id.startsWith("brush"))[brush].id);
    for (const { id } of device.screen.scene.targets.slice(0, 9)) await tap(id);
    await tap("guess");
  }
  await device.sees("The 9 wrong squares have a cross.");
  const owner = () => device.screen.message.match(/This board is for ([^.]+)/)[1];
  const first = owner();
  await inspect(device, "feedback-designer");
  await device.press("Next");
  assert.notEqual(owner(), first);
  await device.sees(`${owner()} scored -9.`);
  assert.deepEqual(device.errors, []);
});

test("a probe is someone else's game, and its result is not shown", async (t) => {
  const step = `kind = "probe"\ngame = "pig"
    position = [{ moves = "roll d12" }, { moves = "roll d45 roll d33" }]`;
  const room = await Classroom.open(t, browser, protocolOf(step));
  const device = await room.signedIn(phone);
  await device.sees("These are puzzles.");
  await device.inspect("probe-rules");
  await device.press("Play");
  await device.sees("this is someone else's game");
  await inspect(device, "probe-first");
  // The card between two puzzles stays until it has been looked at.
  let see;
  const isSeen = new Promise((resolve) => (see = resolve));
  await device.page.route("**/advance", (route) => isSeen.then(() => route.continue()));
  const moved = type(device, "r");
  await device.sees("Puzzle 1 is done.");
  assert.equal(await device.page.locator(".surface").count(), 0);
  await device.inspect("probe-card");
  see();
  await moved;
  await device.sees("that makes 15 this turn");
  assert.deepEqual(device.errors, []);
});
