// What `check` says of a gateway whose listing leaves something out without saying so.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { listJson, run } from "../support/serve.mjs";

const env = { OPENCLAW_GATEWAY_TOKEN: SECRET };
const check = async (gateway) => (await run(["check", gateway.url], { env })).status;

async function recentGateway(rows) {
  const gateway = await scriptedGateway(rows);
  gateway.offerDiagnostics();
  return gateway;
}

for (const [name, code, status, change] of [
  ["a degraded agent", "agent-degraded", 1, { agents: [{ id: "main" }, { id: "ops", status: "degraded" }] }],
  ["a listing for one person", "filtered-for-user", 2, { profile: { id: "a-person" } }],
]) {
  test(`${name} is never all clear`, async () => {
    await using gateway = await recentGateway([idleRow("a", "done", 1)]);
    assert.equal(await check(gateway), 0);
    Object.assign(gateway, change);
    assert.equal(await check(gateway), status);
    const { complete, warnings } = await listJson([gateway.url], { env });
    assert.deepEqual([complete, warnings.map((warning) => warning.code)], [false, [code]]);
  });
}

test("a run with no finish in the audit log is Running only if it began since the gateway did", async () => {
  const [hidden, crashed] = [idleRow("hidden", "running", 30), idleRow("crashed", "running", 90)];
  await using gateway = await recentGateway([hidden, crashed]);
  gateway.audit = [crashed, hidden].map(({ key, updatedAt }) => ({ sessionKey: key, runId: key, status: "started", occurredAt: updatedAt }));
  const { sessions } = await listJson([gateway.url], { env });
  assert.deepEqual(sessions.map(({ key, rule }) => [key, rule]), [[crashed.key, "no-live-run"], [hidden.key, "unfinished-run"]]);
});
