// Real outages, staged side by side on a gateway of their own. The tests follow one story, so they run in order.
import fs from "node:fs";
import path from "node:path";
import { TOKEN } from "../lab/config.mjs";
import { RealGateway } from "../lab/gateway.mjs";
import { FindingWatch } from "../lab/finding-watch.mjs";
import { expect, test } from "../support/console.mjs";
import { scratchFile, writeFile } from "../support/paths.mjs";
import { listJson, run, serve } from "../support/serve.mjs";

const SILENCE_S = 30;
const LOOP_CALLS = 5;
const FOUND_WITHIN_S = 30;
const OPTIONS = ["--config", scratchFile({ version: 1, limits: { grace: "20s", silence: `${SILENCE_S}s`, loopCalls: LOOP_CALLS } })];
const env = { OPENCLAW_GATEWAY_TOKEN: TOKEN };
const [HUNG, LOOPING, CHAT, TELEGRAM] = ["agent:main:research", "agent:ops:deploy-watch", "agent:main:chat", "agent:main:telegram:direct:42"];

test.describe.configure({ mode: "serial", timeout: 600_000 });
/** How long the gateway itself may take over a step. The product's own time is measured from when the gateway shows it. */
const eventually = (read) => expect.poll(read, { timeout: 240_000, intervals: [500] });

let gateway, server, watch, child;
const jobs = {};

test.beforeAll(async ({ site }, { project }) => {
  test.setTimeout(300_000);
  gateway = await RealGateway.create(project.metadata.release, site.port, 0, { secondAgent: true, runsCommands: true });
  writeFile(path.join(gateway.dir, "workspace-ops/status.txt"), "deploy: pending\n");
  await gateway.start();
  await eventually(async () => (await telegram()).connected).toBe(true);
  server = await serve([gateway.url, ...OPTIONS], { env });
  watch = new FindingWatch(server);
  await eventually(() => watch.latest?.complete).toBe(true);
});

test.afterAll(async () => {
  await watch?.stop();
  await server?.stop();
  await gateway?.close();
});

const telegram = async () => (await gateway.call("channels.status")).channelAccounts.telegram[0];
const jobState = async (name) => (await gateway.call("cron.get", { id: jobs[name] })).state;
const patchJob = (name, patch) => gateway.call("cron.update", { id: jobs[name], patch });
const runJob = (name) => gateway.call("cron.run", { id: jobs[name], mode: "force" });
const audit = async (params) => (await gateway.call("audit.list", params)).events;
const ids = ({ findings }) => findings.map(({ id }) => id).sort();

async function addJob(name, message, extra) {
  const schedule = { kind: "every", everyMs: 86_400_000 };
  const job = { name, agentId: "ops", schedule, sessionTarget: "isolated", payload: { kind: "agentTurn", message }, delivery: { mode: "none" } };
  jobs[name] = (await gateway.call("cron.add", { ...job, ...extra })).id;
}

/** Resolves with the first value that `read` gives. */
async function first(read) {
  let value;
  await eventually(async () => (value = await read())).toBeTruthy();
  return value;
}

/** Starts a turn, and resolves with the session's row once that has ended. */
async function turn(key, message) {
  const before = await gateway.row(key);
  await (key === TELEGRAM ? gateway.telegram.say(message) : gateway.send(key, message));
  return first(async () => {
    const row = await gateway.row(key);
    return row?.endedAt > (before?.endedAt ?? 0) && row.status !== "running" && !row.hasActiveRun && row;
  });
}

/** Runs a job, and resolves with when the run ended. */
async function jobRun(name, start = runJob) {
  const before = await jobState(name);
  await start(name);
  return first(async () => {
    const { lastRunAtMs, lastDurationMs } = await jobState(name);
    return lastRunAtMs !== before.lastRunAtMs && lastRunAtMs + lastDurationMs;
  });
}

/** The finding, which must have come soon after the time at which its rule first held. */
async function found(kind, subject, heldAt) {
  const { finding, at } = await first(() => watch.current(kind, subject));
  const seconds = (at - heldAt) / 1000;
  console.log(`${kind} (${finding.subject.label ?? subject}): ${seconds.toFixed(1)} s`);
  expect(seconds, `${kind} of ${subject}`).toBeLessThan(FOUND_WITHIN_S);
  return finding;
}

const cleared = (kind, subject) => expect.poll(() => watch.current(kind, subject), { timeout: FOUND_WITHIN_S * 1000 }).toBeUndefined();

test("a healthy mix gives no finding at any moment", async () => {
  await addJob("Inbox digest", "[[slow:3]]");
  const longTool = `[[sleep:${SILENCE_S + 10}]]`;
  const [, ...rows] = await Promise.all([
    jobRun("Inbox digest"),
    turn(CHAT, "[[slow:5]]"),
    turn("agent:ops:retried", "[[flaky]]"),
    turn("agent:ops:builds", longTool),
    turn(TELEGRAM, longTool),
    // One that comes in the middle of the tool calls must learn of them from the audit log.
    first(async () => (await audit({ kind: "tool_action" })).find(({ occurredAt }) => Date.now() - occurredAt > SILENCE_S * 1000))
      .then(() => run(["check", gateway.url, ...OPTIONS], { env }))
      .then(({ status, stdout }) => ({ status: status === 0 ? "done" : stdout })),
  ]);
  expect(rows.map(({ status }) => status)).toEqual(Array(5).fill("done"));
  expect(rows[2].endedAt - rows[2].startedAt).toBeGreaterThan((SILENCE_S + 10) * 1000);
  expect(gateway.model.flakyRequests).toBe(2);
  expect((await jobState("Inbox digest")).lastRunStatus).toBe("ok");
  expect(watch.everFound()).toEqual([]);
  expect(watch.latest.checks).toEqual({ sessions: "done", jobs: "done", channels: "done", deliveries: "done", agents: "done", approvals: "not-offered" });
});

test("failing jobs, a lost reply, a dead channel, a loop and a hung model are found, and clear", async ({ open }) => {
  const outages = {
    async failingJob() {
      await addJob("Invoice export", "[[http:400]]");
      const finding = await found("job-failing", jobs["Invoice export"], await jobRun("Invoice export"));
      expect(finding.cause).toBe("provider-error");
      await jobRun("Invoice export");
      await eventually(() => watch.current("job-failing", jobs["Invoice export"]).finding).toMatchObject({ id: finding.id, evidence: { consecutiveErrors: 2 } });
    },
    async switchedOffJob() {
      await addJob("Price watch", "[[http:400]]");
      const tenthFailure = (name) => patchJob(name, { state: { consecutiveErrors: 9, nextRunAtMs: Date.now() - 60_000 } });
      await found("job-disabled", jobs["Price watch"], await jobRun("Price watch", tenthFailure));
    },
    async channel() {
      gateway.telegram.failSend = 403;
      await addJob("Briefing", "Good morning", { delivery: { mode: "announce", channel: "telegram", to: "42" } });
      await turn(TELEGRAM, "Hello");
      const { oldestFailedAt } = await first(async () => (await gateway.call("health")).deliveryQueues?.failed[0]);
      await found("undelivered", undefined, oldestFailedAt);
      await found("job-failing", jobs.Briefing, await jobRun("Briefing"));
      gateway.telegram.failAll = 401;
      await eventually(async () => (await telegram()).terminalDisconnect).toBe(true);
      expect((await found("channel-down", "telegram", (await telegram()).lastStopAt)).evidence.error).toContain("Unauthorized");
    },
    async loop() {
      await gateway.send(LOOPING, "[[loop]]");
      const calls = async () => (await audit({ sessionKey: LOOPING, kind: "tool_action", status: "succeeded" })).at(-LOOP_CALLS);
      expect((await found("looping", LOOPING, (await first(calls)).occurredAt)).evidence.tool).toBe("read");
    },
    async hungModel() {
      await gateway.send(HUNG, "[[hang]]");
      const start = await first(async () => (await audit({ sessionKey: HUNG }))[0]);
      await found("silent", HUNG, start.occurredAt + SILENCE_S * 1000);
    },
    async emptyAnswer() {
      await found("failed", CHAT, (await turn(CHAT, "[[empty]]")).endedAt);
      await turn(CHAT, "[[slow:1]]");
      await cleared("failed", CHAT);
    },
  };
  await Promise.all(Object.values(outages).map((stage) => stage()));

  // One that has seen none of it finds the same, under the same ids.
  const once = (...words) => run([...words, gateway.url, ...OPTIONS], { env });
  const [listed, ...checks] = await Promise.all([once("list", "--json"), ...["looping", "silent"].map((kind) => once("check", "--fail-on", kind))]);
  expect(ids(JSON.parse(listed.stdout))).toEqual(ids(watch.latest));
  expect(checks.map(({ status }) => status)).toEqual([1, 1]);
  const ui = await open.at(server.link, { tab: null, viewport: { width: 1440, height: 1300 } });
  for (const { kind } of watch.latest.findings.filter(({ causedBy }) => !causedBy)) await expect(ui.finding(kind).first()).toBeVisible();
  await ui.page.screenshot({ path: test.info().outputPath("outages.png") });

  Object.assign(gateway.telegram, { failSend: 0, failAll: 0 });
  await gateway.call("channels.start", { channel: "telegram" });
  await Promise.all([
    ...[[LOOPING, "looping"], [HUNG, "silent"]].map(([key, kind]) => gateway.call("sessions.abort", { key }).then(() => cleared(kind, key))),
    eventually(async () => (await telegram()).connected).toBe(true)
      .then(() => cleared("channel-down", "telegram"))
      .then(() => jobRun("Briefing"))
      .then(() => cleared("job-failing", jobs.Briefing)),
  ]);
});

test("a rejected key is one cause, and keeps its id through the cooldown", async () => {
  gateway.model.failAll = 401;
  const { endedAt, lastRunId } = await turn(CHAT, "Anyone there?");
  const provider = await found("provider-failing", "fake", endedAt);
  expect([provider.cause, provider.confidence]).toEqual(["auth", "certain"]);
  const ofChat = () => watch.latest.findings.find(({ subject }) => subject.id === CHAT);
  const { id } = await first(ofChat);

  const retried = await turn(CHAT, "Still there?");
  expect(retried.lastRunError).toContain("temporarily d");
  await eventually(ofChat).toMatchObject({ id, causedBy: provider.id, evidence: { error: retried.lastRunError } });
  expect(watch.everFound().filter(({ kind }) => kind === "provider-failing")).toEqual([expect.objectContaining({ id: provider.id, times: 1 })]);
  // A new client dates both by the first failure's audit record, which the gateway writes late.
  await first(async () => (await audit({ kind: "agent_run", runId: lastRunId })).find(({ status }) => status !== "started"));
  expect(ids(await listJson([gateway.url, ...OPTIONS], { env }))).toEqual(expect.arrayContaining([provider.id, id]));

  gateway.model.failAll = 0;
  await eventually(async () => (await gateway.call("models.list", { agentId: "main" })).models[0].available).toBe(true);
  expect((await turn(CHAT, "And now?")).status).toBe("done");
  await cleared("provider-failing", "fake");
  expect(ofChat()).toBeUndefined();
});

test("a crash fails a job and a sub-agent, and the stopped gateway's directory gives the same findings", async () => {
  await addJob("Nightly backup", "[[slow:900]]");
  /** Now and then the gateway does not start a run that it was asked for, so it is asked again. */
  async function started(part, ask) {
    const record = async () => (await audit({ kind: "agent_run", status: "started" })).find(({ sessionKey }) => sessionKey.includes(part));
    await expect(async () => {
      if (await record()) return;
      await ask();
      await expect.poll(record, { message: `no run of ${part}`, timeout: 45_000 }).toBeTruthy();
    }).toPass({ timeout: 240_000 });
    return record();
  }
  await started(jobs["Nightly backup"], () => patchJob("Nightly backup", { state: { nextRunAtMs: Date.now() - 60_000 } }));
  child = (await started(":subagent:", () => gateway.send("agent:main:parent", "[[spawn:slow:900]]"))).sessionKey;
  const { lastError: earlierError } = await jobState("Nightly backup");
  await gateway.kill();
  await gateway.start();

  // Neither can be found before the gateway lets us in again.
  const heldAt = (read) => first(read).then(() => Date.now());
  await Promise.all([
    heldAt(async () => (await jobState("Nightly backup")).lastError !== earlierError).then((at) => found("job-failing", jobs["Nightly backup"], at)),
    heldAt(async () => (await gateway.row(child)).status === "failed").then((at) => found("failed", child, at)),
  ]);
  for (const [kind, subject] of [["job-failing", jobs["Nightly backup"]], ["failed", child]]) {
    await expect.poll(() => watch.current(kind, subject)?.finding, { timeout: FOUND_WITHIN_S * 1000 }).toMatchObject({ cause: "restart" });
  }

  await eventually(async () => (await gateway.call("sessions.list")).sessions.some((row) => row.hasActiveRun)).toBe(false);
  const live = await listJson([gateway.url, ...OPTIONS], { env });
  await gateway.kill();
  const stored = await listJson([gateway.stateDir, ...OPTIONS]);
  // Only the disk says whose reply was lost.
  const apartFromReplies = ({ findings }) => ids({ findings: findings.filter(({ kind }) => kind !== "undelivered") });
  expect(apartFromReplies(stored)).toEqual(apartFromReplies(live));
  expect(apartFromReplies(stored)).toHaveLength(4);
  for (const { findings } of [live, stored]) expect(findings.map(({ kind }) => kind)).toContain("undelivered");
});

test("an agent with a damaged database is found, and the rest clears once it is repaired", async () => {
  const agentDir = path.join(gateway.stateDir, "agents/ops/agent");
  fs.renameSync(agentDir, `${agentDir}.good`);
  writeFile(path.join(agentDir, "openclaw-agent.sqlite"), "not a database".repeat(1000));
  await gateway.start();
  expect((await found("agent-degraded", "ops", Date.now())).evidence.hint).toContain("doctor");
  expect(watch.latest.complete).toBe(false);

  await gateway.kill();
  fs.rmSync(agentDir, { recursive: true });
  fs.renameSync(`${agentDir}.good`, agentDir);
  await gateway.start();
  await cleared("agent-degraded", "ops");

  // With the commands that the next steps name.
  const { "Invoice export": failing, "Price watch": off } = jobs;
  for (const name of ["Invoice export", "Price watch", "Nightly backup"]) await patchJob(name, { payload: { kind: "agentTurn", message: "Hello" } });
  await gateway.cli(`cron enable ${off}`);
  // Just after its start, the gateway may refuse or fail any of these once.
  const untilDone = (work) => expect(work).toPass({ timeout: 240_000 });
  const succeed = (name, start) => untilDone(() => jobRun(name, start).then(async () => expect((await jobState(name)).lastRunStatus).toBe("ok")));
  await Promise.all([
    succeed("Invoice export", () => gateway.cli(`cron run ${failing}`)),
    succeed("Price watch"),
    succeed("Nightly backup"),
    untilDone(() => gateway.call("sessions.delete", { key: child })),
  ]);
  // A lost reply stays for a day.
  await expect.poll(() => watch.latest.findings.filter(({ kind }) => kind !== "undelivered"), { timeout: FOUND_WITHIN_S * 1000 }).toEqual([]);
  for (const words of ["cron status", "channels status", "models status"]) expect((await gateway.cli(words)).stdout, words).toMatch(/enabled|Telegram|fake/);
});
