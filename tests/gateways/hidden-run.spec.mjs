// A turn that a child starts in its parent. 2026.9.6 lists it as idle, and sends no event for it.
import { TOKEN } from "../lab/config.mjs";
import { writeFile } from "../support/paths.mjs";
import { listJson } from "../support/serve.mjs";
import { expect, test } from "./fixtures.mjs";

const GRACE_SECONDS = 8;
// Not a sub-agent's key: those may not use `sessions_send`.
const [PARENT, CHILD] = ["agent:main:relayed-to", "agent:main:relays"];

test("a run that the gateway hides is neither Stale nor resettable", async ({ open, gateway }, { project }) => {
  // Before 2026.8.2 a session may by default reach only those that it spawned.
  if (!gateway.hasSqlite) {
    await gateway.kill();
    gateway.config.tools.sessions = { visibility: "all" };
    writeFile(`${gateway.stateDir}/openclaw.json`, gateway.config);
    await gateway.start();
  }
  const ui = await open.gateway("served", gateway.url, TOKEN, { allowActions: true, graceSeconds: GRACE_SECONDS });
  await ui.expectLink("live");
  await gateway.send(PARENT, "first words");
  await ui.expectStatus(PARENT, "done");
  await ui.startRecording();
  await ui.row(PARENT).click();

  await gateway.call("sessions.create", { key: CHILD, parentSessionKey: PARENT, ...(gateway.hasSqlite && { spawnDepth: 1 }) });
  await gateway.send(CHILD, `[[send:${PARENT}|slow:60]]`);
  await ui.expectStatus(PARENT, "running");
  await expect.poll(async () => Date.now() - (await gateway.row(PARENT)).updatedAt).toBeGreaterThan(2 * GRACE_SECONDS * 1000);

  const { sessions } = await listJson([gateway.url, "--grace", `${GRACE_SECONDS}s`], { env: { OPENCLAW_GATEWAY_TOKEN: TOKEN } });
  const { status, rule, sessionId, startedAt } = sessions.find(({ key }) => key === PARENT);
  expect(status).toBe("running");
  // Or the turn is no longer hidden, and this test proves nothing.
  if (project.metadata.release === "2026.9.6") expect(rule).toBe("unfinished-run");

  await expect(ui.button("Send a message")).toBeVisible();
  await expect(ui.button("Reset")).toHaveCount(0);
  const response = await fetch(`${ui.server.origin}/api/command`, {
    method: "POST",
    headers: { authorization: `Bearer ${ui.server.token}`, "content-type": "application/json" },
    body: JSON.stringify({ action: "reset", target: PARENT, sessionId, startedAt }),
  });
  expect((await response.json()).ending).toBe("came-alive");

  await ui.expectStatus(PARENT, "done");
  expect(await ui.drawn(PARENT)).not.toContain("stale");
});
