// A real `ludus serve`, and real Chromium as a pupil's device.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const program = "build/bin/ludus";

export function ludus(...words) {
  return execFileSync(program, words, { encoding: "utf8", stdio: "pipe" });
}

export function launch(...flags) {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: places.find(existsSync),
    args: ["--disable-quic", ...flags],
  });
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function eventually(look, what) {
  for (const end = Date.now() + 30000; Date.now() < end; await setTimeout(20)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${what}`);
}

export function protocolOf(...steps) {
  const tables = steps.map((step, index) => `[[visit.step]]\nid = "step-${index}"\n${step}\n`);
  return `format = 1\ntitle = "Trial"\n[[visit]]\nid = "lesson"\n${tables.join("")}`;
}

export function parseCsv(text) {
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(
    /(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r?\n)/g,
  )) {
    rows.at(-1).push(plain ?? quoted.replaceAll('""', '"'));
    if (end !== ",") rows.push([]);
  }
  return rows
    .slice(1, -1)
    .map((row) => Object.fromEntries(rows[0].map((name, i) => [name, row[i]])));
}

export const column = (rows, name) => rows.map((row) => row[name]);

// Gives a function that draws a number below its argument.
export function seeded(seed) {
  return (count) => (seed = (seed * 48271) % 2147483647) % count;
}

// A test presses sooner than any pupil could. hurry.test.js tests the guard that this takes away.
export function unguard(context) {
  return context.addInitScript(() => {
    window.unguarding = new MutationObserver(() => {
      if (document.body?.classList.contains("guarded")) document.body.classList.remove("guarded");
    });
    window.unguarding.observe(document, { subtree: true, attributeFilter: ["class"] });
  });
}

export class Classroom {
  // `protocol` is a shipped one's name, or a file's text.
  static async open(test, browser, protocol, files = {}, prepare) {
    const room = Object.assign(new Classroom(), { test, browser, port: 0 });
    room.folder = mkdtempSync(join(tmpdir(), "ludus-"));
    room.study = join(room.folder, "trial.ludus");
    const write = (name, text) => (
      writeFileSync(join(room.folder, name), text),
      join(room.folder, name)
    );
    for (const [name, bytes] of Object.entries(files)) write(name, bytes);
    const source = protocol.includes("\n") ? write("p.toml", protocol) : protocol;
    ludus("new", room.study, "--protocol", source, "--seed", "1");
    ludus("enrol", room.study, write("list.csv", "name,class\nSam Lee,7B\nAmira Khan,7B\n"));
    await prepare?.(room, write);
    ludus("cards", room.study, "--out", join(room.folder, "cards.csv"));
    room.cards = parseCsv(readFileSync(join(room.folder, "cards.csv"), "utf8"));
    await room.start();
    room.devices = [];
    test.after(async () => {
      for (const device of room.devices) await device.page.context().close();
      await room.kill();
      rmSync(room.folder, { recursive: true });
    });
    return room;
  }

  async start() {
    this.server = spawn(program, ["serve", this.study, "--port", this.port]);
    this.messages = "";
    this.server.stderr.on("data", (text) => (this.messages += text));
    const [line] = await once(this.server.stdout, "data");
    this.url = String(line).match(/http\S+/)[0];
    this.port = new URL(this.url).port;
  }

  async kill() {
    if (this.server.kill("SIGKILL")) await once(this.server, "exit");
  }

  order(line) {
    this.server.stdin.write(`${line}\n`);
  }

  exported(table) {
    ludus("export", this.study, "--out", join(this.folder, "export"));
    return parseCsv(readFileSync(join(this.folder, "export", `${table}.csv`), "utf8"));
  }

  // A device that has opened no page yet.
  async blankDevice(options) {
    const context = await this.browser.newContext({
      viewport: { width: 1024, height: 600 },
      reducedMotion: "reduce",
      ...options,
    });
    await unguard(context);
    const device = new Device(await context.newPage());
    this.devices.push(device);
    // The computer's pauses are for pupils' eyes.
    await device.page.addInitScript(() => {
      const wait = window.setTimeout;
      window.setTimeout = (action, ms) => wait(action, ms > 2000 ? ms : ms / 100);
    });
    return device;
  }

  async device(options) {
    const device = await this.blankDevice(options);
    await device.page.goto(this.url);
    return device;
  }

  async signedIn(options, card = 0) {
    const device = await this.device(options);
    await device.typeCode(this.cards[card].code);
    return device;
  }
}

export class Device {
  constructor(page) {
    this.page = page;
    this.errors = [];
    page?.setDefaultTimeout(30000);
    page?.on(
      "console",
      (message) => message.type() === "error" && this.errors.push(message.text()),
    );
    page?.on("pageerror", (error) => this.errors.push(error.stack));
  }

  // Does something, and waits until it is the pupil's turn again. Returns false if it was refused.
  async act(action) {
    const reply = this.page.waitForResponse(async (response) => {
      if (response.request().method() !== "POST") return false;
      const { screen } = await response.json();
      if (screen) this.screen = screen;
      return !screen || screen.wait_ms === 0;
    });
    await action();
    const isTaken = (await reply).ok();
    await this.page.locator("main[aria-busy=false]").waitFor();
    return isTaken;
  }

  async typeCode(code) {
    await this.page.getByLabel("The code on your card").fill(code);
    await this.act(() => this.page.keyboard.press("Enter"));
  }

  press(name) {
    return this.act(() => this.page.getByRole("button", { name, exact: true }).click());
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  // Saves the window as NAME.png if LUDUS_SCREENSHOTS names a folder.
  async photograph(name) {
    const folder = process.env.LUDUS_SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }

  async inspect(name, impacts = ["serious", "critical"]) {
    await this.photograph(name);
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"], preload: false }),
    );
    const found = violations.filter(({ impact }) => impacts.includes(impact));
    assert.deepEqual(
      found.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`),
      [],
    );
    const overflow = await this.page.evaluate(
      () => document.documentElement.scrollWidth - innerWidth,
    );
    assert.equal(overflow, 0, `${name} is wider than the window`);
  }
}
