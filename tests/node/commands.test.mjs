// `list`, `check`, `export` and `completions`.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { freePort } from "../support/net.mjs";
import { scratch, scratchFile, writeFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { PROGRAM, listJson, run } from "../support/serve.mjs";
import { agentDatabase, entry, sharedDatabase } from "../support/state.mjs";

const env = { OPENCLAW_GATEWAY_TOKEN: SECRET };
const store = { "agent:main:orphan": entry("running", 6, { label: "Digest" }), "agent:main:lull": entry("running", 0.5), "agent:main:over": entry("failed", 1) };
const names = ({ sessions }) => sessions.map(({ key }) => key.replace("agent:main:", ""));
const checked = async (content, ...args) => (await run(["check", scratchFile(content), ...args])).status;
const shell = (script) => run(["-c", script], { program: "/bin/bash", env: { PATH: process.env.PATH, runvitals: PROGRAM } });

test("list leads with the findings and what was checked, then prints one plain line a session", async () => {
  const { status, stdout, stderr } = await run(["list", scratchFile(store)]);
  assert.deepEqual([status, stderr], [0, ""]);
  const [headline, stale, failed, summary, table] = stdout.split("\n\n");
  assert.equal(headline, "2 things need attention");
  assert.match(stale, /^\[Stale \(probably\)\] {2}Digest is marked running.*agent:main:orphan.*\n {2}Marked running.*\n {2}Next: /);
  assert.match(failed, /^\[Failed\].*\n.*\n {2}Next: .*\n {4}openclaw logs$/);
  assert.match(summary, /^Checked: sessions.\nNot shown by this source: jobs, channels, deliveries, agents, approvals.\nAll 3 sessions checked.\nFiles do not show/);
  const lines = table.split("\n");
  assert.match(lines[1], /^Stale \(probably\) +6 min ago +agent:main:orphan +Digest +Marked running/);
  assert.match(lines[3], /^Running .* agent:main:lull/);
});

const skip = process.platform !== "linux" && "`script` takes other options here";
test("on a terminal badges are coloured, unless NO_COLOR is set, and reasons are wrapped", { skip }, async () => {
  const onTerminal = async (variables) => (await shell(`${variables} script -qec "stty cols 80; $runvitals list ${scratchFile(store)}" /dev/null`)).stdout;
  const coloured = await onTerminal("");
  assert.ok(coloured.includes("\u001b[38;5;3mStale (probably)") && coloured.includes("\u001b[38;5;3m[Stale (probably)]"), coloured);
  const plain = await onTerminal("NO_COLOR=1");
  assert.ok(!plain.includes("\u001b[38"), plain);
  assert.match(plain, /\r\n {2}Marked running.{1,64}\r\n {2}\S.*\r\n {2}Next: /);
});

test("list takes the page's filters, the limits and a time", async () => {
  const file = scratchFile(store);
  assert.deepEqual(names(await listJson([file, "--status", "Stale,failed"])), ["orphan", "over"]);
  assert.deepEqual(names(await listJson([file, "--search", "digest stale"])), ["orphan"]);
  assert.equal((await listJson([file, "--grace", "7m"])).counts.running, 2);
  const later = new Date(Date.now() + 600_000);
  const atRfc3339 = await listJson([file, "--now", later.toISOString()]);
  assert.equal(atRfc3339.counts.stale, 2);
  assert.deepEqual(await listJson([file, "--now", String(later.getTime())]), atRfc3339);

  const mistakes = [["--now", "2026-09-21 14:00", /with its zone/], ["--now", "1790000000", /in seconds/], ["--status", "stael", /stale/]];
  for (const [flag, value, advice] of mistakes) {
    const { status, stderr } = await run(["list", file, flag, value]);
    assert.equal(status, 2);
    assert.match(stderr, advice);
  }
});

test("several files and a pipe are read as one, and 90 kB of other fields a row change nothing", async () => {
  const bulky = Object.fromEntries(Object.entries(store).map(([key, value]) => [key, { ...value, skills: "x".repeat(90_000) }]));
  const now = ["--now", String(Date.now())];
  assert.deepEqual(await listJson([scratchFile(bulky), ...now]), await listJson([scratchFile(store), ...now]));
  const other = scratchFile({ "agent:other:x": entry("done", 1) });
  const { stdout } = await shell(`"$runvitals" list --json ${scratchFile(store)} <(cat ${other})`);
  assert.equal(JSON.parse(stdout).sessions.length, 4);
});

test("check exits 0 when all is well and 1 on a finding", async () => {
  assert.equal(await checked({}), 0);
  assert.equal(await checked({ ts: Date.now(), sessions: [idleRow("a", "failed", 25 * 60)] }), 0);
  assert.equal(await checked({ ts: Date.now(), sessions: [idleRow("a", "failed", 1)] }), 1);
  assert.equal(await checked(store), 1);
  assert.equal(await checked({ hasMore: true, sessions: [idleRow("a", "running", 9)] }), 1);
  assert.equal(await checked(store, "--fail-on", "blocked"), 0);
  assert.equal(await checked(store, "--fail-on", "blocked,failed"), 1);
  assert.equal(await checked(store, "--search", "lull"), 0);
});

test("a filter says when it hides findings, and only then", async () => {
  const file = scratchFile(store);
  const hidesOne = /^Your filters hide 1 finding\.$/m;
  for (const args of [["list", "--status", "failed"], ["list", "--search", "digest"], ["check", "--ignore", "stale"], ["check", "--fail-on", "failed"]]) {
    assert.match((await run([...args, file])).stdout, hidesOne, args.join(" "));
  }
  assert.match((await run(["check", file, "--fail-on", "failed", "--search", "lull"])).stdout, /hide 2 findings/);
  const { stdout, stderr } = await run(["list", "--json", "--search", "digest", file]);
  assert.deepEqual([names(JSON.parse(stdout)), JSON.parse(stdout).findings.map(({ kind }) => kind)], [["orphan"], ["stale"]]);
  assert.match(stderr, hidesOne);
  for (const args of [["list"], ["list", "--json", "--status", "stale,failed"], ["check", "--fail-on", "stale,failed"]]) {
    const { stdout, stderr } = await run([...args, file]);
    assert.doesNotMatch(stdout + stderr, /filters hide/, args.join(" "));
  }
});

test("check exits 2 when it found nothing but cannot vouch for the data, and says why", async () => {
  const fine = [idleRow("a", "done", 1)];
  const old = { ts: Date.now() - 360_000, sessions: fine };
  const doubts = [
    [{ sessions: fine, hasMore: true }, /more sessions than were read/],
    [[...fine, 7], /could not be read/],
    [[idleRow("a", "hibernating", 1)], /status that runvitals does not know/],
    [{ sessions: [{ key: "agent:main:a", updatedAt: Date.now(), ageMs: 5, acpRuntime: false }] }, /no statuses/],
    [old, /older than the grace/],
  ];
  for (const [content, why] of doubts) {
    const { status, stdout } = await run(["check", scratchFile(content), "--fail-on", "stale"]);
    assert.equal(status, 2, stdout);
    assert.match(stdout, why);
  }
  assert.equal(await checked(old, "--now", String(old.ts + 300_000)), 0);
  assert.equal(await checked(""), 2);
});

test("with no OpenClaw a one-shot command is an error, and never the demo", async () => {
  for (const command of ["list", "check", "export"]) {
    const { status, stdout, stderr } = await run([command]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /no OpenClaw was found/);
  }
  assert.match((await run(["list", "-"], { input: (await run(["export", "--demo"])).stdout })).stdout, /made up/);
});

test("with its gateway down it reads the state directory and says so, but not when the gateway refuses", async () => {
  const HOME = scratch();
  const configure = (port) => writeFile(path.join(HOME, ".openclaw/openclaw.json"), { gateway: { port, auth: { token: "wrong" } } });
  agentDatabase(path.join(HOME, ".openclaw"), { "agent:main:a": entry("done", 1) }).close();
  configure(await freePort());
  const { stdout, stderr } = await run(["list", "--json"], { env: { HOME } });
  assert.deepEqual([names(JSON.parse(stdout)), JSON.parse(stdout).complete], [["a"], false]);
  assert.match(stderr, /gateway is down.*state directory/);
  assert.equal((await run(["check"], { env: { HOME } })).status, 2);

  await using gateway = await scriptedGateway();
  configure(gateway.port);
  const refused = await run(["list"], { env: { HOME } });
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /rejected the token/);
});

test("--now judges a gateway's rows at that time, and keeps their names", async () => {
  await using gateway = await scriptedGateway([idleRow("lull", "running", 1, { displayName: "Helpdesk" })]);
  const [session] = (await listJson([gateway.url, "--now", String(Date.now() + 600_000)], { env })).sessions;
  assert.deepEqual([session.status, session.displayName], ["stale", "Helpdesk"]);
});

test("it listens before it calls an unproven run Stale", async () => {
  const unproven = (name) => idleRow(name, "running", 60, { activeRunIds: undefined });
  await using gateway = await scriptedGateway([unproven("healthy"), unproven("orphan")]);
  const streaming = setInterval(() => gateway.emit("agent", { sessionKey: "agent:main:healthy", runId: "r", stream: "assistant" }), 1500);
  const { sessions } = await listJson([gateway.url], { env }).finally(() => clearInterval(streaming));
  assert.deepEqual(sessions.map(({ key, status }) => [key, status]), [["agent:main:orphan", "stale"], ["agent:main:healthy", "running"]]);
});

test("a state directory that may not be written is read, log and all", async (t) => {
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), "runvitals-read-only-"));
  t.after(() => shell(`chmod -R u+w ${copy} && rm -r ${copy}`));
  const original = scratch();
  const database = agentDatabase(original, store);
  fs.cpSync(original, copy, { recursive: true });
  database.close();
  fs.copyFileSync(PROGRAM, path.join(copy, "runvitals"));
  await shell(`chmod -R a=rX ${copy}`);
  // Permissions do not bind root.
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  assert.deepEqual(names(await listJson([copy], { program: path.join(copy, "runvitals"), cwd: copy, ...user })), ["orphan", "over", "lull"]);
});

test("on disk, a run with no finish in the audit log is live only while its gateway runs", async () => {
  const dir = scratch();
  const all = ["before-boot", "finished", "healthy", "sent-again"];
  agentDatabase(dir, Object.fromEntries(all.map((name) => [`agent:main:${name}`, entry("running", 9)]))).close();
  const shared = sharedDatabase(dir, 20);
  for (const name of all) shared.audit("started", name, name === "before-boot" ? 21 : 11);
  for (const name of ["finished", "sent-again"]) shared.audit("finished", name, 10);
  shared.audit("started", "sent-again", 9);
  const running = async (source) => names(await listJson([source, "--status", "running"])).sort();
  assert.deepEqual(await running(dir), ["healthy", "sent-again"]);

  // By another process, since closing a file here would drop this one's lock on it.
  const copy = scratch();
  await shell(`cp -R ${dir}/. ${copy}`);
  assert.deepEqual(await running(copy), []);
  shared.exec("UPDATE gateway_boot_lifecycle SET pid = pid + 1");
  assert.deepEqual(await running(dir), []);
  shared.exec("UPDATE gateway_boot_lifecycle SET pid = pid - 1");
  shared.close();
  assert.deepEqual(await running(dir), []);
});

test("--redact hides labels and peer ids, and keeps the verdicts", async () => {
  const file = scratchFile({ "agent:main:telegram:direct:4915550100": entry("running", 9, { label: "Dentist" }) });
  const { stdout } = await run(["export", "--redact", file]);
  assert.doesNotMatch(stdout, /4915550100|Dentist|sessions\.json/);
  assert.deepEqual((await listJson(["-"], { input: stdout })).counts, { stale: 1 });
});

test("control characters never reach a terminal raw, and survive in JSON", async () => {
  const hostile = "a\u001b[2J\u0007\r\n\u009b31m\u007f\u202e";
  const file = scratchFile([{ key: hostile, label: hostile, status: "failed", lastRunError: hostile }, { key: "b", status: hostile }, { key: hostile, updatedAt: hostile }]);
  for (const args of [["list"], ["list", "--json"], ["check", "--fail-on", "failed"], ["export"]]) {
    const { stdout, stderr } = await run([...args, file]);
    assert.match(stdout, /a\\u001b\[2J/);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  }
  assert.equal((await listJson([file])).sessions[0].label, hostile);
});

test("a closed pipe is quiet", async () => {
  const file = scratchFile(Array.from({ length: 3000 }, (_, index) => idleRow(`s${index}`, "done", 1)));
  for (const command of ["list", "list --json", "export"]) {
    const { status, stderr } = await shell(`set -o pipefail; "$runvitals" ${command} ${file} | head -c 1`);
    assert.deepEqual([status, stderr], [0, ""]);
  }
});

test("the completions complete", async () => {
  const { stdout } = await shell(`eval "$("$runvitals" completions bash)"; COMP_WORDS=(runvitals check --fail); COMP_CWORD=2
    _runvitals runvitals --fail check; echo "\${COMPREPLY[@]}"`);
  assert.equal(stdout, "--fail-on\n");
});
