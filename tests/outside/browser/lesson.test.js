import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Classroom, column, launch, protocolOf } from "./classroom.js";

const browser = await launch();
after(() => browser.close());

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const reflect = 'kind = "reflect"\nprompt = "How do you win?"';
const century = 'kind = "play"\ngame = "century"\nplays = 1';
const ownMoves = (room) => room.exported("moves").filter(({ pupil }) => pupil);

for (const [name, options, kind] of [
  ["laptop", {}, "browser-computer"],
  ["phone", phone, "browser-phone"],
]) {
  test(`the century lesson, on a ${name}`, async (t) => {
    const room = await Classroom.open(t, browser, "century");
    await (await room.device(options)).inspect(`${name}-sign-in`);
    const device = await room.signedIn(options);
    const { page } = device;
    const touch = (locator) => (options.hasTouch ? locator.tap() : locator.click());
    const method = '<img src=x onerror="alert(1)"> Get to 89 🙂';
    const inspected = new Set();
    for (let { screen } = device; ; { screen } = device) {
      const look = `${screen.kind}-${screen.question?.kind ?? screen.result}`;
      if (!inspected.has(look)) await device.inspect(`${name}-${look}`);
      inspected.add(look);
      if (screen.kind === "finished") break;
      if (screen.question?.kind === "text") await page.getByLabel("How do you try").fill(method);
      else if (screen.question)
        await touch(page.getByText(screen.question.choices[1], { exact: true }));
      const next = screen.scene?.targets.length ? ".target" : "button.primary";
      await device.act(() => touch(page.locator(next).last()));
    }
    assert.deepEqual(device.errors, []);
    assert.equal(room.exported("plays").length, 6);
    assert.deepEqual(column(room.exported("responses"), "text"), [
      "Not much",
      "Hardly ever",
      "No",
      method,
    ]);
    assert.deepEqual(column(room.exported("sittings"), "device"), [kind]);
    await page.getByRole("button", { name: "Next pupil" }).click();
    await device.sees("Type the code");
    assert.doesNotMatch(
      await page.evaluate(() => JSON.stringify(sessionStorage)),
      /token|code|89 /,
    );
  });
}

test("a game is played by keyboard alone", async (t) => {
  const room = await Classroom.open(
    t,
    browser,
    protocolOf('kind = "play"\ngame = "noughts-and-crosses"\nstarts = "pupil"'),
  );
  const device = await room.signedIn();
  const { keyboard } = device.page;
  await device.act(() => keyboard.press("Enter"));
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await keyboard.press(key);
  await device.inspect("keyboard");
  await device.act(() => keyboard.press("Space"));
  assert.deepEqual(column(ownMoves(room), "move"), ["b2"]);
  assert.equal(await device.page.locator(".target:focus").count(), 1);
});

test("half-written text outlasts a reload, a lost network and a restart", async (t) => {
  const room = await Classroom.open(t, browser, protocolOf(reflect, reflect));
  const device = await room.signedIn();
  const { page } = device;
  await page.keyboard.type("First I");
  await page.reload();
  assert.equal(await page.getByLabel("How do you win?").inputValue(), "First I");
  await room.kill();
  await device.sees("The network has gone");
  await page.getByLabel("How do you win?").fill("First I go to 89");
  await page.getByRole("button", { name: "Next" }).click();
  await device.inspect("offline");
  await page.waitForTimeout(1500);
  await device.act(() => room.start());
  await page.getByText("The network has gone").waitFor({ state: "hidden" });
  assert.equal(await page.getByLabel("How do you win?").inputValue(), "");
  assert.deepEqual(column(room.exported("responses"), "text"), ["First I go to 89"]);
});

test("an input whose reply is lost is sent again after a reload, and counts once", async (t) => {
  const room = await Classroom.open(t, browser, protocolOf(`${century}\nstarts = "pupil"`));
  const device = await room.signedIn();
  const { page } = device;
  await device.press("Play");
  let hasStored;
  const stored = new Promise((done) => (hasStored = done));
  await page.route("**/input", (route) => route.fetch().then(hasStored), { times: 1 });
  await page.keyboard.press("7");
  await stored;
  await device.act(() => page.reload());
  assert.deepEqual(column(ownMoves(room), "move"), ["7"]);
  assert.equal(room.exported("moves").length, 2);
});

test("think time leaves out a pause and the network, and tells time away", async (t) => {
  const room = await Classroom.open(t, browser, protocolOf(`${century}\nstarts = "pupil"`));
  const device = await room.signedIn();
  const { page } = device;
  const start = performance.now();
  await device.press("Play");
  room.order("pause");
  await device.sees("Look at your teacher");
  await device.inspect("paused");
  await page.keyboard.press("3");
  await page.waitForTimeout(1000);
  room.order("resume 7b");
  await page.locator(".board").waitFor();
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.waitForTimeout(400);
  await page.route("**/input", (route) => setTimeout(() => route.continue(), 1000));
  await device.act(() => page.keyboard.press("7"));
  const passed = performance.now() - start;
  const [move] = ownMoves(room);
  assert.equal(move.move, "7");
  assert.ok(Number(move.away_ms) >= 400 && Number(move.away_ms) <= Number(move.think_ms));
  assert.ok(Number(move.think_ms) < passed - 2000, `${move.think_ms} of ${passed}`);
});

test("the teacher moves a pupil on, and a second device takes over", async (t) => {
  const room = await Classroom.open(t, browser, protocolOf(century, reflect));
  const first = await room.signedIn();
  room.order(`move-on ${room.cards[0].name}`);
  await first.sees("How do you win?");
  const second = await room.signedIn();
  await second.sees("How do you win?");
  await first.sees("another device");
  assert.deepEqual([...first.errors, ...second.errors], []);
});

test("a mistyped code is explained, and markup in a protocol stays text", async (t) => {
  const room = await Classroom.open(
    t,
    browser,
    protocolOf('kind = "text"\ntext = "<b>bold</b> <script>x</script>"'),
  );
  const device = await room.device();
  await device.page.getByLabel("The code on your card").pressSequentially("k7mp");
  assert.equal(await device.page.getByLabel("The code on your card").inputValue(), "K7M-P");
  await device.press("Start");
  await device.sees("You have typed 4");
  await (await room.signedIn()).sees("<b>bold</b> <script>x</script>");
});

test("a drill stacks its fractions, and its help keeps the choice", async (t) => {
  const drill = 'kind = "drill"\nquestions = 1\ntypes = ["name-pie"]';
  const room = await Classroom.open(t, browser, protocolOf(drill));
  const device = await room.signedIn();
  const { page } = device;
  while (!device.screen.question) await device.act(() => page.keyboard.press("Enter"));
  // A wrong choice may be a whole number: 1/5 upside down is 5.
  const fractions = device.screen.question.choices.filter((choice) => !/^\d+$/.test(choice));
  assert.ok(fractions.length > 0);
  assert.equal(await page.locator(".choices .fraction").count(), fractions.length);
  await page.getByRole("radio").nth(2).check();
  await device.press("Help");
  assert.ok(await page.getByRole("radio").nth(2).isChecked());
  await device.inspect("drill");
  for (let choice = 0; device.screen.question; ++choice) {
    await page.getByRole("radio").nth(choice).check();
    await device.press("Next");
  }
  assert.deepEqual(column(room.exported("answers"), "help_used"), ["true"]);
});

test("a timed test counts down and ends by itself", async (t) => {
  const timed =
    'kind = "test"\nminutes = 0.05\nitem = [{ id = "sum", kind = "number", prompt = "7 + 5?", answer = 12 }]';
  const room = await Classroom.open(t, browser, protocolOf(timed, reflect));
  const device = await room.signedIn();
  await device.sees("Time left: 0:0");
  await device.sees("How do you win?");
  await device.sees("Time is up");
  await device.inspect("time-is-up");
  assert.deepEqual(device.errors, []);
});

test("a line of Sprouts is drawn by hand", async (t) => {
  const room = await Classroom.open(
    t,
    browser,
    protocolOf('kind = "play"\ngame = "sprouts"\nstarts = "pupil"'),
  );
  const device = await room.signedIn();
  await device.press("Play");
  const { mouse } = device.page;
  const centreOf = async (index) => {
    const { x, y, width, height } = await device.page.locator(".target").nth(index).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [from, to] = [await centreOf(0), await centreOf(1)];
  await mouse.move(...from);
  await mouse.down();
  await mouse.move((from[0] + to[0]) / 2 + 10, (from[1] + to[1]) / 2 - 25, { steps: 8 });
  await mouse.move(...to, { steps: 8 });
  assert.ok(await device.act(() => mouse.up()));
  await device.inspect("sprouts");
  assert.equal(ownMoves(room).length, 1);
});
