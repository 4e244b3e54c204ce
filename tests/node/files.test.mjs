// Files as people save them, and the limits on what is read.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import zlib from "node:zlib";
import { scratch, scratchFile, writeFile } from "../support/paths.mjs";
import { PROGRAM, listJson, run } from "../support/serve.mjs";
import { agentDatabase, entry } from "../support/state.mjs";

const NOW = Date.parse("2026-09-21T14:00:00Z");
const row = (name, status, minutesAgo) => ({ key: `agent:main:${name}`, sessionId: name, status, updatedAt: NOW - minutesAgo * 60_000 });
const ROWS = [row("orphan", "running", 6), row("lull", "running", 4), row("over", "failed", 9)];
const STATUSES = { "agent:main:orphan": "stale", "agent:main:lull": "running", "agent:main:over": "failed" };

const indented = (value) => JSON.stringify(value, null, 2);
const lines = (rows) => rows.map((it) => JSON.stringify(it)).join("\n");
const asStore = (rows) => Object.fromEntries(rows.map(({ key, ...rest }) => [key, rest]));
const LISTING = { ts: NOW, sessions: ROWS };
const read = (content) => listJson([scratchFile(content), "--now", String(NOW)]);
const statuses = ({ sessions }) => Object.fromEntries(sessions.map(({ key, status }) => [key, status]));

async function assertReadWhole(content, name) {
  const projection = await read(content);
  assert.deepEqual([statuses(projection), projection.warnings], [STATUSES, []], name);
}

async function assertRefused(content, cause) {
  const { status, stdout, stderr } = await run(["check", scratchFile(content)]);
  assert.deepEqual([status, stdout], [2, ""], String(cause));
  assert.match(stderr, cause);
}

const FORMS = {
  "an indented listing": indented(LISTING),
  "a listing on one line": JSON.stringify(LISTING),
  "a response frame": indented({ type: "res", ok: true, payload: LISTING }),
  "an array of rows": indented(ROWS),
  "one row a line": lines(ROWS),
  "indented rows, as jq prints them": ROWS.map(indented).join("\n"),
  "a store": indented(asStore(ROWS)),
};
const WRAPPINGS = {
  "log lines": (json) => `[plugins] memory: loaded [3] tools {ok}\n[12:00:01] ready\n${json}\n[plugins] stopped\n`,
  "coloured log lines": (json) => `\u001b[35m[plugins]\u001b[39m ready\n${json}\n`,
  "log lines in JSON": (json) => `{"level":"info","msg":"ready"}\n${json}\n{"level":"info","msg":"done"}\n`,
  "a logged object": (json) => `[plugins] config: {\n  "enabled": true\n}\n${json}\n`,
  "the heading of gateway call": (json) => `Gateway call: sessions.list\n${json}\n`,
  "an npm banner": (json) => `\n> openclaw@2026.9.6 openclaw\n> node openclaw.mjs gateway call sessions.list --params '{"limit":9}'\n\n${json}\n`,
  "a Markdown fence": (json) => `Here it is:\n\n\`\`\`json\n${json}\n\`\`\`\n`,
  "PowerShell's redirection": (json) => Buffer.from(`\ufeff[plugins] ready\n${json}\n`.replaceAll("\n", "\r\n"), "utf16le"),
};

for (const [form, json] of Object.entries(FORMS)) {
  test(`${form} gives the same verdicts whatever is printed around it`, async () => {
    await assertReadWhole(json, "alone");
    for (const [name, wrap] of Object.entries(WRAPPINGS)) await assertReadWhole(wrap(json), name);
  });

  test(`a part of ${form} never passes for the whole`, async () => {
    const middle = json.indexOf('"status"', json.indexOf("lull"));
    await assertRefused(`[plugins] ready\n${json.slice(0, middle)}`, /ends too early/);
    await assertRefused(json.slice(middle), /not JSON/);
    await assertRefused(`${json.slice(0, middle)}\n[plugins] ready\n${json.slice(middle)}`, /not JSON/);
  });
}

test("a row or a listing that a log line has run into is an error, and not left out", async () => {
  await assertRefused(`[plugins] loading... ${lines(ROWS)}`, /line 1 has JSON that is incomplete, or mixed with other text/);
  await assertRefused(`{"sessions":[]}\n[plugins] loading... ${JSON.stringify(LISTING)}`, /line 2 has JSON/);
});

test("two listings in one file are an error", async () => {
  await assertRefused(`${indented({ sessions: [] })}\n${indented(LISTING)}`, /more than one listing/);
});

test("a single row is a listing", async () => {
  assert.deepEqual(statuses(await read(ROWS[0])), { "agent:main:orphan": "stale" });
});

test("standard input may have log lines too", async () => {
  assert.deepEqual(statuses(await listJson(["-"], { input: WRAPPINGS["log lines"](indented(LISTING)) })), STATUSES);
});

test("a time may be RFC 3339 or numeric text, and a status in any case", async () => {
  const iso = (time) => new Date(time).toISOString();
  const spellings = {
    "UTC": iso,
    "an offset": (time) => iso(time + 19_800_000).replace(".000Z", "+05:30"),
    "a space for the T": (time) => iso(time).replace("T", " "),
    "numeric text": String,
  };
  for (const [name, spell] of Object.entries(spellings)) {
    const sessions = ROWS.map((it) => ({ ...it, updatedAt: spell(it.updatedAt) }));
    assert.deepEqual(statuses(await listJson([scratchFile({ ts: spell(NOW), sessions })])), STATUSES, name);
    await assertReadWhole(asStore(sessions), name);
  }
  await assertReadWhole(ROWS.map((it) => ({ ...it, status: it.status.toUpperCase() })));
});

test("a time with no zone, or in seconds, is not guessed at", async () => {
  const { sessions, warnings } = await read([{ ...ROWS[0], updatedAt: "2026-09-21T13:54:00" }, { ...ROWS[1], updatedAt: String(NOW / 1000) }]);
  assert.deepEqual(sessions, []);
  assert.match(warnings[0].detail, /RFC 3339 with its zone/);
  assert.match(warnings[1].detail, /in seconds/);
});

test("a store that is given as a file sees the transcripts beside it", async () => {
  const file = scratchFile(asStore(ROWS));
  writeFile(path.join(path.dirname(file), "orphan.jsonl"), { timestamp: new Date(NOW - 60_000).toISOString() });
  assert.equal(statuses(await listJson([file, "--now", String(NOW)]))["agent:main:orphan"], "running");
});

test("a compressed file is named as such", async () => {
  await assertRefused(zlib.gzipSync(indented(LISTING)), /compressed\. Unpack it.*\(gzip\)/);
  await assertRefused(zlib.zstdCompressSync(indented(LISTING)), /compressed.*\(zstd\)/);
  assert.match((await run(["list", "-"], { input: zlib.gzipSync("{}") })).stderr, /compressed.*\(gzip\)/);
});

test("a newer database that has our columns is read, with a warning", async () => {
  const dir = scratch();
  const database = agentDatabase(dir, { "agent:main:over": entry("done", 1) });
  database.exec("PRAGMA user_version = 9999");
  database.close();
  const { counts, warnings } = await listJson([dir]);
  assert.deepEqual([counts, warnings], [{ done: 1 }, [{ code: "newer-schema", path: database.file, version: 9999 }]]);
  assert.equal((await run(["check", dir])).status, 2);
});

test("too many rows are refused within a 2 GB cap on memory", { skip: process.platform !== "linux" && "it needs ulimit -v" }, async () => {
  const numbers = `[${"1,".repeat(10_000_000)}1]`;
  const inputs = [numbers, `{"sessions":${numbers}}`, `[plugins] ready\n{"payload":{"sessions":${numbers}}}`, `{${'"a":1,'.repeat(250_000)}"a":1}`, "{}\n".repeat(250_001)];
  for (const input of inputs) {
    const { status, stderr } = await run(["-c", 'ulimit -v 2000000 && exec "$0" check "$1"', PROGRAM, scratchFile(input)], { program: "/bin/sh" });
    assert.match(stderr, /more than the limit of 250,000 rows/, input.slice(0, 40));
    assert.equal(status, 2);
  }
});

test("a field past its limit costs its own row, and one that we do not read has no limit", async () => {
  const longest = "x".repeat(256 * 1024 - 2);
  assert.equal((await read([{ ...ROWS[0], label: longest }])).sessions[0].label, longest);
  await assertReadWhole(ROWS.map((it) => ({ ...it, skillsSnapshot: longest + longest })));

  for (const [field, text] of [["label", "x".repeat(100_000_000)], ["status", `${longest}x`], ["lastRunError", `${longest}x`]]) {
    const { sessions, warnings } = await read([{ ...ROWS[0], [field]: text }, ROWS[1]]);
    assert.equal(sessions.length, 1);
    assert.deepEqual(warnings, [{ code: "unreadable-row", index: 0, key: ROWS[0].key, detail: "a field is longer than the limit of 256 kB" }]);
  }
});
