// Each test watches a real gateway twice at once: through `serve`, and directly.
import { TOKEN } from "../lab/config.mjs";
import { ACP, ACP_BRIDGE, ORPHAN, SEEDED } from "../lab/seed.mjs";
import { MODES, expect, test as base } from "./fixtures.mjs";

const GRACE_SECONDS = 8;
/** Long enough that only a true sign of life keeps a run from turning Stale. */
const OUTLASTS_GRACE = `[[slow:${2 * GRACE_SECONDS + 4}]]`;

const test = base.extend({
  both: async ({ open, gateway }, use) => {
    const consoles = await Promise.all(MODES.map((mode) => open.gateway(mode, gateway.url, TOKEN, { graceSeconds: GRACE_SECONDS })));
    const both = (check) => Promise.all(consoles.map(check));
    await both((ui) => ui.expectLink("live"));
    await both((ui) => ui.startRecording());
    await use(both);
  },
});

test("an orphan beyond the first page is Stale, and ACP rows are not", async ({ both, gateway }) => {
  const firstPage = await gateway.call("sessions.list");
  expect(firstPage.totalCount).toBeGreaterThanOrEqual(SEEDED);
  expect(firstPage.sessions.map(({ key }) => key)).not.toContain(ORPHAN);

  await both(async (ui) => {
    await expect(ui.rows.first()).toHaveAttribute("data-key", ORPHAN);
    await ui.expectStatus(ORPHAN, "stale");
    await expect(ui.badge(ORPHAN)).toHaveAttribute("data-confidence", gateway.hasSqlite ? "certain" : "probable");
    await expect(ui.grid).toHaveAttribute("aria-rowcount", String(firstPage.totalCount + 1));
    await ui.expectStatus(ACP, "running");
    await ui.expectStatus(ACP_BRIDGE, "running");
    await expect(ui.row(ACP)).toContainText("main-acp");
    await expect(ui.row(ACP_BRIDGE)).toContainText("fake-1");
  });
});

test("a streaming run is Running throughout, however it was started", async ({ both, gateway }) => {
  const job = await gateway.call("cron.add", {
    name: "slow",
    schedule: { kind: "every", everyMs: 86_400_000 },
    sessionTarget: "isolated",
    payload: { kind: "agentTurn", message: OUTLASTS_GRACE },
    delivery: { mode: "none" },
  });
  const keys = ["agent:main:chat", "agent:main:api", `agent:main:telegram:direct:${gateway.telegram.userId}`];
  const scheduled = `agent:main:cron:${job.id}`;
  const completed = gateway.complete(keys[1], OUTLASTS_GRACE);
  await gateway.send(keys[0], OUTLASTS_GRACE);
  await gateway.call("cron.run", { id: job.id, mode: "force" });
  gateway.telegram.say(OUTLASTS_GRACE);

  await completed;
  await both(async (ui) => {
    for (const key of keys) await ui.expectStatus(key, "done");
    await expect(ui.badge(scheduled)).not.toHaveAttribute("data-status", "running");
    for (const key of [...keys, scheduled]) {
      expect(await ui.drawn(key), `${ui.name}: ${key}`).toContain("running");
      expect(await ui.drawn(key), `${ui.name}: ${key}`).not.toContain("stale");
    }
  });
});

test("a run that gets HTTP 400 is Blocked until a later run succeeds", async ({ both, gateway, open }) => {
  const key = "agent:main:rejected";
  await gateway.send(key, "[[http:400]]");
  await both((ui) => ui.expectStatus(key, "blocked"));
  expect((await gateway.row(key)).status).toBe("failed");
  await both((ui) => ui.page.screenshot({ path: test.info().outputPath(`${ui.name}.png`) }));

  const latecomer = await open.gateway("served", gateway.url, TOKEN);
  await latecomer.expectStatus(key, gateway.hasAudit ? "blocked" : "failed");
  await expect(latecomer.page.locator("main")).toContainText(gateway.hasAudit ? "The audit log shows" : "has no audit log");

  await gateway.send(key, "[[slow:1]]");
  await both((ui) => ui.expectStatus(key, "done"));
  await gateway.call("sessions.delete", { key });
  await both((ui) => expect(ui.row(key)).toHaveCount(0));
});

test("after SIGKILL and a restart a cron run turns Stale with no reload, and an ACP run never does", async ({ both, gateway }) => {
  const [cron, acp] = ["agent:main:cron:killed", "agent:main:acp:killed"];
  for (const key of [cron, acp]) {
    await gateway.send(key, "[[slow:600]]");
    await expect.poll(async () => (await gateway.row(key))?.startedAt).toBeDefined();
    await both((ui) => ui.expectStatus(key, "running"));
  }

  await gateway.kill();
  await both((ui) => ui.expectLink("down"));
  await both((ui) => ui.page.waitForTimeout((GRACE_SECONDS + 1) * 1000));
  await both(async (ui) => {
    await ui.expectStatus(cron, "running");
    await expect(ui.notice("age")).toContainText("out of date");
    await ui.page.screenshot({ path: test.info().outputPath(`${ui.name}.png`) });
  });

  await gateway.start();
  await both(async (ui) => {
    await ui.expectStatus(cron, "stale");
    await ui.expectLink("live");
    expect((await ui.drawn(cron)).slice(-2)).toEqual(["running", "stale"]);
    await ui.expectStatus(acp, "running");
    await expect(ui.row(acp).locator("[data-flag=unverified]")).toBeVisible();
    for (const key of [acp, ACP, ACP_BRIDGE]) expect(await ui.drawn(key)).not.toContain("stale");
  });
});
