// How time and memory grow from 10,000 to 100,000 sessions. Linear growth is a ratio of 10 or less.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import bytes from "../../target/npm/headless/bytes.js";
import { scratch, scratchFile } from "../support/paths.mjs";
import { PROGRAM } from "../support/serve.mjs";
import { agentDatabase, entry } from "../support/state.mjs";

const SIZES = [10_000, 100_000];
const REPEATS = 5;
const STATUSES = ["done", "done", "failed", "done", "running", "killed", "done", "timeout"];

/** Entries of about 1.1 kB, as a 2026.9.6 listing has. */
function inputs(count) {
  const made = (index) => entry(STATUSES[index % 8], index / 10, { sessionId: `s${index}`, label: `Session ${index}`, other: "x".repeat(1000) });
  const store = Object.fromEntries(Array.from({ length: count }, (_, index) => [`agent:main:s${index}`, made(index)]));
  const state = scratch();
  agentDatabase(state, store).close();
  const sessions = Object.entries(store).map(([key, value]) => ({ key, ...value }));
  return { state, store: scratchFile(store), listing: scratchFile({ ts: Date.now(), sessions }) };
}

/** Each command prints only when its work is done, and then waits on the pipe: that is when its peak is read. */
async function native(...args) {
  const began = performance.now();
  const child = spawn(PROGRAM, args, { stdio: ["ignore", "pipe", "inherit"] });
  await once(child.stdout, "readable");
  const peakKb = /VmHWM:\s+(\d+)/.exec(fs.readFileSync(`/proc/${child.pid}/status`, "utf8"))[1];
  child.stdout.on("data", () => {}).resume();
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`runvitals ${args.join(" ")} exited with ${status}`);
  return { ms: performance.now() - began, mb: peakKb / 1024 };
}

let instances = 0;
async function wasm(file) {
  // A fresh instance, because wasm memory never shrinks.
  const { initSync, project } = await import(`../../target/npm/headless/runvitals_wasm.js?${instances++}`);
  const { memory } = initSync({ module: Buffer.from(bytes, "latin1") });
  const text = fs.readFileSync(file, "utf8");
  const began = performance.now();
  JSON.parse(project(new TextEncoder().encode(text)));
  return { ms: performance.now() - began, mb: memory.buffer.byteLength / 2 ** 20 };
}

const CASES = {
  "`list --json`, a listing": ({ listing }) => native("list", "--json", listing),
  "`list --json`, a `sessions.json`": ({ store }) => native("list", "--json", store),
  "`list --json`, a database": ({ state }) => native("list", "--json", state),
  "`list`, a database": ({ state }) => native("list", state),
  "`export --redact`, a database": ({ state }) => native("export", "--redact", state),
  "wasm `project`, a listing": ({ listing }) => wasm(listing),
};

async function median(measure) {
  const runs = [];
  while (runs.length < REPEATS) runs.push(await measure());
  return runs.sort((a, b) => a.ms - b.ms)[Math.floor(REPEATS / 2)];
}

const [few, many] = SIZES.map(inputs);
console.log("| Case | 10,000 | 100,000 | Time ratio | Memory ratio |\n|---|---|---|---|---|");
for (const [name, measure] of Object.entries(CASES)) {
  const [small, large] = [await median(() => measure(few)), await median(() => measure(many))];
  const figures = [small, large].map(({ ms, mb }) => `${ms.toFixed(0)} ms, ${mb.toFixed(0)} MB`);
  console.log(`| ${[name, ...figures, (large.ms / small.ms).toFixed(1), (large.mb / small.mb).toFixed(1)].join(" | ")} |`);
}
