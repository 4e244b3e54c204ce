// Several sources at once, from the command line and from a config file.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { claimed, nanoclaw, projectionWhere } from "../support/nanoclaw.mjs";
import { freePort } from "../support/net.mjs";
import { scratch, scratchFile, writeFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { failToServe, listJson, run, serve } from "../support/serve.mjs";

const configFile = (content, dir = scratch()) => writeFile(path.join(dir, "runvitals.json5"), content);
const config = (...sources) => ["--config", configFile({ version: 1, sources })];
const rows = ({ sessions }) => sessions.map(({ source, key, status }) => `${source} ${key} ${status}`).sort();
const health = ({ sources }) => Object.fromEntries(sources.map(({ name, complete }) => [name, complete]));
const sent = (gateway, wanted) => gateway.requests.filter(({ method }) => method === wanted).map(({ params }) => params);
const tokens = (gateway) => sent(gateway, "connect").map(({ auth }) => auth?.token);

test("equal keys stay apart, and one source down leaves the others live and the whole incomplete", async () => {
  await using a = await scriptedGateway([idleRow("same", "done", 1)]);
  await using b = await scriptedGateway([idleRow("same", "failed", 1)]);
  using checkout = nanoclaw().put("s");
  await using server = await serve(config({ name: "a", url: a.url, token: SECRET }, { name: "b", url: b.url, token: SECRET }, { name: "nano", path: checkout.dir }));
  const whole = await server.projection();
  assert.deepEqual([rows(whole), whole.complete], [["a agent:main:same done", "b agent:main:same failed", "nano s idle"], true]);

  await b.close();
  a.change(idleRow("same", "killed", 0));
  checkout.put("s", { messages: [claimed(5)] });
  const expected = ["a agent:main:same killed", "b agent:main:same failed", "nano s stale"].join();
  const partial = await projectionWhere(server, (it) => rows(it).join() === expected);
  assert.deepEqual([partial.complete, health(partial)], [false, { a: true, b: false, nano: true }]);
  assert.match(server.log(), /^b: .*gateway/m);
});

test("a path that is not there yet is a source that is down, until it is", async () => {
  const dir = path.join(scratch(), "not-mounted");
  await using server = await serve(config({ name: "late", path: dir }));
  assert.equal((await server.projection()).warnings[0].problem.kind, "unreadable");
  using checkout = nanoclaw({ dir }).put("s");
  assert.deepEqual(rows(await projectionWhere(server, (it) => it.complete && it.sessions.length)), ["late s idle"], checkout.dir);
});

test("on the command line each gateway and NanoClaw is a source, and the other files are one", async () => {
  await using gateway = await scriptedGateway([idleRow("a", "done", 1)]);
  using checkout = nanoclaw().put("s");
  const files = [scratchFile([idleRow("a", "failed", 9)]), scratchFile([idleRow("a", "killed", 1)])];
  const [args, env] = [[gateway.url, checkout.dir, ...files], { OPENCLAW_GATEWAY_TOKEN: SECRET }];
  const expected = [`${gateway.url} agent:main:a done`, `${checkout.dir} s idle`, `${files.join(", ")} agent:main:a killed`].sort();
  assert.deepEqual(rows(await listJson(args, { env })), expected);
  assert.deepEqual(rows(await listJson(["-"], { input: (await run(["export", ...args], { env })).stdout })), expected);
  assert.match((await run(["list", ...args], { env })).stdout, /^Status +Last activity +Source +Session/m);
  assert.match((await run(["list", gateway.url, `${gateway.url}/`])).stderr, /is given twice/);
});

test("check cannot tell while a source is down, still reports a finding, and fails if all are down", async () => {
  const gone = { name: "gone", url: `ws://127.0.0.1:${await freePort()}` };
  using checkout = nanoclaw().put("s");
  const args = config(gone, { name: "nano", path: checkout.dir });
  const { status, stdout } = await run(["check", ...args]);
  assert.deepEqual([status, /^gone: Cannot reach the gateway/m.test(stdout)], [2, true]);
  checkout.put("s", { messages: [claimed(5)] });
  assert.equal((await run(["check", ...args])).status, 1);
  const none = await run(["list", ...config(gone)]);
  assert.deepEqual([none.status, none.stdout], [2, ""]);
});

test("each secret goes to its own source alone, and OpenClaw's variable only to OpenClaw's own gateway", async (t) => {
  const gateways = await Promise.all(Array.from({ length: 5 }, () => scriptedGateway()));
  t.after(() => Promise.all(gateways.map((gateway) => gateway.close())));
  const secrets = [{ token: SECRET }, { token: { env: "SECOND" } }, { token: { file: "third.txt" } }, {}, {}];
  const dir = scratch();
  writeFile(path.join(dir, "third.txt"), "\ufefffrom-file\r\n");
  const file = configFile({ version: 1, sources: gateways.map(({ url }, index) => ({ name: `g${index}`, url, ...secrets[index] })) }, dir);
  const env = { SECOND: "from-env", OPENCLAW_GATEWAY_TOKEN: "ambient", OPENCLAW_GATEWAY_PORT: String(gateways[4].port) };
  const { stdout, stderr } = await run(["export", "--config", file], { env });
  assert.deepEqual(gateways.map(tokens), [[SECRET], ["from-env"], ["from-file"], [undefined], ["ambient"]]);
  assert.doesNotMatch(stdout + stderr, new RegExp(`${SECRET}|from-|ambient`));

  const [local, chosen] = [gateways[4], gateways[3]];
  await run(["list", chosen.url, local.url], { env });
  await run(["list", chosen.url, local.url], { env: { ...env, OPENCLAW_GATEWAY_URL: chosen.url } });
  assert.deepEqual([tokens(chosen).slice(1), tokens(local).slice(1)], [[undefined, "ambient"], ["ambient", undefined]]);
});

test("a command goes to the gateway that it names, and nowhere if it names none", async () => {
  await using a = await scriptedGateway([idleRow("same", "done", 1)]);
  await using b = await scriptedGateway([idleRow("same", "done", 1)]);
  await using server = await serve(config({ name: "a", url: a.url, token: SECRET }, { name: "b", url: b.url, token: SECRET }));
  await server.projection();
  async function ending(source) {
    const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };
    const body = JSON.stringify({ action: "messages", source, target: "agent:main:same" });
    return (await (await fetch(`${server.origin}/api/command`, { method: "POST", headers, body })).json()).ending;
  }
  // Only the gateway that is down answers "not-sent". The other offers no action.
  await a.close();
  await projectionWhere(server, (it) => !it.complete);
  assert.deepEqual(await Promise.all(["a", "b", "c", undefined].map(ending)), ["not-sent", "not-allowed", "not-allowed", "not-allowed"]);
});

test("a config is read as an editor saves it, and a bad one names its fault and no secret", async () => {
  const dir = scratch();
  nanoclaw({ dir: path.join(dir, "nano") }).put("s").close();
  const text = "\ufeff// mine\r\n{version: 1.0, sources: [{name: 'Büro', path: 'nano'},],}\r\n";
  assert.deepEqual(rows(await listJson(["--config", configFile(Buffer.from(text, "utf16le"), dir)])), ["Büro s idle"]);
  assert.deepEqual(rows(await listJson(config({ name: "n", path: "~/nano" }), { env: { HOME: dir } })), ["n s idle"]);

  const url = `ws://127.0.0.1:${await freePort()}`;
  const of = (source) => ({ version: 1, sources: [{ name: "a", url, ...source }] });
  const faults = [
    [{ sources: [] }, /version: 1/],
    [{ version: 2, novelty: true }, /newer runvitals/],
    [{ version: 1, sources: [] }, /at least one source/],
    [{ version: 1, metrics: { token: "hunter2" } }, /metrics\.token: .*at least 16/],
    [{ version: 1, metrics: "hunter2" }, /metrics: it must be an object/],
    ["{version: 1,\nsources: [{token: hunter2}]}", /JSON5.*line 2/],
    [of({ tokn: "hunter2" }), /sources\[0\]\.tokn: unknown field `tokn`, expected one of/],
    [{ version: 1, sources: "hunter2, expected hunter2" }, /sources: it must be a list/],
    [{ version: 1, sources: ["hunter2"] }, /sources\[0\]: it must be an object/],
    [{ version: 1, sources: [{ name: "a", path: "host:1/#token=hunter2" }] }, /path: .*goes in `url`/],
    [of({ name: 1234567 }), /name: it must be text, in quotes$/m],
    [of({ token: { hunter2: "hunter2" } }), /token: it must be text, \{ env: "NAME" \} or/],
    [of({ token: { env: "hunter2", file: "hunter2" } }), /token: it must be text/],
    [of({ token: ["hunter2"] }), /token: it must be text/],
    [of({ token: { env: "hunter2" } }), /token: its variable is not set/],
    [of({ token: { file: "hunter2" } }), /token: its file cannot be read/],
    [of({ tlsFingerprint: "hunter2" }), /tlsFingerprint/],
    [of({ url: "ws://me:hunter2@127.0.0.1" }), /url: .*user name/],
    [of({ path: dir }), /either a `url` or a `path`/],
    [{ version: 1, sources: [{ name: "a", url }, { name: "a", path: dir }] }, /the source a is given twice/],
  ];
  for (const [content, fault] of faults) {
    const { status, stderr } = await failToServe(["--config", configFile(content)]);
    assert.deepEqual([status, stderr.includes("hunter2")], [2, false], stderr);
    assert.match(stderr, fault);
  }
  const badMetrics = configFile({ version: 1, sources: [{ name: "n", path: "nano" }], metrics: { token: 5 } }, dir);
  assert.deepEqual(rows(await listJson(["--config", badMetrics])), ["n s idle"]);
  assert.match((await run(["list", dir, ...config({ name: "a", url })])).stderr, /can be no SOURCE/);
});
