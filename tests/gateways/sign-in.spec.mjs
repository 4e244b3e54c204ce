// Getting into a real gateway, and the doctor's advice when that fails.
import { ALLOWED_HOST, TOKEN } from "../lab/config.mjs";
import { reverseProxy } from "../lab/proxy.mjs";
import { ORPHAN } from "../lab/seed.mjs";
import { onUpdate, openLive } from "../support/live.mjs";
import { scratch } from "../support/paths.mjs";
import { addLink, serve } from "../support/serve.mjs";
import { MODES, expect, test } from "./fixtures.mjs";

const ourDevices = async (gateway) =>
  (await gateway.call("device.pair.list")).paired.filter(({ displayName }) => displayName === "runvitals");

test("with no SOURCE it finds the gateway from its config, and holds only the read scope", async ({ open, gateway }) => {
  const earlier = (await ourDevices(gateway)).map(({ deviceId }) => deviceId);
  const ui = await open.served([], { env: { OPENCLAW_STATE_DIR: gateway.stateDir } });
  await ui.expectStatus(ORPHAN, "stale");
  expect([ui.server.link, ui.server.log(), await ui.page.locator("main").innerText()].join()).not.toContain(TOKEN);
  const added = (await ourDevices(gateway)).filter(({ deviceId }) => !earlier.includes(deviceId));
  expect(added.flatMap(({ scopes }) => scopes)).toEqual(["operator.read"]);
});

for (const mode of MODES) {
  test(`${mode}: a wrong token is named`, async ({ open, gateway }) => {
    const ui = await open.gateway(mode, gateway.url, "wrong");
    await expect(ui.doctor).toContainText("rejected the token");
  });

  test(`${mode}: the approve command that it shows pairs a remote device`, async ({ open, gateway }) => {
    const proxy = await reverseProxy(gateway.port);
    let ui;
    if (mode === "served") ui = await open.gateway(mode, proxy.url, TOKEN);
    else {
      ui = await open.at(`http://${ALLOWED_HOST}:${gateway.sitePort}/tools/`);
      expect(await ui.page.evaluate(() => crypto.subtle)).toBeUndefined();
      await ui.connect(proxy.url, TOKEN);
    }
    await expect(ui.doctor).toContainText("needs to be paired");
    await ui.page.screenshot({ path: test.info().outputPath("pairing.png") });
    await gateway.cli((await ui.doctor.locator("code").innerText()).replace(/^openclaw /, ""));
    await ui.expectStatus(ORPHAN, "stale");
    await proxy.close();
  });
}

test("a refused origin gets the exact setting", async ({ open, gateway, site }) => {
  const ui = await open.at(site.url("unlisted.test"));
  await ui.connect(gateway.url, TOKEN);
  await expect(ui.doctor.locator("code")).toHaveText(`gateway: { controlUi: { allowedOrigins: ["http://unlisted.test:${site.port}"] } }`);
});

test("the stock UI's link works as an address", async ({ open, gateway }) => {
  const ui = await open.gateway("served", `http://localhost:${gateway.port}/sessions#token=${TOKEN}`, TOKEN);
  await ui.expectStatus(ORPHAN, "stale");
  expect(ui.server.log() + (await ui.page.locator("header").innerText())).not.toContain(TOKEN);
});

test("a stored device token replaces the secret until it is revoked", async ({ open, gateway }) => {
  const known = new Set((await ourDevices(gateway)).map(({ deviceId }) => deviceId));
  const HOME = scratch();
  const first = await open.served([gateway.url], { env: { HOME, OPENCLAW_GATEWAY_TOKEN: TOKEN } });
  await first.expectLink("live");
  await first.server.stop();
  const served = await open.served([gateway.url], { env: { HOME } });

  const direct = await open.gateway("direct", gateway.url, TOKEN);
  await direct.expectLink("live");
  await direct.page.reload();
  for (const ui of [served, direct]) await ui.expectStatus(ORPHAN, "stale");

  const added = (await ourDevices(gateway)).filter(({ deviceId }) => !known.has(deviceId));
  expect(added).toHaveLength(2);
  for (const { deviceId } of added) await gateway.call("device.token.revoke", { deviceId, role: "operator" });
  for (const ui of [served, direct]) await expect(ui.doctor).toContainText("no longer accepts this device");
  await direct.connect(gateway.url, TOKEN);
  await direct.expectLink("live");
});

test("a viewer sees that a command waits but not what it is, and an operator's answer is logged by name", async ({ open, gateway }) => {
  const env = { HOME: scratch(), OPENCLAW_GATEWAY_TOKEN: TOKEN };
  // eslint-disable-next-line no-unused-vars -- it only has to be connected
  using approver = await gateway.approver();
  await using server = await serve([gateway.url, "--allow-actions"], { env });
  let heard = "";
  const { link, token } = await addLink(env, "vi");
  using live = await openLive(server, { rows: true, token });
  onUpdate(live.socket, (text) => (heard += text));
  const viewer = await open.at(link);
  const operator = await open.at((await addLink(env, "op", "--role", "operator")).link);
  await gateway.send("agent:main:watched", "[[exec]]");

  await expect(operator.page.locator("[data-request=command]")).toContainText("hello-from-lab");
  await expect(viewer.page.locator("[data-request=command]")).toBeVisible();
  await expect(viewer.button("Deny")).toHaveCount(0);
  await viewer.page.screenshot({ path: test.info().outputPath("viewer.png"), fullPage: true });
  await operator.button("Deny").click();
  await expect.poll(server.log).toMatch(/^op ran deny on .+: done$/m);
  await expect(viewer.page.locator("[data-request=command]")).toHaveCount(0);
  expect(heard).toContain("agent:main:watched");
  expect(heard).not.toContain("hello-from-lab");
});

test("a password and the gateway's own self-signed certificate", async ({ open, gateway }) => {
  const password = "lab password, not a secret";
  const url = gateway.url.replace("ws:", "wss:");
  await gateway.kill();
  gateway.configure({ auth: { mode: "password", password, token: "left over from before" }, tls: { enabled: true } });
  await gateway.start();

  const fromConfig = await open.served([], { env: { OPENCLAW_STATE_DIR: gateway.stateDir } });
  await fromConfig.expectStatus(ORPHAN, "stale");
  const stranger = await open.served([url], { env: { OPENCLAW_GATEWAY_PASSWORD: password } });
  await expect(stranger.doctor).toContainText("certificate is not trusted");

  const direct = await open.gateway("direct", url, "wrong");
  await expect(direct.doctor).toContainText("rejected the password");
  await direct.connect(url, password);
  await direct.expectStatus(ORPHAN, "stale");
});
