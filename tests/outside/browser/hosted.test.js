// A trial in three schools, through a TLS proxy, from the first invitation to the export.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { after, test } from "node:test";
import { Device, launch, ludus, program } from "./classroom.js";
import { tableIn } from "./console.js";
import { Hosting } from "./hosting.js";
import { ScriptedPupil, century } from "./scripted_pupil.js";

const browser = await launch();
after(() => browser.close());

const protocol = (prompt) => `format = 1
title = "Does writing help?"
pupil_title = "Century"
teacher_sees = "progress"

[design]
conditions = ["play", "write"]
stratify = ["class"]

[analysis]
outcome = "after.accuracy"

[[visit]]
id = "lesson"
step = [
  { id = "assent", kind = "consent", text = "May we keep your moves?" },
  { id = "first", kind = "reflect", prompt = "${prompt}" },
  { id = "method", kind = "reflect", only = ["write"], prompt = "What is your method?" },
  { id = "after", kind = "play", game = "century", plays = 1 },
]

[[visit]]
id = "follow-up"
step = [{ id = "later", kind = "reflect", prompt = "What do you remember?" }]
`;

const day = (fromToday) => new Date(Date.now() + fromToday * 86400000).toISOString().slice(0, 10);

test("three schools take part in a hosted trial", async (t) => {
  const hosting = await Hosting.open(t, browser);
  const { url, study, folder } = hosting;
  const firstLink = ludus("invite", study, "rae@uni.example", "--role", "researcher").trim();
  const rae = await hosting.accept(firstLink, "a password of her own", (one) =>
    one.inspect("hosted-invitation"),
  );

  async function amend(prompt) {
    await rae.tab("Protocol");
    await rae.page.getByLabel("The protocol").fill(protocol(prompt));
    await rae.page.getByRole("region", { name: "What a pupil meets" }).getByText(prompt).waitFor();
    await rae.click("Save…");
    await rae.click("Save");
  }
  await amend("Do you like games?");
  await rae.sees("Version 1");

  async function invite(name, school) {
    await rae.click("Invite someone…");
    await rae.page.getByLabel("Name or email").fill(name);
    if (school) await rae.page.getByLabel("School").fill(school);
    else await rae.page.locator("dialog select").selectOption("analyst");
    await rae.click("Make the link");
    const link = await rae.page.getByLabel("The link").inputValue();
    await rae.photograph("hosted-link");
    await rae.click("OK");
    return hosting.accept(link);
  }
  await rae.tab("Staff");
  const [hill, vale, moor] = [
    await invite("tom", "Hill"),
    await invite("val", "Vale"),
    await invite("mo", "Moor"),
  ];
  const analyst = await invite("ben");

  // Hill gives names. Vale and Moor keep theirs on paper.
  await hill.page.getByLabel("Pasted names").fill("Amira Khan\nSam Lee\nBo Day\nCy Ray");
  await hill.page.getByLabel("Name of the class").fill("7A");
  await hill.inspect("hosted-roster");
  await hill.click("Add 4 pupils");
  for (const teacher of [vale, moor]) {
    await teacher.click("Use numbered cards…");
    await teacher.page.locator("dialog").getByLabel("Name of the class").fill("7A");
    await teacher.page.getByLabel("How many pupils").fill("4");
    await teacher.photograph("hosted-numbered");
    await teacher.click("Make the cards");
  }
  const codes = new Map();
  for (const teacher of [hill, vale, moor]) {
    const cards = await teacher.opened(() => teacher.click("Print cards"));
    codes.set(teacher, await cards.page.locator(".code").allTextContents());
    await teacher.print("hosted-cards", cards.page);
    await cards.page.close();
    if (teacher === moor) continue;
    await teacher.click("Record permissions");
    await teacher.click("Yes for everyone else");
    await teacher.click("Save");
    await teacher.sees("4 yes, 0 no");
  }
  assert.deepEqual(await vale.page.getByLabel("Class").locator("option").allTextContents(), [
    "7A, Vale",
  ]);

  // Hill's lesson opens by its date. Vale's is planned for next week, and held today.
  await rae.tab("Calendar");
  for (const [label, first, last] of [
    ["7A, Hill", -1, 1],
    ["7A, Moor", -1, 1],
    ["7A, Vale", 7, 7],
  ]) {
    await rae.page.getByRole("row", { name: label }).getByRole("button").first().click();
    await rae.page.getByLabel("First day").fill(day(first));
    await rae.page.getByLabel("Last day").fill(day(last));
    await rae.page.getByLabel("More days").fill("3");
    await rae.photograph("hosted-days");
    await rae.click("Save");
    await rae.page.getByRole("row", { name: label }).getByText("3 days to catch up").waitFor();
  }
  await rae.inspect("hosted-calendar");
  const projector = await hill.opened(() => hill.click("Open the projector's window"));
  await projector.sees(url);
  await projector.page.close();
  await vale.sees("It is planned for");
  await vale.inspect("hosted-start");
  await vale.click("Start the lesson");
  await vale.click("Start anyway");
  await vale.sees(url);

  async function pupil(teacher, card, habits) {
    const one = new ScriptedPupil(url, { ...habits, ask: hosting.fetch.bind(hosting) });
    assert.equal(await one.signIn(codes.get(teacher)[card]), 200, one.reply.error);
    await one.playUntil((screen) => screen.question);
    return one;
  }
  // The cards are in the order of the names: Amira, Bo, Cy, Sam.
  const amira = await hosting.device(codes.get(hill)[0]);
  await amira.sees("May we keep your moves?");
  await amira.page.getByRole("button", { name: "Yes" }).click();
  await amira.sees("Do you like games?");
  const early = [await pupil(hill, 1), await pupil(hill, 2, { adds: century.tens })];
  const sam = await pupil(hill, 3, { writes: "Words to be withdrawn" });
  await sam.goOn();
  await hill.tab("The class now");
  await hill.sees("4 working");
  await hill.inspect("hosted-grid");

  // In mid-lesson: a withdrawal, an amendment, and a crash.
  await hill.menu("Withdraw a pupil…");
  await hill.page.locator("dialog select").selectOption({ label: "Sam Lee" });
  assert.equal(await hill.button("Erase…").count(), 0);
  await hill.click("Withdraw");
  await hill.sees("3 working");
  assert.equal((await sam.look()).kind, "finished");
  await amend("Do you like puzzles?");
  await rae.sees("Version 2");
  await hosting.kill();
  await amira.page.getByRole("textbox").fill("Typed while the server was down");
  await amira.page.locator("button.primary").click();
  await hill.sees("The server is not answering");
  await hosting.start();
  await amira.page.getByText("Do you like games?").waitFor({ state: "detached" });
  for (const one of early) {
    assert.equal((await one.look()).question.prompt, "Do you like games?");
    await one.playUntil();
  }
  await hill.sees("2 finished");
  for (const card of [0, 1, 2, 3]) {
    const one = await pupil(vale, card, {
      thinkMs: 500,
      adds: (total) => 1 + ((total % 3) % (100 - total)),
    });
    assert.equal(one.screen.question.prompt, "Do you like puzzles?");
    await one.playUntil();
  }

  // Moor has no network in its classroom, and serves its pack from a laptop.
  await moor.sees("No permission is recorded for 4 pupils");
  await moor.inspect("hosted-opened");
  await rae.tab("Schools");
  await rae.page.getByRole("row", { name: /^Moor 0 of 4 done 4 due .* 4$/ }).waitFor();
  await moor.click("Record permissions");
  await moor.click("Yes for everyone else");
  await moor.click("Save");
  await moor.menu("Pack, for a school");
  const pack = await moor.download("Download it", folder);
  await moor.photograph("hosted-packed");
  await moor.click("OK");
  const laptop = spawn(program, ["serve", pack, "--port", "0"]);
  t.after(() => laptop.kill("SIGKILL"));
  const laptopUrl = String((await once(laptop.stdout, "data"))[0]).match(/http\S+/)[0];
  const offline = new ScriptedPupil(laptopUrl, { writes: "From the laptop" });
  await offline.signIn(codes.get(moor)[0]);
  await offline.playUntil();
  laptop.kill("SIGTERM");
  await once(laptop, "exit");
  await moor.menu("Send a pack back…");
  await moor.upload("Choose a file…", pack);
  await moor.sees("Merged: 1 new sitting");

  await rae.tab("Staff");
  await rae.page
    .getByRole("row", { name: /^mo / })
    .getByRole("button", { name: "Revoke…" })
    .click();
  await rae.click("Revoke");
  await moor.sees("You have been signed out");
  await moor.page.getByLabel("Name or email").fill("mo");
  await moor.page.getByLabel("Password").fill("three long words");
  await moor.click("Sign in");
  await moor.sees("The name or the password is wrong.");
  await moor.page.setViewportSize({ width: 390, height: 750 });
  await moor.inspect("hosted-sign-in");
  await rae.inspect("hosted-staff");

  await rae.tab("Schools");
  await rae.page.getByRole("row", { name: /^Hill 2 of 3 done 1 due / }).waitFor();
  await rae.sees("4 of 4 pupils made most of their moves and answers in under a second.");
  await rae.sees("4 pupils began it outside its days");
  assert.doesNotMatch(await rae.page.locator("main").innerText(), /write|accuracy/);
  await rae.inspect("hosted-schools");
  await rae.page.setViewportSize({ width: 390, height: 750 });
  await rae.inspect("hosted-schools-phone");
  await rae.page.setViewportSize({ width: 1280, height: 720 });

  await analyst.sees("You are kept blind");
  await analyst.inspect("hosted-blind");
  await rae.tab("Effects and data");
  await rae.click("Freeze the plan…");
  await rae.click("Freeze it");
  await analyst.click("Show the effects");
  await analyst.sees("(primary)");
  await analyst.inspect("hosted-effects");
  const analysts = await analyst.download("Export as CSV", join(folder, "analyst"));
  assert.ok(tableIn(analysts, "responses").every((row) => row.text === ""));

  const exported = await rae.download("Export as CSV", folder);
  await rae.click("OK");
  const tally = (rows, keyOf) => rows.map(keyOf).sort().join(" ");
  assert.equal(
    tally(tableIn(exported, "pupils"), (row) => `${row.school}:${row.status}`),
    "Hill:started Hill:started Hill:started Hill:withdrawn Moor:enrolled Moor:enrolled Moor:enrolled " +
      "Moor:started Vale:started Vale:started Vale:started Vale:started",
  );
  assert.equal(
    tally(tableIn(exported, "sittings"), (row) => row.protocol_version),
    "1 1 1 2 2 2 2 2",
  );
  const written = new Set(tableIn(exported, "responses").map((row) => row.text));
  assert.deepEqual(
    written,
    new Set(["Get to 89", "Typed while the server was down", "From the laptop"]),
  );

  await rae.tab("Record");
  await rae.page.getByRole("row", { name: /ben exported: fetch-export csv done/ }).waitFor();
  await rae.inspect("hosted-record");
  await rae.click("Classes");
  await rae.sees(url);
  await rae.menu("Sign out");
  await rae.page.getByLabel("Name or email").fill("Rae@uni.example");
  await rae.page.getByLabel("Password").fill("a password of her own");
  await rae.page.keyboard.press("Enter");
  await rae.sees("Who has done what");
  assert.doesNotMatch(
    hosting.log,
    new RegExp(["Amira", "rae@", "Typed", ...codes.get(hill)].join("|")),
  );
  assert.match(ludus("verify", study), /is sound/);
});

test("the sign-in page is in the browser's language", async (t) => {
  const hosting = await Hosting.open(t, browser);
  const context = await browser.newContext({ locale: "sv-SE", ignoreHTTPSErrors: true });
  hosting.contexts.push(context);
  const page = await context.newPage();
  await page.goto(`${hosting.url}/staff`);
  await page.getByLabel("Namn eller e-post").fill("rae");
  await page.getByLabel("Lösenord").fill("inte rätt lösenord");
  await page.keyboard.press("Enter");
  await page.getByText("Namnet eller lösenordet är fel.").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "sv");
  await page.setViewportSize({ width: 390, height: 700 });
  await new Device(page).inspect("swedish-sign-in");
});
