// A blocked run that a good one has hidden is found later, though runvitals was not running.
import { TOKEN } from "../lab/config.mjs";
import { home } from "../support/history.mjs";
import { expect, test } from "./fixtures.mjs";

const KEY = "agent:main:history-overnight";
const PROMPT = "words-that-must-not-be-kept";

test("the night's failures are in the history of a first launch, each once", async ({ open, gateway }) => {
  const { id } = await gateway.call("cron.add", {
    name: "Nightly export",
    schedule: { kind: "every", everyMs: 86_400_000 },
    sessionTarget: "isolated",
    wakeMode: "now",
    payload: { kind: "agentTurn", message: `${PROMPT} [[http:400]]` },
    delivery: { mode: "none" },
  });
  await gateway.call("cron.run", { id, mode: "force" });
  await gateway.send(KEY, `${PROMPT} [[http:400]]`);
  const audited = async (has) => (await gateway.call("audit.list", { kind: "agent_run", status: "blocked" })).events.some(has);
  await expect.poll(() => audited((it) => it.sessionKey === KEY)).toBe(true);
  await expect.poll(() => audited((it) => it.sessionKey?.includes(id))).toBe(true);
  await expect.poll(async () => (await gateway.call("cron.runs", { id })).entries.length).toBe(1);
  // The model heeds the newest marker in the conversation.
  await gateway.send(KEY, "good morning [[slow:1]]");
  await expect.poll(async () => (await gateway.row(KEY)).status).toBe("done");

  const { env, recorded } = home(TOKEN);
  const ui = await open.served([gateway.url], { env }, { tab: "history" });
  await expect(ui.page.locator("[data-event=run]", { hasText: KEY })).toHaveText(/Blocked/);
  await expect(ui.page.locator(".failing li", { hasText: "Nightly export" })).toHaveText(/1.* failure$/);

  await gateway.send(KEY, "and once more");
  const ours = ({ runs }) => runs.filter((it) => it.sessionKey === KEY).map((it) => it.outcome);
  const all = await recorded((it) => ours(it).length > 2);
  expect(ours(all)).toEqual(["ok", "ok", "blocked"]);
  expect(all.runs.filter((it) => it.jobId === id)).toMatchObject([{ outcome: "blocked", label: "Nightly export", error: expect.any(String) }]);
  expect(JSON.stringify(all)).not.toContain(PROMPT);
  await gateway.call("cron.update", { id, patch: { enabled: false } });
});
