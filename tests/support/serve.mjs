// Runs the program that ships, in a home of its own, so that it never finds a real OpenClaw.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { inRepo, scratch } from "./paths.mjs";

export const PROGRAM = inRepo("dist/runvitals");
const commandLine = (args, port, opens) => ["serve", ...(opens ? [] : ["--no-open"]), "--port", String(port), ...args];

export async function serve(args = [], { env, port = 0, input, opens } = {}) {
  const child = spawn(PROGRAM, commandLine(args, port, opens), { env: { HOME: scratch(), ...env } });
  child.stdin.end(input);
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const exited = once(child, "close");
  const [link] = await Promise.race([once(readline.createInterface(child.stdout), "line"), exited.then(() => [])]);
  if (!link) throw new Error(`runvitals exited: ${log}`);

  const { origin, hash, port: chosenPort } = new URL(link);
  const token = hash.replace("#token=", "");
  return {
    link,
    origin,
    token,
    port: Number(chosenPort),
    pid: child.pid,
    log: () => log,
    async projection() {
      const response = await fetch(`${origin}/api/sessions.list`, { headers: { authorization: `Bearer ${token}` } });
      return response.json();
    },
    async stop() {
      child.kill();
      await exited;
    },
    [Symbol.asyncDispose]() {
      return this.stop();
    },
  };
}

/** Serves the demo with a stand-in for the browser. `opened` is the link that it was given. */
export async function serveAndOpen() {
  const PATH = scratch();
  const file = path.join(PATH, "opened");
  fs.writeFileSync(path.join(PATH, "xdg-open"), `#!/bin/sh\nprintf %s "$*" > "${file}"`, { mode: 0o755 });
  const server = await serve(["--demo"], { env: { PATH }, opens: true });
  while (!fs.statSync(file, { throwIfNoEntry: false })?.size) await sleep(20);
  return Object.assign(server, { opened: fs.readFileSync(file, "utf8") });
}

/** Runs a command to its end. It does not block, so that a gateway in this process can answer it. */
export function run(args, { env, input, program = PROGRAM, ...options } = {}) {
  return new Promise((resolve) => {
    const settings = { env: { HOME: scratch(), ...env }, maxBuffer: 2 ** 28, timeout: 60_000, ...options };
    const child = execFile(program, args, settings, (_, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }));
    child.stdin.end(input);
  });
}

export async function listJson(args, options) {
  const { status, stdout, stderr } = await run(["list", "--json", ...args], options);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

export const failToServe = (args, { env, port = 0 } = {}) => run(commandLine(args, port), { env, timeout: 10_000 });

/** `runvitals access add`. `env` has the HOME of the server that the link is for. */
export async function addLink(env, ...args) {
  const { status, stdout, stderr } = await run(["access", "add", ...args], { env });
  if (status !== 0) throw new Error(stderr);
  return { link: stdout.trim(), token: stdout.trim().split("#token=")[1] };
}
