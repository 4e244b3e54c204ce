// Findings in `check`, `list` and `serve`: choosing them, their limits, and muting. The rules are tested in crates/status.
import assert from "node:assert/strict";
import { test } from "node:test";
import { scratchFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { listJson, run, serve } from "../support/serve.mjs";

const refused = (name) => idleRow(name, "failed", 2, { modelProvider: "acme", lastRunError: "Authentication failed (provider returned HTTP 401)." });
const listing = (...sessions) => scratchFile({ ts: Date.now(), sessions });
const config = (fields) => ["--config", scratchFile({ version: 1, ...fields })];
const kinds = ({ findings }) => findings.map(({ kind }) => kind);
const exitOf = async (...args) => (await run(["check", ...args])).status;

test("one cause is one finding, which names what it stops", async () => {
  const { status, stdout } = await run(["check", listing(...Array.from({ length: 12 }, (_, nth) => refused(`s${nth}`)))]);
  assert.equal(status, 1);
  assert.match(stdout, /^1 thing needs attention\n\n.*acme rejected the API key.*\n.*HTTP 401.*\n {2}Affected: 12 sessions\n( {4}agent:main:s\d+\n){10} {4}And 2 more/);
  assert.equal(stdout.match(/Next: /g).length, 1);
});

test("--fail-on takes kinds, statuses and flags, and --ignore leaves kinds out", async () => {
  const file = listing(refused("a"), idleRow("stopped", "killed", 1));
  const cases = [
    [["--fail-on", "Provider-Failing"], 1],
    [["--fail-on", "job-failing,channel-down"], 0],
    [["--fail-on", "stale,blocked,waiting,unverified,silent,queued"], 0],
    [["--fail-on", "killed"], 1],
    [["--ignore", "provider-failing"], 1],
    [["--ignore", "provider-failing,failed"], 0],
    [["--ignore", "killed"], 2],
  ];
  for (const [args, status] of cases) assert.equal(await exitOf(file, ...args), status, args.join(" "));
  assert.deepEqual((await listJson([file, "--ignore", "provider-failing"])).findings.map(({ causedBy }) => causedBy), [null]);
});

test("the config sets limits, an option beats it, and a bad one is named", async () => {
  const file = listing(idleRow("a", "failed", 90));
  const short = config({ limits: { recent: "1h" } });
  assert.deepEqual([await exitOf(file), await exitOf(file, ...short), await exitOf(file, ...short, "--recent", "2h")], [1, 0, 1]);
  const mistakes = [
    [{ limits: { recent: "soon" } }, /limits\.recent: write it like 90s/],
    [{ limits: { recent: 5 } }, /limits\.recent: it must be text/],
    [{ limits: { loopCalls: 1 } }, /limits\.loopCalls: .*2 or more/],
    [{ limits: { silent: "1m" } }, /unknown field `silent`/],
    [{ mute: [{ session: "x" }] }, /mute\[0\]: it must be \{ agent/],
  ];
  for (const [fields, advice] of mistakes) {
    const { status, stderr } = await run(["check", file, ...config(fields)]);
    assert.equal(status, 2);
    assert.match(stderr, advice);
  }
});

test("muted findings fail no check, are counted, and stay muted in an export", async () => {
  const [file, mute] = [listing(idleRow("test-1", "failed", 1)), config({ mute: [{ key: "*:test-*" }] })];
  const { status, stdout } = await run(["check", file, ...mute]);
  assert.equal(status, 0);
  assert.match(stdout, /1 finding is muted/);
  assert.equal(await exitOf(file, ...mute, "--fail-on", "failed"), 0);
  const { muted, findings, sessions } = await listJson(["-"], { input: (await run(["export", file, ...mute])).stdout });
  assert.deepEqual([muted, findings, sessions[0].needsAttention], [1, [], false]);
});

test("serve mutes what comes later too", async () => {
  await using gateway = await scriptedGateway([idleRow("real", "running", 60)]);
  await using server = await serve([gateway.url, ...config({ mute: [{ agent: "lab" }] })], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } });
  assert.deepEqual(kinds(await server.projection()), ["stale"]);
  gateway.change({ ...idleRow("a", "timeout", 0), key: "agent:lab:a" });
  let projection;
  do projection = await server.projection();
  while (projection.sessions.length < 2);
  assert.deepEqual([kinds(projection), projection.muted], [["stale"], 1]);
});

test("the demo's findings reopen the same from its export, and as the same kinds without names", async () => {
  const now = ["--now", String(Date.now())];
  const exported = async (...args) => ({ input: (await run(["export", "--demo", ...args])).stdout });
  const whole = await exported();
  const reopened = await listJson(["-"], whole);
  assert.deepEqual(kinds(reopened), kinds(await listJson(["--demo", ...now])));
  assert.deepEqual((await listJson(["-"], { input: JSON.stringify(reopened) })).findings, reopened.findings);
  const redacted = await exported("--redact");
  assert.deepEqual(kinds(await listJson(["-"], redacted)), kinds(reopened));
  assert.doesNotMatch(redacted.input, /backup|invoices|Unauthorized|HTTP 401/i);
});

test("a finding's names and errors stay text in a terminal", async () => {
  const { stdout } = await run(["check", listing({ ...refused("a\u001b[2J"), label: "\u001b]0;x\u0007", modelProvider: "p\u001b[1m", lastRunError: "HTTP 401\r\u001b[A" })]);
  assert.match(stdout, /Affected: 1 session/);
  assert.ok(!["\u001b", "\u0007", "\r"].some((control) => stdout.includes(control)), stdout);
});
