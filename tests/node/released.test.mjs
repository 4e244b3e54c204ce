// What users stored with commit 7da3695, which every later release must open whole. Never edit these fixtures.
// That program wrote the exports and the device key, read the config, and gave each `.projection.json` for its export.
import assert from "node:assert/strict";
import { X509Certificate, createHash } from "node:crypto";
import fs from "node:fs";
import https from "node:https";
import path from "node:path";
import { test } from "node:test";
import { project } from "../../target/npm/index.js";
import { selfSigned } from "../support/certificate.mjs";
import { nanoclaw, projectionWhere } from "../support/nanoclaw.mjs";
import { fixture, inRepo, scratch, writeFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { listJson, run, serve } from "../support/serve.mjs";

const textOf = (name) => fs.readFileSync(inRepo(`tests/fixtures/7da3695/${name}`), "utf8");
const byKey = (projection) => ({ ...projection, sessions: Object.fromEntries(projection.sessions.map((it) => [`${it.source} ${it.key}`, it])) });

/** A run that failed within a day is now a finding, which also moves it up the list. */
function withFailureFound(projection) {
  const found = (it) => (it.status === "failed" ? { ...it, needsAttention: true, recheckAt: it.endedAt + 86_400_001 } : it);
  return { ...projection, sessions: projection.sessions.map(found) };
}

for (const version of [1, 2]) {
  test(`an export in version ${version} opens with every field that it had, also when it is exported again`, async () => {
    const [input, then] = [textOf(`export-${version}.json`), fixture(`7da3695/export-${version}.projection.json`)];
    assert.equal(JSON.parse(input).version, version);
    const again = (await run(["export", "-"], { input })).stdout;
    for (const now of [await listJson(["-"], { input }), project(input), await listJson(["-"], { input: again })]) {
      assert.partialDeepStrictEqual(byKey(now), byKey(withFailureFound(then)));
      assert.deepEqual([now.sessions.length, now.warnings], [then.sessions.length, then.warnings]);
    }
  });
}

test("a config is used, with every key", async () => {
  const { key, cert } = selfSigned();
  await using home = await scriptedGateway([idleRow("a", "done", 1)]);
  await using office = await scriptedGateway([], { server: https.createServer({ key, cert }) });
  const dir = scratch();
  using family = nanoclaw({ dir: path.join(dir, "nanoclaw") }).put("s");
  const fingerprint = new X509Certificate(cert).fingerprint256.replaceAll(":", "");
  const config = textOf("config.json5").replace(/18789|18790|(ab){32}/g, (it) => ({ 18789: home.port, 18790: office.port })[it] ?? fingerprint);
  writeFile(path.join(dir, "metrics-token.txt"), "a-fixed-token-for-metrics\n");

  await using server = await serve(["--config", writeFile(path.join(family.dir, "../config.json5"), config)], { env: { HOME_TOKEN: SECRET } });
  const { sessions } = await projectionWhere(server, ({ sessions }) => sessions.length === 2 && office.callsTo("connect").length > 0);
  assert.deepEqual(sessions.map(({ source }) => source).sort(), ["family", "home"]);
  assert.equal(office.callsTo("connect")[0].auth.password, "office-password");
  assert.equal((await fetch(`${server.origin}/metrics`, { headers: { authorization: "Bearer a-fixed-token-for-metrics" } })).status, 200);
});

test("a device key is found, and signs in with its token and no secret", async () => {
  await using gateway = await scriptedGateway([idleRow("a", "done", 1)]);
  const [HOME, name] = [scratch(), createHash("sha256").update(gateway.url).digest("hex").slice(0, 16)];
  const XDG_DATA_HOME = path.join(HOME, "data");
  writeFile(path.join(XDG_DATA_HOME, `runvitals/devices/${name}.json`), textOf("device.json"));
  assert.deepEqual((await listJson([gateway.url], { env: { HOME, XDG_DATA_HOME } })).counts, { done: 1 });

  const [{ auth, device }] = gateway.callsTo("connect");
  assert.deepEqual([auth.deviceToken, device.publicKey], ["issued", "3nIw3pRD56kLQuUUMn4qqClUR-d95N59B35jfSI7Lqs"]);
});
