// What `serve` records, as `runvitals history` prints it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { OVERNIGHT, SUMMARY, audit, endedRow, gatewayWithPast, home } from "../support/history.mjs";
import { MESSAGE_TEXT, nanoclaw } from "../support/nanoclaw.mjs";
import { scratch, scratchFile, writeFile } from "../support/paths.mjs";
import { idleRow } from "../support/scripted-gateway.mjs";
import { failToServe, run, serve } from "../support/serve.mjs";
import { agentDatabase, entry } from "../support/state.mjs";

const outcomes = ({ runs }) => runs.map((it) => `${it.label ?? it.sessionKey} ${it.outcome}`);
const ask = (server, route, options) => fetch(`${server.origin}/api/${route}`, { ...options, headers: { authorization: `Bearer ${server.token}`, "content-type": "application/json" } });
const view = async (server) => (await ask(server, "history?span=week&most=50")).json();
const bytesOf = (file) => fs.globSync(`${file}*`).map((it) => fs.readFileSync(it, "latin1")).join();

async function until(holds) {
  for (const began = Date.now(); !(await holds()); await sleep(50)) assert.ok(Date.now() - began < 30_000, `never true: ${holds}`);
}

test("the first launch has a past, and two serves record each run and finding once", async () => {
  await using gateway = await gatewayWithPast();
  const { env, file, recorded } = home();
  await using first = await serve([gateway.url], { env });
  await using second = await serve([gateway.url], { env });
  await recorded(({ runs }) => runs.filter((it) => it.runId).length === 5);
  await Promise.all([first.projection(), second.projection()]);

  gateway.change(endedRow("live", "blocked", "l1", Date.now()));
  await recorded(({ findings }) => findings.length);
  gateway.change(endedRow("live", "done", "l2", Date.now() + 2000));
  const all = await recorded(({ findings }) => findings[0].resolvedAt);
  assert.deepEqual(all.findings.map(({ kind, subject }) => `${kind} ${subject.id}`), ["blocked agent:main:live"]);
  assert.deepEqual(outcomes(all), [
    "agent:main:live ok", "agent:main:live blocked",
    "Night shift ok", "Invoice export ok", "Invoice export failed", "Night shift blocked", "Invoice export failed",
  ]);
  assert.deepEqual(all.gaps, []);
  for (const secret of [SUMMARY, "A prompt", env.OPENCLAW_GATEWAY_TOKEN]) assert.ok(!bytesOf(file).includes(secret), secret);

  assert.equal(JSON.parse((await run(["history", "--since", "4h", "--json"], { env })).stdout).runs.length, 4);
  const { stdout } = await run(["history"], { env });
  assert.match(stdout, /Jobs that fail most\n {2}2 failures {2}Invoice export · j1/);
  assert.match(stdout, /\[Blocked\] {2}Night shift gave no usable answer · agent:main:overnight/);
  assert.ok(stdout.includes("<b>exit</b> 1") && !stdout.includes("\u001b"));
});

test("what happened while runvitals was stopped is filled in, and an outage resolves nothing", async () => {
  await using gateway = await gatewayWithPast();
  gateway.change(idleRow("orphan", "blocked", 1));
  const { env, recorded } = home();
  {
    await using earlier = await serve([gateway.url], { env });
    await earlier.projection();
    await recorded(({ runs, findings }) => runs.length === 6 && findings.length);
  }
  audit(gateway, OVERNIGHT, "missed", "blocked", Date.now());
  audit(gateway, "agent:main:orphan", "late", "blocked", gateway.rows.get("agent:main:orphan").updatedAt);
  await using later = await serve([gateway.url], { env });
  await later.projection();
  const { runs } = await recorded(({ gaps }) => gaps[0]?.isFilled && gaps[0].kind === "stopped");
  assert.deepEqual([runs.length, runs[0].runId, runs[0].outcome], [7, "missed", "blocked"]);

  await gateway.close();
  const { gaps, findings } = await recorded((it) => it.gaps.length === 2);
  assert.deepEqual([gaps[0].kind, gaps[0].endedAt, findings.map((it) => it.resolvedAt)], ["source-down", null, [null]]);
});

test("directories are recorded, and a saved file and the demo are not", async () => {
  const { env, file, recorded } = home();
  const saved = scratchFile({ ts: Date.now(), sessions: [idleRow("saved", "blocked", 1)] });
  for (const source of ["--demo", saved]) {
    await using server = await serve([source], { env });
    assert.equal((await ask(server, "history?span=day&most=1")).status, 404);
  }
  assert.deepEqual(await recorded(), { findings: [], runs: [], gaps: [], actions: [] });
  assert.ok(!fs.existsSync(file));

  const state = scratch();
  const database = agentDatabase(state, { "agent:main:a": entry("failed", 5, { endedAt: Date.now() - 300_000 }) });
  using checkout = nanoclaw().put("chat", { label: "Family", messages: [{ status: "failed", tries: 5, at: Date.now() - 600_000 }] });
  await using openclaw = await serve([state], { env });
  await using other = await serve([checkout.dir], { env });
  await recorded(({ runs }) => runs.length === 2);
  database.put({ "agent:main:a": entry("done", 0, { endedAt: Date.now() }) });
  assert.deepEqual(outcomes(await recorded(({ runs }) => runs.length > 2)), ["agent:main:a ok", "agent:main:a failed", "Family failed"]);
  const failing = async (server) => (await view(server)).failingSessions.map(({ subject }) => subject.label);
  assert.deepEqual([await failing(openclaw), await failing(other)], [["agent:main:a"], ["Family"]]);
  assert.ok(!bytesOf(file).includes(MESSAGE_TEXT));
  database.close();
});

test("an action is recorded with who did it and without its text, and a viewer reads but cannot mark", async () => {
  await using gateway = await gatewayWithPast();
  gateway.methods["chat.send"] = () => ({ status: "started" });
  const { env, file, recorded } = home();
  await using server = await serve([gateway.url, "--allow-actions"], { env });
  await server.projection();
  const holder = async (name, role) => {
    const { stdout } = await run(["access", "add", name, "--role", role], { env });
    return { origin: server.origin, token: stdout.match(/token=(\S+)/)[1] };
  };
  const [ada, bob] = [await holder("ada", "operator"), await holder("bob", "viewer")];
  const post = async (caller, route, body) => (await ask(caller, route, { method: "POST", body: JSON.stringify(body) })).status;

  await post(ada, "command", { action: "send", target: OVERNIGHT, message: MESSAGE_TEXT });
  const { actions } = await recorded((it) => it.actions.length);
  assert.deepEqual(actions.map(({ by, action, target }) => [by, action, target]), [["ada", "send", OVERNIGHT]]);
  assert.match((await run(["history"], { env })).stdout, /\[Send a message\] {2}agent:main:overnight, by ada/);
  assert.ok(!bytesOf(file).includes(MESSAGE_TEXT));

  const marks = [[{ identity: OVERNIGHT, signature: "" }, "acknowledged"]];
  assert.deepEqual([await post(bob, "marks", { marks }), await post(ada, "marks", { marks })], [403, 204]);
  assert.equal((await view(bob)).events[0].action.by, "ada");
});

const skip = process.platform !== "linux" && "it needs prlimit";
test("while no file can grow, recording goes on, and reaches the file afterwards", { skip }, async () => {
  await using gateway = await gatewayWithPast();
  const { env, recorded } = home();
  await using server = await serve([gateway.url], { env });
  await recorded(({ runs }) => runs.filter((it) => it.runId).length === 5);
  const limit = (bytes) => execFileSync("prlimit", ["--pid", server.pid, `--fsize=${bytes}:`]);

  limit(1);
  gateway.change(endedRow("live", "blocked", "l1", Date.now()));
  await until(async () => (await view(server)).events.some((it) => it.finding));
  assert.equal((await view(server)).failingJobs[0].count, 2);
  assert.match(server.log(), /cannot write .*history\.sqlite/);
  assert.equal((await recorded()).findings.length, 0);
  limit("unlimited");
  assert.equal((await recorded(({ findings }) => findings.length)).runs.length, 6);
});

test("bad settings and a damaged file are named, and lose nothing", async () => {
  const { env, file } = home();
  for (const [history, error] of [[{ keep: "6m" }, /history\.keep: .* a day or more/], [{ maxSize: "5kb" }, /history\.maxSize/], [{ days: 1 }, /history.*days/]]) {
    const { status, stderr } = await failToServe(["--config", scratchFile({ version: 1, history, sources: [{ name: "a", path: scratch() }] })], { env });
    assert.deepEqual([status, error.test(stderr)], [2, true], stderr);
  }
  assert.match((await run(["history", "--since", "soon"], { env })).stderr, /write it like/);

  writeFile(file, "not a database ".repeat(100));
  const { status, stderr } = await run(["history"], { env });
  assert.deepEqual([status, stderr.includes(file), fs.statSync(file).size], [2, true, 1500]);
});
