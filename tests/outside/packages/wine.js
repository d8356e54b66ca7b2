// A new Windows, under Wine, whose user and working folder have an accent and a space in their names.

import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

// Debian's own `wine` complains on standard error that it has no 32-bit part.
const tools = "/usr/lib/wine";

export const built = (pattern) =>
  resolve(
    "build",
    readdirSync("build").findLast((name) => pattern.test(name)),
  );

export class Wine {
  constructor() {
    this.top = mkdtempSync(join(tmpdir(), "ludus-"));
    this.folder = join(this.top, "třída 7B");
    mkdirSync(this.folder);
    this.home = join(this.top, "wine/drive_c/users/Åsa Öberg");
    this.installed = join(this.home, "AppData/Local/Programs/Ludus");
    this.program = join(this.installed, "ludus.exe");
    // Wine hands a page to this, in place of a browser.
    this.opened = join(this.top, "opened");
    writeFileSync(join(this.top, "xdg-open"), `#!/bin/sh\necho "$1" >>${this.opened}\n`, {
      mode: 0o755,
    });
    this.options = {
      cwd: this.folder,
      encoding: "utf8",
      env: {
        HOME: this.top,
        LC_ALL: "C.UTF-8",
        PATH: `${this.top}:${process.env.PATH}`,
        USER: "Åsa Öberg",
        WINEDEBUG: "-all",
        // Or it would offer to download two of these, and write menu entries.
        WINEDLLOVERRIDES: "mscoree,mshtml=;winemenubuilder.exe=d",
        WINEPREFIX: join(this.top, "wine"),
      },
    };
    // Its services keep the streams of the program that starts them, so they start here, with none.
    const quiet = { ...this.options, stdio: "ignore" };
    mkdirSync(quiet.env.WINEPREFIX);
    spawnSync(join(tools, "wineserver"), ["--persistent=600"], quiet);
    spawnSync(join(tools, "wine64"), ["winecfg", "-v", "win10"], quiet);
    this.run("reg", "add", "HKCR\\.html", "/d", "htmlfile");
  }

  run(...words) {
    return spawnSync(join(tools, "wine64"), words, { ...this.options, timeout: 200_000 });
  }

  start(...words) {
    return spawn(join(tools, "wine64"), words, this.options);
  }

  // Ends the programs of this Windows, and of no other.
  close() {
    for (const order of ["--kill", "--wait"])
      spawnSync(join(tools, "wineserver"), [order], this.options);
    rmSync(this.top, { recursive: true });
  }
}
