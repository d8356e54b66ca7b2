// A first trial with no terminal, in the console on the researcher's own computer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./classroom.js";
import { Console, tableIn } from "./console.js";

const browser = await launch();
after(() => browser.close());

test("a trial is written, piloted, given scores, analysed and exported", async (t) => {
  const researcher = await Console.open(t, browser);
  const { page } = researcher;
  await researcher.click("A new trial…");
  await page.getByLabel("Name of the trial").fill("Writing");
  await researcher.click("Make it");
  await researcher.click("Start from a shipped one…");
  await researcher.click("Use it");
  const preview = page.getByRole("region", { name: "What a pupil meets" });
  await preview.getByText("Will you help us?").waitFor();
  assert.equal(await preview.getByText("How do you try to win?").count(), 0);
  await researcher.click("reflect");
  await preview.getByText("How do you try to win?").waitFor();
  await researcher.inspect("workbench-protocol");

  const editor = page.getByLabel("The protocol");
  const shipped = await editor.inputValue();
  await editor.fill(shipped.replace("plays = 4", "plais = 4"));
  await researcher.sees("Did you mean 'plays'?");
  assert.ok(await researcher.button("Save…").isDisabled());
  await researcher.click(`Line ${shipped.split("\n").indexOf("plays = 4") + 1}`);
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  assert.equal(await editor.evaluate(selected), "plais = 4");
  await researcher.inspect("workbench-error");

  await editor.fill(`format = 1
title = "<b>Writing</b>"
teacher_sees = "progress"
design = { conditions = ["play", "reflect"], block = 2 }
analysis = { outcome = "post" }
[[visit]]
id = "lesson"
step = [{ id = "game", kind = "play", game = "century", options = { target = 21, max = 3 }, plays = 2 }]
`);
  await page.reload();
  await researcher.sees("Not saved");
  await researcher.click("Pilot it");
  await page.getByRole("row", { name: /^lesson century \d+% [\d.]+% 100%$/ }).waitFor();
  await researcher.inspect("workbench-pilot");
  await researcher.click("OK");
  await researcher.click("Save…");
  await researcher.click("Save");
  await researcher.sees("Version 1");

  await researcher.click("Classes");
  await page.getByLabel("Pasted names").fill("Al Fox\nBo Day\nCy Ray\nDi Orr\nEd Lim\nFi Wu");
  await page.getByLabel("School", { exact: true }).fill("Hill");
  await page.getByLabel("Name of the class").fill("7A");
  await page.getByRole("cell", { name: "7A" }).first().waitFor();
  await researcher.click("Add 6 pupils");
  await researcher.sees("6 pupils in 7A, Hill");
  await researcher.menu("The researcher's workbench");
  await researcher.tab("Schools");
  await researcher.click("Assign the conditions…");
  await researcher.click("Assign");
  await researcher.sees("Assigned 6 pupils");
  await researcher.click("OK");

  await researcher.tab("Effects and data");
  const pupils = tableIn(await researcher.download("Export as CSV"), "pupils");
  await researcher.click("OK");
  // 10, 11 and 12 against 14, 15 and 16.
  const next = { play: 10, reflect: 14 };
  const scores = pupils.map(({ pupil, condition }) => `${pupil};${next[condition]++}\r\n`).join("");
  await researcher.tab("Import");
  await researcher.upload(
    "Choose a file…",
    researcher.write("wrong.csv", `pupil;post\r\n${scores}Zed Nobody;3\r\n`),
  );
  await researcher.sees("Line 8:");
  const store = page.locator("main").getByRole("button", { name: "Import", exact: true });
  assert.ok(await store.isDisabled());
  await researcher.inspect("workbench-import");
  await researcher.upload(
    "Choose a file…",
    researcher.write("scores.csv", `pupil;post\r\n${scores}`),
  );
  await researcher.sees("Records: 6 new");
  await store.click();
  await researcher.click("OK");

  await researcher.tab("Effects and data");
  await researcher.click("Show the effects");
  // The standard error is the root of 2/3, and t is 2.776 with four degrees of freedom.
  await page.getByRole("row", { name: / 4(\.0+)? 1\.73\d* to 6\.2[67]\d* / }).waitFor();
  await researcher.inspect("workbench-effects");
  assert.deepEqual(researcher.errors, []);
});

test("a teacher is asked before the workbench shows what the trial hides", async (t) => {
  const teacher = await Console.open(t, browser, { protocol: "reflection-trial" });
  await teacher.menu("The researcher's workbench");
  await teacher.sees("Are you the researcher?");
  await teacher.click("Open the workbench");
  await teacher.sees("Who has done what");
  // Another tab is still a teacher's.
  assert.equal((await teacher.ask("effects")).error, "Only the researcher can do that.");
});
