// A pupil who chooses another language than the class's.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Classroom, column, launch, ludus, protocolOf } from "./classroom.js";
import { ScriptedPupil } from "./scripted_pupil.js";

const browser = await launch();
after(() => browser.close());

const phone = { viewport: { width: 360, height: 640 } };

async function signInInSwedish(room, card = 0) {
  const device = await room.device(phone);
  await device.page.getByRole("button", { name: "Svenska" }).click();
  await device.page.getByLabel("Koden på ditt kort").fill(room.cards[card].code);
  await device.inspect("own-language-sign-in");
  await device.act(() => device.page.keyboard.press("Enter"));
  return device;
}

test("the choice covers the lesson's own texts, outlasts a restart, and is logged", async (t) => {
  const room = await Classroom.open(t, browser, "century");
  const device = await signInInSwedish(room);
  const { page } = device;
  assert.equal(await page.locator("html").getAttribute("lang"), "sv");
  await device.sees("Kan du slå datorn?");
  await device.press("Nästa");
  await room.kill();
  await room.start();
  await page.reload();
  await page.getByText("Inte mycket", { exact: true }).click();
  await device.press("Nästa");
  await device.press("Sluta");
  await device.sees("Vill du sluta?");

  const classmate = await room.signedIn(phone, 1);
  await classmate.sees("Can you beat the computer?");
  // Answers are exported in the protocol's words, so that the class's can be counted together.
  assert.deepEqual(column(room.exported("responses"), "text"), ["Not much"]);
  const chosen = room.exported("sittings").map((row) => [row.pupil, row.language_chosen]);
  assert.deepEqual(
    new Map(chosen),
    new Map([
      [room.cards[0].pupil, "sv"],
      [room.cards[1].pupil, ""],
    ]),
  );
  ludus("verify", room.study);
});

test("partners each read their own language", async (t) => {
  const step = 'kind = "play"\ngame = "century"\nopponent = "partner"';
  const apart = protocolOf(step).replace('"lesson"', '"lesson"\npartners = "random"');
  const room = await Classroom.open(t, browser, apart);
  const [one, other] = [await signInInSwedish(room), await room.signedIn(phone, 1)];
  await one.press("Spela");
  await other.press("Play");
  await one.sees("Din kompis");
  await other.sees("Your partner");
  // Either may start, so each is read both waiting and to move.
  const waits = (device) =>
    device.sees(device === one ? "Din kompis tänker" : "Your partner is thinking");
  const second = await Promise.any([one, other].map((device) => waits(device).then(() => device)));
  const first = second === one ? other : one;
  const inSwedish = () => one.page.locator("body").innerText();
  assert.doesNotMatch(await inSwedish(), /You|Century|Total\b/);
  await first.page.getByRole("button", { name: /\b7\b/ }).focus();
  await first.page.keyboard.press("Enter");
  await waits(first);
  assert.doesNotMatch(await inSwedish(), /You|Century|Total\b/);
});

test("a language is not offered if two choices of a question would become one", async (t) => {
  const item = 'id = "a"\nkind = "choice"\nprompt = "Well?"\nchoices = ["Yes", "Ja"]';
  const protocol = protocolOf(`kind = "questionnaire"\n[[visit.step.item]]\n${item}`);
  const room = await Classroom.open(t, browser, protocol);
  assert.deepEqual((await (await fetch(`${room.url}/v1/lesson`)).json()).languages, ["en"]);
});

test("a Swedish class offers English, and a trial offers nothing", async (t) => {
  const swedish = await Classroom.open(
    t,
    browser,
    ludus("protocols", "lesson-nim", "--language", "sv"),
  );
  const firstScreenIn = async (room, language) => {
    const ask = (url, options) => fetch(`${url}?language=${language}`, options);
    const pupil = new ScriptedPupil(room.url, { ask });
    await pupil.signIn(room.cards[0].code);
    return (await pupil.playUntil(({ question }) => question?.kind === "text")).screen;
  };
  await (await swedish.device()).page.getByRole("button", { name: "English" }).waitFor();
  assert.equal((await firstScreenIn(swedish, "en")).title, "Your method");

  const blind = `teacher_sees = "progress"\n${protocolOf('kind = "reflect"\nprompt = "Why?"')}`;
  const trial = await Classroom.open(t, browser, blind);
  const { page } = await trial.device();
  await page.getByLabel("The code on your card").waitFor();
  assert.equal(await page.getByRole("button", { name: "Svenska" }).count(), 0);
  assert.doesNotMatch(JSON.stringify(await firstScreenIn(trial, "sv")), /[åäö]/);
  assert.deepEqual(column(trial.exported("sittings"), "language_chosen"), [""]);
});
