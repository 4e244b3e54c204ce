// The detail panel, requests and actions, against a scripted gateway. crates/gateway tests when an action is skipped.
import { APPROVING, BLOCKED, CHILD, ORPHAN, busyGateway } from "../support/busy-gateway.mjs";
import { MODES, expect, test as base } from "../support/console.mjs";
import { SECRET } from "../support/scripted-gateway.mjs";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern
  gateway: async ({}, use) => {
    await using gateway = await busyGateway();
    await use(gateway);
  },
  ui: async ({ open, gateway }, use) => use(await open.gateway("served", gateway.url, SECRET, { allowActions: true, ...TALL })),
});
const TALL = { viewport: { width: 1400, height: 1400 } };
const offered = (ui) => ui.detail.locator(".part > .buttons").first().getByRole("button");

async function startBatch(ui, action) {
  await ui.page.locator("[data-group] input").check();
  await ui.button(action).click();
  await expect(ui.dialog).toContainText(/5. sessions\?/);
}

test("the details give the rule, the evidence, the family, the messages and a link", async ({ open, gateway }) => {
  const ui = await open.gateway("served", gateway.url, SECRET);
  await ui.row(ORPHAN).click();
  await expect(ui.detail).toContainText(/the gateway confirms that nothing is.*Send a message to resume it/);
  await expect(ui.detail).toContainText(/Shown statusStaleStored statusrunningRuleno-live-run.*until Stale5 minutes/s);
  const presences = { "live-run": "absent", approval: "unknown" };
  for (const [clue, presence] of Object.entries(presences)) await expect(ui.page.locator(`[data-clue=${clue}]`)).toHaveAttribute("data-presence", presence);
  const link = `http://127.0.0.1:${gateway.port}/chat?session=${encodeURIComponent(ORPHAN)}`;
  await expect(ui.detail.getByRole("link")).toHaveAttribute("href", link);
  await expect(offered(ui)).toHaveCount(0);
  await expect(ui.detail).toContainText("--allow-actions");

  expect(gateway.callsTo("sessions.preview")).toEqual([]);
  await ui.button("Load messages").click();
  await expect(ui.detail.locator(".message")).toHaveText(["User1?", "Assistant<2>"]);
  gateway.change({ ...gateway.rows.get(ORPHAN), status: "done" });
  await expect(ui.detail.locator(".transition")).toContainText("StaleDone");
  await ui.button(CHILD, ui.detail).click();
  await expect(ui.detail).toContainText(/Parent.*№ 1/);
  await expect(ui.detail.locator(".message")).toHaveCount(0);
});

test("a read-only console says that it cannot see approvals, and never shows 0", async ({ open, gateway }) => {
  const ui = await open.gateway("direct", gateway.url, SECRET);
  await expect(ui.chip("waiting")).toHaveText("Waiting ?");
  await expect(ui.page.locator("[data-outlook]")).toContainText("approvals and questions cannot be seen");
});

test("abort is offered for a live run and not for an orphan", async ({ ui }) => {
  await ui.row(ORPHAN).click();
  await expect(offered(ui)).toHaveText(["Send a message", "Reset", "Archive", "Delete"]);
  await ui.row(APPROVING).click();
  await expect(offered(ui)).toHaveText(["Send a message", "Abort"]);
});

test("nothing is sent until the operator confirms", async ({ ui, gateway }) => {
  await ui.row(BLOCKED).click();
  await ui.button("Delete").click();
  await expect(ui.dialog).toContainText("cannot be undone");
  await ui.button("Cancel").click();
  await ui.button("Send a message").click();
  await expect(ui.button("Send a message", ui.dialog)).toBeDisabled();
  await ui.dialog.getByLabel("Message").fill("again, please");
  await ui.button("Send a message", ui.dialog).click();
  await expect.poll(() => gateway.callsTo("chat.send")).toMatchObject([{ sessionKey: BLOCKED, message: "again, please" }]);
  expect(gateway.callsTo("sessions.delete")).toEqual([]);
});

test("a batch shows each row's outcome, and skips the rows that changed behind its dialog", async ({ ui, gateway }) => {
  await startBatch(ui, "Reset");
  const run = (nth) => gateway.rows.get(`agent:main:cron:6:run:${nth}`);
  gateway.change({ ...run(1), hasActiveRun: true });
  await expect(ui.chip("running")).toHaveText("Running 3");
  run(3).sessionId = "another";
  await ui.button("Reset", ui.dialog).click();
  await expect(ui.dialog.locator(".ending")).toHaveText([/a run has started/, /reset or replaced/, "Done", "Done", "Done"]);
  await expect(ui.dialog.getByRole("status")).toHaveText(/3\W+reset\W+2\W+skipped/);
  expect(gateway.callsTo("sessions.reset").map(({ key }) => key.at(-1))).toEqual(["0", "2", "4"]);
});

for (const mode of MODES) {
  test(`${mode}: a batch that loses its connection sends nothing over the next one`, async ({ open, gateway }) => {
    gateway.methods["sessions.reset"] = () => void gateway.dropConnections();
    const ui = await open.gateway(mode, gateway.url, SECRET, { allowActions: true });
    await startBatch(ui, "Reset");
    await ui.button("Reset", ui.dialog).click();
    await expect(ui.dialog.locator(".ending")).toHaveText([/did not answer/, ...Array(4).fill(/Not sent/)]);
    await expect(ui.dialog.getByRole("status")).toHaveText(/1\W+unanswered\W+4\W+not sent/);
    await expect.poll(() => gateway.callsTo("connect")).toHaveLength(2);
    await ui.expectLink("live");
    expect(gateway.callsTo("sessions.reset")).toHaveLength(1);
  });

  test(`${mode}: requests show their time left, and are denied or answered`, async ({ open, gateway }) => {
    const ui = await open.gateway(mode, gateway.url, SECRET, { allowActions: true });
    await expect(ui.page.locator("[data-request=command]")).toContainText(/Time left: .20 minutes.*1 \+ 1/);
    await expect(ui.chip("waiting")).toHaveText("Waiting 2");
    await ui.button("Deny").click();
    await ui.button("Answer").click();
    await expect(ui.page.locator(".toast")).toHaveText("Answer every question first.");
    await ui.page.getByLabel("4", { exact: true }).check();
    await ui.button("Answer").click();
    await expect(ui.chip("waiting")).toHaveText("Waiting 0");
    expect(gateway.callsTo("exec.approval.resolve")).toEqual([{ id: "a1", decision: "deny" }]);
    expect(gateway.callsTo("question.resolve")).toEqual([{ id: "q1", answers: { answers: { q: ["4"] } } }]);
    expect(await ui.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("issued");
  });
}

test("a command cannot hide a part of itself from whoever approves it", async ({ ui, gateway }) => {
  await ui.expectLink("live");
  gateway.emit("exec.approval.requested", { id: "a2", request: { command: "ls \u202e\u001b[8m\nrm x" } });
  await expect(ui.page.locator(".command").first()).toHaveText("ls \\u202e\\u001b[8m\nrm x");
});

test("an approval shows its host or node and the gateway's warning, and only the decisions that it takes", async ({ ui, gateway }) => {
  await ui.expectLink("live");
  const requests = [
    { command: "ls", host: "gateway", allowedDecisions: ["allow-once", "deny"] },
    { command: "rm", host: "node", nodeId: "office-mac", warningText: "Runs <b>inline</b> code", allowedDecisions: ["deny"] },
  ];
  for (const request of requests) gateway.emit("exec.approval.requested", { id: request.command, request });
  const card = (text) => ui.page.locator("[data-request=command]", { hasText: text });
  await expect(card("Runs on:gateway").getByRole("button")).toHaveText(["Approve once", "Deny"]);
  await expect(card("Runs on node:office-mac").getByRole("button")).toHaveText(["Deny"]);
  await expect(card("office-mac").locator(".warning")).toHaveText("Runs <b>inline</b> code");
  const caution = await card("office-mac").locator(".warning").evaluate((it) => getComputedStyle(it).color);
  await expect(card("office-mac").locator(".warning .quote")).toHaveCSS("color", caution);
  await ui.page.screenshot({ path: test.info().outputPath("approvals.png") });
});

test("a bulk action names jobs and worktrees, and leaves out each such row that is not ticked", async ({ open, gateway }) => {
  const key = (nth) => `agent:main:cron:6:run:${nth}`;
  const job = (name, nth) => ({ name, sessionTarget: `session:${key(nth)}`, payload: { message: "PRIVATE" } });
  gateway.methods["cron.list"] = () => ({ jobs: [job("Nightly digest", 1), job("Invoices", 1), job("Backup", 3)] });
  gateway.rows.get(key(4)).worktree = { branch: "openclaw/fix" };
  const ui = await open.gateway("direct", gateway.url, SECRET, { allowActions: true, ...TALL });
  await ui.page.locator("[data-group] input").check();
  await ui.button("Archive").click();
  await expect(ui.dialog.locator(".loss")).toHaveText([/jobs.*Nightly digestInvoices$/, /jobs.*Backup$/, /worktree.*openclaw\/fix$/]);
  await expect(ui.dialog).toContainText(/Archive .2. sessions/);
  await ui.dialog.getByRole("checkbox", { name: key(3) }).check();
  await expect(ui.dialog).toContainText(/Archive .3. sessions/);
  await ui.page.screenshot({ path: test.info().outputPath("asking.png") });

  await ui.button("Archive", ui.dialog).click();
  await expect(ui.dialog.getByRole("status")).toHaveText(/3\W+archived\W+2\W+skipped/);
  await expect(ui.dialog.locator(".ending")).toHaveText([/scheduled job/, /worktree/, "Done", "Done", "Done"]);
  expect(gateway.callsTo("sessions.patch").map(({ key }) => key)).toEqual([0, 2, 3].map(key));
  await ui.page.screenshot({ path: test.info().outputPath("over.png") });
});

test("a tick does not pass to a new session under the same key", async ({ ui, gateway }) => {
  for (const key of [BLOCKED, CHILD]) await ui.row(key).getByRole("checkbox").check();
  await expect(ui.page.locator(".selection b")).toContainText("2");
  gateway.change({ ...gateway.rows.get(BLOCKED), sessionId: "another" });
  await expect(ui.row(BLOCKED).getByRole("checkbox")).not.toBeChecked();
  await expect(ui.page.locator(".selection b")).toContainText("1");
});

test("a script gets the replies and HTTP statuses that the manual gives", async ({ open, gateway }) => {
  gateway.methods["cron.list"] = () => ({ jobs: [{ name: "Digest", sessionTarget: `session:${BLOCKED}` }] });
  const ui = await open.gateway("served", gateway.url, SECRET, { allowActions: true });
  await ui.expectStatus(BLOCKED, "blocked");
  const { origin, token } = ui.server;
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const { sessions } = await (await fetch(`${origin}/api/sessions.list`, { headers })).json();
  const { key: target, agentId, sessionId, startedAt } = sessions.find(({ key }) => key === BLOCKED);
  const post = (more) =>
    fetch(`${origin}/api/command`, { method: "POST", headers, body: JSON.stringify({ action: "archive", target, agentId, sessionId, startedAt, ...more }) });
  const reply = async (more) => (await post(more)).json();

  expect(await reply()).toEqual({ ending: "would-disable-jobs", detail: null, messages: [] });
  expect((await reply({ accept: ["removes-worktree"] })).ending).toBe("would-disable-jobs");
  expect((await reply({ accept: ["disables-jobs"], sessionId: "another" })).ending).toBe("replaced");
  expect((await post({ accept: ["everything"] })).status).toBe(422);
  expect((await reply({ action: "jobs" })).dependents).toEqual([{ effect: "disables-jobs", name: "Digest", key: BLOCKED, agentId: null }]);
  expect(gateway.callsTo("sessions.patch")).toEqual([]);

  expect((await reply({ accept: ["disables-jobs"] })).ending).toBe("done");
  expect(gateway.callsTo("sessions.patch")).toEqual([{ key: BLOCKED, archived: true, expectedSessionId: sessionId }]);
});
