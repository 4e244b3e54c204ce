// The static site's connect form, and what it stores.
import { expect, test } from "../support/console.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";

let gateway;
test.beforeEach(async () => (gateway = await scriptedGateway([idleRow("a", "running", 2)])));
test.afterEach(() => gateway.close());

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
  const deny = () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError"); } });
  const ui = await open.gateway("direct", gateway.url, SECRET, { prepare: (page) => page.addInitScript(deny) });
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
