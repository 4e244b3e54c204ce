// A real gateway and a NanoClaw folder in one console.
import { TOKEN } from "../lab/config.mjs";
import { ORPHAN } from "../lab/seed.mjs";
import { claimed, nanoclaw, secondsAgo } from "../support/nanoclaw.mjs";
import { scratchFile } from "../support/paths.mjs";
import { expect, test } from "./fixtures.mjs";

test("both are shown and filtered apart, and the folder stays live when the gateway dies", async ({ open, gateway }) => {
  const host = nanoclaw({ later: true });
  // The same key as one of the gateway's.
  host.put(ORPHAN, { running: true, heartbeat: secondsAgo(1), tool: "Bash", messages: [claimed(20)] });
  const sources = [{ name: "office", url: gateway.url, token: TOKEN }, { name: "family", path: host.dir }];
  const ui = await open.served(["--config", scratchFile({ version: 1, sources }), "--allow-actions"], {}, { viewport: { width: 1500, height: 900 } });
  const link = (name) => ui.page.locator(`[data-source=${name}] [data-link]`);
  const twin = (name) => ui.row(ORPHAN).filter({ hasText: name });
  await expect(link("office")).toHaveAttribute("data-link", "live");
  await expect(twin("office").locator("[data-status]")).toHaveAttribute("data-status", "stale");
  await expect(twin("family").locator("[data-status]")).toHaveAttribute("data-status", "running");
  await twin("office").click();
  await expect(ui.button("Reset")).toBeVisible();

  await gateway.kill();
  await expect(link("office")).toHaveAttribute("data-link", "down");
  await expect(ui.doctor).toContainText("office");
  await expect(ui.page.locator("[data-outlook]")).toContainText("There may be more");
  await expect(twin("office")).toHaveClass(/frozen/);
  await expect(ui.button("Reset")).toHaveCount(0);

  host.put("sess-woken", { running: true, messages: [claimed(7200, { tries: 2 })] });
  host.wake("sess-woken", secondsAgo(52));
  await expect(ui.row("sess-woken").locator("[data-flag=starting]")).toBeVisible();
  await ui.expectStatus("sess-woken", "stale");
  await expect(link("family")).toHaveAttribute("data-link", "on-disk");
  await ui.row("sess-woken").click();
  await expect(ui.detail).toContainText(/host is due to stop it.*Retry .3. of .5/);
  await expect(ui.detail).toContainText(/Message claimed.*Last heartbeat.*Retries/);
  await ui.page.screenshot({ path: test.info().outputPath("several.png") });

  await ui.button("Filter").click();
  await ui.button(/Only .family/, ui.page.getByRole("group", { name: "Source" })).click();
  await expect(ui.rows).toHaveCount(2);
  await gateway.start();
  await expect(link("office")).toHaveAttribute("data-link", "live");
});
