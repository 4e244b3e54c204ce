// The table, its filters, and live changes.
import AxeBuilder from "@axe-core/playwright";
import { MODES, expect, test } from "../support/console.mjs";
import { fixture, scratchFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";

const keysOf = (ui) => ui.rows.evaluateAll((rows) => rows.map((row) => row.dataset.key.replace("agent:main:", "")));

test("with no OpenClaw it is a labelled demo with every status", async ({ open }) => {
  const ui = await open.served([]);
  await expect(ui.notice("demo")).toContainText("made up");
  const statuses = await ui.statuses();
  expect([...new Set(statuses)].sort().join(" ")).toBe("blocked done failed idle killed queued running stale timeout unknown");
  await expect(ui.page.locator("#console .console")).toHaveAttribute("lang", "en");
  expect(await ui.page.evaluate(() => document.querySelector("table"))).toBeNull();
});

test("a saved listing shows each case's badge and a reason", async ({ open }) => {
  const { now, cases } = fixture("verdicts.json");
  const ui = await open.served([scratchFile({ ts: now, sessions: cases.map(({ row }) => row) })]);
  for (const { row, expect: { status } } of cases) await ui.expectStatus(row.key, status);
  await expect(ui.row("agent:main:cron:digest")).toContainText(/the gateway confirms that nothing is\. Last active .20 hours ago/);
  await expect(ui.row("agent:main:api")).toContainText("probably");
  await expect(ui.row("agent:main:goal")).toContainText("Need the VPN code");
  await expect(ui.notice("age")).toContainText("saved listing");
});

test("counts and search filter, and say when they hide a finding", async ({ open }) => {
  const rows = [idleRow("fine", "done", 1, { label: "Weekly Report" }), idleRow("broken", "blocked", 5), idleRow("orphan", "running", 60)];
  const ui = await open.served([scratchFile(rows)]);
  await expect.poll(() => keysOf(ui)).toEqual(["orphan", "broken", "fine"]);
  await expect(ui.chip("stale")).toHaveText("Stale 1");

  await ui.chip("stale").click();
  await expect(ui.chip("stale")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => keysOf(ui)).toEqual(["orphan"]);
  await expect(ui.page.getByText(/filters hide .1. session that needs attention/)).toBeVisible();
  await ui.chip("done").click();
  await ui.page.getByRole("searchbox").fill("report weekly");
  await expect.poll(() => keysOf(ui)).toEqual(["fine"]);
  await ui.page.getByRole("searchbox").fill("nothing like this");
  await expect(ui.page.getByText("No session matches")).toBeVisible();

  await ui.page.getByRole("button", { name: "Clear filters" }).click();
  await expect(ui.rows).toHaveCount(3);
  await expect(ui.page.getByRole("searchbox")).toHaveValue("");
});

test("a long list is drawn in steps, and searched whole", async ({ open }) => {
  const ui = await open.served([scratchFile(Array.from({ length: 1200 }, (_, index) => idleRow(`s${index}`, "done", index)))]);
  await expect(ui.rows).toHaveCount(250);
  await expect(ui.chip("done")).toHaveText("Done 1,200");
  await ui.page.getByRole("button", { name: "Show more" }).click();
  await expect(ui.rows).toHaveCount(500);
  await ui.page.getByRole("searchbox").fill("s1199");
  await expect.poll(() => keysOf(ui)).toEqual(["s1199"]);
});

test("a gateway's text stays text", async ({ open }) => {
  const markup = '<img src="x"><b>bold</b> { $count }';
  const ui = await open.served([scratchFile([idleRow("a", "failed", 1, { label: markup, lastRunError: markup }), idleRow("b", markup, 1)])]);
  for (const key of ["agent:main:a", "agent:main:b"]) await expect(ui.row(key)).toContainText(markup);
  await expect(ui.rows.locator("img, b")).toHaveCount(0);
});

for (const mode of MODES) {
  test(`${mode}: a change arrives with no reload, and keeps the focus and the row's element`, async ({ open }) => {
    const gateway = await scriptedGateway([idleRow("first", "done", 1), idleRow("second", "done", 2)]);
    const ui = await open.gateway(mode, gateway.url, SECRET);
    await ui.expectOutlook("all-clear");
    await ui.page.getByRole("searchbox").fill("main");
    const element = await ui.row("agent:main:second").elementHandle();

    gateway.change(idleRow("second", "running", 60));
    await ui.expectStatus("agent:main:second", "stale");
    await ui.expectOutlook("attention");
    expect(await keysOf(ui)).toEqual(["second", "first"]);
    await ui.expectStatus("agent:main:first", "done");
    expect(await element.evaluate((row) => row.isConnected)).toBe(true);
    await expect(ui.page.getByRole("searchbox")).toBeFocused();
    await gateway.close();
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`${colorScheme}: axe finds nothing, and a phone needs no sideways scroll`, async ({ open, site }) => {
    const form = await open.at(site.url(), { colorScheme });
    const gateway = await scriptedGateway();
    await form.connect(gateway.url, "wrong");
    await expect(form.doctor).toBeVisible();
    const demo = await open.served(["--demo"], {}, { colorScheme });
    await expect(demo.rows.first()).toBeVisible();
    const preview = await open.at(site.url(), { colorScheme });
    await preview.drop({ "sessions.json": JSON.stringify([idleRow("orphan", "running", 60)]) });
    await expect(preview.rows).toHaveCount(1);
    await preview.page.getByRole("button", { name: "Open a file" }).click();
    await preview.page.getByText("Export", { exact: true }).click();
    for (const { page } of [form, demo, preview]) {
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      await page.setViewportSize({ width: 375, height: 700 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
    await gateway.close();
  });
}
