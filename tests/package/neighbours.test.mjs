// Elements beside each other and inside a host's layout.
import assert from "node:assert/strict";
import { LISTING, add, expect, expectCodes, expectRows, heard, inHost, set } from "./guest.mjs";

const fresh = (key) => ({ ts: Date.now(), sessions: [{ key, status: "running", updatedAt: 1, hasActiveRun: false, activeRunIds: [] }] });
const expectOutlooks = (page, outlooks) =>
  expect.poll(() => page.locator("[data-outlook]").evaluateAll((all) => all.map((it) => it.dataset.outlook))).toEqual(outlooks);
const reload = (page) => page.reload().then(() => page.evaluate(() => window.define()));
const style = (element, properties) => element.evaluate((element, properties) => void Object.assign(element.style, properties), properties);

inHost("consoles keep their acknowledgements apart, also where only the query of `src` differs", async (page) => {
  await page.route("**/sessions?*", (route) => route.fulfill({ json: fresh("a") }));
  async function addAll() {
    for (const source of [{ data: fresh("a") }, { data: fresh("a") }, { src: "sessions?team=1" }, { src: "sessions?team=2" }]) {
      await add(page, { ...source, filter: "tab=overview" });
    }
  }
  await addAll();
  for (const nth of [0, 2]) await page.locator("runvitals-console").nth(nth).getByRole("button", { name: "Acknowledge" }).click();
  await reload(page);
  await addAll();
  await expectOutlooks(page, ["set-aside", "attention", "set-aside", "attention"]);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /team/);

  await set(page.locator("runvitals-console").nth(2), { src: "sessions?team=3" });
  await expectOutlooks(page, ["set-aside", "attention", "attention", "attention"]);
  await set(page.locator("runvitals-console").nth(2), { src: "sessions?team=1" });
  await expectOutlooks(page, ["set-aside", "attention", "set-aside", "attention"]);
});

// Later releases must keep opening this.
inHost("marks that were stored under a source's name alone still apply", async (page) => {
  await page.evaluate(() => (localStorage["runvitals.marks."] = '{"version":1,"findings":{"a":{"signature":" 0 stale","mark":"acknowledged","told":true}}}'));
  await add(page, { data: fresh("a") });
  await expectOutlooks(page, ["set-aside"]);
});

inHost("a theme that is chosen in one console is that console's alone, also after a reload", async (page) => {
  async function addAll() {
    for (const id of ["a", "b"]) await add(page, { id, data: LISTING });
    await add(page, { session: LISTING.sessions[0] }, "badge");
  }
  await addAll();
  await page.locator("#a").getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Theme").selectOption("dark");
  await reload(page);
  await addAll();
  await expect.poll(() => page.locator("[data-theme]").evaluateAll((all) => all.map((it) => it.dataset.theme))).toEqual(["dark", "auto", "auto"]);
});

inHost("a console keeps to its box, and badges to theirs", async (page) => {
  const sessions = Array.from({ length: 60 }, (_, nth) => ({ key: `s${nth}`, status: "done", updatedAt: 1 }));
  const element = await add(page, { data: { sessions }, filter: "session=s1" });
  const sizes = () => page.locator(".console, .detail").evaluateAll(([whole, detail]) => {
    const [outer, inner] = [whole, detail].map((it) => it?.getBoundingClientRect());
    return { height: outer?.height, spills: inner?.bottom > outer?.bottom, isWide: outer?.width > 300 };
  });
  for (const [box, height] of [[{ width: "600px", height: "320px" }, 320], [{ height: "", maxHeight: "300px" }, 300], [{ maxHeight: "", height: "1500px" }, 1500]]) {
    await style(element, box);
    await expect.poll(sizes).toEqual({ height, spills: false, isWide: true });
  }
  await style(element, { width: "" });
  await style(page.locator("main"), { display: "flex" });
  await expect.poll(sizes).toEqual({ height: 1500, spills: false, isWide: true });
  await element.evaluate((element) => element.remove());

  await style(page.locator("main"), { display: "block", height: "200px", overflow: "auto" });
  await page.evaluate((session) => Array.from({ length: 80 }, () => window.add({ session, compact: true }, "badge")).length, LISTING.sessions[0]);
  await expect(page.locator("[data-status]")).toHaveCount(80);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight), 0);
});

inHost("`filter` selects a session and restores the view, bad `messages` are reported, and typing stays inside", async (page) => {
  const [{ key }] = LISTING.sessions;
  const element = await add(page, { data: LISTING, filter: `session=${key}`, messages: "facet-stale = {" });
  await expect.poll(async () => (await heard(page, "select")).map(({ session }) => session?.key)).toEqual([key]);
  await expectCodes(page, ["bad-property"]);

  await set(element, { filter: "status=stale" });
  await expectRows(page, 1);
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, ({ key }) => window.keys.push(key));
  });
  await page.getByRole("searchbox").pressSequentially("zz");
  await expectRows(page, 0);
  assert.deepEqual(await page.evaluate(() => window.keys), []);
  await set(element, { filter: "status=stale" });
  await expectRows(page, 1);
});
