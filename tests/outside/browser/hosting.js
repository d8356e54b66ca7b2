// A real hosted study behind real Caddy, set up by the Caddyfile that is shipped. Both listen on
// loopback alone.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { Device, freePort, ludus, program, unguard } from "./classroom.js";
import { Console } from "./console.js";

// No admin port, no certificate from outside, no change to any trust store, and no UDP.
const testOptions = `{
	admin off
	auto_https off
	skip_install_trust
	ocsp_stapling off
	servers {
		protocols h1 h2
	}
}
`;

async function stop(child) {
  if (child?.kill("SIGKILL")) await once(child, "exit");
}

export class Hosting {
  static async open(test, browser) {
    const made = Object.assign(new Hosting(), { browser, contexts: [], port: 0, log: "" });
    made.folder = mkdtempSync(join(tmpdir(), "ludus-"));
    made.study = join(made.folder, "trial.ludus");
    made.url = `https://127.0.0.1:${await freePort()}`;
    test.after(async () => {
      const shots = process.env.LUDUS_SCREENSHOTS;
      for (const [number, context] of made.contexts.entries()) {
        if (shots)
          await context
            .pages()[0]
            .screenshot({ path: join(shots, `hosted-at-the-end-${number}.png`) });
        await context.close();
      }
      await stop(made.proxy);
      await stop(made.server);
      rmSync(made.folder, { recursive: true });
    });
    ludus("new", made.study, "--seed", "1");
    await made.start();
    await made.startProxy();
    return made;
  }

  async start() {
    this.server = spawn(program, [
      "serve",
      this.study,
      "--port",
      this.port,
      "--public-url",
      this.url,
    ]);
    this.server.stderr.on("data", (line) => (this.log += line));
    this.port = String((await once(this.server.stdout, "data"))[0]).match(/http:\S+:(\d+)/)[1];
  }

  kill() {
    return stop(this.server);
  }

  async startProxy() {
    const [certificate, key, settings] = ["test.crt", "test.key", "Caddyfile"].map((name) =>
      join(this.folder, name),
    );
    const making =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test";
    const names = ["-addext", "subjectAltName=IP:127.0.0.1"];
    execFileSync("openssl", [...making.split(" "), ...names, "-out", certificate, "-keyout", key], {
      stdio: "pipe",
    });
    this.certificate = readFileSync(certificate);
    const site = `${this.url} {\n\tbind 127.0.0.1\n\ttls ${certificate} ${key}`;
    const shipped = readFileSync("packaging/hosting/Caddyfile", "utf8");
    const changed = shipped.replace("ludus.example.org {", site).replace(":8086", `:${this.port}`);
    if (!changed.includes("bind 127.0.0.1"))
      throw new Error("The Caddyfile's site has another name.");
    writeFileSync(settings, testOptions + changed);
    const env = { HOME: this.folder };
    this.proxy = spawn("build/caddy/usr/bin/caddy", ["run", "--config", settings], { env });
    let said = "";
    this.proxy.stderr.on("data", (line) => (said += line));
    while ((await this.fetch(`${this.url}/health`).catch(() => ({}))).status !== 200) {
      if (this.proxy.exitCode !== null) throw new Error(said);
      await setTimeout(100);
    }
  }

  // As much of fetch() as a ScriptedPupil needs, trusting the test's certificate alone.
  async fetch(address, { body, ...options } = {}) {
    const [reply] = await once(
      request(address, { ...options, ca: this.certificate }).end(body),
      "response",
    );
    const content = await text(reply);
    return { status: reply.statusCode, json: () => JSON.parse(content) };
  }

  async page(address, viewport) {
    const context = await this.browser.newContext({
      viewport,
      reducedMotion: "reduce",
      ignoreHTTPSErrors: true,
      timezoneId: "UTC",
    });
    this.contexts.push(context);
    await unguard(context);
    const page = await context.newPage();
    await page.goto(address);
    return page;
  }

  // Opens an invitation in a browser of its own, and chooses a password.
  async accept(link, password = "three long words", look = () => {}) {
    const staff = new Console(await this.page(link, { width: 1280, height: 720 }));
    await staff.page.getByLabel("Password").fill(password);
    await staff.page.getByLabel("The same again").fill(password);
    await look(staff);
    await staff.click("Save it and sign in");
    await staff.page.locator(".door").waitFor({ state: "detached" });
    return staff;
  }

  // A pupil's phone, from the QR code on a card.
  async device(code) {
    return new Device(await this.page(`${this.url}/#code=${code}`, { width: 390, height: 750 }));
  }
}
