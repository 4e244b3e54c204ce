// Staying signed in to `runvitals serve`, losing that access, and reaching it through a proxy.
import http from "node:http";
import net from "node:net";
import { BLOCKED, ORPHAN, busyGateway } from "../support/busy-gateway.mjs";
import { expect, onTab, test } from "../support/console.mjs";
import { listen } from "../support/net.mjs";
import { scratch, scratchFile } from "../support/paths.mjs";
import { SECRET } from "../support/scripted-gateway.mjs";
import { addLink, run, serve } from "../support/serve.mjs";

let gateway, env;
test.beforeEach(async () => {
  gateway = await busyGateway();
  env = { HOME: scratch(), OPENCLAW_GATEWAY_TOKEN: SECRET };
});
test.afterEach(() => gateway.close());

const hasSnapshot = (ui) => ui.page.evaluate(async () => Boolean(await caches.match("last-snapshot.json")));
const hasToken = (ui) => ui.page.evaluate(() => JSON.stringify(localStorage).includes("runvitals.credential"));

async function expectSignedOut(ui) {
  await expect(ui.doctor).toContainText("not signed in");
  await expect(ui.rows).toHaveCount(0);
  await expect(ui.page.locator("[data-tab=storage], [data-tab=history]")).toHaveCount(0);
  await expect(ui.notice("last-snapshot")).toHaveCount(0);
  await expect.poll(async () => [await hasSnapshot(ui), await hasToken(ui)]).toEqual([false, false]);
}

/** Serves the console under /ops/, and rewrites Host as nginx does unless it is told not to. */
function rewritingProxy(port) {
  const inward = ({ url, headers }) => ({ path: url.replace("/ops", ""), headers: { ...headers, host: `127.0.0.1:${port()}` } });
  const proxy = http.createServer((request, response) => {
    const options = { host: "127.0.0.1", port: port(), method: request.method, agent: false, ...inward(request) };
    const onward = http.request(options, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    request.pipe(onward.on("error", () => response.destroy()));
  });
  proxy.on("upgrade", (request, client) => {
    const { path, headers } = inward(request);
    const server = net.connect(port(), "127.0.0.1").on("error", () => client.destroy());
    server.write(`GET ${path} HTTP/1.1\r\n${Object.entries(headers).map((header) => `${header.join(": ")}\r\n`).join("")}\r\n`);
    client.on("error", () => server.destroy()).pipe(server).pipe(client);
  });
  return listen(proxy);
}

test("one sign-in holds for a copied address, a restart and an old link, until the browser signs out", async ({ open }) => {
  const ui = await open.served([gateway.url], { env });
  await ui.row(BLOCKED).click();
  await expect(ui.page).toHaveURL(/session=/);
  expect([ui.page.url().includes("token"), await ui.page.context().cookies()]).toEqual([false, []]);
  const copy = await ui.newTab();
  await expect(copy.detail).toContainText(BLOCKED);

  await ui.server.stop();
  await expect(copy.doctor).toContainText("Cannot reach runvitals");
  await using next = await serve([gateway.url], { env, port: ui.server.port });
  await copy.expectLink("live");
  await ui.page.goto(onTab(ui.server.link, "sessions"));
  await ui.expectStatus(ORPHAN, "stale");
  await expect.poll(() => hasSnapshot(ui)).toBe(true);

  await ui.button("Settings").click();
  await ui.button("Sign out").click();
  for (const tab of [ui, copy]) await expectSignedOut(tab);
  await expect.poll(async () => JSON.parse((await run(["access", "list", "--json"], { env })).stdout)[0].browsers).toBe(0);
  await ui.page.goto(onTab(next.link, "sessions"));
  for (const tab of [ui, copy]) await tab.expectLink("live");
});

test("a viewer is offered no messages or actions, and revoking empties the open tab", async ({ open }) => {
  await using server = await serve([gateway.url, "--allow-actions"], { env });
  const ui = await open.at((await addLink(env, "ann")).link);
  expect(ui.page.url()).toContain(server.origin);
  await expect(ui.page.locator("[data-request]").first()).toBeVisible();
  await ui.row(ORPHAN).click();
  await expect(ui.detail).toContainText("№ 1");
  await expect(ui.page.getByRole("button", { name: /^(Reset|Approve|Send)|messages/ })).toHaveCount(0);
  await expect(ui.page.locator("main")).not.toContainText(/1 \+ 1|2 \+ 2/);
  await ui.button("Settings").click();
  await expect(ui.page.getByText("You are a viewer")).toBeVisible();
  await ui.page.screenshot({ path: test.info().outputPath("viewer.png") });
  await expect.poll(() => hasSnapshot(ui)).toBe(true);

  await run(["access", "revoke", "ann"], { env });
  await expectSignedOut(ui);
  await expect(ui.page.locator("main")).not.toContainText("№ 1");
  await ui.page.screenshot({ path: test.info().outputPath("revoked.png") });
});

for (const how of ["is revoked while the copy is open", "has no token"]) {
  test(`the offline copy goes from a browser that ${how}`, async ({ open }) => {
    await using server = await serve([gateway.url], { env });
    const ui = await open.at((await addLink(env, "ann")).link);
    await ui.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await expect.poll(() => hasSnapshot(ui)).toBe(true);
    await server.stop();
    if (how === "has no token") {
      await ui.page.evaluate(() => localStorage.clear());
      await ui.page.reload();
      return expectSignedOut(ui);
    }
    await ui.page.reload();
    await ui.button("Open last snapshot").click();
    await ui.expectStatus(ORPHAN, "stale");
    await run(["access", "revoke", "ann"], { env });
    await using next = await serve([gateway.url], { env, port: server.port });
    await next.projection();
    await expectSignedOut(ui);
  });
}

test("behind a proxy that rewrites Host, the page names --allow-host, and works once the address is set", async ({ open }) => {
  let server = await serve(["--demo"], { env });
  const proxy = await rewritingProxy(() => server.port);
  const url = `http://vitals.test:${proxy.port}/ops/`;
  try {
    const { page } = await open.at(server.link);
    await page.goto(`${url}#token=${server.token}`);
    await expect(page.locator(".fallback")).toContainText(`--allow-host vitals.test:${proxy.port}`);
    await expect(page.locator(".fallback")).toBeVisible();

    await server.stop();
    server = await serve(["--demo", "--config", scratchFile({ version: 1, serve: { url } })], { env });
    const ui = await open.at((await addLink(env, "phone")).link, { tab: null });
    await ui.expectLink("demo");
    expect(ui.page.url()).toBe(url);
  } finally {
    await Promise.all([server.stop(), proxy.close()]);
  }
});

test("the browser accepts the web manifest", async ({ open, browserName }) => {
  test.skip(browserName !== "chromium", "only Chromium can be asked for it");
  const { page, server } = await open.served(["--demo"]);
  const { errors, manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect({ errors, ...manifest }).toMatchObject({ errors: [], name: "runvitals", startUrl: `${server.origin}/` });
});
