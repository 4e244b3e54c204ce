// Which directories `runvitals prune DIR` takes, and whose database and config go with them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { EVERYTHING, OLD_DELETED, OLD_RESET, fill, namesIn, pruneJson, recordArchives, stateWithArchives } from "../support/archives.mjs";
import { scratch, writeFile } from "../support/paths.mjs";
import { run } from "../support/serve.mjs";

const maintenance = { resetArchiveRetention: "7d" };
const inside = (dir, ...names) => names.map((name) => path.join(dir, name));
const removed = async (dir, options) => (await pruneJson([dir], options)).removed;

test("any directory down to an agent's sessions finds the database and config above it", async () => {
  const { state, main, work, database } = stateWithArchives({ session: { maintenance } });
  recordArchives(database, { [OLD_RESET]: null });
  const mains = inside(main, OLD_DELETED);
  for (const dir of [main, `${main}/`, path.dirname(main)]) assert.deepEqual(await removed(dir), mains, dir);
  assert.deepEqual(await removed(".", { cwd: main }), mains);
  for (const dir of inside(state, ".", "agents")) assert.deepEqual(await removed(dir), [...mains, ...inside(work, OLD_DELETED, OLD_RESET)]);

  const link = path.join(scratch(), "link");
  fs.symlinkSync(main, link);
  assert.deepEqual(await removed(link), mains);
});

test("the local OpenClaw's config governs only its own directories", async () => {
  const [local, other] = [stateWithArchives(), stateWithArchives()];
  const config = writeFile(path.join(scratch(), "config.json"), { session: { maintenance } });
  const env = { OPENCLAW_STATE_DIR: local.state, OPENCLAW_CONFIG_PATH: config };
  assert.equal((await removed(local.state, { env })).length, 4);
  for (const dir of [other.state, fill(scratch()), path.dirname(local.state)]) {
    const result = await pruneJson([dir], { env });
    assert.deepEqual([result.status, result.removed], [0, []]);
  }
});

test("session.store moves the directory, and its database with it", async () => {
  const HOME = scratch();
  const session = { maintenance, store: "~/stores/{agentId}/index.json" };
  const { state } = stateWithArchives({ session, agents: { list: [{ id: "Extra" }] } });
  const [main, extra] = ["main", "extra"].map((agent) => fill(path.join(HOME, "stores", agent)));
  recordArchives(path.join(main, "index.main.sqlite"), { [OLD_RESET]: null });

  const all = await removed(state, { env: { HOME } });
  assert.deepEqual(all.filter((file) => file.startsWith(HOME)), [...inside(extra, OLD_DELETED, OLD_RESET), ...inside(main, OLD_DELETED)]);
  assert.equal(all.length, 7, "what stayed in the agents' own directories counts too");
  assert.deepEqual(await removed(main, { env: { HOME, OPENCLAW_STATE_DIR: state } }), inside(main, OLD_DELETED));

  const relative = await pruneJson([stateWithArchives({ session: { store: "s/sessions.json" } }).state]);
  assert.equal(relative.status, 2);
  assert.match(relative.stderr, /session\.store is relative/);
});

test("a copy of a state directory does not prune the original that its config names", async () => {
  const original = scratch();
  const config = { session: { maintenance, store: `${original}/agents/{agentId}/sessions/sessions.json` } };
  const [{ main }, copy] = [stateWithArchives(config, original), stateWithArchives(config)];
  const result = await pruneJson([copy.state, "--apply"]);
  assert.deepEqual([result.removed.length, namesIn(main)], [4, EVERYTHING]);
  assert.match(result.stderr, /in another OpenClaw’s state directory/);
  assert.equal((await removed(original)).length, 4);
});

test("a linked directory is measured, and pruned only when it is named", async () => {
  const { state, main, database } = stateWithArchives({ session: { maintenance } });
  const target = path.join(scratch(), "elsewhere");
  fs.renameSync(main, target);
  fs.symlinkSync(target, main);
  recordArchives(database, { [OLD_RESET]: null });

  const { status, stderr, directories } = await pruneJson([state, "--apply"]);
  const { hold, usage } = directories.find(({ agents }) => agents[0] === "main");
  assert.deepEqual([status, hold, usage.deleted.files, namesIn(target)], [0, "linked", 2, EVERYTHING]);
  assert.match(stderr, /is reached through a link/);
  assert.deepEqual(await removed(main), inside(main, OLD_DELETED));
  assert.deepEqual(await removed(target, { env: { OPENCLAW_STATE_DIR: state } }), inside(main, OLD_DELETED));
});

test("a directory that two agents share is pruned once, and both databases protect it", async () => {
  const { state, main, work, database } = stateWithArchives({ session: { maintenance } });
  fs.rmSync(main, { recursive: true });
  fs.symlinkSync(work, main);
  recordArchives(database, { [OLD_RESET]: null });
  for (const dir of [state, work]) {
    const result = await pruneJson([dir]);
    assert.deepEqual([result.removed, result.directories.map(({ agents }) => agents)], [inside(work, OLD_DELETED), [["main", "work"]]]);
  }
});

test("a broken link to an agent or its database is an error, and not an absence", async () => {
  const { state, database } = stateWithArchives({ session: { maintenance } });
  for (const link of [path.dirname(database), path.join(state, "agents/away")]) fs.symlinkSync("/unmounted", link);
  const { status, directories } = await pruneJson([state]);
  assert.deepEqual([status, directories.map(({ error }) => error?.code)], [2, ["listing", "store", undefined]]);
});

test("what is not a sessions directory is refused", async () => {
  const { main } = stateWithArchives();
  const cold = fill(path.join(main, "cold"));
  const cases = [[cold, /cold transcripts/], [path.join(main, "live.jsonl"), /not a directory/], [path.join(main, "none"), /No such file/]];
  for (const [dir, message] of cases) {
    const { status, stderr } = await run(["prune", dir, "--deleted", "0", "--apply"]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
  assert.deepEqual(namesIn(cold), EVERYTHING);
});
