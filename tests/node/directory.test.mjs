// What the state directory of a running gateway proves, alone and joined to that gateway.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch, scratchFile, writeFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { listJson, run, serve } from "../support/serve.mjs";
import { agentDatabase, entry, sharedDatabase } from "../support/state.mjs";

const ago = (minutes) => Date.now() - minutes * 60_000;
const named = ({ findings }) => findings.map(({ kind, subject }) => `${kind} ${subject.id.replace("agent:main:", "")}`).sort();
const keyed = (entries) => Object.fromEntries(Object.entries(entries).map(([name, value]) => [`agent:main:${name}`, value]));

test("a sub-agent, its parents, an ACP turn and a run that awaits approval are live only while their gateway runs", async () => {
  const dir = scratch();
  const names = ["acp:turn", "asking", "child", "grandparent", "orphan", "parent"];
  agentDatabase(dir, keyed(Object.fromEntries(names.map((name) => [name, entry("running", 90, { startedAt: ago(90) })])))).close();
  const shared = sharedDatabase(dir, 100);
  shared.exec(`
    INSERT INTO subagent_runs VALUES ('agent:main:child', 'agent:main:parent', ${ago(91)}, '{}'),
      ('agent:main:parent', 'agent:main:grandparent', ${ago(92)}, '{"endedAt": ${ago(89)}, "pauseReason": "sessions_yield"}');
    INSERT INTO acp_sessions VALUES ('agent:main:acp:turn', NULL, 'acpx', 'running', ${ago(90)});
    INSERT INTO operator_approvals VALUES ('p1', 'exec', 'pending', 'agent:main:asking', 'main', ${ago(10)}, ${ago(-20)});`);
  assert.deepEqual(named(await listJson([dir])), ["stale orphan", "waiting asking"]);

  shared.close();
  const killed = await listJson([dir]);
  assert.deepEqual(named(killed), [...names.slice(1).map((name) => `stale ${name}`), "unverified acp:turn", "waiting p1"]);
  assert.ok(killed.findings.every(({ kind, confidence }) => kind !== "stale" || confidence === "probable"));
});

async function localGateway() {
  const gateway = await scriptedGateway([idleRow("fine", "done", 1), idleRow("chat", "done", 1)]);
  gateway.offerServices({});
  const dir = scratch();
  writeFile(path.join(dir, "openclaw.json"), { gateway: { port: gateway.port, auth: { token: SECRET } } });
  const database = agentDatabase(dir, keyed({ fine: entry("done", 1), chat: entry("done", 1) }));
  const shared = sharedDatabase(dir, 100);
  const store = (fields) => database.put(keyed({ chat: entry("done", 1, fields) }));
  function loseReply() {
    const [createdAt, failedAt] = [ago(0.1), ago(0)];
    store({ pendingFinalDelivery: { text: "PRIVATE REPLY", createdAt }, pendingDeliveryNotice: { createdAt, state: "owed" } });
    shared.exec(`INSERT INTO delivery_queue_entries VALUES ('outbound-prepared-v1', 'failed', NULL, NULL, ${failedAt}, ${failedAt})`);
    gateway.offerServices({ lostDeliveries: [failedAt] });
  }
  return Object.assign(gateway, { dir, database, shared, store, loseReply, env: { OPENCLAW_STATE_DIR: dir } });
}

test("one check of the local gateway names the session of a reply that is overdue, and not of one on its way", async () => {
  await using gateway = await localGateway();
  const { env } = gateway;
  gateway.store({ pendingFinalDelivery: { text: "PRIVATE REPLY", createdAt: ago(1) } });
  assert.equal((await run(["check"], { env })).status, 0);
  gateway.store({ pendingFinalDelivery: { text: "PRIVATE REPLY", createdAt: ago(10) } });
  const { status, stdout } = await run(["check"], { env });
  assert.equal(status, 1);
  assert.match(stdout, /agent:main:chat was not delivered/);

  const exported = (await run(["export"], { env })).stdout;
  assert.doesNotMatch(exported, /PRIVATE REPLY/);
  assert.deepEqual(named(await listJson([scratchFile(exported)])), ["undelivered chat"]);
});

test("a lost reply is its session's, and the source's if the disk cannot be read", async () => {
  await using gateway = await localGateway();
  const { env, dir, database, shared } = gateway;
  gateway.loseReply();
  assert.deepEqual(named(await listJson([], { env })), ["undelivered chat"]);
  database.close();
  shared.close();
  for (const file of [database.file, path.join(dir, "state/openclaw.sqlite")]) {
    fs.writeFileSync(file, "damaged ".repeat(99));
    assert.deepEqual(named(await listJson([], { env })), ["undelivered deliveries"]);
  }
});

test("a reply that is lost while we watch is its session's from the first", { timeout: 60_000 }, async () => {
  await using gateway = await localGateway();
  await using server = await serve([], { env: gateway.env });
  while (!(await server.projection()).complete) await sleep(20);
  gateway.loseReply();
  let found;
  while (!(found = named(await server.projection())).length) await sleep(5);
  assert.deepEqual(found, ["undelivered chat"]);
});
