// What the served page fetches. The budget needs a full build.
import { expect, test } from "../support/console.mjs";

/** For all of the page's code in English, after brotli. It guards against growth; docs/speed.md has the smaller aim. */
const BUDGET = 1_150_000;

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
