// Runs the program that ships, in a home of its own, so that it never finds a real OpenClaw.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";
import { inRepo, scratch } from "./paths.mjs";

const PROGRAM = inRepo("dist/runvitals");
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

/** For a launch that is expected to fail. */
export function failToServe(args, { env, port = 0 } = {}) {
  return spawnSync(PROGRAM, commandLine(args, port), { env: { HOME: scratch(), ...env }, encoding: "utf8", timeout: 10_000 });
}
