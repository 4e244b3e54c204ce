// The overview: every finding, its cause and its next step. crates/view tests the order and the folding.
import { MODES, expect, test } from "../support/console.mjs";
import { scratchFile } from "../support/paths.mjs";
import { SECRET, deadChannel, failingJob, idleRow, job, liveChannel, scriptedGateway } from "../support/scripted-gateway.mjs";
import { listJson } from "../support/serve.mjs";
import { photograph } from "../support/tour.mjs";

const OVERVIEW = { tab: null };
const BAD_KEY = { lastRunError: "HTTP 401: invalid api key", modelProvider: "acme" };
const KINDS = [
  ...["agent-degraded", "provider-failing", "channel-down", "waiting", "looping", "refusing", "stale", "blocked", "undelivered"],
  ...["job-disabled", "job-stuck", "job-failing", "job-overdue", "silent", "overrun", "unverified", "failed"],
];
const failed = (name, extra, minutesAgo = 3) => idleRow(name, "failed", minutesAgo, { endedAt: Date.now() - minutesAgo * 60_000, ...extra });
const kindsOf = (ui) => ui.findings.evaluateAll((cards) => cards.map((card) => card.dataset.finding));

for (const [colorScheme, viewport] of ["light", "dark"].flatMap((it) => [[it, { width: 1360, height: 860 }], [it, { width: 375, height: 667 }]])) {
  test(`${colorScheme} at ${viewport.width} px: the page opens on the demo's findings, with the first wholly on screen`, async ({ open }) => {
    const ui = await open.served(["--demo"], {}, { ...OVERVIEW, colorScheme, viewport });
    await expect(ui.findings.first()).toBeInViewport({ ratio: 1 });
    await photograph(ui.page, "overview");
    await ui.show("jobs");
    await photograph(ui.page, "jobs");
    await ui.show("sessions");
    await photograph(ui.page, "sessions");
  });
}

test("each kind has a badge, a title, a reason, a next step and at most one primary action", async ({ open }) => {
  const ui = await open.served(["--demo"], {}, OVERVIEW);
  await ui.expectOutlook("attention");
  const folded = ui.page.locator(".fold[aria-expanded=false], .more");
  while (await folded.count()) await folded.first().click();
  expect(await kindsOf(ui)).toEqual(expect.arrayContaining(KINDS));
  const parts = await ui.findings.evaluateAll((cards) => cards.map((card) => ({
    texts: [".badge", "h3", ":scope > p", ".next-step"].map((part) => card.querySelector(part).textContent),
    primary: card.querySelectorAll(":scope > .buttons .primary").length,
  })));
  expect(parts.filter(({ texts, primary }) => texts.includes("") || primary > 1)).toEqual([]);

  await ui.show("sessions");
  await ui.page.setViewportSize({ width: 1360, height: 4000 });
  for (const kind of ["refusing", "looping", "overrun", "undelivered"]) await expect(ui.rows.locator(`[data-badge=${kind}]`).first()).toBeVisible();
});

test("a cause is counted once, says what it affects, and holds its effects", async ({ open }) => {
  const file = scratchFile({ sessions: [failed("a", BAD_KEY), failed("b", BAD_KEY), idleRow("orphan", "running", 60)], ts: Date.now() });
  const ui = await open.served([file], {}, { ...OVERVIEW, permissions: ["clipboard-read", "clipboard-write"] });
  await expect(ui.page.locator("[data-outlook]")).toContainText(/2. things need attention.*Checked: .sessions.*Not shown by this source: .jobs/);
  expect(await kindsOf(ui)).toEqual(["provider-failing", "stale"]);
  const cause = ui.finding("provider-failing");
  await expect(cause).toContainText(/acme. rejected the API key.*Began .3 minutes ago.*invalid api key.*Replace the provider’s key/);
  await ui.button("Copy command", cause).click();
  await expect.poll(() => ui.page.evaluate(() => navigator.clipboard.readText())).toBe("openclaw models status");

  await ui.button(/Affected: .*2. sessions/, cause).click();
  await expect(cause.locator("[data-finding=failed]")).toHaveCount(2);
  await ui.button("Open session", ui.finding("failed").first()).click();
  await expect(ui.detail).toContainText("Replace the provider’s key");
});

test("thousands of findings draw a few dozen, and fold only where the cause is the same", async ({ open }) => {
  const orphans = Array.from({ length: 3000 }, (_, run) => idleRow(`cron:digest:run:${run}`, "running", 60));
  const failures = Array.from({ length: 3000 }, (_, nth) => failed(`hook:${nth}`, { lastRunError: `no file ${nth}.txt` }));
  const ui = await open.served([scratchFile({ ts: Date.now(), sessions: [...orphans, ...failures] })], {}, OVERVIEW);
  await expect(ui.page).toHaveTitle("(6,000) runvitals");
  await expect(ui.findings).toHaveCount(25);
  await ui.button(/3,000. sessions have this problem/).click();
  await expect(ui.findings).toHaveCount(50);
  await ui.button(/Show more \(.2,976/).click();
  await expect(ui.findings).toHaveCount(75);
  await ui.button("Acknowledge").first().click();
  await expect(ui.page).toHaveTitle("(3,000) runvitals");
  await expect(ui.finding("stale")).toHaveCount(0);
});

test("a link shows and focuses its finding wherever that is listed, or says that it has ended", async ({ open }) => {
  const orphans = Array.from({ length: 40 }, (_, run) => idleRow(`cron:digest:run:${run}`, "running", 60 + run));
  await using gateway = await scriptedGateway([...orphans, failed("a", BAD_KEY), failed("b", BAD_KEY)]);
  const { findings } = await listJson([gateway.url], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } });
  const ui = await open.gateway("served", gateway.url, SECRET, OVERVIEW);
  for (const key of ["agent:main:b", orphans.at(-1).key]) {
    const { id } = findings.find(({ subject }) => subject.id === key);
    await ui.page.goto(`${ui.server.origin}/?${new URLSearchParams({ finding: id })}`);
    const card = ui.page.locator(`[data-id="${id}"]`);
    await expect(card).toBeFocused();
    await expect(card).toBeInViewport();
    await expect(ui.notice("finding-link")).toHaveCount(0);
  }
  gateway.change({ ...orphans.at(-1), status: "done", updatedAt: Date.now() });
  await expect(ui.notice("finding-link")).toHaveText("The problem that this link points to has ended.");
  await gateway.close();
  await expect(ui.notice("finding-link")).toContainText("cannot tell whether it has ended");
});

test("a job's finding shows with no session at all, and can be set aside and raised again", async ({ open }) => {
  const subject = { type: "job", id: "b1", label: "Backup" };
  const evidence = { error: "disk <b>full</b>", consecutiveErrors: 4 };
  const findings = [{ id: "job-failing/b1/0", kind: "job-failing", since: Date.now(), confidence: "certain", cause: null, causedBy: null, subject, evidence }];
  const projection = { ts: Date.now(), complete: true, warnings: [], findings, checks: { sessions: "done", jobs: "done" }, sessions: [] };
  const ui = await open.served([scratchFile(projection)], {}, OVERVIEW);
  const card = ui.finding("job-failing");
  await expect(card).toContainText(/The job .Backup. is failing.*Its last .4. runs failed.*disk <b>full<\/b>.*openclaw cron run b1/);
  await expect(ui.page).toHaveTitle("(1) runvitals");
  await ui.button("Acknowledge", card).click();
  await ui.expectOutlook("set-aside");
  await ui.page.reload();
  await ui.page.locator(".set-aside .fold").click();
  await ui.button("Raise again", card).click();
  await ui.expectOutlook("attention");
  await ui.server.stop();
  await expect(ui.page).toHaveTitle("(1?) runvitals");
});

for (const mode of MODES) {
  test(`${mode}: a gateway's job and channel have findings while their trouble lasts`, async ({ open }) => {
    await using gateway = await scriptedGateway([idleRow("cron:b1", undefined, 10)]);
    gateway.offerServices({ jobs: [failingJob("b1", "Backup")], channels: { telegram: deadChannel() } });
    const ui = await open.gateway(mode, gateway.url, SECRET, OVERVIEW);
    await expect.poll(() => kindsOf(ui)).toEqual(["channel-down", "job-failing"]);
    await ui.show("sessions");
    await expect(ui.row("agent:main:cron:b1")).toContainText(/The last run of the job .Backup. failed/);
    gateway.offerServices({ jobs: [job("b1", "Backup")], channels: { telegram: liveChannel() } });
    await expect(ui.row("agent:main:cron:b1")).toContainText(/The last run of the job .Backup. succeeded/);
    await ui.expectOutlook("all-clear");
  });
}

test("a job has its last run and its next, and leads to its session", async ({ open }) => {
  const ui = await open.served(["--demo"], {}, { tab: "jobs" });
  await expect(ui.page.locator("[data-job=backup-check]")).toContainText(/Backup check.*Job failing.*Failed \d+ \w+ ago.*refused the login.*In /);
  await ui.button("Backup check").click();
  await expect(ui.detail).toContainText(/agent:ops:cron:backup-check.*Look for the error.*openclaw cron run backup-check/);
});

test("a failure that is too old to be a finding still has its next step", async ({ open }) => {
  const ui = await open.served([scratchFile({ ts: Date.now(), sessions: [failed("old", { lastRunError: "context overflow" }, 9 * 24 * 60)] })]);
  await ui.expectOutlook("nothing-found-then");
  await ui.row("agent:main:old").click();
  await expect(ui.detail).toContainText("Send /compact");
  await expect(ui.detail).not.toContainText("Nothing is needed");
});

test("muted findings are counted, and findings name their source", async ({ open }) => {
  const listing = (name) => scratchFile({ ts: Date.now(), sessions: [idleRow(name, "running", 60)] });
  const config = scratchFile({ sources: [{ name: "home", path: listing("a") }, { name: "work", path: listing("quiet") }], version: 1, mute: [{ key: "*:quiet" }] });
  const ui = await open.served(["--config", config], {}, OVERVIEW);
  await expect(ui.page.locator("[data-muted]")).toHaveText(/1. finding is muted/);
  await expect(ui.findings.locator("bdi")).toHaveText(["home"]);
  await ui.show("sessions");
  await expect(ui.row("agent:main:quiet").locator("[data-badge=muted]")).toHaveText("Muted");
});

test("keys move among the findings, and after one is set aside the next has the focus", async ({ open }) => {
  await using gateway = await scriptedGateway([idleRow("orphan", "running", 60), idleRow("broken", "blocked", 1), failed("third")]);
  const ui = await open.gateway("served", gateway.url, SECRET, OVERVIEW);
  await expect(ui.findings).toHaveCount(3);
  for (const key of ["j", "j", "a"]) await ui.page.keyboard.press(key);
  await expect.poll(() => kindsOf(ui)).toEqual(["stale", "failed"]);
  await expect(ui.finding("failed")).toBeFocused();
  await ui.page.keyboard.press("Enter");
  await expect(ui.detail).toContainText("agent:main:third");
});

test("a live run is listed with its length, under a headline that is calm", async ({ open }) => {
  await using gateway = await scriptedGateway([idleRow("busy", "running", 0, { hasActiveRun: true, startedAt: Date.now() - 130_000, label: "Report" })]);
  const ui = await open.gateway("served", gateway.url, SECRET, OVERVIEW);
  await ui.expectOutlook("all-clear");
  await expect(ui.page.locator("[data-run]")).toHaveText(/Report.*2 minutes/);
});
