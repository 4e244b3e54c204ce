// The History view, and the marks that `serve` shares among browsers.
import fs from "node:fs";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/console.mjs";
import { endedRow, gatewayWithPast, home } from "../support/history.mjs";
import { writeFile } from "../support/paths.mjs";
import { idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { serve } from "../support/serve.mjs";

const KEY = "agent:main:broken";
const events = (ui, part) => ui.page.locator(`[data-events=${part}] [data-event]`);
const counts = (ui) => ui.page.locator("[data-series] b");

test("it shows a failure that a later run hid, what fails most, and what is new since the last look", async ({ open }, testInfo) => {
  await using gateway = await gatewayWithPast();
  const { env, recorded } = home();
  const ui = await open.served([gateway.url], { env }, { tab: "history" });
  await expect(counts(ui)).toHaveText(["2", "2", "1"]);
  await expect(events(ui, "new")).toHaveText([/Invoice export.* failed.*<b>exit<\/b>/, /Night shift.* gave no usable answer/, /Invoice export/]);
  await expect(ui.page.locator(".failing li")).toHaveText([/Invoice export.*2.* failures/, /Night shift.*1.* failure/]);
  await ui.page.locator("[data-span=day]").click();
  await expect(counts(ui)).toHaveText(["2", "1", "1"]);

  await ui.show("sessions");
  await expect(ui.rows).toHaveCount(1);
  await expect(ui.page.locator(".chart")).toHaveCount(0);
  gateway.change(endedRow("broken", "failed", "b", Date.now(), { lastRunError: "HTTP 500" }));
  await recorded(({ findings }) => findings.length);
  gateway.dropConnections();
  await recorded(({ gaps }) => gaps[0]?.endedAt);
  await ui.show("history");
  await expect(events(ui, "new")).toHaveText([/The source could not be read/, /broken.* failed.*Still open.*HTTP 500/]);
  await expect(events(ui, "earlier")).toHaveCount(2);

  for (const width of [1280, 375]) {
    await ui.page.setViewportSize({ width, height: 1000 });
    await ui.page.screenshot({ path: testInfo.outputPath(`history-${width}.png`) });
    expect(await ui.page.locator(".scroller").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
  expect((await new AxeBuilder({ page: ui.page }).setLegacyMode().analyze()).violations).toEqual([]);
  await events(ui, "earlier").getByRole("button", { name: /Night shift/ }).click();
  await expect(ui.detail).toContainText("agent:main:overnight");
});

test("a browser's own marks carry over, and every browser of either serve shares them", async ({ open }) => {
  await using gateway = await scriptedGateway([idleRow("broken", "blocked", 1, { startedAt: 1 })]);
  const { env, recorded } = home();
  await using first = await serve([gateway.url], { env });
  const other = await open.served([gateway.url], { env });
  await other.expectOutlook("attention");

  const stored = [`runvitals.marks.${gateway.url}`, `{"version":1,"findings":{"${KEY}":{"signature":" 1 blocked","mark":"acknowledged","told":true}}}`];
  const prepare = (page) => page.addInitScript(([key, marks]) => (localStorage[key] ??= marks), stored);
  const ui = await open.at(first.link, { prepare });
  await other.expectOutlook("set-aside");
  await recorded(({ findings }) => findings[0].acknowledgedAt);

  await other.row(KEY).click();
  await other.button("Raise again", other.detail).click();
  await ui.expectOutlook("attention");
  await ui.page.reload();
  await ui.expectOutlook("attention");
  expect((await recorded()).findings[0].acknowledgedAt).toBe(null);

  await other.page.route("**/api/marks", (route) => route.fulfill({ status: 503 }));
  await other.button("Acknowledge", other.detail).click();
  await expect(other.page.getByText("could not be saved")).toBeVisible();
  await other.expectOutlook("attention");
});

test("a damaged database is kept and told of, and the history is read again from the gateway", async ({ open }) => {
  await using gateway = await gatewayWithPast();
  const { env, file } = home();
  writeFile(file, "not a database ".repeat(100));
  const ui = await open.served([gateway.url], { env }, { tab: "history" });
  await expect(ui.notice("database")).toContainText("history.sqlite.damaged-");
  await expect(counts(ui)).toHaveText(["2", "2", "1"]);

  const [kept] = fs.globSync(path.join(path.dirname(file), "history.sqlite.damaged-*[0-9]"));
  expect(fs.statSync(kept).size).toBe(1500);
  fs.rmSync(kept);
  await expect(ui.notice("database")).toHaveCount(0);
});
