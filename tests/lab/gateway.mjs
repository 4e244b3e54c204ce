// A real, unmodified OpenClaw gateway on loopback. `cargo xtask test` installs the packages.
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import WebSocket from "ws";
import { freePort } from "../support/net.mjs";
import { inRepo, scratch, writeFile } from "../support/paths.mjs";
import { TOKEN, isolatedEnv, offlineConfig } from "./config.mjs";
import { fakeModel } from "./fake-model.mjs";
import { fakeTelegram } from "./fake-telegram.mjs";
import { RELEASES } from "./releases.mjs";
import { seed } from "./seed.mjs";

const START_LIMIT_MS = 150_000;

export class RealGateway {
  /**
   * Its scheduler is on. `sessions` is how many to seed, `secondAgent` adds the agent `ops`, and with `runsCommands`
   * the fake model's commands need no approval.
   */
  static async create(version, sitePort, sessions, { secondAgent = false, runsCommands = false } = {}) {
    const gateway = new RealGateway();
    const packageDir = inRepo(`target/tools/openclaw-${version}/node_modules/openclaw`);
    const dir = scratch();
    // OpenClaw looks for this in TMPDIR. With a shared one, each start does not compile all of its code again.
    const compiled = inRepo("target/tools/node-compile-cache");
    fs.mkdirSync(compiled, { recursive: true });
    fs.symlinkSync(compiled, path.join(dir, "node-compile-cache"));
    const parts = { dir, sitePort, port: await freePort(), model: await fakeModel(), telegram: await fakeTelegram() };
    Object.assign(gateway, parts, RELEASES[version], {
      secondAgent,
      runsCommands,
      entry: path.join(packageDir, "openclaw.mjs"),
      url: `ws://127.0.0.1:${parts.port}`,
      stateDir: path.join(dir, "state"),
    });
    gateway.configure();
    if (sessions === 0) return gateway;
    seed(gateway.stateDir, sessions);
    // A release with SQLite imports the JSON store. On the others any command moves ACP metadata to where the gateway reads it.
    await gateway.cli(gateway.hasSqlite ? "doctor --session-sqlite import --session-sqlite-all-agents" : "agents list");
    return gateway;
  }

  /** `settings` replace those under `gateway`, from the next start. */
  configure(settings) {
    this.config = offlineConfig(this);
    Object.assign(this.config.gateway, settings);
    writeFile(path.join(this.stateDir, "openclaw.json"), this.config);
  }

  /** Changes the config as it is on disk, with what commands have added to it. */
  editConfig(change) {
    const file = path.join(this.stateDir, "openclaw.json");
    this.config = JSON.parse(fs.readFileSync(file, "utf8"));
    change(this.config);
    writeFile(file, this.config);
  }

  /** The inodes of the connections that its process has to its own port. Linux only. */
  socketsToItself() {
    const dir = `/proc/${this.child.pid}`;
    const inode = (fd) => String(fs.statSync(`${dir}/fd/${fd}`, { throwIfNoEntry: false })?.ino);
    const own = new Set(fs.readdirSync(`${dir}/fd`).map(inode));
    const sockets = fs.readFileSync(`${dir}/net/tcp`, "utf8").trim().split("\n").slice(1).map((line) => line.trim().split(/\s+/));
    return sockets.filter(([, , remote]) => parseInt(remote.split(":")[1], 16) === this.port).map((fields) => fields[9]).filter((it) => own.has(it));
  }

  cli(words, ...more) {
    return promisify(execFile)(process.execPath, [this.entry, ...words.split(" "), ...more], { env: isolatedEnv(this.dir), cwd: this.dir });
  }

  async start() {
    const logFile = path.join(this.dir, "gateway.out");
    const log = fs.openSync(logFile, "a");
    const options = { env: isolatedEnv(this.dir), cwd: this.dir, detached: true, stdio: ["ignore", log, log] };
    this.child = spawn(process.execPath, [this.entry, "gateway", "run"], options);
    this.exited = once(this.child, "exit");
    process.on("exit", this.#killGroup);
    for (const began = Date.now(); Date.now() - began < START_LIMIT_MS && this.child.exitCode === null; await sleep(500)) {
      if (await this.call("sessions.list", { limit: 1 }).catch(() => false)) return;
    }
    throw new Error(`the gateway did not start:\n${fs.readFileSync(logFile, "utf8").slice(-4000)}`);
  }

  /** SIGKILL, so that it can tidy nothing up. */
  async kill() {
    this.#killGroup();
    process.off("exit", this.#killGroup);
    await this.exited;
  }

  #killGroup = () => {
    if (this.child?.exitCode === null && this.child.signalCode === null) process.kill(-this.child.pid, "SIGKILL");
  };

  async close() {
    await this.kill();
    await Promise.all([this.model.close(), this.telegram.close()]);
  }

  /** One call as an administrator. */
  call(method, params = {}) {
    const { socket, answer } = this.#connect({}, method, params);
    return answer.finally(() => socket.close());
  }

  /** How long the gateway takes to answer a call, and with how many bytes. */
  async timedCall(method, params) {
    const { socket, answer } = this.#connect({}, method, params);
    const arrivals = [];
    socket.prependListener("message", (data) => data.subarray(0, 40).includes('"res"') && arrivals.push([performance.now(), data.length]));
    await answer.finally(() => socket.close());
    const [[connected], [answered, bytes]] = arrivals;
    return { ms: answered - connected, bytes };
  }

  /** A client that says it can approve commands. Without one, 2026.9.6 denies them at once. */
  async approver() {
    const { socket, answer } = this.#connect({ caps: ["exec-approvals"] }, "exec.approval.list", {});
    await answer;
    return { [Symbol.dispose]: () => socket.close() };
  }

  /** Loopback backend clients need no device. */
  #connect(extra, method, params) {
    const { tls, auth: { token, password } } = this.config.gateway;
    const socket = new WebSocket(`${tls ? "wss" : "ws"}://127.0.0.1:${this.port}`, { rejectUnauthorized: false });
    const send = (id, method, params) => socket.send(JSON.stringify({ type: "req", id, method, params }));
    const client = { id: "gateway-client", mode: "backend", platform: "web", version: "0" };
    const hello = { minProtocol: 4, maxProtocol: 4, client, role: "operator", scopes: ["operator.admin"], auth: { token, password }, ...extra };
    const answer = new Promise((resolve, reject) => {
      socket.on("error", reject).on("close", (code) => reject(new Error(`closed with ${code}`)));
      socket.on("message", (data) => {
        const frame = JSON.parse(data);
        if (frame.event === "connect.challenge") send("connect", "connect", hello);
        else if (frame.ok === false) reject(new Error(`${method}: ${frame.error.message}`));
        else if (frame.id === "connect") send("call", method, params);
        else if (frame.id === "call") resolve(frame.payload);
      });
    });
    return { socket, answer };
  }

  send(sessionKey, message) {
    return this.call("chat.send", { sessionKey, message, idempotencyKey: randomUUID() });
  }

  /** Starts a run through the HTTP API, and resolves when it has finished. */
  async complete(sessionKey, content) {
    const post = () => fetch(`http://127.0.0.1:${this.port}/v1/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${TOKEN}`, "content-type": "application/json", "x-openclaw-session-key": sessionKey },
      body: JSON.stringify({ model: "openclaw", messages: [{ role: "user", content }] }),
    });
    // A 2026.6.6 gateway on a busy machine can close the connection with no answer.
    const response = await post().catch(post);
    if (!response.ok) throw new Error(await response.text());
  }

  async row(key) {
    const { sessions } = await this.call("sessions.list", { search: key });
    return sessions.find((row) => row.key === key);
  }
}
