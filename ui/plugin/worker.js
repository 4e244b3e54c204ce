// The watcher's own thread. It takes run events as JSON text, and the calls below.
import { parentPort, workerData } from "node:worker_threads";
import { watch } from "./runvitals/watch.js";
import { sessionId } from "./session-id.js";
import { check, rules } from "./words.js";

/** A caller who comes while the sessions load gets them all, if that takes no longer than this. */
const LOAD_PATIENCE_MS = 10_000;

const gateway = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
const watcher = watch(workerData.options);
const loaded = () => Promise.race([watcher.ready(), new Promise((resolve) => setTimeout(resolve, LOAD_PATIENCE_MS))]);

const calls = {
  projection: () => loaded().then(() => watcher.json()),
  forConsole: () => loaded().then(() => watcher.forConsole()),

  /**
   * Each session that the projection tells of, in a row or in a finding.
   * @param {string} projection
   */
  mentioned(projection) {
    /** @type {{ key: string, agentId?: string, spawnedBy?: string }[]} */
    const all = [];
    rules().narrow(projection, (key, agentId, spawnedBy) => all.push({ key, agentId, spawnedBy }) > 0);
    return all;
  },

  /**
   * @param {string} projection
   * @param {Set<string>} visible
   */
  narrow: (projection, visible) => rules().narrow(projection, (key, agentId) => visible.has(sessionId({ key, agentId }))) ?? projection,

  check,
};
/** @typedef {typeof calls} Calls */

let toldProblem = "";
watcher.on("state", ({ link, problem }) => {
  // The service starts before the gateway takes connections.
  if (problem && problem.kind !== toldProblem && problem.kind !== "starting") {
    gateway.postMessage({ warning: `runvitals cannot read the gateway: ${JSON.stringify(problem)}` });
  }
  if (problem || link === "live") toldProblem = problem?.kind ?? "";
});

gateway.on("message", async (message) => {
  if (typeof message === "string") {
    Atomics.sub(workerData.backlog, 0, 1);
    const event = JSON.parse(message);
    if (typeof event.runId === "string") watcher.addRunEvent(event);
    return;
  }
  const { id, name, args } = message;
  try {
    gateway.postMessage({ id, result: await /** @type {any} */ (calls)[name](...args) });
  } catch (error) {
    // After a trap the module's memory is in no known state, so the thread ends and is started again.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    gateway.postMessage({ id, error: String(error) });
  }
});
