// Drives the Rust gateway client with a WebSocket and a timer. docs/headless.md is the reference.
import { coded, toBytes, toJson } from "./json.js";
import bytes from "./watcher/bytes.js";
import * as wasm from "./watcher/runvitals_watch.js";

/** @import * as Api from "./types/watch.js" */

let isStarted = false;
let openWatchers = 0;

/** @type {typeof Api.watch} */
export function watch(options) {
  const { WebSocket = globalThis.WebSocket, ...settings } = options ?? {};
  if (typeof WebSocket !== "function") throw coded("bad-options", "there is no WebSocket here; pass a class, such as that of the package ws");
  if (!isStarted) wasm.initSync({ module: toBytes(bytes) });
  isStarted = true;
  // JSON would write NaN as null, which means "not set".
  const given = Object.entries(settings).filter(([, value]) => value !== null);
  try {
    return new Watcher(new wasm.GatewayWatch(toJson(Object.fromEntries(given)), Math.random() * 2 ** 32), WebSocket);
  } catch (error) {
    throw coded("bad-options", `cannot read the options: ${/** @type {Error} */ (error).message}`);
  }
}

/** @implements {Api.Watcher} */
class Watcher {
  /** @type {wasm.GatewayWatch | undefined} */
  #client;
  /** @type {Api.SocketClass} */
  #WebSocket;
  /** @type {Api.Socket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Record<keyof Api.WatchEvents, Set<(detail: any) => void>>} */
  #listeners = { change: new Set(), finding: new Set(), state: new Set() };
  #toldState = "";
  /** @type {Set<() => void>} */
  #waiting = new Set();

  /**
   * @param {wasm.GatewayWatch} client
   * @param {Api.SocketClass} WebSocket
   */
  constructor(client, WebSocket) {
    [this.#client, this.#WebSocket] = [client, WebSocket];
    openWatchers++;
    // Later, so that the caller's listeners hear all of it.
    this.#timer = setTimeout(() => this.#step(), 0);
  }

  /** @type {Api.Watcher["on"]} */
  on(name, listener) {
    if (!Object.hasOwn(this.#listeners, name)) throw coded("bad-event", `there is no event \`${name}\``);
    if (typeof listener !== "function") throw coded("bad-event", "the listener is not a function");
    this.#listeners[name].add(listener);
    return () => void this.#listeners[name].delete(listener);
  }

  json() {
    return this.#open().projection();
  }

  forConsole() {
    return this.#open().forConsole();
  }

  projection() {
    return JSON.parse(this.json());
  }

  /** @returns {Api.State} */
  state() {
    return JSON.parse(this.#open().state());
  }

  async ready() {
    while (["connecting", "loading"].includes(this.state().link)) {
      await new Promise((resolve) => this.#waiting.add(() => resolve(undefined)));
    }
    return this.state();
  }

  /** @param {Api.RunEvent} event */
  addRunEvent(event) {
    if (typeof event?.runId !== "string") throw coded("not-an-event", "a run event needs a `runId`");
    const json = toJson(event);
    this.#step((client) => client.handleRunEvent(json));
  }

  close() {
    const client = this.#client;
    if (!client) return;
    this.#client = undefined;
    clearTimeout(this.#timer);
    this.#closeSocket();
    this.#wake();
    client.free();
    // Wasm memory cannot shrink, so only a new instance gives it back.
    if (--openWatchers === 0) wasm.__wbg_reset_state();
  }

  #open() {
    if (!this.#client) throw coded("closed", "the watcher is closed");
    return this.#client;
  }

  /**
   * Tells the client something, and does all that follows from it.
   * @param {(client: wasm.GatewayWatch) => void} [tell]
   */
  #step(tell) {
    const client = this.#client;
    if (!client) return;
    tell?.(client);
    for (let order; (order = client.pollOrder()); ) {
      try {
        if (order.type === "open") this.#openSocket(order.url);
        else if (order.type === "send") this.#socket?.send(order.text);
        else this.#closeSocket();
      } catch (error) {
        client.handleClosed(String(/** @type {Error} */ (error)?.message ?? error));
      }
    }
    clearTimeout(this.#timer);
    const wait = client.nextWait();
    if (wait !== undefined) this.#timer = setTimeout(() => this.#step((it) => it.handleTimeout()), wait);

    // All are taken first, since a listener may close the watcher.
    const [changes, findings, state] = [client.takeChanges(this.#listeners.change.size > 0), client.takeFindings(), client.state()];
    if (changes) this.#emit("change", JSON.parse(changes));
    if (findings) this.#emit("finding", JSON.parse(findings));
    if (state === this.#toldState) return;
    this.#toldState = state;
    this.#emit("state", [JSON.parse(state)]);
    this.#wake();
  }

  /** @param {string} url */
  #openSocket(url) {
    const socket = (this.#socket = new this.#WebSocket(url));
    /** @param {(client: wasm.GatewayWatch) => void} tell */
    const step = (tell) => socket === this.#socket && this.#step(tell);
    socket.addEventListener("message", ({ data }) => typeof data === "string" && step((it) => it.handleText(data)));
    // Some WebSockets send no `close` after they fail to open.
    socket.addEventListener("error", ({ message }) => step((it) => it.handleClosed(message ? String(message) : undefined)));
    socket.addEventListener("close", () => step((it) => it.handleClosed()));
  }

  #closeSocket() {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  /**
   * @param {keyof Api.WatchEvents} name
   * @param {unknown[]} details
   */
  #emit(name, details) {
    for (const detail of details) {
      for (const listener of [...this.#listeners[name]]) {
        try {
          if (this.#client) listener(detail);
        } catch (error) {
          // Uncaught, as from any listener, but the other listeners and events still have their turn.
          queueMicrotask(() => {
            throw error;
          });
        }
      }
    }
  }

  #wake() {
    this.#waiting.forEach((wake) => wake());
    this.#waiting.clear();
  }
}
