// Partners on two devices, and the teacher who pairs them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Classroom, launch, protocolOf } from "./classroom.js";
import { Console } from "./console.js";

const browser = await launch();
after(() => browser.close());

const phone = { viewport: { width: 390, height: 750 } };
const apart = (way, ...steps) =>
  protocolOf(...steps).replace('"lesson"', `"lesson"\npartners = "${way}"`);
const century = `kind = "play"\ngame = "century"\nplays = 2\nopponent = "partner"`;
const buttonOf = ({ page }, name) => page.getByRole("button", { name, exact: true });

// By the keyboard, which needs no second tap on a small target.
async function choose(device, name) {
  await buttonOf(device, name).focus();
  assert.ok(await device.act(() => device.page.keyboard.press("Enter")), name);
}

// Gives the one who is to move, and then the other.
async function inTurn(devices) {
  const waiter = await Promise.any(
    devices.map((one) => one.sees("Your partner is thinking").then(() => one)),
  );
  return [devices.find((one) => one !== waiter), waiter];
}

test("two browsers finish Fleet across a restart, and neither is sent the other's fleet", async (t) => {
  const fleet = `kind = "play"\ngame = "fleet"\nplays = 3\nopponent = "partner"\nstarts = "pupil"
options = { pieces = "2", size = 5 }`;
  const room = await Classroom.open(t, browser, apart("choice", fleet));
  const devices = [await room.signedIn(phone, 0), await room.signedIn(phone, 1)];
  for (const device of devices) {
    device.sent = [];
    device.page.on("response", (response) => device.sent.push(response.json().catch(() => ({}))));
  }
  await devices[0].inspect("partners-choose");
  await devices[0].page.locator("input").fill(devices[1].screen.question.prompt.match(/\d+/)[0]);
  await devices[0].press("Next");
  await devices[0].press("Play");
  await devices[0].sees("You are ready");
  await devices[0].inspect("partners-ready");
  await devices[1].press("Play");
  const [first, second] = await inTurn(devices);

  // Each ship lies across from its point, and nobody hides one in the top row.
  const point = (x, y) => `${x} across, ${y} up`;
  const games = [
    [0, 1],
    [0, 3],
    [2, 1],
  ];
  const untilHit = new Map(devices.map((device) => [device, []]));
  for (const [game, [firstsRow, secondsRow]] of games.entries()) {
    await second.sees("Your partner is thinking");
    await choose(first, point(0, firstsRow));
    if (game === 0) {
      await second.inspect("partners-waiting");
      await room.kill();
      await room.start();
    }
    await choose(first, "Hide my fleet");
    await choose(second, point(2, secondsRow));
    await choose(second, "Hide my fleet");
    for (const device of [first, second]) await choose(device, point(4, 4));
    await buttonOf(first, point(0, 4)).waitFor();
    for (const device of devices) {
      // All but what differs from game to game anyway, or tells of the restart.
      const shown = (await Promise.all(device.sent))
        .flatMap(({ screen }) => (screen?.scene ? [screen] : []))
        .filter(({ progress, buttons }) => progress.startsWith(`Game ${game + 1}`) && !buttons[0])
        .map((screen) => JSON.stringify({ ...screen, id: 0, progress: "", share_done: 0 }));
      untilHit.get(device).push(new Set(shown));
    }
    if (game === 1) await second.page.reload();
    await choose(first, point(2, secondsRow));
    await choose(second, point(3, 4));
    await choose(first, point(3, secondsRow));
    await first.sees("You win!");
    await second.sees("Your partner won this time.");
    if (game === 0) await second.inspect("partners-result");
    for (const device of devices) await device.press(game < 2 ? "Next game" : "Next");
  }
  for (const device of devices) await device.sees("All done!");

  // What a pupil is sent stays the same when only the partner's ship moves, and not when their own
  // does. So nothing in it tells where the partner's is.
  const [firsts, seconds] = [untilHit.get(first), untilHit.get(second)];
  assert.deepEqual(firsts[1], firsts[0]);
  assert.notDeepEqual(firsts[2], firsts[0]);
  assert.deepEqual(seconds[2], seconds[0]);
  assert.notDeepEqual(seconds[1], seconds[0]);

  const [one, other] = [first, second].map((device) => room.cards[devices.indexOf(device)].pupil);
  assert.deepEqual(
    room.exported("moves").map(({ pupil }) => pupil),
    games.flatMap(() => [one, other, one, other, one, other, one]),
  );
});

test("a partner's device dies, and the other goes on against the computer", async (t) => {
  const room = await Classroom.open(t, browser, apart("random", `${century}\nshow_rules = false`));
  const early = await room.signedIn(phone, 0);
  await early.sees("Finding you a partner");
  await early.inspect("partners-finding");
  const [mover, waiter] = await inTurn([early, await room.signedIn(phone, 1)]);
  await mover.page.goto("about:blank");
  await waiter.sees("Your partner is away");
  await waiter.inspect("partners-away");
  await waiter.press("Play the computer");
  await waiter.sees("You start");
  await mover.page.goBack();
  await mover.sees("Your partner has left this game");
  await mover.inspect("partners-left");
});

test("a teacher picks a game for two devices, makes a pair, and then has the others drawn", async (t) => {
  const names = ["Amira Khan", "Ben Okafor", "Cy Ray", "Dara Singh"];
  const teacher = await Console.open(t, browser, { protocol: "century", names });
  await teacher.menu("Add a lesson");
  await teacher.page.locator(".offers button", { hasText: "Fleet" }).last().click();
  await teacher.page.getByLabel("Kind of lesson").selectOption("own");
  await teacher.page.getByLabel(/^Against/).selectOption("A partner");
  await teacher.page.locator(".game-form").getByLabel("Partners").selectOption("teacher");
  await teacher.inspect("partners-gallery");
  await teacher.click("Use this lesson");
  await teacher.start();
  await teacher.tab("The class now");
  const pupils = [];
  for (const { code } of teacher.cards()) pupils.push(await teacher.pupil(code));
  await teacher.sees(`Waiting for a partner: ${names.join(", ")}`);
  await teacher.click("Make a pair…");
  await teacher.page.getByLabel("Plays against").selectOption("Dara Singh");
  await teacher.inspect("partners-by-hand");
  await teacher.click("Pair them");
  await teacher.sees("Amira Khan and Dara Singh");
  for (const pupil of pupils) await pupil.look();
  await teacher.sees("Waiting for a partner: Ben Okafor, Cy Ray");
  await teacher.inspect("partners-panel");
  await teacher.page.locator(".partners select").selectOption("At random");
  // A scripted pupil has no watch to hear of it by.
  for (let tries = 0; (await pupils[1].look()).kind !== "rules"; ++tries) {
    assert.ok(tries < 120, "Ben was given no partner");
    await pupils[2].look();
    await teacher.page.waitForTimeout(250);
  }
  await teacher.sees("Ben Okafor and Cy Ray");
});

test("a duplicated tab does not flood the server", async (t) => {
  const room = await Classroom.open(t, browser, "century");
  const { page } = await room.signedIn();
  let watches = 0;
  page.context().on("request", (request) => (watches += request.url().includes("/watch")));
  // A window that a page opens starts with a copy of its storage, as a duplicated tab does.
  const [copy] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open(location.href)),
  ]);
  await copy.getByRole("button", { name: "Stop" }).waitFor();
  const start = performance.now();
  await page.waitForTimeout(2000);
  // The server ends the watches of both tabs every ten seconds.
  assert.ok(watches <= 4 + (performance.now() - start) / 5000, `${watches} watches`);
  room.order("pause");
  for (const tab of [page, copy]) await tab.getByText("Look at your teacher").waitFor();
});

test("sleep is time away, though the device's steady clock stands still", async (t) => {
  const alone = `kind = "play"\ngame = "century"\nstarts = "pupil"\nshow_rules = false`;
  const room = await Classroom.open(t, browser, protocolOf(alone));
  const device = await room.signedIn();
  const start = performance.now();
  await device.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 600_000;
  });
  await device.act(() => device.page.keyboard.press("7"));
  const awake = performance.now() - start;
  const [{ think_ms, away_ms }] = room.exported("moves");
  assert.ok(Number(away_ms) >= 600_000 && Number(away_ms) <= Number(think_ms), away_ms);
  assert.ok(Number(think_ms) < 660_000 + awake, think_ms);
});
