// What `runvitals/watch` costs: to load, for one changed session, and for a projection. Give sizes to run only those.
import fs from "node:fs";
import zlib from "node:zlib";
import { watch } from "../../target/npm/watch.js";
import { inRepo } from "../support/paths.mjs";
// Whole rows, as an OpenClaw 2026.9.6 gateway listed them.
import samples from "./rows.json" with { type: "json" };

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 10_000, 100_000];
const CHANGES = 15;

const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];

/** A gateway with no network, so that the time spent in its listeners is the watcher's own. */
function gatewayOf(rows) {
  const gateway = { spent: 0 };
  const byKey = new Map(rows.map((row) => [row.key, row]));
  function list({ offset = 0, limit, search, activeMinutes }) {
    const matching = search ? [byKey.get(search)] : activeMinutes ? [] : rows;
    return { ts: Date.now(), totalCount: matching.length, sessions: matching.slice(offset, offset + limit) };
  }
  gateway.Socket = class {
    constructor() {
      gateway.tell = (frame) => setImmediate(() => {
        const data = JSON.stringify(frame);
        const began = performance.now();
        this.listener({ data });
        gateway.spent += performance.now() - began;
      });
      gateway.tell({ type: "event", event: "connect.challenge", payload: { nonce: "n", ts: Date.now() } });
    }

    addEventListener(type, listener) {
      if (type === "message") this.listener = listener;
    }

    send(text) {
      const { id, method, params } = JSON.parse(text);
      const hello = { server: {}, features: { methods: ["sessions.list", "sessions.subscribe"] }, auth: { scopes: params.scopes } };
      gateway.tell({ type: "res", id, ok: true, payload: method === "sessions.list" ? list(params) : hello });
    }

    close() {}
  };
  return gateway;
}

async function measure(count) {
  const idle = { status: "done", hasActiveRun: false, activeRunIds: [] };
  const rows = Array.from({ length: count }, (_, index) => {
    const row = samples[index % samples.length];
    return { ...row, ...idle, key: `${row.key}-${index}`, sessionId: `s${index}`, updatedAt: row.updatedAt - index * 1000 };
  });
  const gateway = gatewayOf(rows);
  const watcher = watch({ url: "ws://127.0.0.1", WebSocket: gateway.Socket });
  await watcher.ready();
  const loading = gateway.spent;

  // The thread's whole time, since the watcher also works from its timer.
  const changes = [];
  for (const row of rows.slice(0, CHANGES)) {
    const began = process.threadCpuUsage();
    row.label = "Renamed";
    gateway.tell({ type: "event", event: "sessions.changed", payload: { sessionKey: row.key } });
    await new Promise((resolve) => {
      const stop = watcher.on("change", ({ after }) => after?.key === row.key && resolve(stop()));
    });
    const { user, system } = process.threadCpuUsage(began);
    changes.push((user + system) / 1000);
  }
  const projections = Array.from({ length: 5 }, () => {
    const began = performance.now();
    watcher.json();
    return performance.now() - began;
  });
  const { length } = watcher.projection().sessions;
  if (length !== count) throw new Error(`the watcher has ${length} of ${count} sessions`);
  watcher.close();
  return [count.toLocaleString("en"), `${loading.toFixed(0)} ms`, `${median(changes).toFixed(1)} ms`, `${median(projections).toFixed(0)} ms`];
}

console.log("\n| Sessions | Reading them all | One change, in CPU time | `json()` |\n|---|---|---|---|");
for (const count of SIZES) console.log(`| ${(await measure(count)).join(" | ")} |`);

const files = ["watch.js", "json.js", "watcher/bytes.js", "watcher/runvitals_watch.js"];
const size = files.reduce((sum, file) => sum + zlib.brotliCompressSync(fs.readFileSync(inRepo(`target/npm/${file}`))).length, 0);
console.log(`\nThe entry is ${(size / 1000).toFixed(0)} kB after brotli.`);
