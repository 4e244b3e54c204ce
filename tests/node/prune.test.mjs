// `runvitals prune`: its thresholds, and what it prints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DAY, EVERYTHING, OLD_DELETED, OLD_RESET, RECENT, archive, fill, namesIn, pruneJson, recordArchives, stateWithArchives } from "../support/archives.mjs";
import { scratch, writeFile } from "../support/paths.mjs";
import { PROGRAM, run } from "../support/serve.mjs";

const maintained = (maintenance) => stateWithArchives({ session: { maintenance } });
const names = ({ removed }) => removed.map((file) => path.basename(file));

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
  assert.match(stdout, /^main: .*sessions\n {2}deleted archives +200 B {2}2 files\n/);
  assert.match(stdout, /Would remove:\n {2}deleted +too old +100 B {2}a\.jsonl.*\n {2}reset +over budget +100 B {2}b\.jsonl/);
  assert.match(stdout, /Archives alone cannot reach .* 819 B\. .* remain: database [\d.]+ KiB, transcripts 100 B\./);
  assert.match(stdout, /Would remove 3 archives \(300 B\)\. This was a dry run.*\n.*database still holds a copy of 1 conversation\./);
});

test("the config's thresholds count only where 2026.9.6 would act on them, and flags replace them all", async () => {
  const cases = [
    [undefined, []],
    [{ pruneAfter: "1d" }, []],
    [{ resetArchiveRetention: false, maxDiskBytes: false }, []],
    [{ maxDiskBytes: 0, highWaterBytes: 1 }, []],
    [{ mode: "warn", resetArchiveRetention: "7d", maxDiskBytes: 1 }, []],
    [{ mode: "enforce", resetArchiveRetention: "7D" }, [OLD_DELETED, OLD_RESET]],
    [{ resetArchiveRetention: 30 }, [OLD_DELETED]],
    [{ maxDiskBytes: 350, highWaterBytes: 0 }, [OLD_DELETED, OLD_RESET]],
    [{ maxDiskBytes: "350b", highWaterBytes: 300 }, [OLD_DELETED]],
    [{ resetArchiveRetention: "1h", maxDiskBytes: 1 }, [OLD_RESET], "--reset", "7d"],
    [{ mode: "warn" }, [OLD_DELETED], "--max-bytes", "350", "--high-water", "300"],
  ];
  for (const [maintenance, expected, ...flags] of cases) {
    const result = await pruneJson([maintained(maintenance).main, "--apply", ...flags]);
    assert.deepEqual([result.status, names(result)], [0, expected], JSON.stringify(maintenance));
    assert.deepEqual(result.directories[0].usage.deleted, { files: 2, bytes: 200 });
  }
  assert.match((await run(["prune", maintained({ mode: "warn" }).state])).stdout, /mode is "warn" in .*, so nothing is planned/);
});

test("the config is read as users write it", async () => {
  const { state, main } = stateWithArchives("\ufeff// mine\r\n{ session: { $include: 'session.json5', }, }");
  writeFile(path.join(state, "session.json5"), "{ maintenance: { resetArchiveRetention: '${KEEP}' } }");
  const { stdout } = await run(["prune", main], { env: { KEEP: "30d" } });
  assert.match(stdout, /Thresholds from .*openclaw\.json: resetArchiveRetention 30d\.\nWould remove 1 archive /);
});

test("a bad flag or config is an error that names it, and nothing goes", async () => {
  const cases = [
    [{}, /--deleted.*like 30d/, "--deleted", "-1"],
    [{}, /--deleted.*like 30d/, "--deleted", ""],
    [{}, /--reset.*months or minutes/, "--reset", "6M"],
    [{}, /--max-bytes.*more than zero/, "--max-bytes", "0"],
    [{ resetArchiveRetention: 0 }, /resetArchiveRetention: it must be more than zero/],
    [{ maxDiskBytes: "lots" }, /maxDiskBytes: write a size/],
    [{ mode: "off" }, /maintenance\.mode must be/],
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
