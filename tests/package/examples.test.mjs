// Each example, with the packed tarball, under a strict CSP and a sub-path.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { test } from "node:test";
import { expect as base } from "@playwright/test";
import * as vite from "vite";
import { inRepo } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { visit } from "./browser.mjs";
import { TARBALL, copyOf, install, staticHost } from "./host.mjs";

const expect = base.configure({ timeout: 15_000 });
const manifestIn = (dir) => JSON.parse(fs.readFileSync(path.join(dir, "package.json"), "utf8"));

/** It borrows the workspace's packages, so those must be the versions that it asks for. */
function installed(name) {
  const dir = path.join(copyOf("examples", { borrows: true }), name);
  const { dependencies, devDependencies } = manifestIn(dir);
  const offered = { ...manifestIn(inRepo("")).devDependencies, runvitals: `file:../../dist/${TARBALL}` };
  for (const [wanted, version] of Object.entries({ ...dependencies, ...devDependencies })) assert.equal(version, offered[wanted], wanted);
  return install(dir);
}

async function works(page) {
  await expect(page.locator("runvitals-badge [data-status]")).toHaveText(["Stale", "Blocked", "Running", "Done"]);
  await page.locator("[data-key='agent:support:main']").click();
  await expect(page.locator("p > output")).toHaveText("Support inbox");
  await page.locator("runvitals-console").evaluate((element) => (element.lang = "fr"));
  await expect(page.locator(".console")).toHaveAttribute("lang", "fr");
}

test("the plain example", async () => {
  await using host = await staticHost(path.dirname(installed("plain")));
  await visit(`${host.url}plain/`, works);
});

test("the node example follows a gateway, and keeps its secret", async (t) => {
  await using gateway = await scriptedGateway([idleRow("orphan", "running", 60), idleRow("fine", "done", 5)]);
  const env = { OPENCLAW_GATEWAY_URL: gateway.url, OPENCLAW_GATEWAY_TOKEN: SECRET, PORT: "0" };
  const server = spawn(process.execPath, ["server.js"], { cwd: installed("node"), env, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [url] = await once(readline.createInterface(server.stdout), "line");
  await visit(url, async (page) => {
    await expect(page.locator("[data-key] [data-status]")).toHaveText(["Stale", "Done"]);
    gateway.change(idleRow("orphan", "done", 0));
    await expect(page.locator("[data-key] [data-status]")).toHaveText(["Done", "Done"]);
  });
  for (const path of ["", "api/sessions"]) assert.ok(!(await (await fetch(url + path)).text()).includes(SECRET));
});

for (const name of ["react", "vue"]) {
  test(`the production build of the ${name} example`, async () => {
    const root = installed(name);
    await vite.build({ root, logLevel: "error", build: { reportCompressedSize: false } });
    await using host = await staticHost(path.join(root, "dist"));
    await visit(host.url, works);
  });
}

test("the react example on Vite's dev server", async (t) => {
  // A build has left this at "production".
  delete process.env.NODE_ENV;
  const server = await vite.createServer({ root: installed("react"), logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await visit(server.resolvedUrls.local[0], works);
});
