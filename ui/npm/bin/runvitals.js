#!/usr/bin/env node
// Runs the native program, which npm installed for this platform as an optional dependency.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";

/** The program's own status for an error. Scripts take 1 to mean that something needs attention. */
const CANNOT_TELL = 2;
/** @type {NodeJS.Signals[]} */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
const FROM_SOURCE = "To build it with Rust, see docs/install.md in the runvitals repository.";

const require = createRequire(import.meta.url);
const isWindows = process.platform === "win32";

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  process.stderr.write(`error: ${message}\n`);
  process.exit(CANNOT_TELL);
}

/** @returns {string} */
function findProgram() {
  const platform = `${process.platform}-${process.arch}`;
  const name = `@runvitals/${platform}`;
  const version = require("../package.json").optionalDependencies[name];
  if (!version) fail(`runvitals has no ready-made program for ${platform}.\n${FROM_SOURCE}`);
  try {
    return require.resolve(`${name}/runvitals${isWindows ? ".exe" : ""}`);
  } catch {
    const libc = process.platform === "linux" ? " It needs glibc, so npm leaves it out on Alpine." : "";
    return fail(`the program is in the package ${name}@${version}, which is not installed.\n`
      + `Install that package, or install runvitals again without --omit=optional.${libc}\n${FROM_SOURCE}`);
  }
}

const program = findProgram();
// Windows sends Ctrl+C to the program itself, and there `kill` would give it no time to finish.
/** @param {NodeJS.Signals} signal */
const forward = (signal) => isWindows || child.kill(signal);
for (const signal of SIGNALS) process.on(signal, forward);

const child = spawn(program, process.argv.slice(2), { stdio: "inherit" });
child.on("error", (/** @type {NodeJS.ErrnoException} */ error) => fail(`cannot start ${program}: ${error.code}.\n${FROM_SOURCE}`));
child.on("exit", (status, signal) => {
  process.exitCode = signal ? 128 + constants.signals[signal] : status;
  // A shell or a service manager tells an interruption from a failure by how the process ended.
  if (!signal || !SIGNALS.includes(signal)) return;
  process.off(signal, forward);
  process.kill(process.pid, signal);
});
