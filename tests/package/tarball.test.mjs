// The packed npm package, installed outside the checkout. Each host runs it on its main thread and in a worker.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import { writeFile } from "../support/paths.mjs";
import { run } from "../support/serve.mjs";
import { visit } from "./browser.mjs";
import { TARBALL, copyOf, install, staticHost } from "./host.mjs";

const ANSWERS = { code: "cut-short", counts: { stale: 1 }, lifecycle: "blocked", terminal: true };

const installedApp = () => install(copyOf("tests/package/consumer"));

const expectAnswers = (json) => assert.deepEqual(JSON.parse(json), [ANSWERS, ANSWERS]);
const expectAnswersAt = async (url) => expectAnswers(await visit(url, (page) => page.locator("output:not(:empty)").textContent()));

async function expectAnswersFromStaticHost(dir) {
  await using host = await staticHost(dir);
  await expectAnswersAt(host.url);
}

test("the tarball has the program's version", async () => {
  assert.equal(TARBALL, `${(await run(["--version"])).stdout.trim().replace(" ", "-")}.tgz`);
});

test("each Node.js on PATH that is 20 or later", (t) => {
  const cwd = installedApp();
  const onPath = process.env.PATH.split(path.delimiter).map((dir) => path.join(dir, "node"));
  for (const node of new Set([process.execPath, ...onPath].filter(fs.existsSync).map((file) => fs.realpathSync(file)))) {
    const nodeVersion = execFileSync(node, ["--print", "process.versions.node"], { encoding: "utf8" }).trim();
    const isSupported = parseInt(nodeVersion) >= 20;
    t.diagnostic(`${nodeVersion}: ${isSupported ? "run" : "too old"}`);
    if (isSupported) expectAnswers(execFileSync(node, ["node.js"], { cwd }));
  }
});

test("a plain page, under a strict CSP and a sub-path", async () => {
  const dir = installedApp();
  // With no bundler an import names the file: a worker has no import map.
  const script = path.join(dir, "answers.js");
  writeFile(script, fs.readFileSync(script, "utf8").replace('"runvitals"', '"./node_modules/runvitals/index.js"'));
  await expectAnswersFromStaticHost(dir);
});

test("Vite's production build, under a strict CSP and a sub-path", async () => {
  const root = installedApp();
  await vite.build({ root, base: "./", logLevel: "warn" });
  await expectAnswersFromStaticHost(path.join(root, "dist"));
});

test("Vite's dev server", async (t) => {
  const server = await vite.createServer({ root: installedApp(), logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await expectAnswersAt(server.resolvedUrls.local[0]);
});
