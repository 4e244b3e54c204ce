// The table, its filters, and live changes.
import { MODES, expect, test } from "../support/console.mjs";
import { fixture, scratchFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";

const TALL = { viewport: { width: 1280, height: 4000 } };
const finished = (count) => Array.from({ length: count }, (_, index) => idleRow(`s${index}`, "done", index + 1));

test("with no OpenClaw it is a labelled demo with every status", async ({ open }) => {
  const ui = await open.served([], {}, TALL);
  await expect(ui.notice("demo")).toContainText("made up");
  const statuses = await ui.statuses();
  expect([...new Set(statuses)].sort().join(" ")).toBe("blocked done failed idle killed queued running stale timeout unknown");
  await expect(ui.page.locator("#console .console")).toHaveAttribute("lang", "en");
  expect(await ui.page.evaluate(() => document.querySelector("[role=grid]"))).toBeNull();
});

test("a saved listing shows each case's badge and a reason", async ({ open }) => {
  const { now, cases } = fixture("verdicts.json");
  const ui = await open.served([scratchFile({ ts: now, sessions: cases.map(({ row }) => row) })], {}, TALL);
  for (const { row, expect: { status } } of cases) await ui.expectStatus(row.key, status);
  await expect(ui.row("agent:main:cron:digest")).toContainText(/the gateway confirms that nothing is\. Last active .20 hours ago/);
  await expect(ui.row("agent:main:api")).toContainText("probably");
  await expect(ui.row("agent:main:goal")).toContainText("Need the VPN code");
  await expect(ui.notice("age")).toContainText("saved listing");
});

test("counts and search filter, and say when they hide a finding", async ({ open }) => {
  const rows = [idleRow("fine", "done", 1, { label: "Weekly Report" }), idleRow("broken", "blocked", 5), idleRow("orphan", "running", 60)];
  const ui = await open.served([scratchFile(rows)]);
  await expect.poll(ui.keys).toEqual(["orphan", "broken", "fine"]);
  await expect(ui.chip("stale")).toHaveText("Stale 1");

  await ui.chip("stale").click();
  await expect(ui.chip("stale")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(ui.keys).toEqual(["orphan"]);
  await expect(ui.page.getByText(/filters hide .1. session that needs attention/)).toBeVisible();
  await expect(ui.chip("done")).toHaveCount(0);
  await ui.button("Filter").click();
  await ui.chip("done").click();
  await ui.page.keyboard.press("Escape");
  await expect(ui.chip("done")).toHaveAttribute("aria-pressed", "true");
  await expect(ui.row("agent:main:fine").locator("[data-column=reason]")).toBeEmpty();
  await ui.search.fill("report weekly");
  await expect.poll(ui.keys).toEqual(["fine"]);
  await ui.search.fill("nothing like this");
  await expect(ui.page.getByText("No session matches")).toBeVisible();

  await ui.page.getByRole("button", { name: "Clear filters" }).click();
  await expect(ui.rows).toHaveCount(3);
  await expect(ui.search).toHaveValue("");
});

test("100,000 sessions put under 200 rows in the page, and every one can be reached", async ({ open }) => {
  const ui = await open.served([scratchFile(finished(100_000))], {}, TALL);
  await expect(ui.grid).toHaveAttribute("aria-rowcount", "100001");
  const expectFewRows = async () => expect(await ui.page.getByRole("row").count()).toBeLessThan(200);
  await expectFewRows();
  await ui.grid.press("End");
  await expect(ui.row("agent:main:s99999")).toBeInViewport();
  await expectFewRows();
  await ui.search.fill("s54321");
  await expect.poll(ui.keys).toEqual(["s54321"]);
  await expect(ui.rows).toBeInViewport();
});

test("sorting, exclusions and the open session live in the URL", async ({ open }) => {
  const named = (name, label) => idleRow(name, "done", 1, { label, kind: "direct" });
  const rows = [named("a", "Zebra"), named("b", "Äpfel 10"), named("c", "Äpfel 9"), idleRow("cron:job", "running", 60)];
  const ui = await open.served([scratchFile(rows)]);
  await ui.button("Session").click();
  await expect.poll(ui.keys).toEqual(["cron:job", "c", "b", "a"]);
  await ui.button("Session").click();
  await ui.button("Filter").click();
  await ui.button(/Exclude .cron/).click();
  await ui.page.keyboard.press("Escape");
  await ui.row("agent:main:b").click();
  await expect(ui.page).toHaveURL(/\?not-kind=cron&sort=-name&session=agent%3Amain%3Ab$/);

  await ui.page.reload();
  await expect.poll(ui.keys).toEqual(["a", "b", "c"]);
  await expect(ui.notice("hidden")).toBeVisible();
  await expect(ui.detail).toContainText("Äpfel 10");
  await ui.button("Remove this filter").click();
  await expect(ui.rows).toHaveCount(4);
});

test("the orphans of one job fold into a group, which a search unfolds", async ({ open }) => {
  const orphans = Array.from({ length: 17 }, (_, run) => idleRow(`cron:digest:run:${run}`, "running", 60 + run, { label: "Digest" }));
  const ui = await open.served([scratchFile([...orphans, idleRow("fine", "done", 1)])], {}, TALL);
  const group = ui.page.locator("[data-group]");
  await expect(group).toContainText(/17. similar sessions.*Digest.*agent:main:cron:digest:run:\*/);
  await expect.poll(ui.keys).toEqual(["fine"]);
  await group.click();
  await expect(ui.rows).toHaveCount(18);
  await group.click();
  await ui.search.fill("run:16");
  await expect.poll(ui.keys).toEqual(["cron:digest:run:16"]);
});

test("rows that arrive above leave the scroll, the selection and the focus where they were", async ({ open }) => {
  const gateway = await scriptedGateway(finished(300));
  const ui = await open.gateway("served", gateway.url, SECRET);
  await ui.expectOutlook("all-clear");
  for (let page = 0; page < 6; page++) await ui.grid.press("PageDown");
  await ui.grid.press("x");
  const row = ui.row("agent:main:s59");
  const { y } = await row.boundingBox();

  for (const name of ["new-a", "new-b", "s55"]) gateway.change(idleRow(name, "blocked", 0));
  await expect(ui.chip("blocked")).toHaveText("Blocked 3");
  await expect.poll(async () => Math.abs((await row.boundingBox()).y - y)).toBeLessThan(2);
  await expect(row).toHaveAttribute("aria-selected", "true");
  await expect(ui.grid).toBeFocused();
  await expect(ui.grid).toHaveAttribute("aria-activedescendant", await row.getAttribute("id"));
  await gateway.close();
});

test("a gateway's text stays text", async ({ open }) => {
  const markup = '<img src="x"><b>bold</b> { $count }';
  const ui = await open.served([scratchFile([idleRow("a", "failed", 1, { label: markup, lastRunError: markup }), idleRow("b", markup, 1)])]);
  for (const key of ["agent:main:a", "agent:main:b"]) await expect(ui.row(key)).toContainText(markup);
  await ui.row("agent:main:a").click();
  await expect(ui.detail).toContainText(markup);
  await expect(ui.rows.or(ui.detail).locator("img, b")).toHaveCount(0);
});

for (const mode of MODES) {
  test(`${mode}: a change arrives with no reload, and keeps the focus and the row's element`, async ({ open }) => {
    const gateway = await scriptedGateway([idleRow("first", "done", 1), idleRow("second", "done", 2)]);
    const ui = await open.gateway(mode, gateway.url, SECRET);
    await ui.expectOutlook("all-clear");
    await ui.search.fill("main");
    const element = await ui.row("agent:main:second").elementHandle();

    gateway.change(idleRow("second", "running", 60));
    await ui.expectStatus("agent:main:second", "stale");
    await ui.expectOutlook("attention");
    expect(await ui.keys()).toEqual(["second", "first"]);
    await ui.expectStatus("agent:main:first", "done");
    expect(await element.evaluate((row) => row.isConnected)).toBe(true);
    await expect(ui.search).toBeFocused();
    await gateway.close();
  });
}

test("a healthy row shows its channel, run length, tokens and cost, and no sentence", async ({ open }) => {
  const endedAt = Date.now() - 60_000;
  const used = { channel: "telegram", startedAt: endedAt - 120_000, endedAt, totalTokens: 27_955, estimatedCostUsd: 0.084165 };
  const live = { hasActiveRun: true, activeRunIds: ["r"], startedAt: endedAt - 120_000, totalTokens: 0, estimatedCostUsd: "free" };
  const ui = await open.served([scratchFile({ ts: Date.now(), sessions: [idleRow("used", "done", 1, used), idleRow("live", "running", 1, live)] })]);
  const summary = (name) => ui.row(`agent:main:${name}`).locator("[data-column=reason]");
  await expect(summary("used")).toHaveText(/^Ran for .2 minutes. · .27,955. tokens · \$0\.084$/);
  await expect(summary("live")).toHaveText(/^Running for .3 minutes.$/);
  await ui.search.fill("telegram");
  await expect(ui.rows).toHaveText([/agent:main:usedtelegram/]);
});
