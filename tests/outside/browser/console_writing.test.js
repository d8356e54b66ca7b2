// What pupils wrote, and the term, in the console.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./classroom.js";
import { Console, thirtyNames } from "./console.js";
import { century } from "./scripted_pupil.js";

const browser = await launch();
after(() => browser.close());

const method = `{ id = "method", kind = "reflect", prompt = "What is your method?" }`;
const sums = [1, 2, 1, 1].map(
  (answer, at) => `{ id = "q${at}", kind = "number", prompt = "Sum ${at}", answer = ${answer} }`,
);
const afraid = "I am afraid to go home";
const methods = [
  "Get to 89 and then you always win",
  "i just added 10 every time",
  "You have to land on 1, 12, 23, 34, 45, 56, 67, 78 and 89.\nWhatever they add, you add the rest of 11.",
  "<img src=x onerror=alert(1)> dunno",
];

const cardOf = (teacher, name) => teacher.page.locator(".answer", { hasText: name });
const press = (teacher, name, caption) =>
  cardOf(teacher, name).getByRole("button", { name: caption, exact: true }).click();
const countIs = (teacher, count) =>
  teacher.page
    .locator("nav.tabs button", { hasText: "What they wrote" })
    .getByText(String(count), { exact: true })
    .waitFor();

test("answers arrive unread, and are printed only once read, even where results are hidden", async (t) => {
  const protocol = `format = 1\ntitle = "Methods"\nteacher_sees = "progress"
[[visit]]\nid = "one"\nstep = [${method}]`;
  const teacher = await Console.open(t, browser, { protocol, names: thirtyNames });
  await teacher.start();
  await teacher.tab("What they wrote");
  await teacher.sees("Nobody has written anything yet");
  await teacher.inspect("writing-empty");

  const [first, ...others] = teacher.cards();
  const phone = await teacher.device(`/#code=${first.code}`);
  await phone.page.getByText("Your teacher can read what you write").waitFor();
  await phone.inspect("writing-phone");
  await phone.page.locator("textarea").fill(afraid);
  await phone.page.getByRole("button", { name: "Next" }).click();
  await teacher.sees(afraid);
  for (const [at, { code }] of others.entries())
    await (await teacher.pupil(code, { writes: methods[at % 4] })).playUntil();
  await countIs(teacher, 30);
  await teacher.sees("Unread (30)");
  await teacher.sees(methods[3]);
  const unread = await teacher.print("writing-unread");
  for (const words of [afraid, methods[0], first.name]) assert.ok(!unread.includes(words), words);

  await press(teacher, first.name, "Flag");
  await press(teacher, others[0].name, "I have read it");
  await press(teacher, others[1].name, "Withhold");
  await press(teacher, others[2].name, "I have read it");
  await countIs(teacher, 26);
  await teacher.sees("Unread (26)");
  await teacher.inspect("writing-full");
  const printed = await teacher.print("writing");
  assert.ok(printed.includes(methods[0]) && printed.includes("28 answers are not printed"));
  assert.ok(!printed.includes(afraid) && !printed.includes(methods[1]));
  const withheld = teacher.exported("responses").filter((row) => row.withheld === "true");
  assert.deepEqual(
    withheld.map((row) => [row.pupil, row.text]),
    [[others[1].pupil, ""]],
  );

  await teacher.click("Flagged (1)");
  assert.equal(await teacher.page.locator(".answer").count(), 1);
  await press(teacher, first.name, "Unflag");
  await teacher.sees("Flagged (0)");
  assert.ok((await teacher.print("writing-unflagged")).includes(afraid));
  assert.equal((await teacher.ask("end", { group: "7B" })).result.unread, 26);
});

test("the markbook has each lesson, and a sheet goes home with the teacher's comment", async (t) => {
  const protocol = `format = 1\ntitle = "Autumn"
[[visit]]\nid = "sums"\nstep = [{ id = "before", kind = "test", title = "Sums", item = [${sums}] }]
[[visit]]\nid = "century"\nstep = [{ id = "game", kind = "play", game = "century", plays = 5 }, ${method}]
[[visit]]\nid = "sums-again"\nstep = [{ id = "after", kind = "test", items_from = "before" }]`;
  const teacher = await Console.open(t, browser, { protocol, names: thirtyNames });
  await teacher.tab("The term");
  await teacher.sees("The markbook fills up");
  await teacher.inspect("term-empty");

  const cards = teacher.cards();
  const lesson = async (visit, who, play) => {
    assert.equal((await teacher.ask("start", { group: "7B", visit })).error, undefined);
    await Promise.all(who.map(async ({ code }, at) => play(code, at)));
  };
  const finish = async (code) => (await teacher.pupil(code)).playUntil();
  await lesson("sums", cards.slice(0, 29), finish);
  // The fourth stops at the bell, in her second game.
  await lesson("century", cards.slice(0, 4), async (code, at) => {
    const adds = [century.ladder, century.from89, century.tens, century.timid][at];
    const pupil = await teacher.pupil(code, { adds, writes: afraid });
    await pupil.playUntil(({ progress }) => at === 3 && progress?.startsWith("Game 2"));
  });
  await teacher.ask("end", { group: "7B" });
  await lesson("sums-again", cards.slice(0, 28), finish);

  const rowOf = (at) => teacher.page.locator(".markbook.scroll tr", { hasText: cards[at].name });
  // A scripted pupil answers 1 to every sum, which is right for three of the four.
  await rowOf(27).getByText("3 of 4 → 3 of 4").waitFor();
  assert.match(await rowOf(0).innerText(), /Level 4 won \d of 5/);
  assert.match(await rowOf(3).innerText(), /won 0 of 1\s+Lesson unfinished/);
  assert.match(await rowOf(28).innerText(), /Absent\s+3 of 4 → not taken/);

  await rowOf(0).getByRole("button", { name: "Add a comment" }).click();
  const field = teacher.page.getByLabel("Your comment for the parent");
  await field.fill("x".repeat(703));
  await teacher.sees("3 characters too long");
  const comment = "Explains <her> method well, and helps others to find it.";
  await field.fill(comment);
  await teacher.inspect("term-comment");
  const sheet = await teacher.opened(() => teacher.click("Save and see the sheet"));
  const words = await teacher.print("term-sheet", sheet.page);
  for (const part of [cards[0].name, comment, "Has found the best method"])
    assert.ok(words.includes(part), part);
  assert.ok(!words.includes(afraid) && !words.includes(cards[1].name));
  await sheet.inspect("term-sheet");
  await sheet.page.close();
  await teacher.sees("Change comment");
  await teacher.inspect("term-full");
  assert.match(await teacher.print("term"), /Level 4 won/);

  const all = await teacher.opened(() => teacher.click("Sheets for parents"));
  const pdf = (await all.page.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 30);
  await all.page.close();

  await teacher.tab("Each pupil");
  await teacher.sees("not shown until it has been read");
  await teacher.inspect("term-pupil");
});
