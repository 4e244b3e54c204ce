// The program carries its page, wherever it is and however it was built.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { test } from "node:test";
import { inRepo, scratch } from "../support/paths.mjs";
import { PROGRAM } from "../support/serve.mjs";
import { visit } from "./browser.mjs";

const PROGRAMS = { "dist/runvitals": PROGRAM, "what `cargo install --git` built": inRepo("target/install/bin/runvitals") };
const SITE_FILES = fs.readdirSync(inRepo("dist/web"), { recursive: true }).filter((name) => /\.(ftl|css|svg|html)$/.test(name));

for (const [name, program] of Object.entries(PROGRAMS)) {
  test(`${name}, copied elsewhere, serves a working console`, { timeout: 60_000 }, async (t) => {
    const dir = scratch();
    const copy = path.join(dir, "runvitals");
    fs.copyFileSync(program, copy);
    const server = spawn(copy, ["serve", "--demo", "--no-open", "--port", "0"], { cwd: dir, env: { HOME: dir } });
    t.after(() => server.kill());
    const [link] = await once(readline.createInterface(server.stdout), "line");

    await visit(link, (page) => page.locator("#console [data-finding=stale]").first().waitFor());
    for (const file of SITE_FILES) {
      const served = await fetch(new URL(file, link));
      assert.equal(await served.text(), fs.readFileSync(inRepo(`dist/web/${file}`), "utf8"), file);
    }
  });
}
