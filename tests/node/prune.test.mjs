// `runvitals prune`: its thresholds, and what it prints.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DAY, EVERYTHING, OLD_DELETED, OLD_RESET, RECENT, archive, fill, leaveLeftovers, namesIn, pruneJson, recordArchives, runSql, stateWithArchives } from "../support/archives.mjs";
import { scratch, writeFile } from "../support/paths.mjs";
import { PROGRAM, run } from "../support/serve.mjs";

const maintained = (maintenance) => stateWithArchives({ session: { maintenance } });
const names = ({ removed }) => removed.map((file) => path.basename(file));

/** Runs `prune` on a pseudo-terminal, and types `answer` if it asks. */
async function onTerminal(args, answer) {
  const command = [PROGRAM, "prune", ...args].map((word) => `'${word}'`).join(" ");
  const child = spawn("script", ["-qec", command, "/dev/null"], { env: { HOME: scratch(), PATH: process.env.PATH }, timeout: 60_000 });
  let screen = "";
  child.stdout.on("data", (chunk) => {
    screen += chunk;
    if (screen.endsWith("[y/N] ")) child.stdin.write(answer);
  });
  const [status] = await once(child, "close");
  return { status, screen };
}

test("it is a dry run until --apply, which removes the same files", async () => {
  const { state, main, work } = stateWithArchives();
  const args = [state, "--deleted", "30d", "--reset", "7"];
  const planned = await pruneJson(args);
  const expected = [main, work].flatMap((dir) => [OLD_DELETED, OLD_RESET].map((name) => path.join(dir, name)));
  assert.deepEqual([planned.status, planned.applied, planned.scanned, planned.bytes, planned.removed], [0, false, 6, 400, expected]);
  assert.deepEqual(namesIn(main), EVERYTHING);

  assert.deepEqual(await pruneJson([...args, "--apply"]), { ...planned, applied: true });
  assert.deepEqual([namesIn(main), namesIn(work)], [[RECENT, "live.jsonl"], [RECENT, "live.jsonl"]]);
  assert.deepEqual(names(await pruneJson([main, "--deleted", "30d", "--now", String(Date.now() + 30 * DAY)])), [RECENT]);
});

test("it shows usage, each file's reason and bytes, the database's copies, and what holds the rest", async () => {
  const { main, database } = stateWithArchives();
  recordArchives(database, { [OLD_DELETED]: 1 });
  const { status, stdout, stderr } = await run(["prune", main, "--deleted", "30d", "--max-bytes", "1kb"]);
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(stdout, /^main: .*sessions\n +200 B {2}Archives of deleted sessions · 2 files\n/);
  assert.match(stdout, /Largest files\n +[\d.]+ KiB {2}.*openclaw-agent\.sqlite · Database\n/);
  assert.match(stdout, /Files to remove\n +100 B {2}a\.jsonl.* · too old\nFor the agent main/);
  assert.match(stdout, /cannot meet the budget of 1\.00 KiB.*\n +[\d.]+ KiB {2}Database\n +100 B {2}Live transcripts\n/);
  assert.match(stdout, /Removing 1 file would free 100 B\.\nThis was a dry run.*\n.*database keeps its own copy of 1 of these/);

  const tight = await run(["prune", fill(scratch()), "--max-bytes", "300 B", "--high-water", "50b"]);
  assert.match(tight.stdout, /Files to remove\n +100 B {2}a\.jsonl.* · over budget\n.*down to 50 B, so it stops at the budget of 300 B/);
});

test("on a terminal, --apply shows the total and asks, unless --yes is given", async () => {
  const { state, main } = stateWithArchives();
  for (const answer of ["\n", "no\n", "\u0004"]) {
    const { status, screen } = await onTerminal([state, "--deleted", "30d", "--apply"], answer);
    assert.match(screen, /Files to remove[^]*Removing 2 files would free 200 B\.\s+The newest is from 40 days ago\.[^]*Nothing was removed/);
    assert.deepEqual([status, namesIn(main)], [1, EVERYTHING]);
  }
  const agreed = await onTerminal([state, "--deleted", "30d", "--apply"], "y\n");
  assert.match(agreed.screen, /Remove 2 files\?[^]*Removed 2 files/);
  const unasked = await onTerminal([state, "--reset", "7d", "--apply", "--yes"], "n\n");
  assert.deepEqual([agreed.status, unasked.status, namesIn(main)], [0, 0, [RECENT, "live.jsonl"]]);
});

test("--leftovers removes old repair copies and temporary files, and nothing else does", async () => {
  const { main } = stateWithArchives();
  const [old, fresh] = [leaveLeftovers(main, 9), leaveLeftovers(main, 0.01)];
  const { stdout } = await run(["prune", main, "--deleted", "90d", "--max-bytes", "300b", "--apply"]);
  assert.match(stdout, /200 B {2}Repair copies · 2 files\n +200 B {2}Temporary files[^]*Nothing was removed[^]*give --leftovers/);
  assert.match((await run(["prune", main, "--leftovers", "7d"])).stdout, /Removing 2 files would free 200 B/);
  const result = await pruneJson([main, "--leftovers", "0", "--apply"]);
  assert.deepEqual([names(result), result.files.map(({ reason }) => reason)], [old, ["repair-copy", "temporary"]]);
  assert.deepEqual(namesIn(main), [...EVERYTHING, ...fresh].sort());
});

test("a config is read as the release that keeps the sessions reads it", async () => {
  const json = ({ work }) => writeFile(path.join(work, "sessions.json"), {});
  const sqlite = ({ database }) => runSql(database, "CREATE TABLE session_nodes (current_session_id)");
  const secretsOnly = ({ database }) => runSql(database, "CREATE TABLE auth_profile_store (id)");
  const week = { resetArchiveRetention: "7d" };
  const cases = [
    [[json], week, [OLD_RESET]],
    [[json, secretsOnly], { ...week, pruneAfter: "60d" }, [OLD_RESET]],
    [[json], { pruneAfter: "7d", pruneDays: 90 }, [OLD_DELETED, OLD_RESET]],
    [[json], { pruneDays: 7, resetArchiveRetention: false }, [OLD_DELETED]],
    [[json], { resetArchiveRetention: 0 }, [OLD_RESET]],
    [[json], { maxDiskBytes: 0 }, []],
    [[json], { maxDiskBytes: 350, highWaterBytes: 0 }, [OLD_DELETED]],
    [[], week, [OLD_RESET], "2026.7.35"],
    [[json], { pruneAfter: "7d" }, [], "2026.8.2"],
    [[json, sqlite], { ...week, pruneAfter: "60d" }, [OLD_DELETED, OLD_RESET], "2026.6.6"],
  ];
  for (const [stores, maintenance, expected, lastTouchedVersion] of cases) {
    const dirs = stateWithArchives({ meta: { lastTouchedVersion }, session: { maintenance } });
    for (const store of stores) store(dirs);
    const result = await pruneJson([dirs.main]);
    assert.deepEqual([result.status, names(result)], [0, expected], JSON.stringify([maintenance, lastTouchedVersion]));
  }
});

test("a database with a newer schema is not pruned, and says so", async () => {
  const { main, database } = stateWithArchives();
  runSql(database, "CREATE TABLE session_nodes (current_session_id); PRAGMA user_version = 999");
  const { status, stderr } = await run(["prune", main, "--deleted", "0", "--apply"]);
  assert.deepEqual([status, namesIn(main)], [2, EVERYTHING]);
  assert.match(stderr, /version 999, which needs a newer runvitals\. Nothing that depends on it is pruned/);
});

test("the config's thresholds count only where 2026.9.6 would act on them, and flags replace them all", async () => {
  const cases = [
    [undefined, []],
    [{ pruneAfter: "1d" }, []],
    [{ resetArchiveRetention: false, maxDiskBytes: false }, []],
    [{ maxDiskBytes: 0, highWaterBytes: 1 }, []],
    [{ mode: "warn", resetArchiveRetention: "7d", maxDiskBytes: 1 }, []],
    [{ mode: "enforce", resetArchiveRetention: "7D" }, [OLD_DELETED, OLD_RESET]],
    [{ resetArchiveRetention: "2880m" }, [OLD_DELETED, OLD_RESET]],
    [{ resetArchiveRetention: 30 }, [OLD_DELETED]],
    [{ maxDiskBytes: 350, highWaterBytes: 0 }, [OLD_DELETED, OLD_RESET]],
    [{ maxDiskBytes: "350b", highWaterBytes: 300 }, [OLD_DELETED]],
    [{ resetArchiveRetention: "1h", maxDiskBytes: 1 }, [OLD_RESET], "--reset", "7d"],
    [{ mode: "warn" }, [OLD_DELETED], "--max-bytes", "350b", "--high-water", "300b"],
  ];
  for (const [maintenance, expected, ...flags] of cases) {
    const result = await pruneJson([maintained(maintenance).main, "--apply", ...flags]);
    assert.deepEqual([result.status, names(result)], [0, expected], JSON.stringify(maintenance));
    assert.deepEqual(result.directories[0].usage.deleted, { files: 2, bytes: 200 });
  }
  assert.match((await run(["prune", maintained({ mode: "warn" }).state])).stdout, /mode is "warn"\.\n.*nothing would be removed/);
});

test("the config is read as users write it", async () => {
  const { state, main } = stateWithArchives("\ufeff// mine\r\n{ session: { $include: 'session.json5', }, }");
  writeFile(path.join(state, "session.json5"), "{ maintenance: { resetArchiveRetention: '${KEEP}' } }");
  const { stdout } = await run(["prune", main], { env: { KEEP: "30d" } });
  assert.match(stdout, /Thresholds from .*openclaw\.json: resetArchiveRetention 30d\.\nRemoving 1 file /);
});

test("a bad flag or config is an error that names it, and nothing goes", async () => {
  const cases = [
    [{}, /--deleted.*such as 30d/, "--deleted", "-1"],
    [{}, /--deleted.*such as 30d/, "--deleted", ""],
    [{}, /--reset.*months or minutes/, "--reset", "6M"],
    [{}, /--deleted.*180d, or minutes as 6min/, "--deleted", "6m"],
    [{}, /--leftovers.*months or minutes/, "--leftovers", "6m"],
    [{}, /--max-bytes.*Add a unit/, "--max-bytes", "500"],
    [{}, /--high-water.*Add a unit/, "--max-bytes", "350b", "--high-water", "1"],
    [{}, /--now is in the future/, "--now", String(Date.now() + DAY)],
    [{}, /--max-bytes.*more than zero/, "--max-bytes", "0"],
    [{ resetArchiveRetention: 0 }, /resetArchiveRetention: it must be more than zero/],
    [{ maxDiskBytes: "lots" }, /maxDiskBytes: Write a size/],
    [{ mode: "off" }, /maintenance\.mode: it must be "enforce" or "warn"/],
  ];
  for (const [maintenance, message, ...flags] of cases) {
    const { state, main } = maintained({ resetArchiveRetention: "7d", ...maintenance });
    const { status, stdout, stderr } = await run(["prune", state, "--apply", ...flags]);
    assert.deepEqual([status, stdout, namesIn(main)], [2, "", EVERYTHING]);
    assert.match(stderr, message);
  }
  const { main } = stateWithArchives("{ session: ");
  const { status, stderr } = await run(["prune", main, "--deleted", "0", "--apply"]);
  assert.deepEqual([status, namesIn(main)], [2, EVERYTHING]);
  assert.match(stderr, /openclaw\.json: it is not valid JSON5/);
});

test("an unreadable database stops its own directory, and no other", async () => {
  const { state, main, work, database } = stateWithArchives();
  writeFile(database, "x".repeat(4096));
  const { status, stderr, removed, failures } = await pruneJson([state, "--deleted", "30d", "--apply"]);
  assert.deepEqual([status, removed, failures[0].code, namesIn(main)], [2, [path.join(work, OLD_DELETED)], "store", EVERYTHING]);
  assert.match(stderr, /cannot read .*openclaw-agent\.sqlite: file is not a database/);
});

test("a failed removal is not counted, and the exit status says so", async (t) => {
  const dir = fill(scratch());
  fs.chmodSync(dir, 0o555);
  t.after(() => fs.chmodSync(dir, 0o755));
  // Root may remove anything, so the program runs as nobody, from where nobody can reach it.
  const options = process.getuid() === 0 ? { uid: 65534, program: path.join(dir, "../runvitals") } : {};
  if (options.program) {
    fs.copyFileSync(PROGRAM, options.program);
    fs.chmodSync(path.dirname(dir), 0o755);
  }
  const { status, stderr, removed, bytes } = await pruneJson([dir, "--deleted", "30d", "--apply"], options);
  assert.deepEqual([status, removed, bytes], [2, [], 0]);
  assert.match(stderr, /cannot remove .*a\.jsonl\.deleted.*: Permission denied/);
});

test("a name cannot steer the terminal, and a pipe does not hang it", async () => {
  const name = archive("\u001b[2J\n\u202e", "deleted", 9);
  const dir = fill(scratch(), [name]);
  execFileSync("mkfifo", [path.join(dir, OLD_DELETED)]);
  assert.match((await run(["prune", dir, "--deleted", "1d"])).stdout, / {2}\\u001b\[2J\\u000a\\u202e\.jsonl/);
  assert.deepEqual(names(await pruneJson([dir, "--deleted", "1d", "--apply"])), [name]);
  assert.deepEqual(namesIn(dir), [OLD_DELETED]);
});
