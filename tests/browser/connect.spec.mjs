// Signing in and out: the static site's connect form and what it stores, and the link that `serve` opens.
import { expect, test } from "../support/console.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { serveAndOpen } from "../support/serve.mjs";

let gateway;
test.beforeEach(async () => (gateway = await scriptedGateway([idleRow("a", "running", 2)])));
test.afterEach(() => gateway.close());

const denyStorage = (name) => Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
const stored = (ui) => ui.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test("it keeps a device token and the grace but not the secret, and signing out drops the token", async ({ open }) => {
  const ui = await open.gateway("direct", gateway.url, ` ${SECRET} `, { graceSeconds: 60 });
  await ui.expectStatus("agent:main:a", "stale");
  expect((await stored(ui)) + ui.page.url()).not.toContain(SECRET);
  await ui.page.reload();
  await ui.expectStatus("agent:main:a", "stale");

  await ui.page.getByRole("button", { name: "Sign out" }).click();
  await expect.poll(gateway.connections).toBe(0);
  await expect(ui.rows).toHaveCount(0);
  await expect(ui.page.getByLabel("Gateway address")).toHaveValue(gateway.url);
  await expect(ui.page.getByLabel("Token or password")).toHaveValue("");
  expect(await stored(ui)).not.toContain("issued");
});

const hasSnapshot = (ui) => ui.page.evaluate(async () => Boolean(await caches.match("last-snapshot.json")));

test("signing out holds in every tab and for every gateway, and signing in again works", async ({ open }) => {
  await using earlier = await scriptedGateway([idleRow("earlier", "done", 1)]);
  const ui = await open.gateway("direct", earlier.url, SECRET);
  await ui.expectLink("live");
  const second = await ui.newTab((page) => page.addInitScript(() => localStorage.removeItem("runvitals.gateway")));
  await second.connect(gateway.url, SECRET);
  await second.expectLink("live");
  await expect.poll(() => hasSnapshot(ui)).toBe(true);
  const idle = await ui.newTab((page) => page.addInitScript(() => localStorage.removeItem("runvitals.gateway")));
  await expect(idle.notice("last-snapshot")).toBeVisible();
  expect((await stored(ui)).match(/issued/g)).toHaveLength(2);

  await second.button("Sign out").click();
  await expect.poll(() => earlier.connections() + gateway.connections()).toBe(0);
  await expect(ui.page.getByLabel("Gateway address")).toBeVisible();
  await expect(ui.rows).toHaveCount(0);
  await expect(idle.notice("last-snapshot")).toHaveCount(0);
  await expect.poll(() => hasSnapshot(ui)).toBe(false);
  expect(await stored(ui)).not.toContain("issued");

  await ui.connect(gateway.url, SECRET);
  await ui.expectLink("live");
  await ui.page.reload();
  await ui.expectStatus("agent:main:a", "running");
});

test("signing out drops the token of a gateway that no tab has open", async ({ open }) => {
  const ui = await open.gateway("direct", gateway.url, SECRET);
  await ui.expectLink("live");
  await ui.page.evaluate((url) => (localStorage["runvitals.device.wss://earlier.test"] = localStorage[`runvitals.device.${url}`]), gateway.url);
  await ui.button("Sign out").click();
  expect(await stored(ui)).not.toContain("issued");
  expect((await stored(ui)).match(/privateKey/g)).toHaveLength(2);
});

test("a tab that has not yet heard of a sign-out neither connects again nor stores a snapshot", async ({ open }) => {
  const ui = await open.gateway("direct", gateway.url, SECRET);
  await expect.poll(() => hasSnapshot(ui)).toBe(true);
  // It is deaf to storage events, and its first save waits at the cache's door.
  function lagBehind() {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
    const openCache = caches.open.bind(caches);
    const { promise, resolve } = Promise.withResolvers();
    caches.open = (name) => {
      const opening = promise.then(() => openCache(name));
      window.letSave = () => (resolve(), opening.then(() => new Promise((done) => setTimeout(done))));
      return opening;
    };
  }
  const late = await ui.newTab((page) => page.addInitScript(lagBehind));
  await late.expectLink("live");
  await late.page.waitForFunction(() => window.letSave);

  await ui.button("Sign out").click();
  await expect.poll(() => hasSnapshot(ui)).toBe(false);
  await expect.poll(() => stored(late)).toContain("signed-out");
  await late.page.evaluate(() => window.letSave());
  expect(await hasSnapshot(late)).toBe(false);

  gateway.dropConnections();
  await expect(late.page.getByLabel("Gateway address")).toBeVisible();
  expect([gateway.connections(), gateway.callsTo("connect").length]).toEqual([0, 2]);
  expect(await stored(late)).not.toContain("issued");
});

test.describe("the link that the browser is opened with", () => {
  test.skip(process.platform !== "linux", "the stand-in for the browser is an xdg-open");

  test("outlasts a reload, and warns whoever opens it second", async ({ open }) => {
    await using server = await serveAndOpen();
    const ui = await open.at(server.opened, { tab: null });
    await ui.expectLink("demo");
    expect(ui.page.url()).toBe(`${server.origin}/`);
    await ui.page.reload();
    await ui.expectLink("demo");

    const second = await open.at(server.opened, { tab: null });
    await expect(second.notice("code-used")).toContainText("already used");
    await expect(second.rows).toHaveCount(0);
    await second.page.goto(server.link);
    await second.expectLink("demo");
    await expect(second.notice("code-used")).toHaveCount(0);
  });

  test("outlasts a reload with storage denied", async ({ open }) => {
    await using server = await serveAndOpen();
    const ui = await open.at(server.opened, { prepare: (page) => page.addInitScript(denyStorage, "localStorage") });
    await ui.expectLink("demo");
    await ui.page.reload();
    await ui.expectLink("demo");
  });
});

// Later releases must keep opening this.
test("storage in format 1 resumes its connection", async ({ open, site }) => {
  const items = {
    "runvitals.gateway": `{"version":1,"url":"${gateway.url}","graceMs":60000.0}`,
    [`runvitals.device.${gateway.url}`]: '{"version":1,"privateKey":"nWGxne_9WmC6hEr0kuwsxERJxWl7MmkZcDusAxyuf2A","deviceToken":"issued"}',
  };
  const prepare = (page) => page.addInitScript((items) => Object.assign(localStorage, items), items);
  const ui = await open.at(site.url(), { prepare });
  await ui.expectStatus("agent:main:a", "stale");
});

test("it connects with storage denied", async ({ open }) => {
  const ui = await open.gateway("direct", gateway.url, SECRET, { prepare: (page) => page.addInitScript(denyStorage, "localStorage") });
  await ui.expectStatus("agent:main:a", "running");
});

test("a second attempt replaces the first", async ({ open }) => {
  const ui = await open.gateway("direct", gateway.url, "wrong");
  await expect(ui.doctor).toBeVisible();
  await ui.connect(gateway.url, SECRET);
  await ui.expectLink("live");
  await expect(ui.doctor).toHaveCount(0);
  expect(gateway.connections()).toBe(1);
});

test("an address that is malformed or unsafe is explained, and no socket is opened", async ({ open, site }) => {
  const ui = await open.at(site.url(), { prepare: (page) => page.addInitScript(() => delete window.WebSocket) });
  const addresses = [["not an address", "not a gateway address"], ["ws://me:pw@127.0.0.1", "user name"], ["ws://gateway.example", "unencrypted"]];
  for (const [address, explanation] of addresses) {
    await ui.connect(address, SECRET);
    await expect(ui.page.getByRole("alert")).toContainText(explanation);
    await expect(ui.page.locator("[data-link]")).toHaveCount(0);
  }
});
