// Acting on a real gateway, through `serve` and directly.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { TOKEN, isolatedEnv } from "../lab/config.mjs";
import { ORPHAN, spareOrphan } from "../lab/seed.mjs";
import { scratchFile } from "../support/paths.mjs";
import { serve } from "../support/serve.mjs";
import { MODES, expect, test } from "./fixtures.mjs";

const ACTING = { allowActions: true, viewport: { width: 1440, height: 900 } };

function request({ server }, body) {
  const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };
  return fetch(`${server.origin}/api/command`, { method: "POST", headers, body: JSON.stringify(body) });
}

const command = async (ui, body) => (await request(ui, body)).json();

/** What a script would post for the session as it is now. Gives the HTTP status and the ending. */
async function post(ui, gateway, action, target, more) {
  const { sessionId, startedAt } = await gateway.row(target);
  const response = await request(ui, { action, target, sessionId, startedAt, ...more });
  return [response.status, (await response.json()).ending];
}

for (const mode of MODES) {
  test(`${mode}: a command is approved, an orphan is cleared by reset, and sessions are archived and deleted`, async ({ open, gateway }) => {
    const [orphan, key] = [spareOrphan(mode), `agent:main:approval-${mode}`];
    // eslint-disable-next-line no-unused-vars -- it only has to be connected
    using approver = await gateway.approver();
    // One console finds the approval in the backlog, and the other hears of it.
    const ask = () => gateway.send(key, "[[exec]]");
    if (mode === "served") await ask().then(() => expect.poll(() => gateway.call("exec.approval.list")).toHaveLength(1));
    const ui = await open.gateway(mode, gateway.url, TOKEN, ACTING);
    await ui.expectStatus(orphan, "stale");
    if (mode === "direct") await ask();

    await expect(ui.page.locator("[data-request=command]")).toContainText(/Time left.*echo hello-from-lab.*Runs on:gateway/);
    await expect(ui.row(key).locator("[data-flag=waiting]")).toBeVisible();
    await ui.row(orphan).click();
    await ui.page.screenshot({ path: test.info().outputPath(`${mode}.png`) });
    await ui.button("Approve once").click();
    await ui.expectStatus(key, "done");
    await expect(ui.chip("waiting")).toHaveText("Waiting 0");

    await expect(ui.button("Abort")).toHaveCount(0);
    await ui.act(orphan, "Reset");
    await ui.expectStatus(orphan, "idle");
    expect((await gateway.row(orphan)).status).toBeUndefined();

    // Before 2026.8.2 a web page may neither archive nor delete.
    const mayRemove = gateway.hasSqlite || mode === "served";
    for (const [action, isOffered] of [["Archive", mayRemove && gateway.hasArchive], ["Delete", mayRemove]]) {
      const target = `agent:main:task-${action === "Archive" ? 10 : 20}${MODES.indexOf(mode)}`;
      await ui.search.fill(target);
      await ui.row(target).click();
      await expect(ui.detail).toContainText(target);
      await expect(ui.button(action)).toHaveCount(isOffered ? 1 : 0);
      if (!isOffered) continue;
      await ui.act(target, action);
      await expect(ui.row(target)).toHaveCount(0);
      expect(await gateway.row(target)).toBeUndefined();
    }
  });
}

test("a session is sent a message, aborted, read and removed", async ({ open, gateway }) => {
  const key = "agent:main:handled";
  await gateway.send(key, "first words");
  const ui = await open.gateway("served", gateway.url, TOKEN, ACTING);
  await ui.expectStatus(key, "done");
  const { sessionId } = await gateway.row(key);
  await ui.row(key).click();
  await ui.button("Send a message").click();
  await ui.dialog.getByLabel("Message").fill("/reset [[slow:60]]");
  await ui.button("Send a message", ui.dialog).click();
  await expect.poll(async () => (await gateway.row(key)).status).toBe("running");
  await ui.expectStatus(key, "running");
  await ui.act(key, "Abort");
  await ui.expectStatus(key, "killed");

  await ui.button("Load messages").click();
  await expect(ui.detail.locator(".messages")).toContainText(/first words.*\/reset/);
  expect((await gateway.row(key)).sessionId).toBe(sessionId);
  const stock = await ui.page.request.get(await ui.detail.getByRole("link").getAttribute("href"));
  expect(await stock.text()).toContain("<openclaw-app");

  await ui.act(key, "Delete");
  await expect(ui.row(key)).toHaveCount(0);
  expect(await gateway.row(key)).toBeUndefined();
});

test("a denied command ends its run's wait, and an approval shows the gateway's warnings", async ({ open, gateway }) => {
  // eslint-disable-next-line no-unused-vars -- it only has to be connected
  using approver = await gateway.approver();
  const ui = await open.gateway("served", gateway.url, TOKEN, ACTING);
  await gateway.send("agent:main:denied", "[[exec]]");
  await ui.button("Deny").click();
  await expect(ui.page.locator(".toast")).toHaveText("Done");
  await ui.expectStatus("agent:main:denied", "done");
  expect(await gateway.call("exec.approval.list")).toEqual([]);

  // The fake model's command earns no warning. Nothing runs this one, whatever the decision.
  const decided = gateway.call("exec.approval.request", { command: "python3 -c pass", host: "gateway", warningText: "Look twice" });
  await expect(ui.page.locator("[data-request=command] .warning")).toHaveText(["Look twice", /inline-eval: python3 -c/]);
  await ui.page.screenshot({ path: test.info().outputPath("warning.png") });
  await ui.button("Deny").click();
  expect((await decided).decision).toBe("deny");
});

test("a job's session is archived only by one who accepts that the job stops", async ({ open, gateway }) => {
  const key = "agent:main:task-110";
  const { id } = await gateway.call("cron.add", {
    name: "Morning briefing",
    schedule: { kind: "every", everyMs: 86_400_000 },
    sessionTarget: `session:${key}`,
    payload: { kind: "agentTurn", message: "PRIVATE PROMPT" },
    delivery: { mode: "none" },
  });
  const isEnabled = async () => (await gateway.call("cron.list")).jobs.some((job) => job.id === id);
  const ui = await open.gateway("served", gateway.url, TOKEN, ACTING);
  await ui.expectLink("live");
  expect(await post(ui, gateway, "archive", key)).toEqual(gateway.hasArchive ? [200, "would-disable-jobs"] : [403, "not-allowed"]);
  expect(await gateway.row(key)).toBeDefined();
  expect(await isEnabled()).toBe(true);
  if (!gateway.hasArchive) return;

  await ui.search.fill(key);
  await ui.row(key).click();
  await ui.button("Archive").click();
  await expect(ui.dialog.locator(".loss")).toHaveText(/Stops its scheduled jobs.*Morning briefing$/);
  await ui.page.screenshot({ path: test.info().outputPath("job.png") });
  await ui.button("Archive", ui.dialog).click();
  await expect(ui.row(key)).toHaveCount(0);
  // 2026.7.35 leaves it on, and fails its runs.
  await expect.poll(isEnabled).toBe(!gateway.hasSqlite);
});

test("a session with a worktree is deleted only by one who accepts that it goes too", async ({ open, gateway }) => {
  if (!gateway.hasWorktrees) return expect(gateway.call("worktrees.list")).rejects.toThrow("unknown method");
  const [key, { workspace }] = ["agent:main:with-worktree", gateway.config.agents.defaults];
  fs.mkdirSync(workspace, { recursive: true });
  const git = (words) => execFileSync("git", words.split(" "), { cwd: workspace, env: isolatedEnv(gateway.dir) });
  git("init -q");
  git("-c user.name=Lab -c user.email=lab@example.test commit -q --allow-empty -m first");
  // 2026.7.35 removes only a worktree whose commits have been pushed.
  git("update-ref refs/remotes/origin/main HEAD");
  const { worktree } = await gateway.call("sessions.create", { key, agentId: "main", worktree: true });
  const ui = await open.gateway("served", gateway.url, TOKEN, ACTING);
  await ui.row(key).click();
  expect(await post(ui, gateway, "delete", key)).toEqual([200, "would-remove-worktree"]);
  expect(fs.existsSync(worktree.path)).toBe(true);

  await ui.button("Delete").click();
  await expect(ui.dialog.locator(".loss")).toHaveText(`Removes its git worktree.${worktree.branch}`);
  await ui.button("Delete", ui.dialog).click();
  await expect(ui.row(key)).toHaveCount(0);
  await expect.poll(() => fs.existsSync(worktree.path)).toBe(false);
});

test("a question is answered where the gateway has questions, and no console makes a command wait", async ({ open, gateway }) => {
  const ui = await open.gateway("served", gateway.url, TOKEN, ACTING);
  await expect(ui.chip("waiting")).toHaveText("Waiting 0");
  if (!gateway.hasSqlite) return expect(gateway.call("question.list")).rejects.toThrow("unknown method");

  await gateway.send("agent:main:question", "[[ask]]");
  await ui.page.getByLabel("Red").check();
  await ui.button("Answer").click();
  await ui.expectStatus("agent:main:question", "done");
  await gateway.send("agent:main:no-approver", "[[exec]]");
  await ui.expectStatus("agent:main:no-approver", "done");
});

/** Chooses a fix, confirms it, and waits for the note that says it has worked. */
async function fix(ui, within, action, note) {
  await ui.button(action, within).click();
  await ui.button(action, ui.dialog).click();
  await expect(ui.page.locator(".toast")).toHaveText(note);
}

test("a session's timeline has its runs and their errors, where the gateway has an audit log", async ({ open, gateway }) => {
  const key = "agent:main:timeline";
  const ui = await open.gateway("direct", gateway.url, TOKEN, { viewport: ACTING.viewport });
  await gateway.send(key, "[[http:400]]");
  await expect(ui.badge(key)).toHaveAttribute("data-status", /failed|blocked/);
  await ui.row(key).click();
  if (!gateway.hasAudit) return expect(ui.detail).not.toContainText("Recent runs");

  const runs = ui.detail.locator(".timeline li");
  await expect(runs).toHaveText([/^(Failed|Blocked)/]);
  // The log is slow to record a failure.
  await expect.poll(async () => (await gateway.call("audit.list", { sessionKey: key, status: "blocked" })).events).toHaveLength(1);
  await gateway.send(key, "[[slow:1]]");
  await expect(runs).toHaveText([/^Succeeded/, /^Blocked/]);
  await expect(runs.locator(".quote")).toHaveText(gateway.keepsRunErrors ? [/HTTP 400/] : []);
  await ui.page.screenshot({ path: test.info().outputPath("timeline.png") });
});

test("a job is switched on and run, and its strip follows", async ({ open, gateway }) => {
  const { id } = await gateway.call("cron.add", {
    name: "Invoice export",
    enabled: false,
    schedule: { kind: "every", everyMs: 86_400_000 },
    sessionTarget: "isolated",
    payload: { kind: "agentTurn", message: "[[slow:1]]" },
    delivery: { mode: "none" },
  });
  // A web page is the client that a gateway allows the least.
  const ui = await open.gateway("direct", gateway.url, TOKEN, ACTING);
  await ui.show("jobs");
  const row = ui.page.locator(`[data-job="${id}"]`);
  await fix(ui, row, "Switch on", "The job is switched on.");
  await fix(ui, row, "Run now", "The job is starting.");
  await expect(row.locator("[data-run]")).toHaveAttribute("data-run", "ok");
  await ui.page.screenshot({ path: test.info().outputPath("jobs.png") });

  await using server = await serve([gateway.url, "--allow-actions"], { env: { OPENCLAW_GATEWAY_TOKEN: TOKEN } });
  const { lastRunAtMs } = (await gateway.call("cron.get", { id })).state;
  const logged = async () => (await command({ server }, { action: "job-runs", target: "" })).runs?.filter(({ jobId }) => jobId === id) ?? [];
  await expect.poll(logged).toMatchObject([{ outcome: "ok", startedAt: lastRunAtMs }]);
  expect(await command({ server }, { action: "run-job", target: id, startedAt: 0 })).toMatchObject({ ending: "came-alive" });
  expect(await command({ server }, { action: "run-job", target: "no-such-job" })).toMatchObject({ ending: "gone" });
  await gateway.call("cron.remove", { id });
});

test("a channel that is down is restarted from its finding, and one that is up is left alone", async ({ open, gateway }) => {
  const telegram = async () => (await gateway.call("channels.status")).channelAccounts.telegram[0];
  await gateway.call("channels.stop", { channel: "telegram" });
  const options = ["--allow-actions", "--config", scratchFile({ version: 1, limits: { channelDown: "1s" } })];
  const ui = await open.served([gateway.url, ...options], { env: { OPENCLAW_GATEWAY_TOKEN: TOKEN } }, { tab: null });
  await fix(ui, ui.finding("channel-down"), "Restart channel", "The channel is connecting again.");
  await expect.poll(telegram).toMatchObject({ running: true, connected: true });
  const { lastStartAt } = await telegram();
  expect(await command(ui, { action: "restart-channel", target: "telegram" })).toMatchObject({ ending: "not-needed" });
  expect(await telegram()).toMatchObject({ running: true, lastStartAt });
});

test("a tombstoned session is recovered from its finding, where the gateway can", async ({ open, gateway }) => {
  const key = "agent:main:task-120";
  if (!gateway.hasSqlite) return expect(gateway.call("sessions.recover", { key })).rejects.toThrow("unknown method");
  // The gateway itself writes this only after three crashes in a row.
  const recovery = JSON.stringify({ cycleId: "lab", revision: 4, chargedAttempts: 3, tombstone: { reason: "lab" } });
  using store = new DatabaseSync(path.join(gateway.stateDir, "agents/main/agent/openclaw-agent.sqlite"), { timeout: 10_000 });
  store.prepare("UPDATE session_nodes SET entry_json = json_set(entry_json, '$.mainRestartRecovery', json(?)) WHERE session_key = ?").run(recovery, key);
  store.prepare("UPDATE session_nodes SET entry_valid = 1 WHERE session_key = ?").run(key);
  await gateway.call("sessions.patch", { key, label: "Release notes" });

  const ui = await open.gateway("served", gateway.url, TOKEN, { ...ACTING, tab: null });
  await expect(ui.finding("refusing")).toContainText("Release notes");
  await ui.page.screenshot({ path: test.info().outputPath("finding.png") });
  await fix(ui, ui.finding("refusing"), "Recover", "The work goes on in a new session.");
  await expect(ui.finding("refusing")).toHaveCount(0);
  await expect.poll(async () => (await gateway.call("sessions.list", { search: ":dashboard:" })).sessions).toMatchObject([{ status: "done" }]);
});

test("the server refuses a read-only console's action", async ({ open, gateway }) => {
  const ui = await open.gateway("served", gateway.url, TOKEN);
  await ui.row(ORPHAN).click();
  await expect(ui.detail).toContainText("read-only");
  await expect(ui.button("Reset")).toHaveCount(0);
  const { sessionId } = await gateway.row(ORPHAN);
  expect(await post(ui, gateway, "reset", ORPHAN)).toEqual([403, "not-allowed"]);
  expect(await gateway.row(ORPHAN)).toMatchObject({ status: "running", sessionId });
});
