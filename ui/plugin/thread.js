// Runs worker.js, so that no work or fault of the watcher's falls on the gateway's own thread.
import { Worker } from "node:worker_threads";

/** @import { AgentEvent, Logger } from "./host.js" */
/** @import { WatchOptions } from "./runvitals/types/watch.js" */
/** @import { Calls } from "./worker.js" */

const RESTART_AFTER_MS = 10_000;
const CALL_LIMIT_MS = 30_000;
/** A worker that is this many events behind has hung, and they would fill the gateway's memory. */
const LONGEST_BACKLOG = 50_000;

const sharedCounter = () => new Int32Array(new SharedArrayBuffer(4));

export class Thread {
  #options;
  #logger;
  /** @type {Worker | undefined} */
  #worker;
  /** How many events the worker has yet to take. */
  #backlog = sharedCounter();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #restart;
  /** @type {Map<number, (reply: { result?: any, error?: string }) => void>} */
  #pending = new Map();
  #lastId = 0;

  /**
   * @param {WatchOptions} options
   * @param {Logger} logger
   */
  constructor(options, logger) {
    this.#options = options;
    this.#logger = logger;
    this.#start();
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Calls[Name]>>>}
   */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) throw new Error("the runvitals watcher has stopped");
      const id = ++this.#lastId;
      const timer = setTimeout(() => this.#pending.get(id)?.({ error: "the runvitals watcher did not answer" }), CALL_LIMIT_MS);
      this.#pending.set(id, ({ result, error }) => {
        clearTimeout(timer);
        this.#pending.delete(id);
        if (error === undefined) resolve(result);
        else reject(new Error(error));
      });
      this.#worker.postMessage({ id, name, args });
    });
  }

  /**
   * The gateway calls this for each word that a model writes, so it copies no text and never throws.
   * @param {AgentEvent} event
   */
  relay(event) {
    if (!this.#worker) return;
    try {
      const { runId, sessionId, agentId, stream, ts, seq, data = {} } = event;
      const { phase, name, toolCallId, args, result, delta } = data;
      const needed = stream === "lifecycle" ? data : { phase, name, toolCallId, args, result, delta: delta?.slice?.(0, 1) };
      const sessionKey = event.sessionKey ?? event.deliverySessionKey;
      this.#worker.postMessage(JSON.stringify({ runId, sessionKey, sessionId, agentId, stream, ts, seq, data: needed }));
      if (Atomics.add(this.#backlog, 0, 1) === LONGEST_BACKLOG) this.#worker.terminate();
    } catch (error) {
      this.#logger.debug?.(`runvitals left out a run event: ${error}`);
    }
  }

  async stop() {
    const worker = this.#worker;
    this.#forgetWorker();
    clearTimeout(this.#restart);
    await worker?.terminate();
  }

  #start() {
    this.#backlog = sharedCounter();
    const worker = new Worker(new URL("./worker.js", import.meta.url), {
      workerData: { options: this.#options, backlog: this.#backlog },
      // Its only connection is to this very process, whose certificate is not made out to 127.0.0.1.
      env: { NODE_TLS_REJECT_UNAUTHORIZED: "0" },
      execArgv: ["--no-warnings"],
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    this.#worker = worker;
    worker.on("message", ({ id, warning, ...reply }) => (warning ? this.#logger.warn(warning) : this.#pending.get(id)?.(reply)));
    worker.on("error", (error) => this.#logger.error(`the runvitals watcher failed: ${error}`));
    worker.on("exit", () => {
      if (worker !== this.#worker) return;
      this.#forgetWorker();
      this.#restart = setTimeout(() => this.#startAgain(), RESTART_AFTER_MS);
    });
    worker.unref();
  }

  /** From a timer, where an exception would end the gateway. */
  #startAgain() {
    try {
      this.#start();
    } catch (error) {
      this.#logger.error(`the runvitals watcher cannot start: ${error}`);
    }
  }

  #forgetWorker() {
    this.#worker = undefined;
    this.#pending.forEach((settle) => settle({ error: "the runvitals watcher has stopped" }));
  }
}
