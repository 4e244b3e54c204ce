// Runs `cargo install --git` on a repository that holds the working tree's sources and nothing built.
// xtask runs this in the background; program.test.mjs then tries what it installed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { inRepo, scratch, writeFile } from "../support/paths.mjs";

const [root, source, wasm] = ["", "source", "wasm"].map((name) => inRepo(`target/install/${name}`));
const OUR_PACKAGES = fs.readFileSync(inRepo("Cargo.lock"), "utf8").match(/(?<=^name = ")runvitals[^"]*/gm);
/** The dependencies are the main build's, so only our packages compile. Unoptimised, they take a fraction of the time. */
const UNOPTIMISED = OUR_PACKAGES.map((name) => `profile.wasm.package.${name}.opt-level = 0`);

function commitWorkingTree() {
  const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: inRepo(""), encoding: "utf8" });
  for (const file of listed.split("\0").filter((file) => file && fs.existsSync(inRepo(file)))) fs.cpSync(inRepo(file), path.join(source, file));
  // The cargo that build.rs starts reads this.
  writeFile(path.join(source, ".cargo/config.toml"), UNOPTIMISED.join("\n"));

  // The same sources make the same commit, which cargo has then already built.
  const env = { PATH: process.env.PATH, GIT_AUTHOR_DATE: "2000-01-01T00:00Z", GIT_COMMITTER_DATE: "2000-01-01T00:00Z" };
  for (const words of ["init --quiet", "add --all", "commit --quiet --message sources"]) {
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.invalid", ...words.split(" ")], { cwd: source, env });
  }
}

function install(env, stdio) {
  const sharing = { CARGO_TARGET_DIR: inRepo("target"), RUNVITALS_WASM_TARGET_DIR: wasm };
  const args = ["install", "--git", pathToFileURL(source).href, "--locked", "runvitals", "--root", root, "--debug"];
  return spawnSync("cargo", args, { cwd: scratch(), encoding: "utf8", stdio, env: { ...process.env, ...sharing, RUNVITALS_WEB_DIR: undefined, ...env } });
}

function rustWithoutWasm() {
  const rustc = writeFile(path.join(scratch(), "rustc"), `#!/bin/sh\necho '${scratch()}/not-installed'\n`);
  fs.chmodSync(rustc, 0o755);
  return path.dirname(rustc);
}

fs.rmSync(root, { recursive: true, force: true });
commitWorkingTree();
// A copy, since a module's file has no hash in its name: the main build would take the unoptimised one for its own.
for (const dir of ["wasm", "wasm32-unknown-unknown/wasm"]) {
  fs.cpSync(inRepo(`target/wasm/${dir}`), path.join(wasm, dir), { recursive: true, preserveTimestamps: true });
}

const refused = install({ RUNVITALS_WASM_RUST_BIN: rustWithoutWasm() }, "pipe");
assert.notEqual(refused.status, 0);
assert.match(refused.stderr, /^error: .*`rustup target add wasm32-unknown-unknown`/m);

assert.equal(install({}, "inherit").status, 0);
fs.rmSync(wasm, { recursive: true });
