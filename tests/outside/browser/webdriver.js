// Firefox and WebKit, through the W3C's WebDriver. Playwright drives only its own builds of them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually, freePort } from "./classroom.js";

export const engines = {
  Firefox: {
    command: (port) => [process.env.GECKODRIVER, "--host", "127.0.0.1", "--port", port],
    pointer: "touch",
    capabilities: {
      "moz:firefoxOptions": {
        args: ["--headless"],
        // So that it looks up none of its maker's servers.
        prefs: { "network.dns.disabled": true, "ui.prefersReducedMotion": 1 },
      },
    },
  },
  WebKit: {
    command: (port) => [
      ...["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1200x24"],
      ...["WebKitWebDriver", `--port=${port}`],
    ],
    // With no graphics card its drawing library sometimes aborts. Safari draws with another.
    env: { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
    // Its driver has no touch.
    pointer: "mouse",
    capabilities: {},
  },
};

export const keys = { Enter: "\uE007", ArrowLeft: "\uE012", ArrowRight: "\uE014", Space: " " };

// Notes what a test needs to know of a page, and takes away the guard against a second tap.
function watchPage() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => window.errors.push(event.blockedURI));
  const fetch = window.fetch;
  window.fetch = async (...call) => {
    const response = await fetch(...call);
    if (String(call[0]).startsWith("v1/"))
      window.shown = (await response.clone().json()).screen ?? window.shown;
    return response;
  };
  const wait = window.setTimeout;
  window.setTimeout = (action, ms) => wait(action, ms > 2000 ? ms : ms / 100);
  window.unguarding = new MutationObserver(() => {
    if (document.body.classList.contains("guarded")) document.body.classList.remove("guarded");
  });
  document.body.classList.remove("guarded");
  window.unguarding.observe(document.body, { attributeFilter: ["class"] });
}

// The middle of the last such element that can be pressed, once it is in view.
function middleOf(selector, text) {
  // A picture moves what is below it as it arrives.
  if ([...document.images].some((image) => !image.complete)) return undefined;
  const found = [...document.querySelectorAll(selector)].findLast(
    (one) => one.getClientRects().length > 0 && !one.disabled && one.textContent.includes(text),
  );
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

export class Browser {
  constructor(name) {
    Object.assign(this, { name, ...engines[name], home: mkdtempSync(join(tmpdir(), "ludus-")) });
  }

  async start() {
    const { name, home, capabilities } = this;
    const port = await freePort();
    const [program, ...words] = this.command(port);
    const env = { ...process.env, ...this.env, HOME: home, TMPDIR: home, XDG_CACHE_HOME: home };
    this.driver = spawn(program, words, { detached: true, stdio: "ignore", env });
    this.url = `http://127.0.0.1:${port}`;
    await eventually(() => fetch(`${this.url}/status`).catch(() => false), `${name}'s driver`);
    const session = await this.call("session", { capabilities: { alwaysMatch: capabilities } });
    this.url += `/session/${session.sessionId}`;
  }

  async close() {
    await fetch(this.url, { method: "DELETE" }).catch(() => {});
    process.kill(-this.driver.pid);
    await once(this.driver, "exit");
    rmSync(this.home, { recursive: true, maxRetries: 5 });
  }

  async call(route, body) {
    const method = body ? "POST" : "GET";
    const reply = await fetch(`${this.url}/${route}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    assert.ok(reply.ok, `${route}: ${value?.error} ${value?.message}`);
    return value;
  }

  run(inPage, ...args) {
    return this.call("execute/sync", { script: `return (${inPage})(...arguments)`, args });
  }

  until(inPage, ...args) {
    return eventually(() => this.run(inPage, ...args), `${inPage} ${args}`);
  }

  async open(url, size) {
    await this.call("window/rect", size);
    await this.call("url", { url });
    await this.until((width) => outerWidth === width && innerWidth > width - 50, size.width);
    await this.run(watchPage);
  }

  sees(text) {
    return this.until((text) => document.body.innerText.includes(text), text);
  }

  find(selector, text = "") {
    return this.until(middleOf, selector, text);
  }

  // Presses at the first point, and lifts at the last.
  touch(first, ...rest) {
    const moveTo = (duration) => (point) => ({ type: "pointerMove", duration, ...point });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [moveTo(0)(first), down, ...rest.map(moveTo(50)), up];
    const parameters = { pointerType: this.pointer };
    return this.call("actions", {
      actions: [{ type: "pointer", id: "hand", parameters, actions }],
    });
  }

  async tap(selector, text) {
    await this.touch(await this.find(selector, text));
  }

  key(...actions) {
    return this.call("actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  type(text) {
    const strokes = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return this.key(...[...text].flatMap(strokes));
  }

  // Saves the window if LUDUS_SCREENSHOTS names a folder.
  async inspect(name) {
    const folder = process.env.LUDUS_SCREENSHOTS;
    if (folder)
      writeFileSync(
        join(folder, `${this.name}-${name}.png`),
        await this.call("screenshot"),
        "base64",
      );
    const overflow = await this.run(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(overflow <= 0, `${name} is wider than the window`);
    assert.deepEqual(await this.run(() => window.errors), []);
  }
}
