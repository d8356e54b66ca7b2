// Joining a class, and teaching it from the projector.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch, ludus } from "./classroom.js";
import { Console, thirtyNames } from "./console.js";
import { century } from "./scripted_pupil.js";

const browser = await launch();
after(() => browser.close());

const protocol = `format = 1
title = "Century"
[[visit]]
id = "lesson"
step = [
  { id = "century", kind = "play", game = "century", plays = 4 },
  { id = "method", kind = "reflect", prompt = "How do you try to win?" },
]`;
const everyImpact = ["minor", "moderate", "serious", "critical"];
const press = (device, name) => device.page.getByRole("button", { name, exact: true }).click();
const shows = (device, text) =>
  device.page.getByText(text).filter({ visible: true }).first().waitFor();

async function vote(pupil, number) {
  const { targets } = (await pupil.look()).scene;
  if (targets.length > 0) await pupil.send("tap", targets[number - 1].id);
  return targets.length > 0;
}

test("a class with no list joins by one code", async (t) => {
  const prepare = (made) => ludus("new", made.study, "--protocol", made.write("p.toml", protocol));
  const teacher = await Console.open(t, browser, { prepare });
  await teacher.ask("add-class", { name: "8C" });
  await teacher.start();
  const wall = await teacher.opened(() => teacher.click("Open the projector's window"));
  await wall.page.setViewportSize({ width: 1280, height: 720 });
  const code = await wall.page.locator(".class-code").innerText();
  await wall.inspect("projector-sign-empty", everyImpact);

  const phone = await teacher.device();
  await phone.page.locator("input.code").fill(code.toLowerCase());
  await press(phone, "Start");
  const greeting = await phone.page.getByText(/^You are /).innerText();
  const alias = greeting.replace("You are ", "");
  await phone.inspect("pupil-waiting");
  await phone.page.reload();
  await phone.sees(greeting);
  const others = [];
  for (let count = 0; count < 29; ++count) others.push(await teacher.pupil(code));
  for (const other of others) await other.look();
  await teacher.sees("30 waiting to join");
  await teacher.inspect("console-joining");
  await teacher.click(others[0].screen.title.replace("You are", "Remove"));
  await teacher.sees("29 waiting to join");
  assert.match((await others[0].look()).paragraphs[0], /not been let in/);
  await teacher.click(`Admit ${alias}`);
  const own = (await phone.page.getByText(/Your own code is/).innerText()).split(" ").pop();
  await phone.inspect("pupil-own-code");
  await teacher.sees("28 waiting to join");
  await teacher.click("Admit all");
  await wall.sees("29 signed in");
  await wall.inspect("projector-sign", everyImpact);
  await press(phone, "Next");
  await phone.sees("How to play");

  await teacher.page.getByText("29 joined by class code").click();
  await teacher.click(`Name… ${alias}`);
  await teacher.page.getByLabel("Name", { exact: true }).fill("Ada <b>King</b>");
  await teacher.page.keyboard.press("Enter");
  await teacher.sees(`${alias} is Ada <b>King</b>`);
  await teacher.inspect("console-joined");
  await teacher.click(others[1].screen.title.replace("You are", "Remove"));
  await teacher.click("Remove");
  await teacher.sees("28 joined by class code");

  // As a card's QR code does.
  const tablet = await teacher.device(`/#code=${own}`);
  await tablet.sees("How to play");
  assert.doesNotMatch(tablet.page.url(), /code/);
  await phone.sees("being used on another device");
  await teacher.click("Close joining");
  await wall.page.locator(".class-code").waitFor({ state: "detached" });
  assert.deepEqual([...teacher.errors, ...wall.errors, ...tablet.errors], []);
});

test("the projector shows votes, a replay and methods, and never a name", async (t) => {
  const teacher = await Console.open(t, browser, { protocol, names: thirtyNames });
  await teacher.start();
  await teacher.print(
    "cards-with-qr",
    (
      await teacher.opened(async () => {
        await teacher.menu("Print cards");
      })
    ).page,
  );
  await teacher.tab("Projector");
  await teacher.sees("Once pupils have played");
  await teacher.inspect("console-projector-empty");
  const wall = await teacher.opened(() => teacher.click("Open the projector's window"));
  await wall.page.setViewportSize({ width: 1280, height: 720 });
  const sent = [];
  wall.page.on("response", (reply) => sent.push(reply.text().catch(() => "")));
  const look = (name) => wall.inspect(`projector-${name}`, everyImpact);

  const cards = teacher.cards();
  const ways = [
    { adds: century.tens, writes: "I add ten every time, because it is the quickest way there." },
    { adds: century.from89, writes: "Get to 89. Wanjiru Kamau told me that then you always win." },
    { adds: century.ladder, writes: "Say 1, 12, 23 and so on. Make 11 with what they add." },
  ];
  const pupils = await Promise.all(
    cards
      .slice(1)
      .map(async ({ code }, at) => (await teacher.pupil(code, ways[at % 3])).playUntil()),
  );
  const writer = await teacher.pupil(cards[0].code);
  await writer.playUntil((screen) => screen.question);
  const phone = await teacher.device(`/#code=${cards[0].code}`);
  await phone.page.locator("textarea").fill("Half of it");
  const began = Date.now();

  await teacher.click("Look again");
  await teacher.sees("If each keeps to the way");
  const levels = await teacher.page
    .locator(".turns .badge")
    .evaluateAll((all) => all.map((one) => one.className.at(-1)));
  assert.deepEqual(levels, levels.toSorted());
  assert.deepEqual([levels[0], levels.at(-1)], ["1", "4"]);
  await teacher.sees("There are none to show yet.");
  await teacher.button("Send to everyone").first().click();
  await shows(phone, "Vote now.");
  const votingBegan = Date.now();
  await phone.inspect("pupil-vote");
  const { shapes } = (await pupils[0].look()).scene;
  const total = Number(shapes.find(({ id }) => id === "counter-number").text);
  const best = (100 - total) % 11;
  assert.ok(best > 0 && best < 10, `tens and the ladder must differ at ${total}`);
  for (const pupil of pupils) await vote(pupil, pupil.adds(total));
  await phone.page.getByRole("button", { name: /\b10$/ }).dblclick();
  await shows(phone, "Your vote is in.");
  await phone.inspect("pupil-voted");
  await wall.sees("30 of 30 have voted");
  assert.equal(await wall.page.locator(".votes li").count(), 0);
  await look("position");
  await press(wall, "Show the votes");
  await wall.page.locator(".votes li").first().waitFor();
  assert.equal(await wall.page.locator(".votes .best").count(), 0);
  await teacher.click("Mark the best moves");
  const right = pupils.filter((pupil) => pupil.adds(total) === best).length;
  await wall.sees(`${right} of 30 chose a best move.`);
  await look("spread");
  await teacher.inspect("console-projector");
  await setTimeout(500);
  const voted = Date.now() - votingBegan;
  await teacher.click("End the vote");
  await shows(phone, "How do you try to win?");
  assert.equal(await phone.page.locator("textarea").inputValue(), "Half of it");
  await press(phone, "Next");
  await phone.sees("All done!");
  const took = Date.now() - began;
  const answer = teacher.exported("responses").find(({ text }) => text === "Half of it");
  assert.ok(
    Number(answer.think_ms) < took - voted / 2,
    `${answer.think_ms} of ${took}, ${voted} in the vote`,
  );

  await teacher.page.locator(".turns button").first().click();
  await wall.sees("a game from this class");
  await press(wall, "Next");
  await wall.sees("Move 1 of");
  await wall.page.keyboard.press("ArrowRight");
  await wall.sees("Move 2 of");
  assert.doesNotMatch(await wall.page.locator("main").innerText(), /error|best move|as good as|✗/);
  await look("replay");
  await press(wall, "Show the marks");
  await wall.sees(/An error|A best move|as good as/);
  await look("replay-marked");
  await press(wall, "Ask the class here");
  await shows(phone, "Vote now.");
  await press(wall, "Back to the replay");
  await wall.sees("Move 2 of");

  const { questions } = (await teacher.ask("writing", { group: "7B" })).result;
  const ids = questions[0].answers.map(({ id }) => id);
  assert.match(
    (await teacher.ask("project-answers", { group: "7B", visit: "lesson", answers: [ids[0]] }))
      .error,
    /have read/,
  );
  await teacher.ask("mark-answers", { ids, mark: "read" });
  await teacher.click("Look again");
  for (const words of ["I add ten", "Get to 89", "Say 1, 12"])
    await teacher.page.locator(".answer-choices label", { hasText: words }).first().click();
  await teacher.click("Show side by side");
  await wall.sees("told me that then you always win");
  await look("methods");
  await teacher.inspect("console-projector-methods");
  const told = questions[0].answers.filter(({ text }) => text.includes("told me"));
  await teacher.ask("mark-answers", { ids: told.map(({ id }) => id), mark: "withheld" });
  await wall.page.getByText("told me").waitFor({ state: "detached" });

  const moves = teacher.exported("moves").length;
  await teacher.click("Against the computer");
  await shows(phone, "Vote now.");
  for (const [at, pupil] of pupils.entries()) await vote(pupil, at < 20 ? 1 : 1 + (at % 10));
  await wall.sees("29 of 30 have voted");
  await press(wall, "Play the winning vote");
  await wall.sees("(21 votes)");
  await wall.sees("The computer added");
  await look("game");
  await teacher.click("Half against half");
  await wall.sees("Team Sun: 0 of 15 have voted");
  const movers = await Promise.all(pupils.map((pupil) => vote(pupil, 7)));
  await wall.sees(`Team Sun: ${movers.filter(Boolean).length} of 15`);
  await press(wall, "Play the winning vote");
  await wall.sees("Team Moon: 0 of 15");
  await look("halves");
  await phone.inspect("pupil-halves");
  await teacher.tab("The class now");
  await teacher.click("End the vote");
  await shows(phone, "All done!");
  await wall.sees("Type the code on your card.");
  assert.equal(teacher.exported("moves").length, moves);

  const all = (await Promise.all(sent)).join();
  assert.match(all, /told me that/);
  for (const { pupil, name } of cards) {
    assert.ok(!all.includes(pupil), pupil);
    assert.doesNotMatch(all, new RegExp(`\\b(${name.split(" ").join("|")})\\b`));
  }
  assert.deepEqual([...teacher.errors, ...wall.errors, ...phone.errors], []);
});
