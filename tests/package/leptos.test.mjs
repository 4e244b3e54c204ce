// Our components as the dependency of another Leptos app: ui/examples/leptos.rs, which xtask has built.
import path from "node:path";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { writeFile } from "../support/paths.mjs";
import { visit } from "./browser.mjs";
import { copyOf, staticHost } from "./host.mjs";

test("a Leptos app draws the console, hears its events and passes a session on to a badge", async () => {
  const app = copyOf("target/bindings/leptos-app");
  writeFile(path.join(app, "index.html"), '<!doctype html><title>App</title><script type="module" src="start.js"></script>');
  writeFile(path.join(app, "start.js"), 'import init from "./leptos.js"; await init({ module_or_path: "leptos_bg.wasm" });');
  await using host = await staticHost(app);
  await visit(host.url, async (page) => {
    const [rows, badge] = [page.locator("[data-key]"), page.locator(".lone")];
    await expect(rows).toHaveCount(4, { timeout: 15_000 });
    await expect(badge).toHaveCount(0);
    await rows.filter({ hasText: "Morning digest" }).click();
    await expect(badge).toContainText(/^Stale.*2 hours ago/);
    await page.keyboard.press("Escape");
    await expect(badge).toHaveCount(0);
  });
});
