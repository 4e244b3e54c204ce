// Pruning beside OpenClaw's own function and `find -delete`, and then on a disk that is slow as NFS is.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { isolatedEnv } from "../lab/config.mjs";
import { DAY, archive } from "../support/archives.mjs";
import { inRepo, scratch } from "../support/paths.mjs";
import { PROGRAM } from "../support/serve.mjs";

const FILES = 20_000;
const REPEATS = 5;
const REASONS = ["deleted", "reset"];
const quietly = { env: isolatedEnv(scratch()), stdio: ["ignore", "pipe", "inherit"], maxBuffer: 2 ** 28 };

/** Half are expired, and say so in their names for `find`. */
function directory(count) {
  const dir = scratch();
  for (let index = 0; index < count; index++) {
    const [prefix, age] = index % 4 < 2 ? ["old", 40] : ["new", 1];
    fs.writeFileSync(path.join(dir, archive(`${prefix}-${index}`, REASONS[index % 2], age)), "x");
  }
  return dir;
}

function timed(program, ...args) {
  const began = performance.now();
  execFileSync(program, args, quietly);
  return performance.now() - began;
}

/** Only the call is timed, and not Node's start or the import. */
function upstream(dir) {
  const module = pathToFileURL(inRepo("target/tools/openclaw-2026.9.6/node_modules/openclaw/dist/session-archive.runtime.js"));
  const options = { directories: [dir], rules: REASONS.map((reason) => ({ reason, olderThanMs: 30 * DAY })) };
  const script = `const { cleanupArchivedSessionTranscripts: clean } = await import(${JSON.stringify(module)});
    const began = performance.now();
    await clean(${JSON.stringify(options)});
    console.log(performance.now() - began);`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script], quietly));
}

const CASES = {
  "OpenClaw 2026.9.6's function": upstream,
  "`runvitals prune --apply`": (dir) => timed(PROGRAM, "prune", dir, "--deleted", "30d", "--reset", "30d", "--apply"),
  "`find -delete`": (dir) => timed("find", dir, "-name", "old-*", "-delete"),
};

// They take turns, so that a busy spell slows them alike.
const runs = Object.fromEntries(Object.keys(CASES).map((name) => [name, []]));
for (let round = 0; round < REPEATS; round++) {
  for (const [name, measure] of Object.entries(CASES)) {
    const dir = directory(FILES);
    runs[name].push(measure(dir));
    const left = fs.readdirSync(dir);
    assert.ok(left.length === FILES / 2 && left.every((file) => file.startsWith("new-")), `${name} removed the wrong files`);
    fs.rmSync(dir, { recursive: true });
  }
}

const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(REPEATS / 2)];
const baseline = median(Object.values(runs)[0]);
console.log("| 20,000 archives, 10,000 expired | Median | Range | Against OpenClaw |\n|---|---|---|---|");
for (const [name, times] of Object.entries(runs)) {
  const range = `${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)} ms`;
  console.log(`| ${name} | ${median(times).toFixed(0)} ms | ${range} | ${(baseline / median(times)).toFixed(1)}× |`);
}

console.log();
const example = "run --quiet --locked --package runvitals-retention --example latency --".split(" ");
execFileSync("cargo", [...example, directory(100)], { cwd: inRepo("."), stdio: "inherit" });
