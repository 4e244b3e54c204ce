// Acting on a real gateway, through `serve` and directly.
import { TOKEN } from "../lab/config.mjs";
import { ORPHAN, spareOrphan } from "../lab/seed.mjs";
import { MODES, expect, test } from "./fixtures.mjs";

const ACTING = { allowActions: true, viewport: { width: 1440, height: 900 } };

for (const mode of MODES) {
  test(`${mode}: an orphan is cleared by reset, and a pending command is approved and its run finishes`, async ({ open, gateway }) => {
    const [orphan, key] = [spareOrphan(mode), `agent:main:approval-${mode}`];
    // eslint-disable-next-line no-unused-vars -- it only has to be connected
    using approver = await gateway.approver();
    // One console finds the approval in the backlog, and the other hears of it.
    const ask = () => gateway.send(key, "[[exec]]");
    if (mode === "served") await ask().then(() => expect.poll(() => gateway.call("exec.approval.list")).toHaveLength(1));
    const ui = await open.gateway(mode, gateway.url, TOKEN, ACTING);
    await ui.expectStatus(orphan, "stale");
    if (mode === "direct") await ask();

    await expect(ui.page.locator("[data-request=command]")).toContainText(/Time left.*echo hello-from-lab/);
    await expect(ui.row(key).locator("[data-flag=waiting]")).toBeVisible();
    await ui.row(orphan).click();
    await ui.page.screenshot({ path: test.info().outputPath(`${mode}.png`) });
    await ui.button("Approve once").click();
    await ui.expectStatus(key, "done");
    await expect(ui.chip("waiting")).toHaveText("Waiting 0");

    await expect(ui.button("Abort")).toHaveCount(0);
    await ui.act(orphan, "Reset");
    await ui.expectStatus(orphan, "idle");
    expect((await gateway.row(orphan)).status).toBeUndefined();
    // 2026.6.6 cannot archive, and does not let a web page delete.
    await expect(ui.button("Archive")).toHaveCount(gateway.hasSqlite ? 1 : 0);
    await expect(ui.button("Delete")).toHaveCount(gateway.hasSqlite || mode === "served" ? 1 : 0);
  });
}

test("a session is sent a message, aborted, read and removed", async ({ open, gateway }) => {
  const key = "agent:main:handled";
  await gateway.send(key, "first words");
  const ui = await open.gateway("served", gateway.url, TOKEN, ACTING);
  await ui.expectStatus(key, "done");
  const { sessionId } = await gateway.row(key);
  await ui.row(key).click();
  await ui.button("Send a message").click();
  await ui.dialog.getByLabel("Message").fill("/reset [[slow:60]]");
  await ui.button("Send a message", ui.dialog).click();
  await expect.poll(async () => (await gateway.row(key)).status).toBe("running");
  await ui.expectStatus(key, "running");
  await ui.act(key, "Abort");
  await ui.expectStatus(key, "killed");

  await ui.button("Load messages").click();
  await expect(ui.detail.locator(".messages")).toContainText(/first words.*\/reset/);
  expect((await gateway.row(key)).sessionId).toBe(sessionId);
  const stock = await ui.page.request.get(await ui.detail.getByRole("link").getAttribute("href"));
  expect(await stock.text()).toContain("<openclaw-app");

  for (const [action, target] of [["Delete", key], ...(gateway.hasSqlite ? [["Archive", "agent:main:task-0"]] : [])]) {
    await ui.search.fill(target);
    await ui.act(target, action);
    await expect(ui.row(target)).toHaveCount(0);
    expect(await gateway.row(target)).toBeUndefined();
  }
});

test("a question is answered where the gateway has questions, and no console makes a command wait", async ({ open, gateway }) => {
  const ui = await open.gateway("served", gateway.url, TOKEN, ACTING);
  await expect(ui.chip("waiting")).toHaveText("Waiting 0");
  if (!gateway.hasSqlite) return expect(gateway.call("question.list")).rejects.toThrow("unknown method");

  await gateway.send("agent:main:question", "[[ask]]");
  await ui.page.getByLabel("Red").check();
  await ui.button("Answer").click();
  await ui.expectStatus("agent:main:question", "done");
  await gateway.send("agent:main:no-approver", "[[exec]]");
  await ui.expectStatus("agent:main:no-approver", "done");
});

test("the server refuses a read-only console's action", async ({ open, gateway }) => {
  const ui = await open.gateway("served", gateway.url, TOKEN);
  await ui.row(ORPHAN).click();
  await expect(ui.detail).toContainText("read-only");
  await expect(ui.button("Reset")).toHaveCount(0);
  const { sessionId, startedAt } = await gateway.row(ORPHAN);
  const post = async ([token, command]) => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const response = await fetch("api/command", { method: "POST", headers, body: JSON.stringify(command) });
    return [response.status, (await response.json()).ending];
  };
  const refusal = await ui.page.evaluate(post, [ui.server.token, { action: "reset", target: ORPHAN, sessionId, startedAt }]);
  expect(refusal).toEqual([403, "not-allowed"]);
  expect(await gateway.row(ORPHAN)).toMatchObject({ status: "running", sessionId });
});
