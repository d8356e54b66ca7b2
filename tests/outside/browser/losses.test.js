// What a pupil has typed or said must outlast a server that goes down.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Classroom, launch, ludus, protocolOf } from "./classroom.js";

const browser = await launch();
after(() => browser.close());

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const reflect = 'kind = "reflect"\nprompt = "How do you win?"';
const consent = 'kind = "consent"\ntext = "Will you take part?"';
const choice = `kind = "questionnaire"
item = [{ id = "pet", kind = "choice", prompt = "Which pet?", choices = ["Cat", "Dog"] }]`;
const texts = (room) => room.exported("responses").map(({ text }) => text);
const statusOf = (room, card) =>
  room.exported("pupils").find(({ pupil }) => pupil === room.cards[card].pupil).status;
const click = (device, name) => device.page.getByRole("button", { name, exact: true }).click();

async function loseServer(room, device) {
  await room.kill();
  await device.sees("The network has gone");
}

async function trial(t, answers, protocol = protocolOf(consent, reflect, choice)) {
  const list = `pupil,permission,assent\nSam Lee,${answers}\nAmira Khan,${answers}\n`;
  const room = await Classroom.open(t, browser, protocol, { "consent.csv": list });
  await room.kill();
  ludus("import", "consent", room.study, `${room.folder}/consent.csv`);
  ludus("open", room.study, "lesson");
  await room.start();
  return room;
}

test("of the answers given while the server is down, the last is stored", async (t) => {
  const room = await Classroom.open(t, browser, protocolOf(reflect, choice));
  const device = await room.signedIn();
  await loseServer(room, device);
  for (const text of ["One.", "One. Two."]) {
    await device.page.getByLabel("How do you win?").fill(text);
    await click(device, "Next");
  }
  await room.start();
  await device.sees("Which pet?");
  await loseServer(room, device);
  for (const pet of ["Cat", "Dog"]) {
    await device.page.getByText(pet).click();
    await click(device, "Next");
  }
  await room.start();
  await device.sees("All done!");
  assert.deepEqual(texts(room), ["One. Two.", "Dog"]);
});

test("typing after Next takes back an answer that has not been sent", async (t) => {
  const room = await Classroom.open(t, browser, protocolOf(reflect));
  const device = await room.signedIn();
  const field = device.page.getByLabel("How do you win?");
  await loseServer(room, device);
  await field.fill("One.");
  await click(device, "Next");
  await field.fill("One. Two.");
  await room.start();
  await device.page.getByText("The network has gone").waitFor({ state: "hidden" });
  await field.fill("One. Two. Three.");
  await click(device, "Next");
  await device.sees("All done!");
  assert.deepEqual(texts(room), ["One. Two. Three."]);
});

test("an answer whose reply is lost cannot be changed on the screen", async (t) => {
  const room = await Classroom.open(t, browser, protocolOf(reflect));
  const device = await room.signedIn(phone);
  const field = device.page.getByLabel("How do you win?");
  await device.page.route("**/input", (route) => route.fetch().then(() => route.abort()));
  await field.fill("One.");
  await click(device, "Next");
  await device.sees("The network has gone");
  await field.pressSequentially(" Two.");
  assert.equal(await field.inputValue(), "One.");
  await device.page.waitForFunction(
    () =>
      getComputedStyle(document.querySelector("textarea")).backgroundColor !== "rgb(255, 255, 255)",
  );
  await device.inspect("phone-answer-on-its-way");
  await device.page.unrouteAll({ behavior: "wait" });
  await device.sees("All done!");
  assert.deepEqual(texts(room), ["One."]);
});

test("signing in again brings back unsent text, but only to its writer", async (t) => {
  const room = await Classroom.open(t, browser, protocolOf(reflect));
  const device = await room.signedIn(phone);
  const field = device.page.getByLabel("How do you win?");
  await field.fill("Half a");
  for (const [card, expected] of ["Half a", ""].entries()) {
    await room.signedIn();
    await device.sees("Sign in again");
    await device.inspect("phone-sign-in-again");
    await device.typeCode(room.cards[card].code);
    assert.equal(await field.inputValue(), expected);
  }
});

test("a pupil who is not recorded is promised nothing, and is told of starting again", async (t) => {
  const room = await trial(t, "no,yes");
  const device = await room.signedIn(phone);
  await device.page.getByLabel("How do you win?").fill("One.");
  await device.press("Next");
  await loseServer(room, device);
  assert.equal(await device.page.getByText("Nothing is lost").count(), 0);
  await room.start();
  await device.sees("starts again from the beginning");
  await device.inspect("phone-start-over");
  await click(device, "Next");
  await device.sees("How do you win?");
});

for (const [label, words, status] of [
  ["Stop for today", "You have stopped.", "started"],
  ["Leave the study", "You have left the study.", "withdrawn"],
]) {
  test(`${label}, pressed while the server is down, is done once it is back`, async (t) => {
    const room = await trial(t, "yes,yes");
    const device = await room.signedIn(phone);
    await device.press("Stop");
    await device.inspect("phone-stop");
    await loseServer(room, device);
    await click(device, label);
    await room.start();
    await device.sees(words);
    await device.inspect(`phone-${status}`);
    assert.equal(statusOf(room, 0), status);
  });
}

test("a pupil whose partner leaves is told, and signs in there", async (t) => {
  const pairs = protocolOf(consent, reflect).replace('"lesson"', '"lesson"\ngroup = 2');
  const room = await trial(t, "yes,yes", pairs);
  const device = await room.signedIn(phone);
  await device.typeCode(room.cards[1].code);
  await device.press("Stop");
  await device.press("Leave the study");
  await device.inspect("phone-who-leaves");
  await device.press(`Player ${room.cards[1].code.slice(0, 3)}`);
  await device.inspect("phone-partner-left");
  await device.typeCode(room.cards[0].code);
  await device.press("Nobody else today");
  await device.sees("starts again from the beginning");
  assert.deepEqual([statusOf(room, 0), statusOf(room, 1)], ["started", "withdrawn"]);
});

test("a load of 1,000 in Bridge is asked for again, and stays as typed", async (t) => {
  const bridge = 'kind = "play"\ngame = "bridge"\nshow_rules = false';
  const room = await Classroom.open(t, browser, protocolOf(bridge));
  const device = await room.signedIn(phone);
  await device.press("Ready to predict");
  const field = device.page.getByLabel("Load: 0 to 9999");
  await field.fill("1,000");
  await click(device, "Predict");
  await device.sees("Do you mean 1000 or 1?");
  await device.inspect("phone-thousand");
  assert.equal(await field.inputValue(), "1,000");
  await field.fill("1000");
  await device.act(() => field.press("Enter"));
  assert.equal(room.exported("moves").at(-1).move, "w1000");
});
