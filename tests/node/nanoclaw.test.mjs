// A NanoClaw checkout as a SOURCE, in real SQLite files.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { MESSAGE_TEXT, change, claimed, nanoclaw, projectionWhere, secondsAgo } from "../support/nanoclaw.mjs";
import { listJson, run, serve } from "../support/serve.mjs";

const summary = ({ status, rule, flags }) => [status, rule, ...flags].join(" ");
const summaries = ({ sessions }) => Object.fromEntries(sessions.map((session) => [session.key, summary(session)]));
const only = async (...args) => summary((await listJson(...args)).sessions[0]);

function ofEveryKind(options) {
  const up = { running: true, lastActive: secondsAgo(7300), startedAt: secondsAgo(7300) };
  return nanoclaw(options)
    .put("working", { ...up, messages: [claimed(7200)], heartbeat: secondsAgo(5), label: "Family chat" })
    .put("in-bash", { ...up, messages: [claimed(300)], heartbeat: secondsAgo(301), tool: "Bash", toolTimeout: 600_000 })
    .put("stuck", { ...up, messages: [claimed(300)], heartbeat: secondsAgo(301), tool: "Read", toolTimeout: 600_000 })
    .put("silent", { ...up, messages: [claimed(7200)], heartbeat: secondsAgo(1860) })
    .put("orphaned", { messages: [claimed(10)] })
    .put("due", { messages: [{ tries: 1, notBefore: secondsAgo(5) }] })
    .put("exhausted", { messages: [{ status: "failed", tries: 5 }, { trigger: 0 }] })
    .put("moved-on", { messages: [{ status: "failed", tries: 5 }, { status: "completed" }] })
    .put("answered", { ...up, messages: [claimed(10, { ack: "completed" })], heartbeat: secondsAgo(1860) })
    .put("scheduled", { messages: [{ notBefore: secondsAgo(-3600) }] })
    .put("closed", { status: "closed", messages: [claimed(7200)] });
}

const EVERY_KIND = {
  working: "running live-run",
  "in-bash": "running live-run",
  stuck: "stale claim-stuck",
  silent: "stale silent-too-long",
  orphaned: "stale claim-orphaned",
  due: "queued due",
  exhausted: "blocked retries-exhausted",
  "moved-on": "idle stored",
  answered: "idle stored",
  scheduled: "idle stored",
  closed: "idle stored",
};

for (const later of [false, true]) {
  const release = later ? "with session_claims" : "without session_claims";

  test(`${release}, every kind of session has its verdict, in any time zone`, async () => {
    using checkout = ofEveryKind({ later });
    const args = [checkout.dir, "--now", String(Date.now())];
    const inUtc = await listJson(args, { env: { TZ: "UTC0" } });
    assert.deepEqual([summaries(inUtc), inUtc.complete], [EVERY_KIND, true]);
    for (const TZ of ["PST8", "IST-5:30"]) assert.deepEqual(await listJson(args, { env: { TZ } }), inUtc);
  });

  test(`${release}, a wake over a 2-hour-old claim is Starting, and Stale at the next tick`, async () => {
    using checkout = nanoclaw({ later }).put("s", { messages: [claimed(7200)], heartbeat: secondsAgo(7100) });
    const woken = Date.now();
    checkout.wake("s", woken);
    for (const TZ of ["UTC0", "PST8", "IST-5:30"]) {
      const after = (ms) => only([checkout.dir, "--now", String(woken + ms)], { env: { TZ } });
      assert.deepEqual(await Promise.all([0, 60_000, 60_001].map(after)), ["running wake-grace starting", "running wake-grace starting", "stale claim-stuck"]);
    }
    const { status, stdout } = await run(["list", checkout.dir, "--now", String(woken + 20_000)]);
    assert.equal(status, 0);
    assert.match(stdout, /Running, Starting .*the host will stop it in about 40 s\. Retry 1 of 5 comes next/);
  });
}

test("while serve watches, steady messages do not extend the grace", async () => {
  using checkout = nanoclaw().put("s", { messages: [claimed(7200)] });
  await using server = await serve([checkout.dir]);
  assert.equal(summaries(await server.projection()).s, "stale claim-orphaned");
  checkout.wake("s", secondsAgo(55));
  await projectionWhere(server, (it) => summaries(it).s === "running wake-grace starting");
  const messages = setInterval(() => checkout.touch("s"), 200);
  await projectionWhere(server, (it) => summaries(it).s === "stale claim-stuck").finally(() => clearInterval(messages));
  assert.equal(await only([checkout.dir]), "running wake-grace starting", "one look cannot tell a message from a wake");
});

test("an export and the projection reopen with the same statuses, and hold no message", async () => {
  using checkout = ofEveryKind();
  const args = [checkout.dir, "--now", String(Date.now())];
  const { stdout } = await run(["export", ...args]);
  const projection = await listJson(args);
  assert.equal(JSON.parse(stdout).version, 3);
  assert.ok(!stdout.includes(MESSAGE_TEXT));
  assert.deepEqual(await listJson(["-"], { input: stdout }), projection);
  assert.deepEqual((await listJson(["-"], { input: JSON.stringify(projection) })).counts, projection.counts);
});

test("a host whose lease has run out is never all well, and its claims are orphans", async () => {
  using checkout = nanoclaw({ later: true }).put("s");
  assert.equal((await run(["check", checkout.dir])).status, 0);
  checkout.lease(secondsAgo(1));
  const { status, stdout } = await run(["check", checkout.dir]);
  assert.deepEqual([status, stdout.includes("host is not running")], [2, true]);
  checkout.put("s", { running: true, messages: [claimed(5)], heartbeat: Date.now() });
  assert.equal(await only([checkout.dir]), "stale claim-orphaned");
});

test("check exits 2 for a host that stopped cleanly, and serve sees it start again", async () => {
  using checkout = nanoclaw().put("s");
  assert.equal((await run(["check", checkout.dir])).status, 0, "an old release keeps no socket");
  fs.mkdirSync(path.join(checkout.dir, "src"));
  fs.writeFileSync(path.join(checkout.dir, "src/circuit-breaker.ts"), "");
  const { status, stdout } = await run(["check", checkout.dir]);
  assert.deepEqual([status, stdout.includes("host is not running")], [2, true]);

  await using server = await serve([checkout.dir]);
  assert.deepEqual((await server.projection()).warnings, [{ code: "host-stopped" }]);
  fs.writeFileSync(path.join(checkout.dir, "data/circuit-breaker.json"), "{}");
  await projectionWhere(server, ({ warnings }) => warnings.length === 0);
});

test("old files that lack a column or a table are read", async () => {
  using checkout = nanoclaw().put("s", { messages: [{}] });
  change(checkout.file("s", "inbound.db"), (it) => it.exec("ALTER TABLE messages_in DROP COLUMN trigger"));
  change(checkout.file("s", "outbound.db"), (it) => it.exec("DROP TABLE container_state"));
  for (const within of ["", "data", "data/v2.db"]) assert.equal(await only([path.join(checkout.dir, within)]), "queued due");
});

test("a busy, missing or damaged database makes only its own row unknown, and the result incomplete", async () => {
  using checkout = nanoclaw().put("busy").put("missing").put("damaged").put("fine");
  fs.rmSync(checkout.file("missing", "inbound.db"));
  fs.writeFileSync(checkout.file("damaged", "outbound.db"), "not a database, though long enough to hold a header");
  using writer = new DatabaseSync(checkout.file("busy", "outbound.db"));
  writer.exec("BEGIN EXCLUSIVE");
  const { status, stdout } = await run(["check", checkout.dir]);
  assert.equal(status, 2);
  assert.match(stdout, /3 sessions are busy, missing or damaged.*busy: outbound.db: database is locked/s);

  await using server = await serve([checkout.dir]);
  const { counts, complete } = await server.projection();
  assert.deepEqual([counts, complete], [{ unknown: 3, idle: 1 }, false]);
  writer.exec("ROLLBACK");
  await projectionWhere(server, (it) => summaries(it).busy === "idle stored");

  fs.rmSync(path.join(checkout.dir, "data/v2.db"));
  assert.match((await run(["list", checkout.dir])).stderr, /v2\.db: No such file/);
});

test("it creates and changes no file, and does not open a database that has not changed", async () => {
  const checkout = nanoclaw().put("quiet").put("beating", { running: true, heartbeat: secondsAgo(60) });
  checkout.close();
  const settled = new Date(secondsAgo(60));
  for (const name of ["inbound.db", "outbound.db"]) fs.utimesSync(checkout.file("quiet", name), settled, settled);
  const stamps = () => fs.readdirSync(checkout.dir, { recursive: true }).sort().map((name) => [name, fs.statSync(path.join(checkout.dir, name)).mtimeMs]);
  const before = stamps();
  await using server = await serve([checkout.dir]);
  assert.deepEqual(stamps(), before);

  using writer = new DatabaseSync(checkout.file("quiet", "inbound.db"));
  writer.exec("BEGIN EXCLUSIVE");
  const beat = new Date();
  fs.utimesSync(checkout.file("beating", ".heartbeat"), beat, beat);
  const later = await projectionWhere(server, (it) => it.sessions.some(({ evidence }) => evidence.nanoclaw?.heartbeatAt === beat.getTime()));
  assert.equal(later.complete, true);
});

test("a writer that commits throughout our polling never fails within its 5 s busy timeout", async (t) => {
  const history = Array.from({ length: 5000 }, () => claimed(600, { status: "completed", ack: "completed" }));
  using checkout = nanoclaw().put("s", { running: true, messages: [claimed(1), ...history] });
  await using server = await serve([checkout.dir]);
  const end = Date.now() + 4000;
  const seen = new Set();
  const polling = async (read) => {
    while (Date.now() < end) seen.add((await read()).sessions[0].evidence.nanoclaw?.tool);
  };
  const readers = Promise.all([polling(() => listJson([checkout.dir])), polling(() => sleep(100).then(server.projection))]);

  let [commits, slowest] = [0, 0];
  for (; Date.now() < end; commits += 1, await sleep(1)) {
    const began = performance.now();
    change(checkout.file("s", "inbound.db"), (it) => it.prepare("UPDATE messages_in SET content = ? WHERE id = 'm0'").run(commits));
    change(checkout.file("s", "outbound.db"), (it) => it.prepare("UPDATE container_state SET current_tool = ?").run(`tool ${commits}`));
    slowest = Math.max(slowest, performance.now() - began);
  }
  await readers;
  t.diagnostic(`${2 * commits} commits, the slowest pair in ${Math.round(slowest)} ms; ${seen.size} states read`);
  assert.ok(commits > 20 && seen.size > 3, "the reads and the commits did overlap");
});
