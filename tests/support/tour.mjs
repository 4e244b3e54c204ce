// Visits every view of the console. It finds nothing by its words, so it works in any language.
import { expect, test } from "@playwright/test";
import { DAY, archive, fill } from "./archives.mjs";
import { ORPHAN, busyGateway } from "./busy-gateway.mjs";
import { scratch, writeFile } from "./paths.mjs";
import { SECRET, deadChannel, idleRow, job, jobRun, scriptedGateway } from "./scripted-gateway.mjs";

/** Hiding the caret would take a style that our CSP forbids. */
export const photograph = (page, view) => page.screenshot({ path: test.info().outputPath(`${view}.png`), caret: "initial" });

const minutesAgo = (minutes) => Date.now() - minutes * 60_000;

/** Like the busy one, it has no Latin letter in its own text. */
async function gatewayWithJobs() {
  const used = { channel: "9", startedAt: minutesAgo(11), endedAt: minutesAgo(10), lastRunId: "2", totalTokens: 27_955, estimatedCostUsd: 0.08 };
  const gateway = await scriptedGateway([idleRow("1", "done", 10, { sessionId: "0", ...used })]);
  const records = [["1", "started", 60], ["1", "blocked", 58], ["2", "started", 11], ["2", "succeeded", 10]];
  gateway.audit = records.map(([runId, status, age]) => ({ kind: "agent_run", sessionKey: "agent:main:1", runId, status, occurredAt: minutesAgo(age) }));
  gateway.jobRuns = [jobRun("3", minutesAgo(40)), jobRun("3", minutesAgo(20), "500")];
  const failing = job("3", "№ 3", { lastRunAtMs: gateway.jobRuns[1].runAtMs, lastRunStatus: "error", lastError: "500", consecutiveErrors: 1 });
  gateway.offerDiagnostics();
  gateway.offerJobRuns();
  gateway.offerServices({ jobs: [failing], channels: { 9: deadChannel("401") } });
  Object.assign(gateway.methods, { "cron.get": () => failing, "cron.run": () => ({}), "chat.history": () => ({ messages: [] }) });
  return gateway;
}

async function tourJobsAndHistory(open, options, look) {
  await using gateway = await gatewayWithJobs();
  const ui = await open.gateway("served", gateway.url, SECRET, { allowActions: true, ...options });
  const { page } = ui;
  await page.goto(`${ui.server.origin}/?finding=0`);
  await expect(ui.notice("finding-link")).toBeVisible();
  await expect(ui.findings).toHaveCount(2);
  await look(page, "ended-link");
  await ui.finding("job-failing").locator(".primary").click();
  await expect(ui.dialog).toBeVisible();
  await look(page, "fix");
  await page.keyboard.press("Escape");
  await ui.show("jobs");
  await expect(page.locator("[data-job] [data-run]")).toHaveCount(2);
  await look(page, "jobs");
  await ui.show("history");
  await expect(page.locator("[data-event]").first()).toBeVisible();
  await look(page, "history");
  await ui.show("sessions");
  await ui.rows.click();
  await expect(ui.detail.locator("[data-run]").first()).toBeVisible();
  await look(page, "timeline");
}

/** Calls `look` with the page and a name at each stop. */
export async function tour({ open, site }, options, look) {
  await using gateway = await busyGateway();
  const ui = await open.gateway("served", gateway.url, SECRET, { allowActions: true, ...options });
  const { page } = ui;
  const escape = () => page.keyboard.press("Escape");
  await expect(page.locator("[data-request] button[aria-disabled=false]")).toHaveCount(3);
  await ui.show("overview");
  await page.locator(".fold").click();
  await look(page, "overview");
  await ui.show("sessions");
  await look(page, "sessions");

  for (const menu of ["export", "settings", "narrowings"]) {
    await page.locator(`[popovertarget=${menu}]`).click();
    await expect(page.locator(`#${menu} > *`).first()).toBeVisible();
    await look(page, menu);
    if (menu === "narrowings") await page.locator("#narrowings button").last().click();
    await escape();
  }
  await ui.search.fill("404");
  await look(page, "filtered");
  await page.locator(".filtered > button").click();
  await ui.grid.press("?");
  await look(page, "keys");
  await escape();

  await page.locator("[data-group]").click();
  await page.locator("[data-group] input").check();
  await ui.grid.press("s");
  await look(page, "selection");
  await page.locator(".selection .danger").click();
  await look(page, "confirm");
  gateway.rows.get("agent:main:cron:6:run:1").hasActiveRun = true;
  await ui.dialog.locator(".primary").click();
  await expect(ui.dialog.locator("[data-ending]")).toHaveCount(5);
  await look(page, "outcomes");
  await escape();
  await page.locator(".selection .square").click();

  await ui.grid.press("Home");
  await ui.row(ORPHAN).click();
  await ui.detail.locator(".messages + .buttons button").click();
  await expect(ui.detail.locator(".message")).toHaveCount(2);
  gateway.change({ ...gateway.rows.get(ORPHAN), abortedLastRun: true });
  await expect(ui.detail.locator(".transition")).toBeVisible();
  await ui.detail.evaluate((panel) => panel.scrollTo(0, 0));
  await ui.detail.locator("details").evaluate((evidence) => (evidence.open = true));
  await look(page, "detail");
  await ui.detail.locator(".buttons button").first().click();
  await look(page, "send");
  await escape();
  await ui.detail.press("Escape");
  await gateway.close();
  await expect(ui.doctor).toBeVisible();
  await ui.doctor.scrollIntoViewIfNeeded();
  await look(page, "down");

  await tourJobsAndHistory(open, options, look);

  const state = scratch();
  writeFile(`${state}/agents/7/sessions/sessions.json`, {});
  fill(`${state}/agents/7/sessions`, [archive("1", "deleted", 40), archive("2", "reset", 20), "3.jsonl"]);
  const disk = (await open.served([state, "--allow-actions"], {}, options)).page;
  await expect(disk.locator(".empty")).toBeVisible();
  await look(disk, "empty");
  await disk.locator("nav button").last().click();
  for (const kind of ["deleted", "reset"]) await disk.locator(`#prune-${kind}`).fill("10d");
  await expect(disk.locator(".planned li")).toHaveCount(2);
  await look(disk, "storage");
  await disk.locator(".storage .danger").click();
  await look(disk, "storage-confirm");

  const direct = await open.at(site.url(), options);
  await expect(direct.page.locator(".connect")).toBeVisible();
  await look(direct.page, "connect");
  await direct.drop({ 1: JSON.stringify({ ts: Date.now() - DAY, hasMore: true, sessions: [idleRow("1", "running", 2000)] }) });
  await expect(direct.rows).toHaveCount(1);
  await direct.page.locator(".tools [aria-expanded]").click();
  await direct.drop({ 2: "" });
  await expect(direct.doctor).toBeVisible();
  await look(direct.page, "preview");
}
