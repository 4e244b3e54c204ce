// Partial or made-up data is never called all clear, and a redacted export has nothing private.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { claimed, nanoclaw, secondsAgo } from "../support/nanoclaw.mjs";
import { scratch, scratchFile, writeFile } from "../support/paths.mjs";
import { listJson, run } from "../support/serve.mjs";
import { agentDatabase, entry } from "../support/state.mjs";

const HOUR = 3_600_000;
const fine = (extra) => ({ "agent:main:main": entry("done", 1, extra) });
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const exported = async (...args) => (await run(["export", ...args])).stdout;

function stateDir(store = fine()) {
  const dir = scratch();
  writeFile(path.join(dir, "agents/main/sessions/sessions.json"), store);
  return dir;
}

async function assertCannotTell(sources, code, advice) {
  assert.deepEqual(codes(await listJson(sources)), [code]);
  const [checked, listed] = await Promise.all([run(["check", ...sources]), run(["list", ...sources])]);
  assert.equal(checked.status, 2);
  for (const { stdout } of [checked, listed]) {
    assert.match(stdout, advice);
    assert.doesNotMatch(stdout, /All clear/);
  }
}

test("a whole state directory is all clear", async () => {
  assert.equal((await run(["check", stateDir()])).status, 0);
  assert.match((await run(["list", stateDir()])).stdout, /All clear/);
});

for (const linked of ["ops", "ops/agent", "ops/agent/openclaw-agent.sqlite", "ops/sessions", "ops/sessions/sessions.json"]) {
  test(`a dangling link at agents/${linked}`, async () => {
    const dir = stateDir();
    const link = path.join(dir, "agents", linked);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(path.join(dir, "not-mounted"), link);
    await assertCannotTell([dir], "unreadable-store", /is a link to .*not-mounted, which is not there/);
  });
}

test("a moved session.store is followed, and missed if it is gone", async () => {
  const [dir, store] = [stateDir(), scratchFile({ "agent:main:moved": entry("running", 9) })];
  writeFile(path.join(dir, "openclaw.json"), { session: { store } });
  const { status, stdout } = await run(["check", dir]);
  assert.equal(status, 1);
  assert.match(stdout, /agent:main:moved/);
  fs.rmSync(store);
  await assertCannotTell([dir], "unreadable-store", /the file is missing/);
});

test("a sessions.json with sessions that the database beside it lacks", async () => {
  const dir = stateDir({ "agent:main:left": entry("running", 9, { sessionId: "left" }) });
  agentDatabase(dir, fine()).close();
  await assertCannotTell([dir], "unimported-store", /openclaw doctor/);
});

test("a JSON store with no statuses, as a file or in its directory", async () => {
  const store = { "agent:main:main": entry(undefined, 90) };
  for (const source of [scratchFile(store), stateDir(store)]) await assertCannotTell([source], "no-statuses", /have no statuses/);
});

test("a listing of only the recent sessions, and what is saved from it", async () => {
  const listing = (activeMinutes) => scratchFile({ activeMinutes, sessions: [{ key: "agent:main:main", ...entry("done", 1) }] });
  assert.equal((await run(["check", listing(null)])).status, 0);
  for (const source of [listing(60), scratchFile(await exported(listing(60))), scratchFile(await listJson([listing(60)]))]) {
    await assertCannotTell([source], "only-recent", /without --active/);
  }
});

test("two stores that give one key to different sessions say so, and two copies of one store do not", async () => {
  const first = scratchFile(fine());
  await assertCannotTell([first, scratchFile(fine({ sessionId: "another" }))], "duplicate-key", /1 key names a different session[^]*agent:main:main/);
  assert.equal((await run(["check", first, scratchFile(fine())])).status, 0);
});

test("an export for a chosen time does not reopen as fact", async () => {
  const ts = Date.now();
  const listing = scratchFile({ ts, sessions: [{ key: "agent:main:main", ...entry("done", 1) }] });
  const at = async (time, ...args) => scratchFile(await exported("--now", String(time), ...args));
  for (const file of [await at(ts + HOUR, listing), await at(ts + HOUR, listing, "--redact"), await at(ts + HOUR, scratchFile(fine())), await at(ts + HOUR, stateDir())]) {
    await assertCannotTell([file], "time-moved", /for a chosen time/);
    assert.deepEqual(codes(JSON.parse(await exported(file))), ["time-moved"]);
  }
  // The data's own time, and a past one for a file that has none.
  for (const file of [await at(ts, listing), await at(ts - 1000, scratchFile(fine()))]) assert.deepEqual(codes(await listJson([file])), []);
});

async function assertRedacts(source) {
  const [plain, redacted] = [await exported(source), await exported("--redact", source)];
  assert.match(plain, /private/);
  assert.doesNotMatch(redacted, /private/);
  const verdicts = async (input) => (await listJson(["-"], { input })).sessions.map(({ status, rule, flags }) => [status, rule, ...flags].join(" ")).sort();
  assert.deepEqual(await verdicts(redacted), await verdicts(plain));
}

test("--redact leaves out every text of a row but its agent and model", async () => {
  const texts = (names) => Object.fromEntries(names.split(" ").map((name) => [name, `private-${name}`]));
  const row = {
    ...entry("running", 9),
    ...texts("sessionId kind label displayName lastRunId lastRunError spawnedBy subagentRunState"),
    key: "agent:main:telegram:direct:private-peer",
    childSessions: ["agent:main:subagent:private-child"],
    activeRunIds: ["private-run"],
    agentRuntime: texts("id source"),
    goal: texts("status lastStatusNote"),
    agentStatus: texts("note attention"),
    observerDigest: texts("runId health"),
    worktree: texts("branch"),
  };
  const others = [{ key: "private-key", status: "private-status" }, { key: "agent:main:private-bad", updatedAt: "private-time" }];
  await assertRedacts(writeFile(path.join(scratch(), "private.json"), { ts: Date.now(), sessions: [row, ...others] }));
});

test("--redact leaves out the names of NanoClaw's tools, also when they come from a projection", async () => {
  const busy = { running: true, lastActive: secondsAgo(400), messages: [claimed(300)], heartbeat: secondsAgo(301), toolTimeout: 600_000 };
  using checkout = nanoclaw().put("a", { ...busy, tool: "mcp__private__book" }).put("b", { ...busy, tool: "Bash" });
  await assertRedacts(checkout.dir);
  await assertRedacts(scratchFile(await listJson([checkout.dir])));
});
