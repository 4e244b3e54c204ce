// The headless entry of the npm package, from the files that are packed.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import v8 from "node:v8";
import vm from "node:vm";
import zlib from "node:zlib";
import * as headless from "../../target/npm/index.js";
import { fixture, inRepo, scratchFile } from "../support/paths.mjs";
import { randomSessions } from "../support/random-sessions.mjs";
import { listJson, run, serve } from "../support/serve.mjs";

const { isAcpKey, isFailure, isTerminal, lifecycleStatus, needsAttention, overlayRuntime, project, tone } = headless;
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

test("the predicates take a shown status, a stored one or a flag", () => {
  const expected = [
    // The word; terminal, failure, needs attention; tone.
    ["stale", false, false, true, "caution"],
    ["blocked", true, true, true, "failure"],
    ["running", false, false, false, "active"],
    ["queued", false, false, false, "active"],
    ["failed", true, true, false, "failure"],
    ["interrupted", true, true, false, "failure"],
    ["timeout", true, true, false, "failure"],
    ["killed", true, false, false, "idle"],
    ["done", true, false, false, "success"],
    ["waiting", false, false, true, "caution"],
    ["new-word", false, false, false, "idle"],
    [null, false, false, false, "idle"],
  ];
  const answers = ([word]) => [word, isTerminal(word), isFailure(word), needsAttention(word), tone(word)];
  assert.deepEqual(expected.map(answers), expected);
});

test("the runtime overlay needs an ACP key and ACP metadata, and keeps the other fields", () => {
  const bridge = { key: "agent:Codex:acp:1", model: "ordinary", extra: 1 };
  const row = Object.freeze({ ...bridge, acp: { backend: "mine" } });
  const overlay = { agentRuntime: { id: "mine", source: "session-key" }, modelProvider: "acpx", model: "codex-acp" };
  assert.deepEqual(overlayRuntime(row), { ...row, ...overlay });
  for (const plain of [bridge, { ...row, key: "agent:codex:main" }]) assert.equal(overlayRuntime(plain), plain);
  assert.deepEqual([bridge.key, "agent:codex:main"].map(isAcpKey), [true, false]);
});

test("an unreadable row says what was wrong with it", () => {
  const wrong = [{ updatedAt: "today" }, { hasActiveRun: 1.5 }, { activeRunIds: [7] }, { status: {} }, { key: null }];
  const { warnings } = project([orphan, "cut \ud83d", ...wrong.map((fields) => ({ key: "b", ...fields }))]);
  assert.deepEqual(warnings.map(({ detail }) => detail), [
    "not an object",
    'invalid value: string "today", expected a time in milliseconds, or in RFC 3339 with its zone',
    "invalid type: floating point `1.5`, expected a boolean",
    "invalid type: integer `7`, expected a string",
    "invalid type: map, expected a string",
    "invalid type: null, expected a string",
  ]);
});

test("text loses a lone surrogate and nothing else", () => {
  const kept = 'a\\u0041 "/\b\f\n\r\t\u0001é😀';
  assert.equal(project([{ key: "a", label: `\udc00${kept}\ud83d` }]).sessions[0].label, kept);
});

test("whatever one character is changed to, the text is JSON for project exactly when it is for JSON.parse", () => {
  const text = ' {"ts":1e12,"payload":{"sessions":[{"k\\u0065y":"é","x":[-1.5,{}],"label":"\\n"},null ,[]],"a":{}}}\n';
  const errorOf = (read, input) => {
    try {
      read(input);
    } catch (error) {
      return error;
    }
  };
  assert.equal(project(text).sessions[0].key, "é");
  for (let index = 0; index < text.length; index++) {
    for (const character of ["", ...'{}[]",:\\ \n\f0e.xé']) {
      const changed = text.slice(0, index) + character + text.slice(index + 1);
      const error = errorOf(project, changed);
      assert.ok(!error || error.code, changed);
      assert.equal(["not-json", "cut-short"].includes(error?.code), Boolean(errorOf(JSON.parse, changed)), changed);
    }
  }
});

// It misses its budget; see docs/speed.md. This keeps it from growing unnoticed.
test("the entry is at most 280,000 bytes after brotli", (t) => {
  const filesOf = (url) => {
    const source = fs.readFileSync(url, "utf8");
    const imports = [...source.matchAll(/^import .* from ["'](.+)["']/gm)];
    return [source, ...imports.flatMap(([, path]) => filesOf(new URL(path, url)))];
  };
  const sizes = filesOf(pathToFileURL(inRepo("target/npm/index.js"))).map((source) => zlib.brotliCompressSync(source).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${sizes.join(" + ")} = ${total} bytes`);
  // Below the floor for any such module, a file has been missed.
  assert.ok(total > 26_000 && total <= 280_000, `${total} bytes`);
});

test("the memory that a large input took is given back, also when it is refused", async () => {
  v8.setFlagsFromString("--expose-gc");
  const collect = vm.runInNewContext("gc");
  const { linearMemory } = await import("../../target/npm/headless/runvitals_wasm.js");
  const large = JSON.stringify([{ ...orphan, unread: "x".repeat(80e6) }]);
  for (const attempt of [() => assert.equal(statusOf(large, { now }), "stale"), () => assert.throws(() => project(`[${large}`))]) {
    statusOf([orphan]);
    const grown = new WeakRef(linearMemory());
    attempt();
    await new Promise(setImmediate);
    collect();
    assert.equal(grown.deref(), undefined);
    assert.ok(linearMemory().buffer.byteLength < 10e6);
  }
  assert.equal(statusOf([orphan], { now }), "stale");
});

test("bad input throws an Error with a code, and the module stays usable", () => {
  const circular = {};
  circular.self = circular;
  const attempts = [
    [() => project(""), "empty"],
    [() => project('{"sessions": ['), "cut-short"],
    [() => project(undefined), "not-json"],
    [() => project(circular), "not-json"],
    [() => project(Promise.resolve([orphan])), "not-json"],
    [() => project(new Response("[]")), "not-json"],
    [() => project(new Map([["a", orphan]])), "not-json"],
    [() => project('{"payload":'.repeat(100_000)), "cut-short"],
    [() => project('{"sessions": [], "sessions": []}'), "not-sessions"],
    [() => project({ sessions: {} }), "not-sessions"],
    [() => project({ other: 1 }), "not-sessions"],
    [() => project([], { now: "noon" }), "bad-options"],
    [() => project([], { graceMs: -1 }), "bad-options"],
    [() => project([], { grace: 1000 }), "bad-options"],
    [() => project([], { graceMs: NaN }), "bad-options"],
    [() => project([], { live: "a" }), "bad-options"],
    [() => project([], { live: [1.5] }), "bad-options"],
    [() => project([], { live: { a: true } }), "bad-options"],
    [() => project([], now), "bad-options"],
    [() => project([], new Date()), "bad-options"],
    [() => lifecycleStatus(7), "not-an-event"],
    [() => overlayRuntime({ label: "no key" }), "not-a-row"],
    [() => isTerminal({ status: "done" }), "not-a-string"],
  ];
  for (const [attempt, code] of attempts) assert.throws(attempt, { name: "Error", code });
  assert.throws(() => project('[{"key":"a"},\n]'), /trailing comma at line 2 column 1/);
  assert.equal(statusOf([orphan], { now }), "stale");
});
