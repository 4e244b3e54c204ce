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

const preview = (server, dir, thresholds) => call(server, "/preview", { root: fs.realpathSync(dir), thresholds });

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
  assert.deepEqual(configs.map(({ thresholds }) => thresholds), [{ deleted: "30", reset: "30", leftovers: "", maxBytes: "2gb", highWater: "" }]);

  const planned = await preview(server, dir, configs[0].thresholds);
  assert.deepEqual(planned.directories.map(({ planned, error }) => error?.code ?? planned), ["store", { deleted: { files: 1, bytes: 100 } }]);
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
  const first = await preview(server, dir, THIRTY_DAYS);
  assert.deepEqual([first.total, first.inDatabase], [{ files: 2, bytes: 200 }, 1]);
  const { archivedAt, ...file } = first.files[0];
  assert.deepEqual(file, { directory: main, agents: ["main"], name: OLD_DELETED, reason: "deleted", cause: "age", bytes: 100, inDatabase: true });
  assert.ok(OLD_DELETED.includes(new Date(archivedAt).toISOString().slice(0, 13)));

  fill(main, Array.from({ length: 400 }, (_, index) => archive(index, "deleted", 50)));
  await call(server, "");
  assert.equal((await preview(server, dir, THIRTY_DAYS)).total.files, 2);
  await call(server, "", {});
  const second = await preview(server, dir, THIRTY_DAYS);
  assert.deepEqual([second.total.files, second.files.length], [402, 300]);
  const rest = Object.values(await call(server, "/files", { planId: second.planId, skip: 300, count: 300 })).filter((it) => it.name);
  assert.deepEqual([new Set([...second.files, ...rest].map((it) => it.directory + it.name)).size, rest.at(-1).agents], [402, ["work"]]);

  const { directories } = await preview(server, dir, { maxBytes: "1kb" });
  assert.deepEqual(directories.map(({ shortfall }) => shortfall && Object.keys(shortfall.heldBy)), [["transcripts", "database"], null]);
  assert.deepEqual(await preview(server, dir, { maxBytes: "lots" }), { status: 400, code: "bad-value", field: "maxBytes", flaw: "not-a-size" });
});

test("each state directory has its own thresholds, and a plan covers only that one", async () => {
  const [strict, unset] = [state({ session: { maintenance: { pruneAfter: "2880m", maxDiskBytes: 5000 } } }), state()];
  await using server = await serve([strict.state, unset.state, "--allow-actions"]);
  const { configs } = await call(server, "");
  assert.deepEqual(configs.map(({ root, thresholds }) => [root, thresholds.deleted, thresholds.maxBytes]), [
    [fs.realpathSync(strict.state), "2880min", "5000b"],
    [fs.realpathSync(unset.state), "", ""],
  ]);
  const { planId } = await preview(server, strict.state, configs[0].thresholds);
  assert.equal((await call(server, "/apply", { planId })).removed.files, 4);
  assert.deepEqual([namesIn(strict.main), namesIn(unset.main)], [[RECENT, "live.jsonl"], EVERYTHING]);
});

test("archives stay if the directory has come within its budget since the preview", async () => {
  const { state: dir, main } = state();
  const bulk = writeFile(path.join(main, "bulk"), "x".repeat(1000));
  await using server = await serve([dir, "--allow-actions"]);
  const { planId, total } = await preview(server, dir, { maxBytes: "1300b", highWater: "1200 bytes" });
  fs.rmSync(bulk);
  const { removed, changed } = await call(server, "/apply", { planId });
  assert.deepEqual([total.files, removed.files, changed, namesIn(main)], [2, 0, 2, EVERYTHING]);
});

test("applying needs the token and --allow-actions", async () => {
  const { state: dir, main } = state();
  await using server = await serve([dir]);
  const { planId } = await preview(server, dir, THIRTY_DAYS);
  assert.deepEqual(await call(server, "/apply", { planId }), { status: 403, code: "not-allowed" });
  for (const [route, body] of [[""], ["/preview", {}], ["/files", {}], ["/apply", { planId }]]) {
    assert.deepEqual(await call({ ...server, token: "wrong" }, route, body), { status: 401 });
  }
  assert.deepEqual(namesIn(main), EVERYTHING);
});

test("it removes what the confirmed plan showed and is still true, once", async () => {
  const { state: dir, main, work, database } = state();
  await using server = await serve([dir, "--allow-actions"]);
  const outdated = await preview(server, dir, THIRTY_DAYS);
  await call(server, "", {});
  const { planId } = await preview(server, dir, { deleted: "30d", reset: "7d" });
  const later = await preview(server, dir, { deleted: "0" });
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
