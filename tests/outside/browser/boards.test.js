// What a finger and a keyboard do on particular boards.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Classroom, launch, protocolOf } from "./classroom.js";
import { dragFinger, middleOf, sizes, touchScreen } from "./screens.js";

const browser = await launch();
after(() => browser.close());

async function atBoard(t, game, settings = "", screen = touchScreen(sizes.phone)) {
  const step = `kind = "play"\ngame = "${game}"\nplays = 20\n${settings}`;
  const room = await Classroom.open(t, browser, protocolOf(step));
  const device = await room.signedIn(screen);
  await device.press(device.screen.buttons.find(({ primary }) => primary).label);
  const ownMoves = () => room.exported("moves").flatMap(({ pupil, move }) => (pupil ? [move] : []));
  return { device, page: device.page, ownMoves };
}

async function tap(device, id) {
  const { x, y } = await middleOf(device, id);
  await device.page.touchscreen.tap(x, y);
}

// Returns once the piece is in hand and the finger is over its new place, with what lifts it.
async function carry(device, from, to) {
  const points = [await middleOf(device, from), await middleOf(device, to)];
  let lift;
  await device.act(async () => (lift = await dragFinger(device, points)));
  return lift;
}

test("a disc is dragged from peg to peg, and a drop on a smaller one says why", async (t) => {
  const { device, page, ownMoves } = await atBoard(t, "hanoi");
  await page.evaluate(() => addEventListener("pointercancel", () => (window.wasTaken = true)));
  await device.act(await carry(device, "stand-disc-0", "stand-peg-2"));
  const lift = await carry(device, "stand-disc-1", "stand-peg-2");
  await device.photograph("dragging");
  await lift();
  await device.sees("A disc cannot go on a smaller one.");
  await device.photograph("refused");
  // It is still in hand, so this drag needs no picking up.
  const points = [await middleOf(device, "stand-disc-1"), await middleOf(device, "stand-peg-1")];
  await device.act(async () => (await dragFinger(device, points))());
  assert.deepEqual(ownMoves(), ["ac", "ab"]);
  assert.equal(await page.evaluate(() => window.wasTaken), undefined, "the browser took the drag");
});

test("a drop that comes before the server has picked the piece up still counts", async (t) => {
  const { device, page, ownMoves } = await atBoard(t, "hanoi");
  const points = [await middleOf(device, "stand-disc-0"), await middleOf(device, "stand-peg-1")];
  let lifted;
  await page.route("**/v1/input", async (route) => (await lifted, route.continue()));
  await device.act(() => (lifted = dragFinger(device, points).then((lift) => lift())));
  await device.sees("Moves: 1");
  assert.deepEqual(ownMoves(), ["ab"]);
});

test("a domino is shown before it is placed, and another tap moves it", async (t) => {
  const { device, page, ownMoves } = await atBoard(
    t,
    "dominoes",
    "options = { rows = 4, cols = 4 }",
  );
  await device.act(async () => {
    await tap(device, "a1");
    await page.locator(".tried[data-target=a1]").waitFor();
    await tap(device, "a3");
    await page.locator(".tried[data-target=a3]").waitFor();
    await device.photograph("placement");
    assert.deepEqual(ownMoves(), []);
    await tap(device, "a3");
  });
  assert.match(ownMoves().join(), /^a3(b3|a4)$/);
});

test("a tap on a taken square, or on nothing, says so and makes no move", async (t) => {
  const { device, page, ownMoves } = await atBoard(t, "noughts-and-crosses");
  await device.act(() => tap(device, "b2"));
  await device.act(async () => {
    await tap(device, "mark-b2");
    await device.sees("That square is taken.");
    await tap(device, "player-2");
    await device.sees("There is nothing to tap there.");
    await page.locator(".target").first().tap();
  });
  assert.equal(ownMoves().length, 2);
  assert.equal(await page.locator(".board-note").textContent(), "");
});

test("in Sprouts a second tap lets go, and a line can be drawn on the turned paper", async (t) => {
  const tablet = touchScreen(sizes.tablet);
  const { device, ownMoves } = await atBoard(t, "sprouts", "options = { dots = 2 }", tablet);
  await device.act(() => tap(device, "a"));
  await device.sees("Tap where the line should end.");
  await device.act(() => tap(device, "a"));
  await device.sees("Draw a line from dot to dot");
  assert.deepEqual(ownMoves(), []);
  const ends = [await middleOf(device, "a"), await middleOf(device, "b")];
  assert.ok(ends[1].y > ends[0].y + 100, "the dots stand one above the other");
  await device.act(async () => (await dragFinger(device, ends))());
  assert.deepEqual(ownMoves(), ["ab"]);
});

test("Pico Centro takes Backspace and Enter, however fast they come", async (t) => {
  const { device, page, ownMoves } = await atBoard(
    t,
    "pico-centro",
    "options = { digits = 3 }",
    {},
  );
  await device.act(() => page.keyboard.press("1"));
  await device.act(() => page.keyboard.press("9"));
  await device.act(() => page.keyboard.press("Backspace"));
  await device.act(() => page.keyboard.press("2"));
  let typed;
  await page.route("**/v1/input", async (route) => (await typed, route.continue()));
  await (typed = page.keyboard.press("3").then(() => page.keyboard.press("Enter")));
  await device.sees("Guesses: 1");
  assert.deepEqual(ownMoves(), ["n123"]);
});

test("in Chomp the focus neither starts on the poison nor falls back to it", async (t) => {
  const settings = 'options = { rows = 6, cols = 6 }\nopponent = "random"\nstarts = "pupil"';
  const { device, page } = await atBoard(t, "chomp", settings, {});
  const focused = () => page.locator(".target:focus").getAttribute("data-target");
  await page.keyboard.press("ArrowRight");
  assert.equal(await focused(), "b1");
  // That bite leaves one column, whose nearest square is the poison. The computer seldom eats it all.
  for (;;) {
    await device.act(() => page.locator("[data-target=b1]").press("Enter"));
    if (device.screen.scene.targets.length > 1) break;
    if (device.screen.result === "unfinished") await device.act(() => page.keyboard.press("Enter"));
    await device.press("Next game");
  }
  assert.equal(await focused(), "a2");
});
