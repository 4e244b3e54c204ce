// What `serve` draws before the wasm has come, and the rows that come only when a view needs them.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/console.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { scratchFile } from "../support/paths.mjs";
import { serve } from "../support/serve.mjs";

/** Opens the address, and holds the wasm back until `release` is called. */
async function withoutWasm(browser, address, options, prepare) {
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  const page = await context.newPage();
  const held = Promise.withResolvers();
  await page.route("**/*.wasm", (route) => held.promise.then(() => route.continue()));
  await prepare?.(page);
  await page.goto(address, { waitUntil: "commit" });
  await page.locator("#first-screen [data-outlook]").waitFor();
  return { page, release: held.resolve, [Symbol.asyncDispose]: () => context.close() };
}

const firstScreen = (server, token) => fetch(`${server.origin}/api/first-screen`, { headers: { authorization: `Bearer ${token}` } });

const layout = (page) => page.locator("[data-outlook], [data-finding]").evaluateAll((parts) => parts.map((part) => {
  const { x, y, width } = part.getBoundingClientRect();
  return [part.querySelector("h2, h3").textContent, ...[x, y, width].map(Math.round)];
}));

for (const [lang, width] of [["en", 1280], ["en", 375], ["ar", 375]]) {
  test(`the console takes over with no jump, in ${lang} at ${width} px`, async ({ browser }) => {
    await using server = await serve(["--demo"]);
    await using tab = await withoutWasm(browser, server.link, { locale: lang, viewport: { width, height: 667 } });
    const { page } = tab;
    const drawn = await layout(page);
    expect(drawn.length).toBeGreaterThan(10);
    await expect(page.locator("#first-screen .console")).toHaveAttribute("lang", lang);
    await expect(page.locator("#first-screen button:enabled")).toHaveCount(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.screenshot({ path: test.info().outputPath("first-screen.png") });

    tab.release();
    await page.locator("#console [data-outlook]").waitFor();
    await expect(page.locator("#first-screen")).toHaveCount(0);
    expect(await layout(page)).toEqual(drawn);
  });
}

test("a drawing needs the credential, and keeps a name as text", async ({ browser }) => {
  const label = `<img src=x onerror="alert(1)"> & </h3>`;
  await using server = await serve([scratchFile({ ts: Date.now(), sessions: [{ ...idleRow("a", "running", 60), label }] })]);
  expect((await firstScreen(server, "wrong")).status).toBe(401);
  expect((await firstScreen(server, server.token)).headers.get("content-encoding")).toBe("gzip");
  await using tab = await withoutWasm(browser, server.link);
  await expect(tab.page.locator("[data-finding] h3")).toContainText(label);
  await expect(tab.page.locator("img")).toHaveCount(0);
});

test("a drawing that cannot be renewed is taken down", async ({ browser }) => {
  await using gateway = await scriptedGateway([idleRow("a", "done", 1)]);
  await using server = await serve([gateway.url], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } });
  await expect.poll(async () => (await (await firstScreen(server, server.token)).json()).html).toContain('data-outlook="all-clear"');
  await using tab = await withoutWasm(browser, server.link, {}, (page) => page.clock.install());
  await server.stop();
  await tab.page.clock.fastForward(10_000);
  await expect(tab.page.locator("[data-outlook]")).toHaveCount(0);
});

test("many rows come only for a view or an export that needs them", async ({ open }) => {
  const rows = Array.from({ length: 2500 }, (_, nth) => idleRow(`chat:${nth}`, nth ? "done" : "running", 60));
  await using server = await serve([scratchFile({ ts: Date.now(), sessions: rows })]);
  let bytes = 0;
  const prepare = (page) => page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (bytes += payload.length)));
  const ui = await open.at(server.link, { tab: null, prepare });
  await expect(ui.finding("stale")).toHaveCount(1);
  await expect(ui.page.locator(".coverage")).toContainText("2,500");
  expect(bytes).toBeLessThan(5000);
  expect((await ui.exported("CSV")).trim().split("\n")).toHaveLength(2501);

  const other = await ui.newTab();
  await other.show("sessions");
  await other.search.fill("chat:2499");
  await expect(other.row("agent:main:chat:2499")).toBeVisible();
  await expect(other.page.locator("[data-left-out]")).toHaveCount(0);
});
