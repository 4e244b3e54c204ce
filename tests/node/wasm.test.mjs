// The headless wasm module, as it ships.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { initSync, lifecycleStatus, project } from "../../dist/wasm/runvitals_wasm.js";
import { fixture, inRepo, scratchFile } from "../support/paths.mjs";
import { randomSessions } from "../support/random-sessions.mjs";
import { listJson, run, serve } from "../support/serve.mjs";

initSync({ module: fs.readFileSync(inRepo("dist/wasm/runvitals_wasm_bg.wasm")) });
const { now, cases } = fixture("verdicts.json");
const orphan = { key: "a", sessionId: "s", status: "running", updatedAt: now - 360_000 };
const statusOf = (input, options) => project(input, options).sessions[0].status;

for (const { name, row, expect } of cases) {
  test(`verdict: ${name}`, () => {
    const [session] = project([row], { now }).sessions;
    assert.deepEqual(Object.fromEntries(Object.keys(expect).map((field) => [field, session[field]])), expect);
  });
}

test("the lifecycle mapping", () => {
  const { cases } = fixture("lifecycle.json");
  assert.deepEqual(cases.map(({ event }) => lifecycleStatus(event)), cases.map(({ status }) => status));
});

test("text, a parsed value and the native server give the same JSON", async () => {
  const listing = { ts: now, sessions: [...cases.map(({ row }) => row), { key: "bad", updatedAt: "today" }] };
  await using server = await serve([scratchFile(listing)]);
  const native = await server.projection();
  assert.equal(native.sessions.length, cases.length);
  assert.deepEqual(project(listing), native);
  assert.deepEqual(project(JSON.stringify(listing)), native);
});

for (let seed = 1; seed <= 10; seed++) {
  test(`seed ${seed}: native and wasm agree on a listing, a store and an export, which changes nothing`, async () => {
    const rows = randomSessions(seed, 400, now);
    const graceMs = seed * 60_000;
    for (const input of [{ sessions: rows }, Object.fromEntries(rows.map((row) => [row.key, row]))]) {
      const args = [scratchFile(input), "--now", String(now), "--grace", `${seed}m`];
      const native = await listJson(args);
      assert.ok(Object.keys(native.counts).length >= 9 && native.warnings.length > 0);
      assert.deepEqual(project(input, { now, graceMs }), native);

      const { stdout: exported } = await run(["export", ...args]);
      assert.deepEqual(await listJson(["-"], { input: exported }), native);
      assert.deepEqual(project(exported), native);
    }
  });
}

test("the time is the option, else the listing's, else the present", () => {
  const listing = { ts: orphan.updatedAt, sessions: [orphan] };
  assert.equal(statusOf(listing), "running");
  assert.equal(statusOf(listing, { now }), "stale");
  assert.ok(Math.abs(project([]).ts - Date.now()) < 60_000);
});

test("the grace and the caller's live runs are options", () => {
  assert.equal(statusOf([orphan], { now, graceMs: 360_000 }), "running");
  for (const id of ["a", "s"]) assert.equal(statusOf([orphan], { now, live: [id] }), "running");
  assert.equal(statusOf([orphan], { now, live: ["other"] }), "stale");
});

test("bad input throws an Error with a code, and the module stays usable", () => {
  const circular = {};
  circular.self = circular;
  const attempts = [
    [() => project(""), "empty"],
    [() => project('{"sessions": ['), "cut-short"],
    [() => project(undefined), "not-json"],
    [() => project(circular), "not-json"],
    [() => project({ other: 1 }), "not-sessions"],
    [() => project([], { now: "noon" }), "bad-options"],
    [() => project([], { graceMs: -1 }), "bad-options"],
    [() => project([], { grace: 1000 }), "bad-options"],
    [() => lifecycleStatus(7), "not-an-event"],
  ];
  for (const [attempt, code] of attempts) assert.throws(attempt, { name: "Error", code });
  assert.equal(statusOf([orphan], { now }), "stale");
});
