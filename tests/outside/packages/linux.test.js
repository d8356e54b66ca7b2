// Each way of installing Ludus on Linux gives a program that needs nothing of the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { parseCsv } from "../browser/classroom.js";
import { built } from "./wine.js";

const run = (program, ...words) =>
  execFileSync(program, words, { encoding: "utf8", stdio: "pipe" });

function newFolder(t) {
  const folder = fs.mkdtempSync(join(tmpdir(), "ludus třída-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

// With the `hidden` folders, and the checkout, empty to it.
function assertRunsAlone(ludus, folder, ...hidden) {
  const script = `
    ludus=$1 && cd "$2" && shift 2
    for folder; do mount -t tmpfs none "$folder"; done
    exec "$ludus" demo --out demo`;
  run("unshare", "-rm", "sh", "-ec", script, "-", ludus, folder, process.cwd(), ...hidden);
  const pupils = parseCsv(fs.readFileSync(join(folder, "demo/export/pupils.csv"), "utf8"));
  assert.equal(pupils.length, 30);
}

test("the Debian package", (t) => {
  const [folder, file] = [newFolder(t), built(/^ludus_.*\.deb$/)];
  assert.match(run("apt-get", "install", "--simulate", "--reinstall", file), /^Inst ludus /m);
  run("dpkg-deb", "--extract", file, folder);
  assertRunsAlone(join(folder, "usr/bin/ludus"), folder);
});

test("a build that is installed with no package", (t) => {
  const folder = newFolder(t);
  run("cmake", "--install", "build", "--prefix", folder);
  assertRunsAlone(join(folder, "bin/ludus"), folder);
});

test("the portable folder, with none of this system's libraries", (t) => {
  const folder = newFolder(t);
  run("tar", "-xf", built(/^ludus-.*-linux\.tar\.gz$/), "-C", folder, "--strip-components=1");
  const lib = join(folder, "lib");
  const loaded = run(join(lib, "loader"), "--library-path", lib, "--list", join(lib, "ludus"));
  const found = [...loaded.matchAll(/=> (.*) \(/g)].map(([, file]) => file);
  assert.ok(found.length > 10);
  assert.deepEqual(
    found.filter((file) => !file.startsWith(lib)),
    [],
  );
  assert.match(fs.readFileSync(join(folder, "licences/SOURCES.txt"), "utf8"), /^glibc /m);
  fs.symlinkSync(join(folder, "ludus"), join(folder, "link"));
  assertRunsAlone(join(folder, "link"), folder, "/usr/share");
});
