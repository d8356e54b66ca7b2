// The Windows installer and what it installs, under Wine. Each test goes on from the one before.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { eventually, launch, ludus, parseCsv, program } from "../browser/classroom.js";
import { Console } from "../browser/console.js";
import { built, Wine } from "./wine.js";

const browser = await launch();
const wine = new Wine();
after(() => (wine.close(), browser.close()));

const installer = built(/^ludus-.*-setup\.exe$/);
const menuEntry = join(
  wine.home,
  "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ludus.lnk",
);
const here = (name) => join(wine.folder, name);

function onWindows(...words) {
  const { status, stdout, stderr } = wine.run(wine.program, ...words);
  assert.equal(status, 0, stderr);
  return stdout;
}
const onLinux = (...words) =>
  execFileSync(resolve(program), words, { cwd: wine.folder, encoding: "utf8", stdio: "pipe" });

function contents(folder) {
  const names = fs.readdirSync(folder, { recursive: true });
  const files = names.filter((name) => fs.statSync(join(folder, name)).isFile()).sort();
  return new Map(files.map((name) => [name, fs.readFileSync(join(folder, name), "latin1")]));
}

function assertSameOutput(...words) {
  onWindows(...words, "--out", "výstup");
  onLinux(...words, "--out", "linux");
  const [found, expected] = ["výstup", "linux"].map((name) => contents(here(name)));
  assert.deepEqual([...found.keys()], [...expected.keys()]);
  for (const [name, bytes] of expected) {
    const lines = found.get(name).split("\n");
    for (const [index, line] of bytes.split("\n").entries())
      assert.equal(lines[index], line, `${words.join(" ")}: ${name}`);
    assert.equal(found.get(name).length, bytes.length);
  }
  for (const name of ["výstup", "linux"]) fs.rmSync(here(name), { recursive: true });
}

test("it installs in the user's own folders, with its libraries' licences", () => {
  assert.equal(wine.run(installer, "/S").status, 0);
  assert.ok(fs.existsSync(menuEntry));
  assert.match(fs.readFileSync(installer, "latin1"), /level="asInvoker"/);
  assert.match(fs.readFileSync(join(wine.installed, "licences/libicu-dev.txt"), "utf8"), /Unicode/);
  assert.equal(onWindows("--help"), ludus("--help"));
});

test("the Start menu opens one console, with no terminal, and Quit ends it", async (t) => {
  const image = fs.readFileSync(join(wine.installed, "ludus-teacher.exe"));
  const windowsWithoutConsole = 2;
  assert.equal(image.readUInt16LE(image.readUInt32LE(60) + 92), windowsWithoutConsole);
  const pages = () => (fs.existsSync(wine.opened) ? fs.readFileSync(wine.opened, "utf8") : "");
  for (const count of [1, 2]) {
    wine.start("start", "/unix", menuEntry);
    await eventually(() => pages().split("\n").length > count, "a page to be opened");
  }
  const [first, second] = pages().split("\n");
  assert.equal(first, second);
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(first, { waitUntil: "commit" });
  await page.getByText("who is in it?").waitFor();
  assert.notEqual(wine.run(installer, "/S").status, 0, "it was installed over a running program");
  await page.getByRole("button", { name: "Quit" }).click();
  await page.getByText("Ludus has stopped").waitFor();
  await eventually(() => !fs.existsSync(join(wine.home, "Ludus/Console.html")), "its end");
});

test("a browser runs a lesson from its console, and a kill loses nothing", async (t) => {
  const teacher = await Console.open(t, browser, {
    run: (all) => wine.start(wine.program, ...all),
  });
  const { page } = teacher;
  await page.getByLabel("Name of the class").fill("třída 7B");
  await page.getByLabel("Pasted names").fill("Jiří Černý\nZoë Fox\nÅsa Öberg\n");
  await teacher.click("Add 3 pupils");
  await page.locator(".offers button", { hasText: "Century" }).first().click();
  await teacher.click("Use this lesson");
  await teacher.start();
  await teacher.sees("If Windows asks whether Ludus may use the network");
  await teacher.inspect("windows-start");

  // A command finds the console, and has it do the work.
  const study = "C:\\users\\Åsa Öberg\\Ludus\\třída 7B.ludus";
  onWindows("cards", study, "--out", "kartičky.csv");
  onWindows("enrol", study, teacher.write("late.csv", "name\nSam Lee\n"), "--class", "třída 7B");
  const cards = parseCsv(fs.readFileSync(here("kartičky.csv"), "utf8"));
  const device = await teacher.device();
  await device.typeCode(cards[0].code);
  await device.sees(device.screen.title);

  const pupils = await Promise.all(cards.map(({ code }) => teacher.pupil(code)));
  const acknowledged = pupils.map(() => 0);
  async function play(pupil, index, movesBeforeKill) {
    while (pupil.screen.kind !== "finished") {
      const isMove = pupil.screen.wait_ms === 0 && pupil.screen.scene?.targets.length > 0;
      assert.equal(await pupil.goOn(), 200, pupil.reply.error);
      if (isMove && ++acknowledged[index] === movesBeforeKill) teacher.program.kill("SIGKILL");
    }
  }
  const movesOfEach = () => {
    onWindows("export", study, "--out", "tahy");
    const moves = parseCsv(fs.readFileSync(here("tahy/moves.csv"), "utf8"));
    return cards.map(({ pupil }) => moves.filter((move) => move.pupil === pupil).length);
  };
  await Promise.allSettled([
    once(teacher.program, "exit"),
    ...pupils.map((pupil, index) => play(pupil, index, 12)),
  ]);
  assert.ok(fs.statSync(join(wine.home, "Ludus/třída 7B.ludus-wal")).size > 0);
  // One more may be stored, whose answer the kill cut off.
  for (const [index, stored] of movesOfEach().entries()) {
    assert.ok([0, 1].includes(stored - acknowledged[index]), `${stored} of ${acknowledged}`);
    acknowledged[index] = stored;
  }

  await teacher.launch([study]);
  await teacher.start();
  const returned = await Promise.all(cards.map(({ code }) => teacher.pupil(code)));
  await Promise.all(returned.map((pupil, index) => play(pupil, index)));
  await teacher.tab("The class now");
  await teacher.sees("3 finished, 1 not signed in");
  await teacher.tab("Results");
  await page.getByRole("row", { name: "Jiří Černý" }).getByText("The full strategy").waitFor();
  assert.deepEqual(movesOfEach(), acknowledged);

  const ended = once(teacher.program, "exit");
  await teacher.menu("Quit");
  assert.deepEqual(await ended, [0, null]);
  const files = fs
    .readdirSync(join(wine.home, "Ludus"))
    .filter((name) => /-(wal|shm|server)$/.test(name));
  assert.deepEqual(files, []);
  assert.equal(fs.statSync(join(wine.home, "Ludus/třída 7B.ludus-names")).mode & 0o007, 0);
  onWindows("backup", study, "záloha.ludus", "--names");
  assertSameOutput("export", "záloha.ludus");
});

test("exports and reports equal Linux's, byte for byte", () => {
  onLinux("new", "žáci.ludus", "--protocol", "century-transfer", "--seed", "1");
  onWindows("simulate", "žáci.ludus", "--pupils", "12", "--seed", "1");
  for (const format of ["csv", "sav", "xlsx", "psych-ds"])
    assertSameOutput("export", "žáci.ludus", "--format", format);
  for (const language of ["en", "sv"])
    assertSameOutput("report", "žáci.ludus", "--language", language);
});

test("the first release's study opens whole, and is migrated, merged and restored", () => {
  fs.cpSync("tests/released/format-1", here("vzorek"), { recursive: true });
  const study = "vzorek/study.ludus";
  fs.copyFileSync(here(study), here("starý.ludus"));
  assertSameOutput("export", study);
  assertSameOutput("export", study, "--simulated");
  assert.match(onWindows("check", "vzorek/protocol.toml"), /own\.course/);
  assert.match(onWindows("merge", study, "starý.ludus"), / 0 new events/);
  onWindows("restore", study, "starý.ludus");
  onWindows("verify", study);
  assert.equal(onWindows("pupils", study, "--names"), onLinux("pupils", study, "--names"));
});

test("every sample class list is read as on Linux", () => {
  onWindows("new", "seznam.ludus");
  for (const lists of ["rosters", "cases"])
    fs.cpSync(join("../shared", lists), here("seznamy"), { recursive: true });
  const names = fs.readdirSync(here("seznamy")).filter((name) => name !== "README.md");
  assert.ok(names.length > 10);
  for (const name of names) {
    fs.copyFileSync(here(`seznamy/${name}`), here(name));
    const words = ["enrol", "seznam.ludus", name, "--class", "7B", "--dry-run"];
    const said = ({ status, stdout, stderr }) => ({ status, stdout, stderr });
    const expected = spawnSync(resolve(program), words, { cwd: wine.folder, encoding: "utf8" });
    assert.deepEqual(said(wine.run(wine.program, ...words)), said(expected));
  }
});

test("it is removed, and the classes stay", async () => {
  assert.equal(wine.run(join(wine.installed, "uninstall.exe"), "/S").status, 0);
  await eventually(
    () => !fs.existsSync(wine.installed) && !fs.existsSync(menuEntry),
    "the removal",
  );
  assert.ok(fs.existsSync(join(wine.home, "Ludus/třída 7B.ludus")));
});
