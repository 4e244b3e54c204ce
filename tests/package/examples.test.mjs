// Each example, with the packed tarball, under a strict CSP and a sub-path.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { expect as base } from "@playwright/test";
import * as vite from "vite";
import { inRepo } from "../support/paths.mjs";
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
