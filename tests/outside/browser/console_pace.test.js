// Pacing a class and following up, from the console's pages to a pupil's browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, ludus } from "./classroom.js";
import { Console, thirtyNames } from "./console.js";
import { century } from "./scripted_pupil.js";

const browser = await launch();
after(() => browser.close());

const stepOf = (teacher, name) => teacher.page.locator(".pace-stops button", { hasText: name });
const shows = (device, text) => device.page.getByText(text).first().waitFor();

async function signedIn(teacher, code) {
  const device = await teacher.device();
  await device.typeCode(code);
  return device;
}

test("a class is held, brought on, and given what it needs next", async (t) => {
  const teacher = await Console.open(t, browser, { protocol: "century", names: thirtyNames });
  const { page } = teacher;
  const cards = teacher.cards();
  await teacher.start();
  await teacher.tab("What next");
  await teacher.sees("Nobody has played yet");
  await teacher.tab("The class now");
  await stepOf(teacher, "Your method").click();
  await teacher.click("Hold before this step");
  await teacher.sees("Held: 0 waiting");

  const ways = [century.ladder, century.from89, century.tens, century.timid];
  const isHeld = ({ title }) => title === "Time for a short break";
  const pupils = await Promise.all(
    cards.slice(1).map(async ({ code }, index) => {
      const pupil = await teacher.pupil(code, { adds: ways[index % 4] });
      return pupil.playUntil(index < 24 ? isHeld : ({ progress }) => /^Game 1/.test(progress));
    }),
  );
  const phone = await signedIn(teacher, cards[0].code);
  await teacher.sees("Held: 24 waiting");
  await stepOf(teacher, /Century\s*5$/).waitFor();
  await teacher.sees("Waiting for you");
  await teacher.inspect("pace-held");

  await stepOf(teacher, "Your method").click();
  await teacher.sees("6 pupils are at an earlier step");
  await teacher.inspect("pace-step");
  await teacher.click("Bring everyone here");
  await shows(phone, "Wait here for your teacher");
  await phone.page.reload();
  await shows(phone, "Wait here for your teacher");
  await phone.inspect("pace-pupil-held");
  await page.reload();
  await teacher.sees("Held: 30 waiting");
  await teacher.click("Let them go on");
  await phone.page.getByRole("textbox").fill("No idea yet");
  await phone.press("Next");
  await shows(phone, "There is a challenge for you");
  await phone.inspect("pace-pupil-finished");

  await page.locator(".grid button", { hasText: cards[0].name }).click();
  await teacher.click("A harder computer");
  await shows(phone, "Century, against a harder computer");
  await teacher.sees("doing it now");
  await teacher.inspect("pace-one-pupil");
  await teacher.click("Move on");
  await teacher.click("Skip the step");
  await shows(phone, "There is a challenge for you");
  await phone.press("Try the challenge");
  await shows(phone, "Century: first to 20");
  await phone.inspect("pace-pupil-extension");
  await teacher.click("Close");

  // Of those who have found 89, one has finished and the others are still writing.
  await teacher.tab("What next");
  const group = page.locator(".next-groups li", { hasText: "Now play first to 89" });
  const name = await group.locator(".next-names button").first().textContent();
  const finisher = pupils[cards.findIndex((card) => card.name === name) - 1];
  await finisher.look();
  await finisher.playUntil();
  await group.getByRole("button", { name: "Century: first to 89" }).click();
  await group.getByText(/1 doing it now; \d+ will start/).waitFor();
  assert.equal((await finisher.look()).title, "Century: first to 89");
  await teacher.inspect("pace-what-next");
  assert.match(await teacher.print("pace-what-next"), /Now play first to 89/);
  await group.getByRole("button", { name: "Take back" }).click();
  await group.getByText("1 doing it now.").waitFor();
  const notes = await teacher.opened(() => teacher.click("Teacher's notes"));
  await shows(notes, "whoever makes 89 can make 100");

  const given = teacher.exported("pacing").filter(({ what }) => /follow-up|extension/.test(what));
  assert.deepEqual(given.map(({ step }) => step).sort(), [
    "century+extra-harder",
    "century+extra-target-20-max-3",
    "century+extra-target-89",
  ]);
  assert.deepEqual([...teacher.errors, ...phone.errors], []);
});

test("pupils who share a misconception are a group, with questions to practise", async (t) => {
  const rows = [
    "1/2 + 1/3,2/5",
    "1/4 + 2/3,3/7",
    "2/5 + 1/2,3/7",
    "3/4 + 1/5,4/9",
    "1/6 + 3/4,4/10",
  ];
  const prepare = ({ study, ...made }) => {
    const list = `pupil,question,answer\n${rows.map((row) => `Sam Lee,${row}\n`).join("")}`;
    ludus("import", "answers", study, Console.prototype.write.call(made, "paper.csv", list));
  };
  const teacher = await Console.open(t, browser, { protocol: "fraction-practice", prepare });
  await teacher.tab("What next");
  await teacher.sees("Does the picture agree with your answer?");
  await teacher.click("8 practice questions");
  await teacher.sees("at the next sign-in");
  await teacher.inspect("pace-fractions");
  await teacher.tab("Start");
  await teacher.start();
  const sam = await teacher.pupil(teacher.cards().find(({ name }) => name === "Sam Lee").code);
  await sam.playUntil(({ question }) => question);
  assert.equal(sam.screen.title, "Fraction practice");
  assert.match(sam.screen.question.prompt, /\+/);
});

test("a trial has no pace bar", async (t) => {
  const teacher = await Console.open(t, browser, { protocol: "reflection-trial" });
  const answered = teacher.page.waitForResponse(/v1\/pace\?/);
  await teacher.tab("The class now");
  assert.equal((await (await answered).json()).result, null);
  assert.ok(await teacher.page.locator(".pace").isHidden());
});
