// Secrets that change while the program runs, and secrets that are typed in the wrong place.
import assert from "node:assert/strict";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { projectionWhere } from "../support/nanoclaw.mjs";
import { freePort, listen } from "../support/net.mjs";
import { scratch, writeFile } from "../support/paths.mjs";
import { SECRET, scriptedGateway } from "../support/scripted-gateway.mjs";
import { listJson, run, serve } from "../support/serve.mjs";

const logins = (gateway) => gateway.callsTo("connect").map(({ auth }) => auth);

/** Each writes a token where runvitals will find it, and returns the arguments that lead there. */
const keepers = {
  "OpenClaw's config"(HOME, { port }, token) {
    writeFile(path.join(HOME, ".openclaw/openclaw.json"), { gateway: { port, auth: { token } } });
    return [];
  },
  "a file that --config names"(HOME, { url }, token) {
    writeFile(path.join(HOME, "token.txt"), token);
    return ["--config", writeFile(path.join(HOME, "runvitals.json5"), { version: 1, sources: [{ name: "a", url, token: { file: "token.txt" } }] })];
  },
};

for (const [name, keep] of Object.entries(keepers)) {
  test(`a token that is rotated in ${name} needs no restart, and the old one is sent once`, async () => {
    await using gateway = await scriptedGateway();
    const HOME = scratch();
    await using server = await serve(keep(HOME, gateway, "old"), { env: { HOME } });
    assert.equal((await server.projection()).warnings[0].problem.kind, "token-rejected");
    keep(HOME, gateway, SECRET);
    await projectionWhere(server, (it) => it.complete);
    assert.deepEqual(logins(gateway), [{ token: "old" }, { token: SECRET }]);
  });
}

test("a paired device gets in with its own token after the gateway's was rotated", async () => {
  await using gateway = await scriptedGateway();
  const HOME = scratch();
  for (const OPENCLAW_GATEWAY_TOKEN of [SECRET, "old"]) {
    assert.equal((await listJson([gateway.url], { env: { HOME, OPENCLAW_GATEWAY_TOKEN } })).complete, true);
  }
  assert.deepEqual(logins(gateway), [{ token: SECRET }, { token: "old" }, { token: "old", deviceToken: "issued" }]);
});

test("a proxy that wants a sign-in is named, with the setting for its headers", async (t) => {
  const proxy = await listen(http.createServer((_, response) => response.writeHead(401).end()));
  t.after(proxy.close);
  assert.match((await run(["list", `127.0.0.1:${proxy.port}`])).stderr, /HTTP 401[^]*gateway\.remote\.edgeAuth/);
});

test("the stock UI's link works without its scheme", async () => {
  await using gateway = await scriptedGateway();
  const { source } = JSON.parse((await run(["export", `127.0.0.1:${gateway.port}/#token=${SECRET}`], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } })).stdout);
  assert.equal(source.name, gateway.url);
});

test("no error repeats a secret, wherever it was pasted", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const links = ["/#token=", "?token=", "#", "/token=", "&token="].map((join) => `${address}${join}hunter2`);
  const words = [...links, "hunter2", "hunter2/b64+x", "gateway/#token=hunter2", `me:hunter2@${address}`, "OPENCLAW_GATEWAY_TOKEN=hunter2"];
  const options = ["--port", "--bind", "--grace", "--tls-fingerprint", "--config"].map((option) => ["serve", "--demo", "--no-open", option, "1hunter2"]);
  const lines = [
    ...words.flatMap((word) => [[word], ["list", word], ["list", address, word], ["prune", word]]),
    ...options,
    ...["--status", "--now", "--token"].map((option) => ["list", "--demo", option, "hunter2"]),
    ...["--token=hunter2", "--json=hunter2", "--hunter2"].map((word) => ["list", "--demo", word]),
    ...["--deleted", "--max-bytes"].map((option) => ["prune", scratch(), option, "1hunter2"]),
    ["prune", scratch(), "hunter2"],
    ["completions", "hunter2"],
    ["help", "hunter2"],
  ];
  const runs = [...lines.map((line) => [line]), ...links.map((link) => [["list"], { env: { OPENCLAW_GATEWAY_URL: link } }])];
  for (const [line, settings] of runs) {
    const { status, stdout, stderr } = await run(line, settings);
    assert.deepEqual([status, /hunter/.test(stdout + stderr)], [2, false], `${line.join(" ")}\n${stderr}`);
  }
  assert.match((await run(["list", "--demo", "--status", "stail"])).stderr, /--status[^]*similar value exists: 'stale'/);
  assert.match((await run(["list", "--jsno"])).stderr, /unexpected argument '--jsno'/);
});
