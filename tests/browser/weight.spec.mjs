// What the served page fetches, and how it stands before all of its rows have come. The budget needs a full build.
import { expect, test } from "../support/console.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { serve } from "../support/serve.mjs";

/** For all of the page's code in English, after brotli. */
const BUDGET = 1_000_000;
const manyRows = () => Array.from({ length: 1013 }, (_, nth) => idleRow(`chat:${nth}`, "done", nth + 1));

/** A server that has read its gateway, so that its first word to a page has rows. */
async function readyServer(gateway) {
  const server = await serve([gateway.url], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } });
  await server.projection();
  return server;
}

/** Runs in the page. Notes the headline whenever the number of rows changes. */
function noteRowCounts() {
  const attach = Element.prototype.attachShadow;
  window.seen = [];
  Element.prototype.attachShadow = function (options) {
    const root = attach.call(this, options);
    const note = () => {
      const rows = root.querySelector("[data-key]") && root.querySelector("[role=grid]").ariaRowCount - 1;
      if (!rows || rows === window.seen.at(-1)?.rows) return;
      window.seen.push({ rows, outlook: root.querySelector("[data-outlook]").dataset.outlook });
    };
    new MutationObserver(note).observe(root, { subtree: true, childList: true, attributes: true });
    return root;
  };
}

test("the first rows are never called all clear before the last", async ({ open }) => {
  await using gateway = await scriptedGateway(manyRows());
  await using server = await readyServer(gateway);
  const ui = await open.at(server.link, { prepare: (page) => page.addInitScript(noteRowCounts) });
  await ui.expectOutlook("all-clear");

  const seen = await ui.page.evaluate(() => window.seen);
  expect(seen).toMatchObject([{ outlook: "cannot-tell" }, { rows: 1013 }]);
});

test("all of the page's code is within the budget", async ({ open }) => {
  const fetched = new Set();
  const prepare = (page) => page.context().on("request", (request) => fetched.add(request.url().replace(/#.*/, "")));
  const ui = await open.served(["--demo"], {}, { prepare });
  await ui.rows.first().click();
  await expect(ui.detail).toBeVisible();
  await ui.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

  const code = [...fetched].filter((url) => !url.includes("/api/"));
  expect(code).toEqual(expect.arrayContaining([expect.stringMatching(/runvitals_ui_bg\.wasm$/)]));
  const sizeOf = async (url) => Number((await fetch(url, { headers: { "accept-encoding": "br" } })).headers.get("content-length") ?? NaN);
  const bytes = (await Promise.all(code.map(sizeOf))).reduce((sum, size) => sum + size);
  console.log(`${bytes} bytes in ${code.length} files`);
  expect(bytes).toBeLessThanOrEqual(BUDGET);
});
