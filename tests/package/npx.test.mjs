// The npm package's `bin`, which runs the program in the package for this platform.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { test } from "node:test";
import { PLATFORM, installPacked } from "../support/npx.mjs";
import { inRepo, scratch, writeFile } from "../support/paths.mjs";
import { run } from "../support/serve.mjs";

const whole = installPacked();
const inModules = ({ cwd }, file) => path.join(cwd, "node_modules", file);
const launch = (place, args, options) => run(args, { ...place, program: inModules(place, ".bin/runvitals"), ...options });
const manifest = (name) => JSON.parse(fs.readFileSync(inModules(whole, `${name}/package.json`), "utf8"));

test("arguments, input, output and the exit status pass through npx", async () => {
  const check = (rows, ...args) => run(["runvitals", "check", "-", ...args], { ...whole, program: "npx", input: JSON.stringify(rows) });
  const failed = [{ key: "agent:main:a", label: "two $words", status: "failed", updatedAt: Date.now() }];
  const [found, hidden, refused] = await Promise.all([check(failed, "--search", "two $words"), check(failed, "--search", "other"), check("")]);
  assert.deepEqual([found.status, hidden.status, refused.status], [1, 0, 2]);
  assert.match(found.stdout, /two \$words/);
  assert.match(refused.stderr, /cannot read stdin/);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  test(`${signal} reaches the program, and the command ends as the program does`, { timeout: 60_000 }, async () => {
    const endOf = async (file) => {
      const server = spawn(inModules(whole, file), ["serve", "--demo", "--no-open", "--port", "0"], whole);
      const [link] = await once(readline.createInterface(server.stdout), "line");
      await fetch(link, { method: "HEAD" });
      server.kill(signal);
      const end = await once(server, "close");
      await assert.rejects(fetch(link));
      return end;
    };
    assert.deepEqual(await endOf(".bin/runvitals"), await endOf(`@runvitals/${PLATFORM}/runvitals`));
  });
}

test("without the platform's package the command says what to install, and the library works", async () => {
  const place = installPacked({ withProgram: false });
  const { status, stderr } = await launch(place, ["check"]);
  assert.equal(status, 2);
  assert.match(stderr, new RegExp(`^error: .*@runvitals/${PLATFORM}@.* is not installed\\.\\n.*--omit=optional`));
  const script = `import { project } from "runvitals"; console.log(project([{ key: "a", status: "done" }]).counts.done)`;
  assert.equal((await run(["--input-type=module", "--eval", script], { ...place, program: "node" })).stdout, "1\n");
});

test("a platform with no package is named", async () => {
  const pretend = writeFile(path.join(scratch(), "pretend.cjs"), `Object.defineProperty(process, "arch", { value: "riscv64" })`);
  const { status, stderr } = await launch(whole, ["check"], { env: { ...whole.env, NODE_OPTIONS: `--require ${pretend}` } });
  assert.equal(status, 2);
  assert.match(stderr, /no ready-made program for \w+-riscv64/);
});

test("nothing runs at install, and the release builds each platform that the package names", () => {
  const [main, program] = [manifest("runvitals"), manifest(`@runvitals/${PLATFORM}`)];
  assert.deepEqual([main.scripts, program.scripts, program.version], [undefined, undefined, main.version]);
  const built = fs.readFileSync(inRepo(".github/workflows/release.yml"), "utf8").match(/(?<=\{ platform: )[\w-]+/g);
  assert.deepEqual(main.optionalDependencies, Object.fromEntries(built.map((platform) => [`@runvitals/${platform}`, main.version])));
});
