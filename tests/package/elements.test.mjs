// The elements as guests of a plain page, under a strict CSP and a sub-path.
import assert from "node:assert/strict";
import { LISTING, add, expect, expectCodes, expectRows, heard, inHost, set } from "./guest.mjs";

const stale = (within) => within.locator("[data-status=stale]");

inHost("it leaves its host alone, and tells it what happens", async (page) => {
  const ofHost = () =>
    page.evaluate(async () => [
      [location.href, history.length, document.title, document.documentElement.cloneNode().outerHTML, document.head.innerHTML],
      [document.styleSheets.length, document.adoptedStyleSheets.length, (await navigator.serviceWorker.getRegistrations()).length],
    ]);
  const before = await ofHost();
  const element = await add(page, { data: LISTING, lang: "ar", ownsPage: true });
  await element.evaluate((element) => element.setAttribute("owns-page", ""));
  await expect(page.locator(".console")).toHaveAttribute("dir", "rtl");

  for (const key of ["/", "?", "j", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await page.getByLabel("The host's field").pressSequentially("/?j");
  await expect(page.getByLabel("The host's field")).toHaveValue("/?j");

  await page.locator("[data-facet=stale]").click();
  await expectRows(page, 1);
  await page.locator("[data-key]").click();
  await expect.poll(async () => (await heard(page, "select")).map(({ session }) => session.status)).toEqual(["stale"]);
  assert.deepEqual((await heard(page, "view"))[0], { filter: "status=stale" });
  expect((await heard(page, "attention")).at(-1)).toMatchObject({ count: 2, outlook: "attention" });
  assert.deepEqual(await ofHost(), before);
  await expectCodes(page, []);
});

inHost("several instances each have their own language, wording, theme and view", async (page) => {
  await add(page, { id: "a", data: LISTING, lang: "de", theme: "dark", filter: "status=stale" });
  const b = await add(page, { id: "b", data: LISTING, columns: ["status", "session"], messages: { "facet-stale": "<b>Stuck</b>" } });
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("#b { --runvitals-caution: rgb(1, 2, 3) } #b::part(header) { display: none }");
    document.adoptedStyleSheets = [sheet];
  });
  await expect(page.locator("#a .console")).toHaveAttribute("lang", "de");
  await expect(page.locator("#a .console")).toHaveCSS("color-scheme", "dark");
  await expectRows(page.locator("#a"), 1);
  await expectRows(page.locator("#b"), 4);
  await expect(stale(page.locator("#b"))).toHaveText("<b>Stuck</b>");
  await expect(stale(page.locator("#b"))).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(page.locator("#b [part=header]")).toBeHidden();
  await expect(page.locator("#b [data-column=reason]")).toHaveCount(0);
  await set(b, { messages: "facet-stale = Adrift" });
  await expect(stale(page.locator("#b"))).toHaveText("Adrift");
  await set(b, { grace: 86_400 });
  await expect(stale(page.locator("#b"))).toHaveCount(0);
});

inHost("each bad value is reported once", async (page) => {
  const bad = { theme: "blue", lang: "not a tag", columns: "status,colour", filter: "status=stael", grace: "5m", refresh: 0, compact: "no" };
  const element = await add(page, { data: LISTING, ...bad, messages: { "facet-stale": 1 } });
  await expectRows(page, 4);
  await set(element, { data: "{" });
  await expect.poll(async () => (await heard(page, "error")).at(-1).code).toBe("unreadable");
  const named = (await heard(page, "error")).slice(0, -1).map(({ code, message }) => `${code} ${message.split(":")[0]}`);
  assert.deepEqual(named.sort(), [...Object.keys(bad).map((name) => `bad-attribute ${name}`), "bad-property messages"].sort());
});

inHost("a badge judges a row, keeps a verdict, and shows nothing for a bad one", async (page) => {
  const badge = await add(page, { session: LISTING.sessions[0], now: LISTING.ts }, "badge");
  await expect(stale(page)).toHaveText("Stale");
  await expect(page.locator("[part=reason]")).toContainText("2 hours");
  const projected = await page.evaluate(async (listing) => {
    const { project } = await import("./node_modules/runvitals/index.js");
    return project({ ...listing, sessions: listing.sessions.slice(0, 1) }, { live: [listing.sessions[0].key] }).sessions[0];
  }, LISTING);
  await set(badge, { session: projected });
  await expect(page.locator("[data-status]")).toHaveText("Running");
  await set(badge, { session: { status: "done" } });
  await expectCodes(page, ["bad-property"]);
  await expect(page.locator("[data-status]")).toHaveCount(0);
});

inHost(
  "the wasm loads once, when it is needed, and again after a failure",
  async (page) => {
    let requests = 0;
    await page.route("**/runvitals_ui_bg.wasm", (route) => (++requests === 1 ? route.abort() : route.continue()));
    const early = await page.evaluateHandle((data) => Object.assign(document.createElement("runvitals-console"), { data, textContent: "Not yet" }), LISTING);
    await page.evaluate(() => window.define().then(() => window.define("?again")).then(() => window.pause(100)));
    assert.equal(requests, 0);

    await early.evaluate((element) => document.body.append(element));
    await expectCodes(page, ["load-failed"]);
    await expect(page.getByText("Not yet")).toBeVisible();
    await early.evaluate((element) => element.retry());
    await expectRows(page, 4);
    await add(page, { data: LISTING });
    await expectRows(page, 8);
    assert.equal(requests, 2);
  },
  { isDefined: false },
);

inHost("a crash is reported by every element, and ends its polling", async (page) => {
  const element = await page.evaluateHandle((data) => window.add({ src: "sessions", fetch: async () => Response.json(data) }), LISTING);
  await expectRows(page, 4);
  await element.evaluate((element) => element.dispatchEvent(new Event("runvitals-crash")));
  await add(page, { data: LISTING });
  await expectCodes(page, ["crashed", "crashed"]);
  await expect.poll(() => page.evaluate(() => window.timers.size)).toBe(0);
});
