// `/metrics`, as a real Prometheus and its promtool see it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../support/alert-receivers.mjs";
import { claimed, nanoclaw, secondsAgo } from "../support/nanoclaw.mjs";
import { freePort } from "../support/net.mjs";
import { inRepo, scratch, writeFile } from "../support/paths.mjs";
import { serve } from "../support/serve.mjs";

const TOKEN = "a-fixed-token-for-metrics";
const ODD_NAME = 'the "naño" \\ host';
const RULES = inRepo("docs/prometheus/alerts.yml");
const program = (name) => path.join(process.env.PROMETHEUS_BIN ?? "", name);
const get = (server, route, token) => fetch(server.origin + route, { headers: token ? { authorization: `Bearer ${token}` } : {} });

function promtool(args, input) {
  const { error, status, stdout, stderr } = spawnSync(program("promtool"), args, { input, encoding: "utf8" });
  assert.ok(!error, `promtool is needed, on PATH or in PROMETHEUS_BIN: ${error}`);
  assert.equal(status, 0, stdout + stderr);
}

/** One NanoClaw with a finding, and one gateway that is down. */
async function serveTwo(...args) {
  const checkout = nanoclaw()
    .put("sess-orphan", { messages: [claimed(5)], label: "Dentist" })
    .put("sess-woken", { running: true, lastActive: secondsAgo(1), messages: [claimed(7200)] });
  checkout.close();
  const sources = [{ name: ODD_NAME, path: checkout.dir }, { name: "gone", url: `ws://127.0.0.1:${await freePort()}` }];
  const url = `http://127.0.0.1:${await freePort()}/`;
  const settings = { version: 1, sources, metrics: { token: { env: "METRICS" } }, alerts: [{ type: "webhook", name: ODD_NAME, url, for: "1h" }], heartbeat: { url } };
  const config = writeFile(path.join(scratch(), "runvitals.json5"), settings);
  const server = await serve(["--config", config, ...args], { env: { METRICS: TOKEN } });
  await server.projection();
  return server;
}

test("the fixed token unlocks the metrics and nothing else", async () => {
  await using server = await serveTwo("--allow-actions");
  const statuses = (route) => Promise.all([TOKEN, server.token, TOKEN.slice(1), undefined].map(async (token) => (await get(server, route, token)).status));
  assert.deepEqual(await statuses("/metrics"), [200, 200, 401, 401]);
  assert.deepEqual(await statuses("/api/sessions.list"), [401, 200, 401, 401]);
  assert.equal((await fetch(`${server.origin}/api/command`, { method: "POST", headers: { authorization: `Bearer ${TOKEN}` } })).status, 401);
  const socket = new WebSocket(`${server.origin}/api/live`);
  socket.onopen = () => socket.send(TOKEN);
  assert.equal((await Promise.race([once(socket, "close"), once(socket, "message")]))[0].code, 4401);
  assert.ok(!(server.link + server.log()).includes(TOKEN));
});

test("promtool passes the metrics, which name no session, and the rules' tests", async () => {
  await using server = await serveTwo();
  await using demo = await serve(["--demo"]);
  let text;
  await until(async () => (text = await (await get(server, "/metrics", TOKEN)).text()).includes("\nrunvitals_heartbeat_failing"));
  const ofDemo = await (await get(demo, "/metrics", demo.token)).text();
  assert.match(text, /^runvitals_alert_target_failing\{target="the \\"naño\\" \\\\ host"\} 0$/m);
  for (const metrics of [text, ofDemo]) promtool(["check", "metrics"], metrics);
  assert.doesNotMatch(text + ofDemo, /sess-|agent:|Dentist|family|backup|acme/i);
  assert.match(ofDemo, /^runvitals_findings\{source="demo",kind="job-failing"\} 1$/m);
  assert.match(text, /^runvitals_check\{source="gone",check="sessions",state="failed"\} 1$/m);
  assert.match(ofDemo, /^runvitals_sessions\{source="demo",status="stale"\} 2$/m);

  promtool(["test", "rules", inRepo("docs/prometheus/alerts.test.yml")]);
  for (const name of fs.readFileSync(RULES, "utf8").match(/runvitals_\w+/g)) assert.ok(text.includes(`\n${name}{`), name);
});

test("a real Prometheus scrapes it, and its rules see the finding and the source that is down", { timeout: 60_000 }, async (t) => {
  await using server = await serveTwo();
  const job = { job_name: "runvitals", authorization: { credentials: TOKEN }, static_configs: [{ targets: [`127.0.0.1:${server.port}`] }] };
  const settings = { global: { scrape_interval: "1s", evaluation_interval: "1s" }, rule_files: [RULES], scrape_configs: [job] };
  const [dir, address] = [scratch(), `127.0.0.1:${await freePort()}`];
  const args = [`--config.file=${writeFile(path.join(dir, "prometheus.yml"), settings)}`, `--storage.tsdb.path=${dir}/data`, `--web.listen-address=${address}`];
  const prometheus = spawn(program("prometheus"), args, { stdio: "ignore" });
  await once(prometheus, "spawn");
  t.after(() => prometheus.kill("SIGKILL"));

  async function query(expression, label = "source") {
    const answer = await fetch(`http://${address}/api/v1/query?query=${encodeURIComponent(expression)}`).then((it) => it.json()).catch(() => undefined);
    return Object.fromEntries((answer?.data?.result ?? []).map(({ metric, value }) => [metric[label], Number(value[1])]));
  }
  while (Object.keys(await query("ALERTS")).length < 2) {
    assert.equal(prometheus.exitCode, null, "Prometheus has stopped");
    await sleep(200, null, { signal: t.signal });
  }
  assert.deepEqual(await query("ALERTS", "alertname"), { RunvitalsSourceDown: 1, RunvitalsNeedsAttention: 1 });
  assert.deepEqual(await query("runvitals_source_up"), { [ODD_NAME]: 1, gone: 0 });
  assert.deepEqual(await query('runvitals_sessions{status="stale"}'), { [ODD_NAME]: 1 }, "a source that was never read has no counts");
  assert.deepEqual(await query("runvitals_sessions_flagged > 0", "flag"), { starting: 1 });
  assert.ok((await query("runvitals_data_age_seconds"))[ODD_NAME] < 60);
});
