// From the packed tarballs to a real gateway's findings, with no Rust.
import { spawn } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";
import { installPacked } from "../support/npx.mjs";
import { expect, test } from "./fixtures.mjs";

test("npx runvitals serve finds the local gateway and shows its findings", async ({ page, gateway }) => {
  const { cwd, env } = installPacked();
  const args = ["runvitals", "serve", "--no-open", "--port", "0"];
  // In a group of its own, which gets the signal as it would get Ctrl+C at a terminal.
  const npx = spawn("npx", args, { cwd, env: { ...env, OPENCLAW_STATE_DIR: gateway.stateDir }, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(npx, "close");
  try {
    const [link] = await once(readline.createInterface(npx.stdout), "line");
    await page.goto(link);
    await expect(page.locator("[data-link=live]").first()).toBeVisible();
    await expect(page.locator("[data-finding=stale]", { hasText: "Nightly digest" }).first()).toBeVisible();
    await page.screenshot({ path: test.info().outputPath("npx.png") });
  } finally {
    process.kill(-npx.pid, "SIGINT");
    await closed;
  }
});
