// Pupils who tap twice, repeat Enter, and pass one device between them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Classroom, launch, protocolOf, seeded } from "./classroom.js";

const browser = await launch();
after(() => browser.close());

const tablet = { viewport: { width: 820, height: 1180 }, hasTouch: true };
const play = (game, more = "") => `kind = "play"\ngame = "${game}"\nplays = 2\n${more}`;

async function pairAt(t, step) {
  const room = await Classroom.open(
    t,
    browser,
    protocolOf(step).replace('"lesson"', '"lesson"\ngroup = 2'),
  );
  const device = await room.signedIn(tablet);
  await device.typeCode(room.cards[1].code);
  return device;
}

// No time passes after a screen has changed, until `look` is called. So the second press is always
// in time to be a double, however slow the computer is.
function stopTime(page) {
  return page.evaluate(() => {
    window.unguarding.disconnect();
    const wait = window.setTimeout;
    window.setTimeout = (action, ms) =>
      String(action).includes("guarded") ? ((window.look = action), 0) : wait(action, ms);
    window.acts = 0;
    const send = window.fetch;
    window.fetch = async (address, options) => {
      const response = await send(address, options);
      if (!String(address).endsWith("input")) return response;
      const { screen } = await response.clone().json();
      if (screen && screen.id !== JSON.parse(options.body).screen) ++window.acts;
      window.isWaiting = screen?.wait_ms > 0;
      return response;
    };
  });
}

// Presses something two or three times, and says how many acts the server took.
async function pressAgainAndAgain({ page }, below) {
  const settled = () =>
    page.locator("main[aria-busy=false]:not(:has(.prompt.waiting))").waitFor({ state: "attached" });
  await page.evaluate(() => ((window.acts = 0), window.look?.()));
  const fields = await page.locator(".entry input:visible").all();
  for (const field of fields) await field.fill(String(1 + below(9)));
  if (await page.locator(".choices").count()) await page.locator(".choices label").first().click();
  const targets = page.locator(".target:visible");
  const count = fields.length > 0 ? 0 : await targets.count();
  const chosen = count ? targets.nth(below(count)) : page.locator("main .primary:visible").last();
  await chosen.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await chosen.boundingBox();
  const place = [x + width / 2, y + height / 2];
  const press = [
    () => page.touchscreen.tap(...place),
    () => page.mouse.click(...place),
    () => page.keyboard.press("Enter"),
  ][below(3)];
  await (fields.at(-1) ?? chosen).focus();
  await press();
  for (let again = 1 + below(2); again > 0; --again) {
    // The worst time for it is just after the next screen has come.
    if (below(4) > 0) await settled();
    await press();
  }
  await settled();
  return page.evaluate(() => window.acts);
}

const questions = `kind = "questionnaire"
item = [${["a", "b", "c", "d"].map((id) => `{ id = "${id}", kind = "choice", prompt = "Which?", choices = ["This", "That"] }`)}]`;

for (const [name, step, isPair] of [
  ["Century for two", play("century", 'opponent = "partner"\noptions = { target = 30 }'), true],
  ["Fleet for two", play("fleet", 'opponent = "partner"'), true],
  ["Nim with a review", play("nim", 'feedback = "review"')],
  ["Black Box", play("black-box")],
  ["Colours", play("colours")],
  ["Hurkle", play("hurkle")],
  ["Higher or Lower", play("higher-or-lower", "options = { highest = 9 }")],
  ["a questionnaire", questions],
]) {
  test(`a double press is one act in ${name}`, async (t) => {
    const device = isPair
      ? await pairAt(t, step)
      : await (await Classroom.open(t, browser, protocolOf(step))).signedIn(tablet);
    await stopTime(device.page);
    const below = seeded(11);
    const isFinished = () => device.page.getByText("All done!").isVisible();
    let acts = 0;
    for (let turn = 0; turn < 14 && !(await isFinished()); ++turn) {
      const made = await pressAgainAndAgain(device, below);
      assert.ok(made <= 1, `turn ${turn} made ${made} acts`);
      acts += made;
    }
    assert.ok(acts >= 2, "the monkey got nowhere");
    assert.ok(!(await device.page.getByLabel("The code on your card").isVisible()));
  });
}

for (const [game, options, secret] of [
  ["higher-or-lower", "highest = 1000", ["737"]],
  ["hurkle", 'preset = "largest"', ["737", "373"]],
]) {
  test(`a secret typed in ${game} is nowhere in the partner's page`, async (t) => {
    const step = play(
      game,
      `show_rules = false\nopponent = "partner"\noptions = { ${options}, players = 2, setter = "partner" }`,
    );
    const device = await pairAt(t, step);
    const { page } = device;
    const goOn = async () => {
      while (!device.screen.scene?.entry) await device.act(() => page.keyboard.press("Enter"));
    };
    await goOn();
    for (const [place, number] of secret.entries())
      await page.locator(".entry input").nth(place).fill(number);
    assert.ok(await device.act(() => page.keyboard.press("Enter")));
    await goOn();
    for (const isReloaded of [false, true]) {
      if (isReloaded) await page.reload();
      await page.locator(".entry input").first().waitFor();
      const held = await page.evaluate(() => [
        ...[...document.querySelectorAll("input")].map(({ value }) => value),
        ...[...document.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel),
        document.body.textContent,
        sessionStorage.getItem("unsent"),
        sessionStorage.getItem("input"),
      ]);
      assert.doesNotMatch(held.join(" "), /737|373/);
    }
  });
}

test("giving up asks first, and the example can be stepped", async (t) => {
  const room = await Classroom.open(t, browser, protocolOf(play("hanoi")));
  const device = await room.signedIn({ viewport: { width: 390, height: 750 } });
  const click = (name) => device.page.getByRole("button", { name, exact: true }).click();
  const count = device.screen.example.length;
  await click("Pause");
  const place = () => device.page.locator(".example .place").textContent();
  const paused = Number((await place()).match(/\d+/)[0]);
  await click("Forward");
  assert.equal(await place(), `Example: ${(paused % count) + 1} of ${count}`);
  await click("Back");
  await device.sees(device.screen.example[paused - 1].caption);
  await device.inspect("example-paused");
  await device.press(device.screen.buttons[0].label);

  for (const peg of "abba".repeat(8)) await device.act(() => device.page.keyboard.press(peg));
  await click("Give up");
  await device.inspect("give-up");
  await device.page.keyboard.press("Enter");
  assert.equal(room.exported("plays")[0].result, "unfinished");
  await click("Give up");
  await device.press("Give up");
  assert.equal(room.exported("plays")[0].result, "unsolved");
});
