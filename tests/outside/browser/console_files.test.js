// The console's files: copies, mishaps, and starting and stopping.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch, ludus } from "./classroom.js";
import { Console } from "./console.js";

const browser = await launch();
after(() => browser.close());

async function saveAs(teacher, name) {
  await teacher.page.getByLabel("Name", { exact: true }).fill(name);
  await teacher.click("Save");
}

async function choose(teacher, name) {
  await teacher.page.getByLabel(name).check();
  await teacher.click("Choose");
}

async function dismiss(teacher, text) {
  await teacher.sees(text);
  await teacher.click("OK");
}

test("the menu packs, merges, backs up, exports and erases", async (t) => {
  const teacher = await Console.open(t, browser, { protocol: "century" });
  fs.mkdirSync(join(teacher.folder, "Clé USB"));
  await teacher.menu("Pack");
  await saveAs(teacher, "pack.ludus");
  await dismiss(teacher, "Spare 3");
  await teacher.menu("Merge");
  await choose(teacher, "pack.ludus");
  await dismiss(teacher, /Still nothing of .*Century from/);
  teacher.write("wrong.ludus", "name\nSam Lee\n");
  await teacher.menu("Merge");
  await choose(teacher, "wrong.ludus");
  await dismiss(teacher, "not a Ludus study");

  await teacher.menu("Back up");
  await teacher.click("Clé USB");
  await teacher.sees(join(teacher.folder, "Clé USB"));
  await teacher.inspect("console-save");
  await saveAs(teacher, "Zoë's.ludus");
  await dismiss(teacher, "Keep the two together");
  await teacher.menu("Export");
  await teacher.click("Excel");
  await saveAs(teacher, "for Excel");
  await dismiss(teacher, "Exported");
  assert.ok(fs.existsSync(join(teacher.folder, "for Excel", "tables.xlsx")));

  await teacher.menu("Withdraw");
  await teacher.page.getByRole("combobox", { name: "Pupil" }).selectOption("Sam Lee");
  await teacher.click("Erase…");
  await teacher.click("Erase for good");
  await dismiss(teacher, "earlier exports still have this pupil");
  await teacher.sees("1 pupil in 7B");
  assert.doesNotMatch(fs.readFileSync(`${teacher.study}-names`, "latin1"), /Sam Lee/);
  assert.match(
    ludus("pupils", join(teacher.folder, "Clé USB", "Zoë's.ludus"), "--names"),
    /Sam Lee/,
  );
});

test("a full disk and a replaced study are told, and a backup is restored", async (t) => {
  const teacher = await Console.open(t, browser, { protocol: "century" });
  await teacher.start();
  const pupil = await teacher.pupil(teacher.cards()[0].code);
  await teacher.tab("The class now");
  const limitFiles = (bytes) =>
    execFileSync("prlimit", [`--pid=${teacher.program.pid}`, `--fsize=${bytes}:`]);
  limitFiles(4096);
  assert.equal(await pupil.goOn(), 500);
  await teacher.sees("the disk is full");
  await teacher.inspect("console-full-disk");
  limitFiles("unlimited");
  assert.equal(await pupil.goOn(), 200);
  await teacher.page.getByText("the disk is full").waitFor({ state: "hidden" });

  execFileSync("cp", [teacher.study, join(teacher.folder, "incoming")]);
  fs.renameSync(join(teacher.folder, "incoming"), teacher.study);
  await teacher.sees("Ludus has put it back");
  await pupil.playUntil();
  await teacher.sees("1 finished");
  await teacher.ask("end", { group: "7B" });
  // Until the page has heard, it would warn that a pupil is still at work.
  await teacher.tab("Start");
  await teacher.sees("1 of 2 have finished it");

  await teacher.menu("Your other classes");
  await teacher.sees("who is in it?");
  fs.truncateSync(teacher.study, 9000);
  await teacher.click("Open from another folder…");
  await choose(teacher, "7B.ludus");
  await dismiss(teacher, "damaged");
  await teacher.click("Restore a backup…");
  await teacher.click("7B.ludus-backups");
  await choose(teacher, "001-lesson");
  await teacher.click("Restore");
  await dismiss(teacher, "is kept as");
  await teacher.tab("Start");
  await teacher.sees("1 of 2 have finished it");
});

test("a study with nothing in it, and a simulated one, show what they have", async (t) => {
  const empty = await Console.open(t, browser, { prepare: ({ study }) => ludus("new", study) });
  await empty.sees("Who is in the class?");
  await empty.inspect("console-no-pupils");

  const teacher = await Console.open(t, browser, {
    prepare({ study }) {
      ludus("new", study, "--protocol", "century-transfer", "--seed", "1");
      ludus("simulate", study, "--pupils", "25");
    },
  });
  await teacher.sees("These pupils are simulated");
  assert.ok(await teacher.button("Start the lesson").isDisabled());
  await teacher.tab("Results");
  await teacher.page.getByRole("combobox", { name: "Activity" }).selectOption("Century");
  const rows = teacher.exported("classifications");
  const atTop = rows.filter(({ step, level }) => step === "to-100" && level === "4").length;
  assert.ok(atTop > 0);
  await teacher.page.getByRole("img", { name: `The full strategy: ${atTop}.` }).waitFor();
  assert.equal(await teacher.page.locator("tbody .level-4").count(), atTop);
  await teacher.inspect("console-simulated");
});

test("ludus-teacher opens the console, goes back to it, and is stopped from it", async (t) => {
  const { page, folder, ...first } = await Console.open(t, browser);
  // In place of the desktop's own, it notes what it was to open.
  const log = join(folder, "opened");
  fs.writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$1" >>"${log}"\n`, { mode: 0o755 });
  const start = (...words) =>
    spawn("build/bin/ludus-teacher", words, { env: { HOME: folder, PATH: folder } });
  const opened = async (count) => {
    const lines = () => fs.readFileSync(log, { encoding: "utf8", flag: "a+" }).split("\n");
    while (lines().length <= count) await setTimeout(50);
    return lines()[count - 1];
  };
  const program = start(join(folder, "gone.ludus"));
  t.after(() => program.kill("SIGKILL"));
  const doorway = await opened(1);
  assert.equal(fs.statSync(doorway).mode & 0o777, 0o600);
  assert.deepEqual(await once(start(), "exit"), [0, null]);
  assert.equal(await opened(2), doorway);

  await page.goto(`file://${doorway}`, { waitUntil: "commit" });
  await page.getByText("gone.ludus: there is no such study").waitFor();
  await page.getByRole("button", { name: "OK" }).click();
  const ended = once(program, "exit");
  await page.getByRole("button", { name: "Quit" }).click();
  await page.getByText("Ludus has stopped").waitFor();
  assert.deepEqual(await ended, [0, null]);
  assert.ok(!fs.existsSync(doorway));

  await page.goto(first.address.replace(/=.*/, "=wrong"));
  await page.getByText("This page is not signed in").waitFor();
  first.program.kill();
  await page.getByText("Ludus is not answering").waitFor();
});

test("a computer with no pupils' program runs a pack from its console", async (t) => {
  let [master, cards] = [];
  const teacher = await Console.open(t, browser, {
    protocol: "century",
    prepare(made) {
      [master, cards] = [made.study, made.cards()];
      made.study = join(made.folder, "pack.ludus");
      ludus("pack", master, made.study, "--class", "7B", "--visit", "lesson");
    },
  });
  await teacher.start();
  await teacher.inspect("console-pack");
  await (await teacher.pupil(cards[0].code)).playUntil();
  await teacher.ask("close-study");
  assert.match(ludus("merge", master, teacher.study), /1 new sitting/);
});

test("a study that is opened by a link has the names that lie beside the link", async (t) => {
  const teacher = await Console.open(t, browser, {
    protocol: "century",
    prepare({ study, folder }) {
      fs.renameSync(study, join(folder, "elsewhere.ludus"));
      fs.symlinkSync("elsewhere.ludus", study);
    },
  });
  await teacher.tab("The class now");
  await teacher.sees("Amira Khan");
});
