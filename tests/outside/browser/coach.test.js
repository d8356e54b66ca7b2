// A game's shipped lesson, from its first screen to its last, on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Classroom, launch } from "./classroom.js";

const browser = await launch();
after(() => browser.close());

// The winning totals are the target, less multiples of one more than the largest number.
function bestNumber({ title, scene }) {
  const [target, round] = title.includes("65") ? [65, 6] : [100, 11];
  const total = Number(scene.shapes.find((shape) => shape.id === "counter-number").text);
  return (target - total) % round || 1;
}

test("a pupil who knows Century's pattern is soon through its lesson", async (t) => {
  const room = await Classroom.open(t, browser, "lesson-century");
  const device = await room.signedIn({ viewport: { width: 390, height: 750 } });
  const seen = new Set();
  while (device.screen.kind !== "finished") {
    const { title, kind, scene, question, buttons } = device.screen;
    const name = `${title} ${kind}`.replace(/\W+/g, "-");
    if (!seen.has(name)) {
      if (kind === "board" && title !== "Century") await device.sees("already begun");
      await device.inspect(`coach-${name}`);
    }
    seen.add(name);
    if (question) await device.page.getByRole("textbox").fill("Count back from the target.");
    const label = scene?.targets.length
      ? `Add ${bestNumber(device.screen)}`
      : (buttons.find((one) => one.primary)?.label ?? "Next");
    await device.press(label);
  }
  const found = room.exported("classifications");
  assert.deepEqual(
    found.map(({ step, level }) => `${step} ${level}`),
    ["century 4", "century-endings 4", "century-changed 4"],
  );
  assert.ok(room.exported("plays").length < 16);
  assert.deepEqual(device.errors, []);
});
