// The doctor, and the rule that partial, old or forbidden data is never "all clear".
import { MODES, expect, onTab, test as base } from "../support/console.mjs";
import { freePort } from "../support/net.mjs";
import { scratchFile } from "../support/paths.mjs";
import { REFUSALS, SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { serve } from "../support/serve.mjs";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern
  gateway: async ({}, use) => {
    const gateway = await scriptedGateway([idleRow("fine", "done", 1)]);
    await use(gateway);
    await gateway.close();
  },
});

const DIAGNOSES = [
  ["wrong-token", "connect", /rejected the token.*gateway\.auth\.token/],
  ["unpaired", "connect", new RegExp(`paired.*openclaw devices approve ${REFUSALS.unpaired.details.requestId}`)],
  ["missing-scope", "sessions.list", /may not read sessions.*operator\.read/],
  ["protocol", "connect", /another protocol version.*Update whichever is older/],
];

for (const mode of MODES) {
  for (const [name, method, advice] of DIAGNOSES) {
    test(`${mode}: ${name} has its own message and fix`, async ({ open, gateway }) => {
      gateway.refusals[method] = REFUSALS[name];
      const ui = await open.gateway(mode, gateway.url, SECRET);
      await expect(ui.doctor).toContainText(advice);
      await ui.expectLink("down");
      await expect(ui.page.locator("[data-outlook=all-clear], [data-facet], [data-notice=demo]")).toHaveCount(0);
      if (mode === "served") expect(ui.server.log().replaceAll("\n", " ")).toMatch(advice);
    });
  }

  test(`${mode}: an unreachable gateway is named`, async ({ open }) => {
    const ui = await open.gateway(mode, `ws://127.0.0.1:${await freePort()}`, SECRET);
    await expect(ui.doctor).toContainText(/Cannot reach the gateway.*openclaw gateway status.*Trying again/);
  });

  test(`${mode}: all clear ends with the connection, and the rows stay with their age`, async ({ open, gateway }) => {
    const ui = await open.gateway(mode, gateway.url, SECRET);
    await ui.expectOutlook("all-clear");
    await gateway.close();
    await ui.expectOutlook("cannot-tell");
    await expect(ui.notice("age")).toContainText("This is out of date");
    await ui.expectStatus("agent:main:fine", "done");
  });

  test(`${mode}: an unreadable row rules out all clear`, async ({ open, gateway }) => {
    gateway.change(idleRow("odd", "running", 1, { hasActiveRun: "yes" }));
    const ui = await open.gateway(mode, gateway.url, SECRET);
    await expect(ui.notice("warning")).toContainText(/could not be read.*agent:main:odd/);
    await ui.expectOutlook("cannot-tell");
    await ui.expectStatus("agent:main:fine", "done");
  });

  for (const minutes of [10, -10]) {
    test(`${mode}: a browser's clock that is off by ${minutes} minutes decides no verdict`, async ({ open, gateway }) => {
      gateway.change(idleRow("lull", "running", 1));
      const prepare = (page) => page.clock.install({ time: Date.now() + minutes * 60_000 });
      const ui = await open.gateway(mode, gateway.url, SECRET, { prepare });
      await ui.expectStatus("agent:main:lull", "running");
      await ui.expectOutlook("all-clear");
      gateway.change(idleRow("orphan", "running", 6));
      await ui.expectStatus("agent:main:orphan", "stale");
    });
  }

  test(`${mode}: after a sleep of 17 minutes nothing is Stale, and nothing is all clear until it is read again`, async ({ open, gateway }) => {
    gateway.change(idleRow("lull", "running", 1));
    const ui = await open.gateway(mode, gateway.url, SECRET, { prepare: (page) => page.clock.install() });
    await ui.expectOutlook("all-clear");
    await ui.startRecording();
    await ui.page.clock.pauseAt(Date.now() + 17 * 60_000);
    await ui.expectOutlook("cannot-tell");
    await ui.page.clock.resume();
    await ui.expectOutlook("all-clear");
    expect(await ui.drawn("agent:main:lull")).toEqual(["running"]);
  });
}

test("a saved listing is never all clear", async ({ open }) => {
  const sessions = [idleRow("fine", "done", 1)];
  await (await open.served([scratchFile({ ts: Date.now(), sessions })])).expectOutlook("nothing-found-then");
  const firstPage = await open.served([scratchFile({ ts: Date.now(), sessions, totalCount: 900, hasMore: true })]);
  await expect(firstPage.notice("warning")).toContainText(/Only .1. of .900. sessions/);
  await firstPage.expectOutlook("cannot-tell");
});

test("a page outlives its server, and takes the link of the next launch", async ({ open, gateway }) => {
  const ui = await open.gateway("served", gateway.url, SECRET);
  await ui.expectOutlook("all-clear");
  expect(ui.page.url()).not.toContain("token");
  await ui.page.reload();
  await ui.expectOutlook("all-clear");

  await ui.server.stop();
  await expect(ui.doctor).toContainText("Cannot reach runvitals");
  await ui.expectOutlook("cannot-tell");
  const next = await serve([gateway.url], { port: ui.server.port, env: { OPENCLAW_GATEWAY_TOKEN: SECRET } });
  try {
    await expect(ui.doctor).toContainText("needs the link that runvitals printed");
    await ui.page.goto(onTab(next.link, "sessions"));
    await ui.expectOutlook("all-clear");
    await expect(ui.page.locator("header")).toHaveCount(1);
  } finally {
    await next.stop();
  }
});

test("eight tabs share one gateway connection and one listing", async ({ open, gateway }) => {
  const ui = await open.gateway("served", gateway.url, SECRET);
  for (let count = 1; count < 8; count++) {
    const tab = await ui.page.context().newPage();
    await tab.goto(onTab(ui.server.link, "sessions"));
    await expect(tab.locator("[data-key]")).toHaveCount(1);
  }
  const isPoll = ({ params }) => "activeMinutes" in params;
  expect(gateway.requests.filter((request) => !isPoll(request)).map(({ method }) => method)).toEqual(["connect", "sessions.subscribe", "sessions.list"]);
});

test("a console that crashes gives way to the page's own fallback", async ({ page, site, gateway }) => {
  await page.addInitScript(() => (crypto.getRandomValues = undefined));
  await page.goto(site.url());
  await page.getByLabel("Gateway address").fill(gateway.url);
  await page.getByRole("button", { name: "Connect" }).click();
  await expect(page.getByText("runvitals has stopped")).toBeVisible();
  await expect(page).toHaveTitle(/has stopped/);
  await expect(page.locator("header")).toHaveCount(0);
});
