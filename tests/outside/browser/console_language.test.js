// The console in Swedish, and in a language with no Latin letters, where any English is no message.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { msg, useCatalogue } from "../../../app/web/staff/words.js";
import { Device, launch, ludus, unguard } from "./classroom.js";
import { Console } from "./console.js";

const browser = await launch();
after(() => browser.close());

function said(pattern) {
  let depth = 0; // odd inside an argument, and even again inside one of its plural forms
  return pattern.replace(/[{}a-z]/gi, (letter) => {
    depth += { "{": 1, "}": -1 }[letter] ?? 0;
    if (depth % 2 === 1 || "{}".includes(letter)) return letter;
    return "абцдефгхийклмнопярстувшжыз"[letter.toLowerCase().charCodeAt(0) - 97];
  });
}

function pseudoCatalogue() {
  const entries = ludus("phrases", "--template").split("\n\n").slice(1);
  const translated = entries.map((entry) => {
    const lines = entry
      .match(/^msgid ([^]*)^msgstr/m)[1]
      .trim()
      .split("\n");
    const english = lines.map((line) => JSON.parse(line)).join("");
    return entry.replace('msgstr ""', () => `msgstr ${JSON.stringify(said(english))}`);
  });
  return ['msgid ""\nmsgstr "Language: ru\\n"', ...translated].join("\n\n");
}

test("a message takes its language's plural forms and numbers", () => {
  const english = "{count, plural, one {# stone} other {# stones}} for {name}";
  assert.equal(msg(english, { count: 1, name: "{count} #" }), "1 stone for {count} #");
  globalThis.document = { documentElement: {} };
  const polish =
    "{name}: {count, plural, =0 {nic} one {# kamień} few {# kamienie} other {# kamieni}}";
  useCatalogue({ language: "pl", patterns: { [english]: polish } });
  assert.deepEqual(
    [0, 1, 22, 25000].map((count) => msg(english, { count, name: "Ola" })),
    ["Ola: nic", "Ola: 1 kamień", "Ola: 22 kamienie", "Ola: 25\u00a0000 kamieni"],
  );
});

test("the console shows no English but its users' own", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "ludus-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "ru.po"), pseudoCatalogue());
  const teacher = await Console.open(t, browser, { flags: ["--catalogue", join(folder, "ru.po")] });
  const { page } = teacher;
  // Names, encodings, addresses, and what a researcher or a pupil wrote.
  const own = ["Ludus", "ASCII", "UTF-8", "SPSS", "CSV", "Excel", "http://", "ludus new"];

  async function check(place) {
    await page.waitForTimeout(600);
    const lines = await page.evaluate(() => {
      const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
      const named = [...top.querySelectorAll("[aria-label], [placeholder], [title]")];
      const hints = named.flatMap((one) => [one.ariaLabel, one.placeholder, one.title]);
      return [...top.innerText.split(/[\n\t]/), ...hints.filter(Boolean)];
    });
    own.sort((one, other) => other.length - one.length);
    const rest = (line) => own.reduce((text, word) => text.replaceAll(word, "_"), line);
    assert.deepEqual(
      lines.filter((line) => /[a-z]{2}/i.test(rest(line))),
      [],
      place,
    );
    assert.ok(lines.filter((line) => /[а-я]/.test(line)).length > 1, place);
  }
  async function checkDialog(place, wayOut = "Cancel") {
    await page.locator("dialog[open]").last().waitFor();
    await check(place);
    await teacher.click(said(wayOut));
  }
  const menu = async (name) => {
    await teacher.click(said("Menu"));
    await check("the menu");
    await teacher.click(said(name));
  };

  await page.getByLabel(said("Name of the class")).fill("7Б");
  await page.getByLabel(said("Pasted names")).fill("Анна Ким\nОлег Ли\n");
  await teacher.sees("Олег Ли");
  await check("a class list");
  await teacher.click(said("Add 2 pupils"));
  for (const offer of (await teacher.ask("offers")).result) {
    if (offer.game === "century")
      own.push(...(offer.form?.options.flatMap((one) => one.choices) ?? []));
  }
  await page
    .locator(".offers button", { has: page.getByText(said("Century"), { exact: true }) })
    .last()
    .click();
  await check("a ready-made lesson");
  await page.getByLabel(said("Kind of lesson")).selectOption("own");
  await page.getByText(said("Change the rules")).click();
  await check("the gallery");
  await teacher.click(said("Use this lesson"));
  await teacher.sees(said("Sign-in cards"));
  await check("before the lesson");
  await teacher.click(said("Record permissions"));
  await checkDialog("permissions");
  await menu("Withdraw a pupil…");
  await checkDialog("withdrawal");
  await teacher.click(said("Start the lesson"));
  await teacher.sees("http://127.0.0.1:");
  await check("the address");

  teacher.study = join(teacher.folder, "Ludus", "7Б.ludus");
  const pupil = await teacher.pupil(teacher.cards()[0].code, { writes: "Иди к 89" });
  // These quote the lesson, which is in its own language.
  own.push(pupil.screen.title, pupil.screen.progress || "_", "Your method");
  own.push("What is your method? Write it for someone who has never played.");
  await teacher.tab(said("The class now"));
  await teacher.click(said("End the lesson"));
  await checkDialog("ending the lesson");
  await pupil.playUntil();
  for (const tab of await page.locator("nav.tabs button").all()) {
    await tab.click();
    await page.getByText(said("Replaying the games…")).waitFor({ state: "hidden" });
    await check(await tab.innerText());
  }
  await teacher.tab(said("Each pupil"));
  await page.getByRole("button", { name: "1: " }).click();
  await teacher.click(said("Next"));
  await checkDialog("a replay", "Close");

  own.push(teacher.folder, teacher.folder.split("/").pop(), ".ludus", "-backups");
  await menu("Export…");
  await check("the choice of format");
  await teacher.click("CSV");
  await teacher.click(said("Save"));
  await teacher.sees(said("Exported, with no names"));
  await checkDialog("an export's notes", "OK");
  writeFileSync(join(teacher.folder, "Ludus", "7В.ludus"), "no study");
  await menu("Merge copies back…");
  await page.getByLabel("7В.ludus").check();
  await teacher.click(said("Choose"));
  await teacher.sees(said("That did not work"));
  await checkDialog("an error", "OK");
});

test("a Swedish browser gets a Swedish console, whose class keeps that language", async (t) => {
  const teacher = await Console.open(t, browser, { locale: "sv-SE" });
  const { page } = teacher;
  await page.getByLabel("Klassens namn").fill("7B");
  await page.getByLabel("Inklistrade namn").fill("Åsa Öberg\nNils Ek\n");
  await teacher.sees("Nils Ek");
  await teacher.inspect("swedish-home");
  await teacher.click("Lägg till 2 elever");
  const choose = (title) =>
    page
      .locator(".offers button", { has: page.getByText(title, { exact: true }) })
      .last()
      .click();
  await choose("Tre i rad");
  await teacher.inspect("swedish-gallery");
  await teacher.click("Använd lektionen");
  await teacher.click("Starta lektionen");
  await teacher.sees("http://127.0.0.1:");
  await teacher.inspect("swedish-start");

  teacher.study = join(teacher.folder, "Ludus", "7B.ludus");
  const phone = await browser.newContext({ viewport: { width: 360, height: 640 } });
  t.after(() => phone.close());
  await unguard(phone);
  const pupil = new Device(await phone.newPage());
  await pupil.page.goto(await teacher.pupilsUrl());
  await pupil.page.getByLabel("Koden på ditt kort").fill(teacher.cards()[0].code);
  await pupil.page.keyboard.press("Enter");
  await pupil.sees("Så här spelar du");
  assert.equal(await pupil.page.locator("html").getAttribute("lang"), "sv");
  await pupil.inspect("swedish-pupil");

  await teacher.click("Meny");
  await teacher.inspect("swedish-menu");
  await page.getByLabel("Språk").selectOption({ label: "English" });
  await teacher.menu("Add a lesson…");
  await choose("Century");
  await teacher.click("Use this lesson");
  await teacher.sees("Start the lesson");
  assert.deepEqual(await page.getByLabel("Lesson").locator("option").allTextContents(), [
    "1. Tre i rad",
    "2. Hundra",
  ]);
  assert.deepEqual(teacher.errors, []);
});
