// The endpoints behind the Storage view.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { EVERYTHING, OLD_DELETED, OLD_RESET, RECENT, archive, fill, namesIn, recordArchives, stateWithArchives } from "../support/archives.mjs";
import { freePort } from "../support/net.mjs";
import { scratch, writeFile } from "../support/paths.mjs";
import { serve } from "../support/serve.mjs";

const THIRTY_DAYS = { deleted: "30d" };

async function call({ origin, token }, route, body) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const response = await fetch(`${origin}/api/storage${route}`, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) });
  return { status: response.status, ...(response.status !== 401 && (await response.json())) };
}

/** With a store, as `serve` needs. */
function state(config) {
  const made = stateWithArchives(config);
  writeFile(path.join(made.work, "sessions.json"), { "agent:work:main": { sessionId: "live", updatedAt: Date.now() } });
  return made;
}

test("it gives usage by agent and kind, the config's thresholds, and each directory's error", async () => {
  const { state: dir, work, database } = state({ session: { maintenance: { resetArchiveRetention: 30, maxDiskBytes: "2GB" } } });
  writeFile(database, "x".repeat(4096));
  await using server = await serve([dir, work]);
  const { allowsActions, directories, configs } = await call(server, "");
  assert.equal(allowsActions, false);
  assert.deepEqual(directories.map(({ agents, error }) => [agents, error?.code]), [[["main"], "store"], [["work"], undefined]]);
  assert.deepEqual(directories[1].usage.deleted, { files: 2, bytes: 200 });
  assert.deepEqual(configs.map(({ thresholds }) => thresholds), [{ deleted: "30", reset: "30", maxBytes: "2gb", highWater: "" }]);

  const preview = await call(server, "/preview", configs[0].thresholds);
  assert.deepEqual(preview.directories.map(({ planned, error }) => error?.code ?? planned), ["store", { deleted: { files: 1, bytes: 100 } }]);
});

test("a source with no OpenClaw directory has no storage", async () => {
  const stranger = scratch();
  fill(stranger);
  const gateway = { OPENCLAW_STATE_DIR: stranger, OPENCLAW_GATEWAY_PORT: String(await freePort()) };
  for (const [args, env] of [[["--demo"]], [[], gateway], [[], { ...gateway, OPENCLAW_STATE_DIR: path.join(stranger, "none") }]]) {
    await using server = await serve(args, { env });
    assert.deepEqual((await call(server, "")).directories, []);
  }
});

test("previews answer from one listing until it is taken again", async () => {
  const { state: dir, main, database } = state();
  recordArchives(database, { [OLD_DELETED]: 1 });
  await using server = await serve([dir]);
  const first = await call(server, "/preview", THIRTY_DAYS);
  assert.deepEqual([first.total, first.inDatabase], [{ files: 2, bytes: 200 }, 1]);
  const { archivedAt, ...file } = first.files[0];
  assert.deepEqual(file, { directory: main, name: OLD_DELETED, reason: "deleted", cause: "age", bytes: 100, inDatabase: true });
  assert.ok(OLD_DELETED.includes(new Date(archivedAt).toISOString().slice(0, 13)));

  fill(main, Array.from({ length: 400 }, (_, index) => archive(index, "deleted", 50)));
  await call(server, "");
  assert.equal((await call(server, "/preview", THIRTY_DAYS)).total.files, 2);
  await call(server, "", {});
  const second = await call(server, "/preview", THIRTY_DAYS);
  assert.deepEqual([second.total.files, second.files.length], [402, 300]);

  const { directories } = await call(server, "/preview", { maxBytes: "1kb" });
  assert.deepEqual(directories.map(({ shortfall }) => shortfall && Object.keys(shortfall.heldBy)), [["transcripts", "database"], null]);
  assert.deepEqual(await call(server, "/preview", { maxBytes: "lots" }), { status: 400, code: "bad-value", field: "maxBytes", flaw: "not-a-size" });
});

test("applying needs the token and --allow-actions", async () => {
  const { state: dir, main } = state();
  await using server = await serve([dir]);
  const { planId } = await call(server, "/preview", THIRTY_DAYS);
  assert.deepEqual(await call(server, "/apply", { planId }), { status: 403, code: "not-allowed" });
  for (const [route, body] of [[""], ["/preview", {}], ["/apply", { planId }]]) {
    assert.deepEqual(await call({ ...server, token: "wrong" }, route, body), { status: 401 });
  }
  assert.deepEqual(namesIn(main), EVERYTHING);
});

test("it removes what the confirmed plan showed and is still true, once", async () => {
  const { state: dir, main, work, database } = state();
  await using server = await serve([dir, "--allow-actions"]);
  const outdated = await call(server, "/preview", THIRTY_DAYS);
  await call(server, "", {});
  const { planId } = await call(server, "/preview", { deleted: "30d", reset: "7d" });
  const later = await call(server, "/preview", { deleted: "0" });
  const gone = { status: 409, code: "plan-gone" };
  assert.deepEqual(await call(server, "/apply", { planId: outdated.planId }), gone);

  const late = archive("d", "deleted", 90);
  fill(main, [late]);
  recordArchives(database, { [OLD_RESET]: null });
  fs.rmSync(path.join(work, OLD_RESET));
  const applied = await call(server, "/apply", { planId });
  assert.deepEqual(applied, { status: 200, removed: { files: 2, bytes: 200 }, inDatabase: 0, vanished: 1, changed: 1, failures: [] });
  for (const id of [planId, later.planId]) assert.deepEqual(await call(server, "/apply", { planId: id }), gone);
  assert.deepEqual(namesIn(main), [OLD_RESET, RECENT, late, "live.jsonl"]);
  assert.deepEqual((await call(server, "")).directories[1].usage.deleted, { files: 1, bytes: 100 });
});
