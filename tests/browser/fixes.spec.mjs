// Past runs, and the fixes for a job, a channel and a session, against a scripted gateway. crates/gateway tests when a fix is skipped.
import AxeBuilder from "@axe-core/playwright";
import { MODES, expect, test as base } from "../support/console.mjs";
import { scratch } from "../support/paths.mjs";
import { SECRET, deadChannel, idleRow, job, jobRun, liveChannel, scriptedGateway } from "../support/scripted-gateway.mjs";
import { addLink, serve } from "../support/serve.mjs";

const [CHAT, HELD] = ["agent:main:chat", "agent:main:held"];
const minutesAgo = (minutes) => Date.now() - minutes * 60_000;
const WIDE = { viewport: { width: 1280, height: 900 } };

async function troubledGateway() {
  const gateway = await scriptedGateway([
    idleRow("chat", "done", 10, { label: "Support chat", startedAt: minutesAgo(11), endedAt: minutesAgo(10), lastRunId: "good" }),
    idleRow("held", "failed", 3000, { label: "Release notes", restartRecoveryStatus: "tombstoned" }),
  ]);
  const records = [["crashed", "started", 90], ["bad", "started", 60], ["bad", "blocked", 58], ["good", "started", 11], ["good", "succeeded", 10]];
  gateway.audit = records.map(([runId, status, age]) => ({ sessionKey: CHAT, runId, status, occurredAt: minutesAgo(age) }));
  const notice = { stopReason: "error", idempotencyKey: "bad:terminal-error", content: [{ text: "LLM request failed <HTTP 400>" }] };
  const error = "The export script exited with 1";
  gateway.jobRuns = [
    ...[9, 8, 7].map((age) => jobRun("watch", minutesAgo(age * 600), error)),
    ...Array.from({ length: 210 }, (_, nth) => jobRun("digest", minutesAgo(300 - nth), nth === 205 ? error : undefined)),
    ...[40, 30, 20].map((age) => jobRun("export", minutesAgo(age), age < 40 ? error : undefined)),
  ];
  const last = (id) => ({ lastRunAtMs: gateway.jobRuns.findLast((run) => run.jobId === id).runAtMs });
  const failed = { lastRunStatus: "error", lastError: error, consecutiveErrors: 2 };
  const jobs = [
    job("digest", "Inbox digest", last("digest")),
    job("export", "Invoice export", { ...last("export"), ...failed }),
    job("watch", "Price watch", { ...last("watch"), ...failed, autoDisabled: { atMs: minutesAgo(4000) } }, { enabled: false }),
  ];
  const find = ({ id }) => jobs.find((it) => it.id === id);
  gateway.changeJob = (id, state, extra) => (Object.assign(find({ id }).state, state), Object.assign(find({ id }), extra), gateway.offerServices({}), {});
  gateway.offerDiagnostics();
  gateway.offerJobRuns();
  gateway.offerServices({ jobs, channels: { telegram: deadChannel() } });
  Object.assign(gateway.methods, {
    "chat.history": () => ({ messages: [notice] }),
    "cron.get": find,
    "cron.run": ({ id }) => gateway.changeJob(id, { runningAtMs: Date.now() }),
    "cron.update": ({ id, patch }) => gateway.changeJob(id, { autoDisabled: undefined }, patch),
    "channels.stop": () => ({}),
    "channels.start": () => (gateway.offerServices({ channels: { telegram: liveChannel() } }), { started: true }),
    "sessions.recover": () => (gateway.change(idleRow("held", "done", 0)), {}),
    "sessions.preview": () => ({ previews: [] }),
  });
  return gateway;
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern
  gateway: async ({}, use) => {
    await using gateway = await troubledGateway();
    await use(gateway);
  },
});

const jobRow = (ui, id) => ui.page.locator(`[data-job=${id}]`);
const strip = (ui, id) => jobRow(ui, id).getByRole("img", { name: /Newest first/ });
const outcomes = (within) => expect.poll(() => within.locator("[data-run]").evaluateAll((marks) => marks.map((mark) => mark.dataset.run)));

async function inspect(ui, name) {
  await ui.page.screenshot({ path: test.info().outputPath(`${name}.png`), animations: "disabled" });
  expect((await new AxeBuilder({ page: ui.page }).setLegacyMode().analyze()).violations).toEqual([]);
}

async function confirm(ui, within, action, note) {
  await ui.button(action, within).click();
  await ui.button(action, ui.dialog).click();
  await expect(ui.page.locator(".toast")).toHaveText(note);
}

for (const mode of MODES) {
  test(`${mode}: a read-only console has each session's runs and each job's, follows them, and offers no fix`, async ({ open, gateway }) => {
    const ui = await open.gateway(mode, gateway.url, SECRET, WIDE);
    await ui.row(CHAT).click();
    await expect(ui.detail.locator(".timeline li")).toHaveText([/^Succeeded/, /^Blocked.*2 minutesLLM request failed <HTTP 400>$/, /^No end recorded/]);
    if (mode === "served") await inspect(ui, "timeline");
    gateway.audit.push(...["started", "succeeded"].map((status) => ({ sessionKey: CHAT, runId: "quick", status, occurredAt: Date.now() - 5000 })));
    gateway.change(idleRow("chat", "running", 0, { startedAt: Date.now(), hasActiveRun: true, activeRunIds: ["next"] }));
    await outcomes(ui.detail).toEqual(["running", "ok", "ok", "blocked", "unfinished"]);

    await ui.show("jobs");
    await outcomes(strip(ui, "watch")).toEqual(["failed", "failed", "failed"]);
    await outcomes(strip(ui, "digest")).toEqual([...Array(5).fill("ok"), "failed", ...Array(4).fill("ok")]);
    await expect(strip(ui, "export")).toHaveAccessibleName(/Failed.+Failed.+Succeeded/);
    await expect(ui.page.getByRole("button", { name: /Run now|Switch on/ })).toHaveCount(0);

    // Two jobs run, one of them twice.
    gateway.jobRuns.push(jobRun("export", minutesAgo(2)), jobRun("export", minutesAgo(1)), jobRun("digest", minutesAgo(1)));
    const before = gateway.callsTo("cron.runs").length;
    gateway.changeJob("digest", { lastRunAtMs: gateway.jobRuns.at(-1).runAtMs });
    gateway.changeJob("export", { lastRunAtMs: gateway.jobRuns.at(-2).runAtMs, lastRunStatus: "ok", lastError: undefined, consecutiveErrors: 0 });
    await outcomes(strip(ui, "export")).toEqual(["ok", "failed", "failed", "ok", "ok"]);
    await expect.poll(() => gateway.callsTo("cron.runs").slice(before).filter(({ id }) => id !== "export")).toEqual([{ scope: "all", limit: 50, offset: 0 }]);
  });
}

test("each finding's fix is its primary action, and puts it right", async ({ open, gateway }) => {
  const ui = await open.gateway("served", gateway.url, SECRET, { allowActions: true, ...WIDE });
  await ui.show("overview");
  await expect(ui.findings.locator(".primary")).toHaveText(["Restart channel", "Recover", "Switch on", "Run now"]);
  await ui.button("Restart channel").click();
  await expect(ui.dialog).toContainText(/Restart .?Telegram.?\?/);
  await inspect(ui, "asking");
  await ui.page.keyboard.press("Enter");
  await expect(ui.dialog).toHaveCount(0);
  expect(gateway.callsTo("channels.start")).toEqual([]);

  await confirm(ui, ui.finding("channel-down"), "Restart channel", "The channel is connecting again.");
  await confirm(ui, ui.finding("refusing"), "Recover", "The work goes on in a new session.");
  await confirm(ui, ui.finding("job-failing"), "Run now", "The job is starting.");
  await confirm(ui, ui.finding("job-disabled"), "Switch on", "The job is switched on.");
  await expect(ui.page.locator("[data-finding]:not([data-finding=job-failing])")).toHaveCount(0);
  expect(gateway.callsTo("sessions.recover")).toEqual([{ key: HELD }]);
  expect(gateway.callsTo("cron.run")).toEqual([{ id: "export", mode: "force" }]);
});

test("the Jobs view runs a job, but not one that has started while the operator was asked", async ({ open, gateway }) => {
  const ui = await open.gateway("served", gateway.url, SECRET, { allowActions: true, tab: "jobs", ...WIDE });
  await expect(ui.page.locator("[data-job] .act")).toHaveText(["Switch on", "Run now", "Run now"]);
  await expect(strip(ui, "watch").locator("[data-run]")).toHaveCount(3);
  await inspect(ui, "jobs");
  await ui.page.setViewportSize({ width: 375, height: 900 });
  await inspect(ui, "jobs-on-a-phone");

  await ui.button("Run now", jobRow(ui, "digest")).click();
  gateway.changeJob("digest", { runningAtMs: Date.now() });
  await ui.button("Run now", ui.dialog).click();
  await expect(ui.dialog.getByRole("status")).toHaveText("Skipped: the job is already running.");
  await ui.page.keyboard.press("Escape");
  await confirm(ui, jobRow(ui, "export"), "Run now", "The job is starting.");
  await expect(ui.page.locator("[data-job] .act")).toHaveText(["Switch on", "", ""]);
  expect(gateway.callsTo("cron.run")).toEqual([{ id: "export", mode: "force" }]);
});

test("a viewer sees the runs, and is offered no fix and no way to allow one", async ({ open, gateway }) => {
  const env = { HOME: scratch(), OPENCLAW_GATEWAY_TOKEN: SECRET };
  // eslint-disable-next-line no-unused-vars -- it only has to be running
  await using server = await serve([gateway.url, "--allow-actions"], { env });
  const ui = await open.at((await addLink(env, "ann")).link, { tab: "overview", ...WIDE });
  const fixes = ui.page.getByRole("button", { name: /Restart channel|Recover|Switch on|Run now|Load messages/ });
  await expect(ui.findings).toHaveCount(4);
  await expect(fixes).toHaveCount(0);
  await ui.show("jobs");
  await expect(strip(ui, "export")).toBeVisible();
  await expect(fixes).toHaveCount(0);
  await ui.show("sessions");
  await ui.row(HELD).click();
  await expect(ui.detail).toContainText("Recent runs");
  await expect(ui.detail).not.toContainText("--allow-actions");
  await expect(fixes).toHaveCount(0);
});

test("runs that cannot be read are not said to be none", async ({ open, gateway }) => {
  gateway.refusals["audit.list"] = { code: "UNAVAILABLE", message: "busy" };
  const ui = await open.gateway("served", gateway.url, SECRET);
  await ui.row(CHAT).click();
  await expect(ui.detail).toContainText("Earlier runs could not be read");
  await outcomes(ui.detail).toEqual(["ok"]);
});
