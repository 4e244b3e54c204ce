// The History view and a write, at ten thousand recorded runs and at a million. Two other sizes may be given.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { inRepo } from "../support/paths.mjs";

const CASES = ["The view of 1 day", "The view of 7 days", "The view of 30 days", "The view of 90 days", "Writing a failed run and its finding"];
const { values, positionals } = parseArgs({ allowPositionals: true, options: { profile: { type: "string", default: "release" } } });
const sizes = positionals.length ? positionals : ["10000", "1000000"];

const example = `run --quiet --locked --profile ${values.profile} --package runvitals-history --example scale --`.split(" ");
const output = execFileSync("cargo", [...example, ...sizes], { cwd: inRepo("."), stdio: ["ignore", "pipe", "inherit"], encoding: "utf8" });
const [small, large] = output.trim().split("\n").map((line) => JSON.parse(line));
for (const { runs, written, counted } of [small, large]) assert.equal(counted, runs + written, "the view does not count every run");

const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
const [few, many] = [small, large].map(({ runs }) => `${runs.toLocaleString("en")} runs`);
console.log(`| Median of ${small.written} | ${few} | ${many} | Ratio |\n|---|---|---|---|`);
for (const [nth, name] of CASES.entries()) {
  const [before, after] = [small, large].map(({ times }) => median(times[nth]));
  console.log(`| ${name} | ${before.toFixed(2)} ms | ${after.toFixed(2)} ms | ${(after / before).toFixed(2)}× |`);
}
console.log(`| The file | ${[small, large].map(({ bytes }) => `${(bytes / 2 ** 20).toFixed(1)} MB`).join(" | ")} | |`);
