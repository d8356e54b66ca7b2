// A pupil's device without a browser, so that a whole class can play at once.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

// Ways of playing Century to 100, from the total to the number to add.
export const century = {
  ladder: (total) => (100 - total) % 11 || 1,
  from89: (total) => (total >= 79 && total !== 89 ? (100 - total) % 11 : 1 + ((total * 7) % 9)),
  tens: (total) => Math.min(10, 100 - total),
  // Stops one short, and so loses.
  timid: (total) => (total >= 89 && total < 99 ? 99 - total : 1 + ((total * 5) % 8)) || 1,
};

export class ScriptedPupil {
  constructor(
    url,
    { adds = century.ladder, thinkMs = 4000, writes = "Get to 89", ask = fetch } = {},
  ) {
    Object.assign(this, { url, adds, thinkMs, writes, ask, token: "" });
  }

  get screen() {
    return this.view.screen;
  }

  // Returns the status. The view is kept if there is one.
  async call(route, body) {
    const response = await this.ask(`${this.url}/v1/${route}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${this.token}` },
      body: JSON.stringify(body),
    });
    this.reply = await response.json();
    if (response.status === 429) return (await setTimeout(200), this.call(route, body));
    if (this.reply.screen) this.view = this.reply;
    this.token = this.reply.token ?? this.token;
    return response.status;
  }

  signIn(code) {
    return this.call("sign-in", { code, device: "browser-tablet" });
  }

  async look() {
    await this.call("screen");
    return this.screen;
  }

  send(kind, value) {
    const { tag, screen } = this.view;
    const times = { shown_ms: 0, acted_ms: this.thinkMs, away_ms: 0 };
    return this.call("input", { screen: screen.id, tag, kind, value, ...times });
  }

  // Does the next thing, whatever the screen is.
  goOn() {
    const { id, wait_ms, question, scene, buttons } = this.screen;
    if (wait_ms > 0) return this.call("advance", { screen: id });
    if (question) return this.send("answer", question.kind === "text" ? this.writes : "1");
    if (!scene?.targets.length)
      return this.send("button", (buttons.find((one) => one.primary) ?? buttons.at(-1)).id);
    const total = scene.shapes.find((shape) => shape.id === "counter-number")?.text;
    const choice = total === undefined ? 0 : this.adds(Number(total)) - 1;
    return this.send("tap", (scene.targets[choice] ?? scene.targets.at(-1)).id);
  }

  async playUntil(isThere = () => false) {
    while (this.screen.kind !== "finished" && !isThere(this.screen))
      assert.equal(await this.goOn(), 200, this.reply.error);
    return this;
  }
}
