// What the served page fetches before its first row, and how it stands without the rest. The budget needs a full build.
import { ORPHAN, busyGateway } from "../support/busy-gateway.mjs";
import { expect, test } from "../support/console.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { serve } from "../support/serve.mjs";

/** A fifth of the 1,660 kB that the stock UI of OpenClaw 2026.9.6 transfers. */
const BUDGET = 332_000;
const REST = /runvitals_ui_rest\..*\.wasm$/;
const manyRows = () => Array.from({ length: 1013 }, (_, nth) => idleRow(`chat:${nth}`, "done", nth + 1));

/** A server that has read its gateway, so that its first word to a page has rows. */
async function readyServer(gateway) {
  const server = await serve([gateway.url], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } });
  await server.projection();
  return server;
}

/** Runs in the page. Notes the time and the headline whenever the number of rows changes. */
function noteRowCounts() {
  const attach = Element.prototype.attachShadow;
  window.seen = [];
  Element.prototype.attachShadow = function (options) {
    const root = attach.call(this, options);
    const note = () => {
      const rows = root.querySelector("[data-key]") && root.querySelector("[role=grid]").ariaRowCount - 1;
      if (!rows || rows === window.seen.at(-1)?.rows) return;
      window.seen.push({ rows, at: performance.now(), outlook: root.querySelector("[data-outlook]").dataset.outlook });
    };
    new MutationObserver(note).observe(root, { subtree: true, childList: true, attributes: true });
    return root;
  };
}

test("the first rows come within the budget, and are never called all clear before the last", async ({ open }) => {
  await using gateway = await scriptedGateway(manyRows());
  await using server = await readyServer(gateway);
  const ui = await open.at(server.link, { prepare: (page) => page.addInitScript(noteRowCounts) });
  await ui.expectOutlook("all-clear");
  await ui.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

  const seen = await ui.page.evaluate(() => window.seen);
  expect(seen).toMatchObject([{ outlook: "cannot-tell" }, { rows: 1013 }]);
  const fetched = await ui.page.evaluate(() => performance.getEntries().map((entry) => entry.toJSON()));
  const early = fetched.filter(({ transferSize, startTime }) => transferSize > 0 && startTime < seen[0].at);
  expect(early.map(({ name }) => name)).toContain(`${server.origin}/runvitals_ui_bg.wasm`);
  const bytes = early.reduce((sum, { transferSize }) => sum + transferSize, 0);
  console.log(`${bytes} bytes in ${early.length} files before the first row`);
  expect(bytes).toBeLessThanOrEqual(BUDGET);
});

test("without its rest the console shows rows and says what is missing, until the rest comes", async ({ open }) => {
  await using gateway = await busyGateway();
  const prepare = (page) => page.route(REST, (route) => route.fulfill({ status: 404, body: "Not found" }));
  const ui = await open.gateway("served", gateway.url, SECRET, { allowActions: true, prepare });
  const requests = ui.page.locator(".inbox [data-request]");
  await expect(ui.notice("rest-missing")).toContainText("pending requests");
  await ui.expectOutlook("attention");
  await ui.search.fill(ORPHAN);
  await ui.row(ORPHAN).click();
  await expect(requests).toHaveCount(0);

  await ui.page.unroute(REST);
  await expect(requests.first()).toBeVisible();
  await expect(ui.detail).toContainText("no-live-run");
  await expect(ui.notice("rest-missing")).toHaveCount(0);
});

test("a file that is dropped before the rest has come opens once it has", async ({ open }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  const prepare = (page) => page.route(REST, (route) => released.then(() => route.continue()));
  const ui = await open.served(["--demo"], {}, { prepare });
  await ui.drop({ "sessions.json": JSON.stringify({ sessions: [idleRow("dropped", "done", 1)] }) });
  await expect(ui.notice("demo")).toBeVisible();
  release();
  await expect.poll(ui.keys).toEqual(["dropped"]);
});
