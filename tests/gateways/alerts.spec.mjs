// Alerts to a real ntfy server, with no tab open.
import { TOKEN } from "../lab/config.mjs";
import { RealGateway } from "../lab/gateway.mjs";
import { realNtfy } from "../lab/ntfy.mjs";
import { receiver, watching } from "../support/alert-receivers.mjs";
import { expect, test } from "../support/console.mjs";
import { idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { serve } from "../support/serve.mjs";

const KEYS = ["mail", "calendar", "research"].map((name) => `agent:main:${name}`);
const eventually = (read) => expect.poll(read, { timeout: 240_000, intervals: [500] });

/** Starts a turn, and resolves with the session's row once that has ended. */
async function turn(gateway, key) {
  const before = (await gateway.row(key))?.endedAt ?? 0;
  await gateway.send(key, "A prompt that must stay private");
  let row;
  await eventually(async () => (row = await gateway.row(key))?.endedAt > before && row.status !== "running" && !row.hasActiveRun).toBe(true);
  return row;
}

test("an expired key under several sessions is one message within a minute, and one more when it is fixed", async ({ site }, { project }) => {
  test.setTimeout(600_000);
  using ntfy = await realNtfy();
  await using hook = await receiver();
  await using cleanup = new AsyncDisposableStack();
  const gateway = cleanup.adopt(await RealGateway.create(project.metadata.release, site.port, 0), (it) => it.close());
  await gateway.start();
  // ntfy has the default wait. The webhook's is shorter, so a message too many would have reached it by the end.
  const alerts = [{ type: "ntfy", url: ntfy.url("agents") }, { ...hook.target, for: "15s" }];
  await using server = await serve(...watching(undefined, { sources: [{ name: "home", url: gateway.url, token: TOKEN }], alerts }).launch);
  await eventually(async () => (await server.projection()).complete).toBe(true);
  async function message(nth, since) {
    await eventually(async () => (await ntfy.messages("agents")).length).toBeGreaterThan(nth);
    const seconds = (Date.now() - since) / 1000;
    const found = (await ntfy.messages("agents"))[nth];
    console.log(`${found.title}: ${seconds.toFixed(1)} s`);
    expect(seconds).toBeLessThan(60);
    return found;
  }

  gateway.model.failAll = 401;
  const failures = await Promise.all(KEYS.map((key) => turn(gateway, key)));
  const opened = await message(0, Math.min(...failures.map(({ endedAt }) => endedAt)));
  expect(opened.title).toBe("home: fake rejected the API key");
  expect(opened.message).toMatch(/Affected: 3 sessions[^]*Next: Replace the provider/);
  const { findings } = await server.projection();
  expect(opened.click).toBe(`${server.origin}/?${new URLSearchParams({ finding: findings[0].id })}`);

  gateway.model.failAll = 0;
  await eventually(async () => (await gateway.call("models.list", { agentId: "main" })).models[0].available).toBe(true);
  const { status, endedAt } = await turn(gateway, KEYS[0]);
  expect(status).toBe("done");
  const resolved = await message(1, endedAt);
  expect(resolved.title).toBe(`Resolved: ${opened.title}`);
  expect(resolved.message).toContain("Affected: 2 sessions");
  expect(await ntfy.messages("agents")).toHaveLength(2);
  expect(hook.titles()).toEqual([opened.title, resolved.title]);
  expect(JSON.stringify(hook.taken)).not.toContain("private");
});

test("ntfy shows an odd name as it is, and a long burst as a message and not a file", async () => {
  const label = "=?UTF-8?B?aGk=?= 🦞\r\nX-Priority: 1 & **b**";
  using ntfy = await realNtfy();
  await using gateway = await scriptedGateway([idleRow("odd", "failed", 1, { label })]);
  await using server = await serve(...watching(gateway, { alerts: [{ type: "ntfy", url: ntfy.url("odd"), for: "0s" }] }).launch);
  await expect.poll(() => ntfy.messages("odd")).toMatchObject([{ title: `home: ${label.replace("\r\n", " ")} failed`, priority: 4, click: expect.stringContaining(server.origin) }]);
  for (let nth = 0; nth < 12; nth++) gateway.change(idleRow(`s${nth}`, "failed", 1, { lastRunError: "🦞".repeat(500) }));
  await expect.poll(() => ntfy.messages("odd")).toMatchObject([{}, { title: "12 things need attention", message: expect.stringContaining("more, which") }]);
});
