// The packed npm package, installed outside the checkout. Each host runs it on its main thread and in a worker.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import { listen } from "../support/net.mjs";
import { inRepo, scratch, writeFile } from "../support/paths.mjs";
import { run } from "../support/serve.mjs";
import { visit } from "./browser.mjs";

const CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const SUB_PATH = "/team/tools/";
const ANSWERS = { code: "cut-short", counts: { stale: 1 }, lifecycle: "blocked", terminal: true };
const version = (await run(["--version"])).stdout.trim().split(" ")[1];

function installedApp() {
  const dir = scratch();
  fs.cpSync(inRepo("tests/package/consumer"), dir, { recursive: true });
  writeFile(path.join(dir, "package.json"), { type: "module" });
  execFileSync("npm", ["install", "--offline", "--loglevel=error", "--no-audit", "--no-fund", inRepo(`dist/runvitals-${version}.tgz`)], { cwd: dir });
  return dir;
}

const expectAnswers = (json) => assert.deepEqual(JSON.parse(json), [ANSWERS, ANSWERS]);
const expectAnswersAt = async (url) => expectAnswers(await visit(url, (page) => page.locator("output:not(:empty)").textContent()));

async function expectAnswersFromStaticHost(t, dir) {
  const server = http.createServer((request, response) => {
    const file = path.join(dir, request.url.slice(SUB_PATH.length) || "index.html");
    if (!request.url.startsWith(SUB_PATH) || !fs.existsSync(file)) return response.writeHead(404).end();
    const type = file.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(200, { "content-type": type, "content-security-policy": CSP }).end(fs.readFileSync(file));
  });
  const { port, close } = await listen(server);
  t.after(close);
  await expectAnswersAt(`http://127.0.0.1:${port}${SUB_PATH}`);
}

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

test("a plain page, under a strict CSP and a sub-path", async (t) => {
  const dir = installedApp();
  // With no bundler an import names the file: a worker has no import map.
  const script = path.join(dir, "answers.js");
  writeFile(script, fs.readFileSync(script, "utf8").replace('"runvitals"', '"./node_modules/runvitals/index.js"'));
  await expectAnswersFromStaticHost(t, dir);
});

test("Vite's production build, under a strict CSP and a sub-path", async (t) => {
  const root = installedApp();
  await vite.build({ root, base: "./", logLevel: "warn" });
  await expectAnswersFromStaticHost(t, path.join(root, "dist"));
});

test("Vite's dev server", async (t) => {
  const server = await vite.createServer({ root: installedApp(), logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await expectAnswersAt(server.resolvedUrls.local[0]);
});
