// Every visit and arm of every shipped protocol, in Swedish. A scripted pupil goes through them, and
// the real page draws each new screen at a phone's size.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  Classroom,
  eventually,
  launch,
  ludus,
  parseCsv,
  protocolOf,
  unguard,
} from "./classroom.js";
import { ScriptedPupil } from "./scripted_pupil.js";
import { clippedTexts, sizes, touchScreen } from "./screens.js";

const browser = await launch();
after(() => browser.close());

// The teacher moves the pupil on after a game's end, or after so many moves or questions.
const mostMoves = 12;
const mostQuestions = 4;

const wordsOf = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const translations = readFileSync("locale/sv.po", "utf8")
  .match(/^msgstr .*/gm)
  .join(" ")
  .replace(/\{\w+(, \w+,|\})|\b(one|other|you|several) \{|\\n/g, " ");
const translatorsWords = new Set(wordsOf(translations));
const english = new Set(readFileSync("/usr/share/dict/british-english", "utf8").split("\n"));
const isEnglish = (word) => word.length > 2 && english.has(word) && !translatorsWords.has(word);

function anyAct({ screen }, turn) {
  const { scene, question, buttons, run } = screen;
  const pick = (count) => (turn * 7 + 3) % count;
  if (question?.kind === "text") return ["answer", "Jag tänker"];
  if (question) return ["answer", String(question.min ?? 1 + pick(question.choices.length || 1))];
  if (run) return undefined;
  if (scene?.targets.length) return ["tap", scene.targets[pick(scene.targets.length)].id];
  if (scene?.entry) {
    const typed = scene.entry.fields.map(({ low, high }) => low + pick(high - low + 1));
    return ["move", typed.join(" ")];
  }
  return ["button", (buttons.find(({ primary }) => primary) ?? buttons.at(-1)).id];
}

async function screensOf(room, card) {
  const pupil = new ScriptedPupil(room.url);
  if ((await pupil.signIn(card.code)) !== 200) return [];
  const screens = [];
  for (let acts = 0; pupil.screen.kind !== "finished";) {
    assert.ok(screens.length < 2000, "the visit did not end");
    const { id, wait_ms, scene, question, verdict } = pupil.screen;
    screens.push(pupil.screen);
    const isFraction = question?.choices.some((choice) => /\d\/\d|^\W?\d+$/.test(choice));
    acts += scene ? 1 : isFraction ? mostMoves / mostQuestions : 0;
    const act = wait_ms > 0 ? [] : anyAct(pupil, screens.length);
    if (act && !verdict && acts <= mostMoves) {
      await (wait_ms > 0 ? pupil.goOn() : pupil.send(...act));
    } else {
      acts = 0;
      room.order(`move-on ${card.pupil}`);
      await eventually(async () => (await pupil.look()).id !== id, "the next step");
    }
  }
  return [...screens, pupil.screen];
}

let page;
const drawn = new Set();

// With no sitting of its own, so that the page sends nothing.
async function openPage(room) {
  const context = await browser.newContext({
    ...touchScreen(sizes.phone),
    reducedMotion: "reduce",
  });
  await unguard(context);
  page = await context.newPage();
  await page.goto(room.url);
  await page.getByLabel("Koden på ditt kort").waitFor();
  await page.evaluate(async () => {
    document.querySelectorAll("header, main").forEach((part) => part.remove());
    window.shown = new (await import("/pupil/window.js")).PupilWindow("", () => {});
    window.shown.courseModule = await (await import("/pupil/course/loading.js")).loadCourseModule();
  });
}

async function faultsOf(screen, title) {
  const text = await page.evaluate(
    async ([screen, title]) => {
      window.shown.showSignIn();
      window.shown.header.lessonTitle = title;
      window.shown.showScreen({ ...screen, sitting: undefined });
      for (let frame = 0; frame < 2; ++frame) await new Promise(requestAnimationFrame);
      const named = [...document.querySelectorAll("[aria-label], [placeholder]")];
      const hints = named.map((one) => `${one.ariaLabel ?? ""} ${one.placeholder ?? ""}`);
      return [document.body.innerText, ...hints].join(" ");
    },
    [screen, title],
  );
  const faults = [
    ...wordsOf(text)
      .filter(isEnglish)
      .map((word) => `English: ${word}`),
    ...(await clippedTexts(page)).map((words) => `clipped: ${words}`),
  ];
  const folder = process.env.LUDUS_SCREENSHOTS;
  if (folder && faults.length > 0)
    await page.screenshot({
      path: `${folder}/swedish-${faults[0].replace(/\P{L}+/gu, "-")}${drawn.size}.png`,
    });
  return faults;
}

for (const name of ludus("protocols").match(/^[a-z0-9-]+(?= {2})/gm)) {
  test(name, async (t) => {
    const source = ludus("protocols", name, "--language", "sv");
    const arms = JSON.parse(source.match(/^conditions = (.*)/m)?.[1] ?? '[""]');
    const room = await Classroom.open(t, browser, source, {}, ({ study }, write) => {
      const permissions = write("yes.csv", "pupil,permission\nSam Lee,yes\nAmira Khan,yes\n");
      if (source.includes('kind = "consent"')) ludus("import", "consent", study, permissions);
      if (arms.length === 1) return;
      ludus("allocate", study);
      assert.deepEqual(
        parseCsv(ludus("pupils", study))
          .map((row) => row.condition)
          .sort(),
        arms.sort(),
      );
    });
    if (!page) await openPage(room);
    const { title, language } = await (await fetch(`${room.url}/v1/lesson`)).json();
    assert.equal(language, "sv");
    const faults = new Set();
    const visits = [...source.matchAll(/^\[\[visit\]\]\nid = "(.*)"/gm)];
    for (const [, visit] of visits) {
      if (visits.length > 1 || source.includes('"consent"')) ludus("open", room.study, visit);
      const screens = [];
      for (const card of room.cards.slice(0, arms.length))
        screens.push(...(await screensOf(room, card)));
      assert.ok(screens.length > 2, visit);
      for (const screen of screens) {
        // Screens that differ only in their numbers are drawn once.
        const { kind, progress, paragraphs, verdict, buttons, question, scene } = screen;
        const shape = [
          screen.title,
          kind,
          progress,
          paragraphs,
          verdict,
          buttons,
          question?.prompt,
          scene?.prompt,
        ];
        const look = JSON.stringify([title, ...shape]).replace(/\d+/g, "");
        if (drawn.has(look)) continue;
        drawn.add(look);
        for (const fault of await faultsOf(screen, title)) faults.add(fault);
      }
    }
    assert.deepEqual([...faults], []);
  });
}

test("English, and a label that does not fit, would be noticed", async (t) => {
  const room = await Classroom.open(t, browser, protocolOf('kind = "text"\ntext = "Good morning"'));
  const [screen] = await screensOf(room, room.cards[0]);
  const label = "Ord".repeat(40);
  const faults = await faultsOf({ ...screen, buttons: [{ id: "next", label }] }, "");
  for (const fault of ["English: morning", `clipped: ${label}`])
    assert.ok(faults.includes(fault), fault);
});
