// Every game in the catalogue, played to its end by a pupil who taps and types at random. The touch
// screen changes size from one act to the next, and is measured each time.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Classroom, launch, ludus, protocolOf, seeded } from "./classroom.js";
import { measure, middleOf, resize, sizes, touchScreen } from "./screens.js";

const browser = await launch();
after(() => browser.close());

// Random play would take too long over a puzzle.
const actsBeforeGivingUp = 25;
const mostActs = 3000;
// A long game goes on at the phone's size after this, and a short one is played again.
const actsAtEverySize = { least: 6, most: 18 };

const leastText = 12;
const leastTarget = 40;
// Of the width, for what is drawn. A tall board is narrower, so that its controls are in view too.
const leastBoardShare = 0.8;

async function tapTarget(device, id) {
  const { page, screen } = device;
  const { x, y } = await middleOf(device, id);
  // Targets may overlap, and the finger meets the top one.
  const met = await page.evaluate(
    ([x, y]) => {
      const button = document.elementFromPoint(x, y);
      const { width, height } = button.getBoundingClientRect();
      return { id: button.dataset.target, side: Math.min(width, height) };
    },
    [x, y],
  );
  const { kind } = screen.scene.targets.find((target) => target.id === met.id);
  await page.touchscreen.tap(x, y);
  if (met.side >= leastTarget && kind !== "placement") return;
  await page.locator(`.tried[data-target="${met.id}"]`).waitFor();
  assert.equal(await page.locator(".board-note").textContent(), "Tap it again to choose it.");
  assert.equal(device.screen, screen, "one tap chose a small target");
  await page.touchscreen.tap(x, y);
}

async function makeAnyMove(device, below) {
  const { page, screen } = device;
  const { targets, entry } = screen.scene;
  if (entry && (targets.length === 0 || below(2) === 0)) {
    for (const [index, { low, high }] of entry.fields.entries())
      await page
        .locator(".entry input")
        .nth(index)
        .fill(String(low + below(high - low + 1)));
    return device.act(() => page.keyboard.press("Enter"));
  }
  return device.act(() => tapTarget(device, targets[below(targets.length)].id));
}

async function giveUpBy(device, { label }) {
  await device.page.getByRole("button", { name: label }).click();
  await device.press(label);
}

async function checkSizes(device, size, worst) {
  await resize(device, sizes[size]);
  const found = await measure(device);
  const { text, size: fontSize } = found.smallestText;
  assert.ok(fontSize >= leastText, `${size}: "${text}" is ${fontSize} px`);
  assert.ok(found.smallestButton >= leastTarget, `${size}: a button is ${found.smallestButton} px`);
  assert.ok(found.isHeaderOneRow, `${size}: the header is not one row`);
  worst.text = Math.min(worst.text, fontSize);
  if (!device.screen.scene) return;
  assert.equal(found.targetCount, device.screen.scene.targets.length, `${size}: targets in view`);
  worst.target = Math.min(worst.target, found.smallestTarget);
  worst.board = Math.min(worst.board, found.boardShare);
  if (size === "phone")
    assert.ok(found.boardShare >= leastBoardShare, `the board is ${found.boardShare} of the width`);
}

for (const { id } of JSON.parse(ludus("games", "--json"))) {
  test(id, async (t) => {
    const step = `kind = "play"\ngame = "${id}"\nplays = 9`;
    const room = await Classroom.open(t, browser, protocolOf(step));
    const device = await room.signedIn(touchScreen(sizes.phone));
    const names = Object.keys(sizes);
    const worst = Object.fromEntries(
      names.map((size) => [size, { text: Infinity, target: Infinity, board: Infinity }]),
    );
    const below = seeded(7);
    const results = [];
    for (let acts = 0; results.length === 0 || acts < actsAtEverySize.least;) {
      do {
        assert.ok(acts < mostActs, "the play did not end");
        const size = acts < actsAtEverySize.most ? names[acts % names.length] : "phone";
        if (acts <= actsAtEverySize.most) await checkSizes(device, size, worst[size]);
        if (acts === 3) await device.inspect(`game-${id}`);
        const { scene, buttons } = device.screen;
        const giveUp = buttons.find((button) => button.id === "give-up");
        const canMove = scene?.targets.length || scene?.entry;
        if (giveUp && acts > actsBeforeGivingUp) await giveUpBy(device, giveUp);
        else if (canMove) await makeAnyMove(device, below);
        else await device.press(buttons.find(({ primary }) => primary).label);
        if (canMove) ++acts;
      } while (device.screen.result === "unfinished");
      results.push(device.screen.result);
      await device.sees(device.screen.verdict);
    }
    for (const size of names) {
      await checkSizes(device, size, worst[size]);
      await device.photograph(`end-${size}-${id}`);
      const { text, target, board } = worst[size];
      const figures = `text ${text.toFixed(1)}, target ${target.toFixed(0)}`;
      t.diagnostic(`${id}, ${size}: ${figures}, board ${(100 * board).toFixed(0)}%`);
    }
    assert.deepEqual(device.errors, []);
    assert.deepEqual(
      room.exported("plays").map(({ result }) => result),
      results,
    );
  });
}
