// A real `ludus console` in a home folder of its own, and real Chromium as the teacher's browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Device, ludus, parseCsv, program, unguard } from "./classroom.js";
import { ScriptedPupil } from "./scripted_pupil.js";

export const thirtyNames =
  `Amira Khan,Ben Okafor,Chloé Martin,Dmitri Volkov,Elif Yılmaz,Finn O'Neill,
Grace Adeyemi,Hugo Lindqvist,Isla Brown,Jamal Wright,Kasia Nowak,Liam Chen,Maya Patel,Noah Fischer,
Olivia Rossi,Pedro Alves,Quinn Taylor,Rosa García,Sam Lee,Tariq Hassan,Una Murphy,Viktor Horvat,
Wanjiru Kamau,Xavier Dubois,Yasmin Ali,Zoë Fox,Alexandria Featherstonehaugh-Cholmondeley,Bo Day,
Cy Ray,Dara Singh`.split(/,\s*/);

// A table of an export that was downloaded.
export const tableIn = (zip, table) =>
  parseCsv(execFileSync("unzip", ["-p", zip, `${table}.csv`], { encoding: "utf8" }));

export class Console extends Device {
  // With a `protocol` (a shipped one's name, or a file's text) it opens a study of `names`, in
  // class 7B. `prepare(console)` may make the study instead. With neither, no class is open.
  // `run(words)` may start another build of the program.
  static async open(test, browser, { protocol, names, prepare, flags = [], locale, run } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      reducedMotion: "reduce",
      locale,
    });
    await unguard(context);
    const made = Object.assign(new Console(await context.newPage()), { browser, run, clicks: 0 });
    const contexts = (made.contexts = [context]);
    test.after(async () => {
      const shots = process.env.LUDUS_SCREENSHOTS;
      if (shots) await made.page.screenshot({ path: join(shots, "console-at-the-end.png") });
      for (const one of contexts) await one.close();
    });
    made.makeHome(test);
    if (protocol) {
      const source = protocol.includes("\n") ? made.write("p.toml", protocol) : protocol;
      ludus("new", made.study, "--protocol", source, "--seed", "1");
      const list = `\uFEFFname\n${(names ?? ["Amira Khan", "Sam Lee"]).join("\n")}\n`;
      ludus("enrol", made.study, made.write("list.csv", list), "--class", "7B");
    }
    await prepare?.(made);
    await made.launch(protocol || prepare ? [made.study, ...flags] : flags);
    return made;
  }

  // For a test that brings another browser.
  static async withoutPage(test) {
    const made = new Console();
    made.makeHome(test);
    await made.launch([]);
    return made;
  }

  makeHome(test) {
    this.folder = mkdtempSync(join(tmpdir(), "ludus-"));
    this.study = join(this.folder, "7B.ludus");
    test.after(async () => {
      if (this.program?.kill("SIGKILL")) await once(this.program, "exit");
      rmSync(this.folder, { recursive: true });
    });
  }

  async launch(words) {
    const local = ["--no-browser", "--listen", "127.0.0.1", "--pupils-port", "0"];
    const env = { ...process.env, HOME: this.folder, TMPDIR: this.folder };
    const run = this.run ?? ((all) => spawn(program, all, { env }));
    this.program = run(["console", ...words, ...local]);
    this.address = String((await once(this.program.stdout, "data"))[0]).split("\n")[0];
    await this.page?.goto(this.address);
  }

  write(name, bytes) {
    writeFileSync(join(this.folder, name), bytes);
    return join(this.folder, name);
  }

  // Each has `pupil`, `name` and `code`, in the order of the names.
  cards() {
    ludus("cards", this.study, "--out", join(this.folder, "cards.csv"));
    return parseCsv(readFileSync(join(this.folder, "cards.csv"), "utf8"));
  }

  exported(table) {
    ludus("export", this.study, "--out", join(this.folder, "export"));
    return parseCsv(readFileSync(join(this.folder, "export", `${table}.csv`), "utf8"));
  }

  // Runs a staff action without the page. Gives `result`, or `error`.
  async ask(name, body = {}) {
    const { origin, hash } = new URL(this.address);
    const headers = { Authorization: `Bearer ${hash.split("=")[1]}` };
    const get = async (route, more) =>
      (await fetch(`${origin}/staff/v1/${route}`, { headers, ...more })).json();
    let answer = await get(name, { method: "POST", body: JSON.stringify(body) });
    while (answer.job) answer = await get(`jobs/${answer.job}`);
    return answer;
  }

  // In the dialog that is on top, if there is one.
  async click(name) {
    ++this.clicks;
    await this.button(name).click();
  }

  button(name) {
    const top = this.page.locator("dialog[open]:last-of-type, body:not(:has(dialog[open]))");
    return top.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.page.locator("nav.tabs button", { hasText: name }).click();
  }

  async menu(name) {
    await this.click("Menu");
    await this.page.locator(".menu-items").getByRole("button", { name }).click();
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  // Gives the tab or window that `action` opens, once it has its page.
  async opened(action) {
    const opening = this.page.context().waitForEvent("page");
    await action();
    const other = new Device(await opening);
    await other.page.waitForURL(/^http/);
    return other;
  }

  // Presses a button that opens the browser's file chooser.
  async upload(name, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(name)]);
    await chooser.setFiles(file);
  }

  // Presses a button that saves a file, and gives its path.
  async download(name, folder = this.folder) {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    const file = join(folder, saved.suggestedFilename());
    await saved.saveAs(file);
    return file;
  }

  async start() {
    await this.click("Start the lesson");
    await this.sees("http://127.0.0.1:");
  }

  async pupilsUrl() {
    return (await this.ask("classes")).result.serving.urls[0];
  }

  // `habits` are a ScriptedPupil's.
  async pupil(code, habits) {
    const pupil = new ScriptedPupil(await this.pupilsUrl(), habits);
    assert.equal(await pupil.signIn(code), 200, pupil.reply.error);
    return pupil;
  }

  // A pupil's real browser, on a phone, at the sign-in page or else at `ending`.
  async device(ending = "") {
    const viewport = { width: 390, height: 750 };
    const context = await this.browser.newContext({ viewport, reducedMotion: "reduce" });
    this.contexts.push(context);
    await unguard(context);
    const device = new Device(await context.newPage());
    await device.page.goto((await this.pupilsUrl()) + ending);
    return device;
  }

  // Unlike a pupil's page, this must have no finding of axe-core at all, however slight.
  inspect(name) {
    return super.inspect(name, ["minor", "moderate", "serious", "critical"]);
  }

  // Saves NAME.pdf if LUDUS_SCREENSHOTS names a folder, and gives the text that would be printed.
  async print(name, page = this.page) {
    const folder = process.env.LUDUS_SCREENSHOTS;
    if (folder) await page.pdf({ path: join(folder, `${name}.pdf`), format: "A4" });
    await page.emulateMedia({ media: "print" });
    const text = await page.locator("body").innerText();
    await page.emulateMedia({ media: null });
    return text;
  }
}
