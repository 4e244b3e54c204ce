// `runvitals/watch`, from the files that are packed, against a scripted gateway.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import WebSocket from "ws";
import { project } from "../../target/npm/index.js";
import { watch } from "../../target/npm/watch.js";
import { SECRET, failingJob, idleRow, job, scriptedGateway } from "../support/scripted-gateway.mjs";
import { listJson } from "../support/serve.mjs";

const ENTRY = new URL("../../target/npm/watch.js", import.meta.url).href;

function watching(t, { url }, options) {
  const watcher = watch({ url, secret: SECRET, ...options });
  t.after(() => watcher.close());
  return watcher;
}

const next = (watcher, name, matches = () => true) => new Promise((resolve) => watcher.on(name, (detail) => matches(detail) && resolve(detail)));
const verdicts = ({ sessions, findings, checks, complete }) => ({ statuses: sessions.map(({ key, status }) => [key, status]), findings, checks, complete });

describe("watch", { concurrency: true, timeout: 60_000 }, () => {
  test("it says what the program says, and knows a Blocked run from the audit log", async (t) => {
    const endedAt = Date.now() - 120_000;
    const blocked = idleRow("blocked", "failed", 2, { startedAt: endedAt - 1000, endedAt, lastRunId: "r", displayName: "Support" });
    await using gateway = await scriptedGateway([blocked, idleRow("orphan", "running", 60), idleRow("fine", "done", 5)]);
    gateway.offerDiagnostics();
    gateway.offerServices({ jobs: [failingJob("j", "Export")] });
    gateway.audit.push({ sessionKey: blocked.key, runId: "r", status: "blocked", occurredAt: endedAt });

    const watcher = watching(t, gateway);
    assert.deepEqual([watcher.state().outlook, watcher.projection().complete], ["cannot-tell", false]);
    assert.deepEqual(await watcher.ready(), { link: "live", problem: null, hasGivenUp: false, outlook: "attention", count: 3 });
    assert.deepEqual(watcher.projection().findings.map(({ kind }) => kind).sort(), ["blocked", "job-failing", "stale"]);
    assert.deepEqual(verdicts(project(watcher.forConsole())), verdicts(watcher.projection()));
    const [{ scopes, device }] = gateway.callsTo("connect");
    assert.deepEqual([scopes, device], [["operator.read"], undefined]);
    assert.deepEqual(verdicts(watcher.projection()), verdicts(await listJson([gateway.url], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } })));
  });

  test("each change and finding is told once, and an outage resolves nothing", async (t) => {
    await using gateway = await scriptedGateway([idleRow("orphan", "running", 60), idleRow("fine", "done", 5)]);
    gateway.offerServices({ jobs: [failingJob("j", "Export")] });
    const watcher = watching(t, gateway);
    const news = [];
    watcher.on("finding", ({ event, finding }) => news.push(`${event} ${finding.kind}`));
    await watcher.ready();

    gateway.dropConnections();
    assert.equal((await next(watcher, "state", ({ link }) => link === "down")).problem.kind, "connection-lost");
    assert.equal(watcher.projection().complete, false);
    await next(watcher, "state", ({ link }) => link === "live");

    gateway.change(idleRow("orphan", "done", 0));
    const { before, after } = await next(watcher, "change");
    assert.deepEqual([after.key, before.status, after.status], ["agent:main:orphan", "stale", "done"]);
    gateway.offerServices({ jobs: [job("j", "Export")] });
    await next(watcher, "state", ({ outlook }) => outlook === "all-clear");
    assert.deepEqual(news, ["opened job-failing", "opened stale", "resolved stale", "resolved job-failing"]);
  });

  test("an extra run event makes a Failed run Blocked", async (t) => {
    const endedAt = Date.now();
    await using gateway = await scriptedGateway([idleRow("a", "failed", 0, { startedAt: endedAt - 1000, endedAt, lastRunId: "r" })]);
    const watcher = watching(t, gateway);
    await watcher.ready();
    assert.equal(watcher.projection().sessions[0].status, "failed");
    const told = next(watcher, "finding", ({ finding }) => finding.kind === "blocked");
    watcher.addRunEvent({ runId: "r", sessionKey: "agent:main:a", stream: "lifecycle", data: { phase: "error", livenessState: "blocked", endedAt } });
    assert.equal((await told).event, "changed");
    assert.throws(() => watcher.addRunEvent({}), { code: "not-an-event" });
  });

  test("it takes a WebSocket class, a device key and limits", async (t) => {
    await using gateway = await scriptedGateway([idleRow("a", "running", 60)]);
    const opened = [];
    class Own extends WebSocket {
      constructor(url) {
        super(url);
        opened.push(url);
      }
    }
    const watcher = watching(t, gateway, { WebSocket: Own, deviceKey: "ab".repeat(32), graceMs: 7_200_000 });
    assert.equal((await watcher.ready()).outlook, "all-clear");
    assert.deepEqual(opened, [gateway.url]);
    assert.match(gateway.callsTo("connect")[0].device.id, /^[\da-f]{64}$/);
  });

  test("a wrong secret is tried once, and a gateway that is gone is not all clear", async (t) => {
    const gateway = await scriptedGateway();
    const { problem, hasGivenUp } = await watching(t, gateway, { secret: "wrong" }).ready();
    assert.deepEqual([problem.kind, hasGivenUp, gateway.callsTo("connect").length], ["token-rejected", true, 1]);
    await gateway.close();
    for (const options of [{}, { WebSocket }]) {
      const state = await watching(t, gateway, options).ready();
      assert.deepEqual([state.problem.kind, state.outlook, state.hasGivenUp], ["unreachable", "cannot-tell", false]);
    }
  });

  test("bad options throw, and never repeat a secret", () => {
    const Unused = class {};
    const url = "ws://127.0.0.1:1";
    const attempts = [
      [{}, /`url`/],
      [{ url: `ws://me:${SECRET}@127.0.0.1:1` }, /user name/],
      [{ url: "ws://gateway.example.com" }, /unencrypted/],
      [{ url: "wss://gateway.test" }, /needs a `deviceKey`/],
      [{ url, deviceKey: SECRET }, /64 hexadecimal/],
      [{ url, secret: 5 }, /`secret` must be a string/],
      [{ url, token: SECRET }, /no option `token`/],
      [{ url, graceMs: NaN }, /`graceMs`/],
      [{ url, graceMs: -1 }, /`graceMs`/],
      [{ url, WebSocket: null }, /no WebSocket/],
    ];
    for (const [options, message] of attempts) {
      const isRight = (error) => error.code === "bad-options" && message.test(error.message) && !error.message.includes(SECRET);
      assert.throws(() => watch({ WebSocket: Unused, ...options }).close(), isRight, String(message));
    }
  });

  test("in a worker, it can be closed from a listener and started again, and then leaves nothing running", async () => {
    await using gateway = await scriptedGateway([idleRow("a", "done", 5), idleRow("b", "done", 5)]);
    const script = `import(${JSON.stringify(ENTRY)}).then(async ({ watch }) => {
      for (const turn of [1, 2]) {
        const watcher = watch(${JSON.stringify({ url: gateway.url, secret: SECRET })});
        watcher.on("change", () => (console.log("change", turn), watcher.close()));
        await watcher.ready().catch(({ code }) => console.log(code));
      }
    })`;
    const program = "new worker_threads.Worker(process.argv[1], { eval: true })";
    const { stdout } = await promisify(execFile)(process.execPath, ["--eval", program, script], { timeout: 30_000 });
    assert.equal(stdout, "change 1\nclosed\nchange 2\nclosed\n");
  });
});
