// The plugin's files, in a stand-in for the gateway's process. tests/gateways/plugin.spec.mjs has the real one.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { registerHooks } from "node:module";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../support/net.mjs";
import { SECRET, deadChannel, failingJob, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";

const [MINE, SECRET_KEY] = ["agent:main:mine", "agent:main:private"];
const host = (globalThis.pluginHost = { listed: [], allows: () => true, client: undefined });
const SDK = `
  const host = globalThis.pluginHost;
  export const resolveGatewayAuth = ({ authConfig }) => authConfig;
  export const getPluginRuntimeGatewayRequestScope = () => ({ client: host.client });
  export const dispatchGatewayMethod = async (_, { offset }) =>
    ({ ok: true, payload: { sessions: host.listed.slice(offset, offset + 1).map((key) => ({ key })), hasMore: offset + 1 < host.listed.length } });
  export const createSessionVisibilityRowChecker = () => ({ check: ({ key }) => ({ allowed: host.allows(key) }) });
  export function buildAgentMainSessionKey() {}
  export function createAgentToAgentPolicy() {}
  export function resolveEffectiveSessionToolsVisibility() {}`;
registerHooks({
  resolve: (name, context, next) =>
    name.startsWith("openclaw/") ? { url: `data:text/javascript,${encodeURIComponent(SDK)}`, shortCircuit: true } : next(name, context),
});

const gateway = await scriptedGateway([
  idleRow("mine", "done", 5, { childSessions: [SECRET_KEY] }),
  idleRow("private", "running", 60, { label: "private plan\n[Blocked]  Forged" }),
]);
gateway.offerServices({ jobs: [failingJob("j", "private job")], channels: { telegram: deadChannel() } });
const config = { gateway: { port: gateway.port, auth: { mode: "token", token: SECRET } } };

const plugin = { routes: [], listeners: new Set() };
const subscribe = (listener) => (plugin.listeners.add(listener), () => plugin.listeners.delete(listener));
const tellAll = (event) => plugin.listeners.forEach((listener) => listener(event));
(await import("../../target/plugin/index.js")).default.register({
  runtime: { config: { current: () => config }, events: { onAgentEvent: subscribe } },
  session: { controls: { registerControlUiDescriptor() {} } },
  registerCli() {},
  registerService: (service) => (plugin.service = service),
  registerGatewayMethod: (_, method) => (plugin.method = method),
  registerTool: (toolFor) => (plugin.toolFor = toolFor),
  registerHttpRoute: (route) => plugin.routes.push(route),
});
const started = once(process, "worker");
await plugin.service.start({ config, logger: { warn() {}, error() {} }, gatewayEvents: { onSessionsChanged: subscribe } });
const [worker] = await started;

const site = await listen(http.createServer((request, response) => plugin.routes.find(({ path }) => request.url.startsWith(path)).handler(request, response)));
after(() => Promise.all([plugin.service.stop(), gateway.close(), site.close()]));

const reader = (extra) => ({ connect: { scopes: ["operator.read"] }, ...extra });
const person = reader({ authenticatedUserProfile: { profileId: "ada" } });
const call = (client) => new Promise((resolve) => plugin.method({ client, respond: (ok, payload, error) => resolve(ok ? payload : error) }));
const get = (path, headers) => fetch(`http://127.0.0.1:${site.port}/plugins/${path}`, { headers });
const read = (ticket) => get("runvitals-frame/sessions.list", { "x-runvitals-ticket": ticket });
const kinds = ({ findings }) => findings.map(({ kind }) => kind).sort();
const ask = async () => (await plugin.toolFor({ sessionKey: MINE, agentId: "main", senderIsOwner: true }).execute()).content[0].text;

async function ticketOf(client) {
  host.client = client;
  return /name="ticket" content="(.+)"/.exec(await (await get("runvitals/")).text())[1];
}

async function until(holds) {
  while (!(await holds())) await sleep(100);
}

test("a person gets nothing of the sessions and jobs that the gateway hides from them", { timeout: 60_000 }, async () => {
  await until(async () => (await call(reader())).complete);
  for (const client of [reader(), { ...person, connect: { scopes: ["operator.admin"] } }]) {
    assert.deepEqual(kinds(await call(client)), ["channel-down", "job-failing", "stale"]);
  }
  host.listed = ["agent:main:on-the-first-page", MINE];
  const byTicket = await (await read(await ticketOf(person))).json();
  for (const seen of [await call(person), await (await get("runvitals/sessions.list")).json(), byTicket]) {
    assert.deepEqual([seen.sessions.map(({ key }) => key), kinds(seen), seen.complete], [[MINE], ["channel-down"], false]);
    assert.doesNotMatch(JSON.stringify(seen), /private/);
  }
  for (const client of [null, { connect: { scopes: ["operator.pairing"] } }]) assert.match((await call(client)).message, /missing scope/);
});

test("a person's ticket ends when sharing changes, and each ticket in time", async (t) => {
  const statuses = (tickets) => Promise.all(tickets.map(async (ticket) => (await read(ticket)).status));
  const [owners, revoked] = [await ticketOf(reader()), await ticketOf(person)];
  tellAll({ reason: "sharing" });
  const tickets = [owners, revoked, await ticketOf(person)];
  assert.deepEqual(await statuses(tickets), [200, 401, 200]);
  const now = Date.now();
  const clock = t.mock.method(Date, "now", () => now + 5 * 60_000);
  assert.deepEqual(await statuses(tickets), [200, 401, 401]);
  clock.mock.mockImplementation(() => now + 30 * 60_000);
  assert.deepEqual(await statuses(tickets), [401, 401, 401]);
});

test("the open route serves the tab's code and no other file", async () => {
  const paths = ["frame/tab.js", "runvitals/ui/runvitals_ui_bg.wasm", "service.js", "package.json", "frame/..%2Fservice.js", "frame/none.js"];
  assert.deepEqual(await Promise.all(paths.map(async (path) => (await get(`runvitals-frame/${path}`)).status)), [200, 200, 404, 404, 404, 404]);
});

test("the tool is an owner's, keeps a label on its line, and leaves out what the agent may not see", async () => {
  assert.equal(plugin.toolFor({ sessionKey: MINE, senderIsOwner: false }), null);
  const whole = await ask();
  assert.match(whole, /^\[Stale\] .*private plan/m);
  assert.doesNotMatch(whole, /^\[Blocked\]/m);
  host.allows = (key) => key === MINE;
  const narrowed = await ask();
  assert.match(narrowed, /Telegram.*This agent may not see every session/s);
  assert.doesNotMatch(narrowed, /private/);
});

test("`check` exits with 0 only for a whole and fresh projection with no finding, in the language asked for", async () => {
  const { check } = await import("../../target/plugin/words.js");
  const clear = { ts: Date.now(), complete: true, warnings: [], findings: [], checks: {}, sessions: [] };
  const down = { code: "source-down", problem: { kind: "token-rejected" } };
  const changes = [{}, await call(reader()), { ts: Date.now() - 120_000 }, { warnings: [down] }, { ts: 0, warnings: [{ code: "loading" }] }, { checks: { jobs: "failed" } }];
  assert.deepEqual(changes.map((change) => check(JSON.stringify({ ...clear, ...change })).exitCode), [0, 1, 2, 2, 2, 2]);
  const [english, german] = [["no such tag"], ["de_AT.UTF-8"]].map((languages) => check(JSON.stringify(clear), { languages }).text.split("\n")[0]);
  assert.equal(english, "All clear");
  assert.match(german, /^Alles/);
});

test("a watcher that dies is an error and not an answer, and is started again", { timeout: 60_000 }, async (t) => {
  const circular = { runId: "r", stream: "lifecycle", data: {} };
  circular.data.self = circular;
  tellAll(circular);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  await worker.terminate();
  assert.equal((await call(reader())).code, "UNAVAILABLE");
  t.mock.timers.tick(10_000);
  t.mock.timers.reset();
  await until(async () => (await call(reader())).complete);
});

test("stopping it leaves no listener, socket or timer", { timeout: 60_000 }, async () => {
  await plugin.service.stop();
  await until(() => gateway.connections() === 0);
  assert.equal(plugin.listeners.size, 0);
  assert.equal((await read("any")).status, 503);
  await Promise.all([gateway.close(), site.close()]);
  assert.deepEqual(process.getActiveResourcesInfo().filter((kind) => kind === "Timeout"), []);
});
