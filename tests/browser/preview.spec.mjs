// Files opened in the page, exports, and working offline.
import fs from "node:fs";
import zlib from "node:zlib";
import { MODES, expect, retype, test } from "../support/console.mjs";
import { inRepo, scratch, scratchFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { listJson } from "../support/serve.mjs";
import { staticSite } from "../support/site.mjs";
import { agentDatabase, entry } from "../support/state.mjs";

const threeRows = () => JSON.stringify({ "agent:main:a": entry("running", 6), "agent:main:b": entry("running", 0.5), "agent:main:c": entry("done", 6) }, null, 2);
const THREE_STATUSES = ["stale", "running", "done"];
const waitUntilKeptOffline = (ui) => ui.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
const hasKeptSnapshot = (ui) => ui.page.evaluate(async () => Boolean(await caches.match("last-snapshot.json")));

test("after one visit, with the network off, a dropped store shows Stale, Running, Done", async ({ open }) => {
  const site = await staticSite();
  const ui = await open.at(site.url());
  await waitUntilKeptOffline(ui);
  await site.close();
  await ui.page.context().setOffline(true);
  await ui.page.reload();
  await ui.drop({ "sessions.json": threeRows() });
  await expect.poll(ui.statuses).toEqual(THREE_STATUSES);
  await expect(ui.page.locator("main")).toContainText("Files do not show which runs are live");
});

test("the offline copy loads when the site hangs", async ({ open }) => {
  const site = await staticSite();
  const ui = await open.at(site.url());
  await waitUntilKeptOffline(ui);
  for (const name of fs.readdirSync(inRepo("dist/web"))) site.hung.add(name);
  await ui.page.reload();
  await expect(ui.button("Connect")).toBeVisible();
  await site.close();
});

for (const name of ["service-worker.js", "icon.svg"]) {
  test(`a page that cannot fetch ${name} for its offline copy still works, and makes the copy on the next visit`, async ({ open }) => {
    const site = await staticSite();
    site.cutOff.add(name);
    const ui = await open.at(site.url());
    await ui.page.evaluate(() => import("./offline.js").then(() => {}));
    await expect.poll(() => ui.page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.installing ?? null)).toBeNull();
    await ui.drop({ "sessions.json": threeRows() });
    await expect.poll(ui.statuses).toEqual(THREE_STATUSES);
    expect(await ui.page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();

    site.cutOff.clear();
    await ui.page.reload();
    await waitUntilKeptOffline(ui);
    await site.close();
    await ui.page.reload();
    await expect(ui.button("Connect")).toBeVisible();
  });
}

test("picking and pasting work too, however the text was saved, and send nothing", async ({ open, site }) => {
  const ui = await open.at(site.url(), { permissions: ["clipboard-read", "clipboard-write"] });
  await waitUntilKeptOffline(ui);
  const sent = [];
  ui.page.on("request", (request) => sent.push(request.url())).on("websocket", (socket) => sent.push(socket.url()));
  const click = (name) => ui.page.getByRole("button", { name }).click();
  const ways = [
    async () => {
      await click("Open a file");
      const [chooser] = await Promise.all([ui.page.waitForEvent("filechooser"), click("Pick files")]);
      await chooser.setFiles(scratchFile(Buffer.from(`\ufeff${threeRows().replaceAll("\n", "\r\n")}`, "utf16le")));
    },
    async () => {
      await click("Open a file");
      await ui.page.getByLabel("Paste JSON").fill(threeRows());
      await click("Preview the text");
    },
    async () => {
      await ui.page.evaluate((text) => navigator.clipboard.writeText(text), threeRows());
      await ui.page.keyboard.press("ControlOrMeta+V");
    },
    () => ui.drop({ "from-chat.md": `[plugins] ready\n~~~json\n${threeRows()}\n~~~\n` }),
    () => ui.drop({ "with-bom.json": `\ufeff${threeRows()}` }),
  ];
  for (const way of ways) {
    await way();
    await expect.poll(ui.statuses).toEqual(THREE_STATUSES);
    await click("Close preview");
    await expect(ui.rows).toHaveCount(0);
  }
  expect(sent).toEqual([]);
});

test("the as-of control starts at the file's time, and moves it and the grace", async ({ open, site }) => {
  const ts = Date.parse("2026-09-21T14:00:00Z");
  const ui = await open.at(site.url(), { timezoneId: "Asia/Kolkata" });
  await ui.drop({ "list.json": JSON.stringify({ ts, sessions: [idleRow("a", "running", 0, { updatedAt: ts - 60_000 })] }) });
  const [time, grace] = [ui.page.getByLabel("As of"), ui.page.getByLabel("Grace")];
  await expect(time).toHaveValue("2026-09-21T19:30");
  await ui.expectStatus("agent:main:a", "running");

  await time.fill("2026-09-21T19:34:01");
  await ui.expectStatus("agent:main:a", "stale");
  await expect(ui.page.getByText("What if")).toBeVisible();
  await retype(grace, 301);
  await ui.expectStatus("agent:main:a", "running");
  await retype(grace, 30);
  await ui.expectStatus("agent:main:a", "stale");
  await ui.page.getByRole("button", { name: "Reset" }).click();
  await ui.expectStatus("agent:main:a", "running");
  await expect(grace).toHaveValue("300");
});

test("an export that is made with the time moved does not reopen as fact", async ({ open, site }) => {
  const ui = await open.at(site.url());
  const dropListing = () => ui.drop({ "list.json": JSON.stringify({ ts: Date.now(), sessions: [idleRow("a", "running", 1)] }) });
  await dropListing();
  await ui.expectStatus("agent:main:a", "running");
  await ui.page.getByLabel("As of").fill("2099-01-01T00:00");
  await ui.expectStatus("agent:main:a", "stale");
  const exports = [await ui.exported("Snapshot (JSON)"), await ui.exported("without names")];

  await dropListing();
  await ui.expectStatus("agent:main:a", "running");
  expect(JSON.parse(await ui.exported("Snapshot (JSON)")).warnings).toEqual([]);
  for (const exported of exports) {
    await ui.button("Close preview").click();
    await ui.drop({ "export.json": exported });
    await expect(ui.notice("warning")).toContainText("for a chosen time");
  }
});

test("two dropped stores that give one key to different sessions say so", async ({ open, site }) => {
  const ui = await open.at(site.url());
  const store = (sessionId) => JSON.stringify({ "agent:main:main": entry("done", 1, { sessionId }) });
  await ui.drop({ "home.json": store("one"), "office.json": store("two") });
  await expect(ui.notice("warning")).toContainText(/different session.*agent:main:main/);
  await ui.expectOutlook("cannot-tell");
});

test("a 100 MB label costs its own row, and 20 MB of numbers are refused", async ({ open, site }) => {
  const ui = await open.at(site.url());
  const pick = (content) => ui.page.locator("input[type=file]").setInputFiles(scratchFile(content));
  await pick([idleRow("huge", "done", 1, { label: "x".repeat(100_000_000) }), idleRow("small", "done", 1)]);
  await expect(ui.notice("warning")).toContainText(/agent:main:huge.*limit of 256 kB/);
  await pick(`[${"1,".repeat(10_000_000)}1]`);
  await expect(ui.doctor).toContainText("limit of 250,000 rows");
  expect(await ui.keys()).toEqual(["small"]);
});

test("several stores open together, and a partial or statusless file says so", async ({ open, site }) => {
  const ui = await open.at(site.url());
  await ui.drop({ "one.json": threeRows(), "two.json": JSON.stringify({ "agent:two:x": entry("killed", 9) }), "empty.json": "{}" });
  await expect.poll(ui.statuses).toEqual([...THREE_STATUSES, "killed"]);
  await ui.drop({ "cli.json": JSON.stringify({ totalCount: 300, hasMore: true, sessions: [{ key: "agent:main:a", ageMs: 1 }] }) });
  await expect(ui.notice("warning")).toHaveText([/Only .1. of .300. sessions/, /no statuses/]);
  await ui.expectOutlook("cannot-tell");
});

test("a file that cannot be read gets its cause, and leaves what was showing", async ({ open }) => {
  const database = agentDatabase(scratch());
  database.close();
  const ui = await open.served([scratchFile(threeRows())]);
  const failures = [
    [{ "zero.json": "" }, /zero\.json.*It is empty/],
    [{ "good.json": "{}", "cut.json": threeRows().slice(0, 60) }, /cut\.json.*line 4 column.*ends too early/],
    [{ "sessions.json.gz": zlib.gzipSync("{}") }, /It is compressed/],
    [{ "both.json": '{"sessions": []}\n'.repeat(2) }, /more than one listing/],
    [{ "package.json": '{"name": "other"}' }, /not a session listing/],
    [{ "openclaw-agent.sqlite": fs.readFileSync(database.file) }, /runvitals export ~\/\.openclaw > runvitals-export\.json/],
  ];
  for (const [files, cause] of failures) {
    await ui.drop(files);
    await expect(ui.doctor).toContainText(cause);
    await expect.poll(ui.statuses).toEqual(THREE_STATUSES);
  }
  const huge = scratchFile("");
  fs.truncateSync(huge, 2 ** 31);
  await ui.page.locator("input[type=file]").setInputFiles(huge);
  await expect(ui.doctor).toContainText(/limit of .256. MB/);
});

for (const mode of MODES) {
  test(`${mode}: an export reopens in the page and the CLI with its evidence and its grace`, async ({ open }) => {
    const now = Date.now();
    const rows = [idleRow("orphan", "running", 2, { label: "=Digest" }), idleRow("blocked", "failed", 0, { endedAt: now })];
    const gateway = await scriptedGateway(rows);
    const ui = await open.gateway(mode, gateway.url, SECRET, { graceSeconds: 60 });
    await ui.expectLink("live");
    const data = { phase: "error", livenessState: "blocked", endedAt: now };
    gateway.emit("agent", { sessionKey: "agent:main:blocked", runId: "r", stream: "lifecycle", data });
    await expect.poll(ui.statuses).toEqual(["stale", "blocked"]);

    const exported = await ui.exported("Snapshot (JSON)");
    expect(exported).not.toContain(SECRET);
    expect((await listJson(["-"], { input: exported })).counts).toEqual({ stale: 1, blocked: 1 });
    expect(await ui.exported("without names")).not.toContain("Digest");
    expect(await ui.exported("Spreadsheet")).toContain(`"agent:main:orphan","'=Digest","main","stale"`);

    await ui.drop({ "export.json": exported });
    await ui.expectLink("saved");
    expect(await ui.statuses()).toEqual(["stale", "blocked"]);
    await ui.page.getByRole("button", { name: "Close preview" }).click();
    await ui.expectLink("live");
    await gateway.close();
  });

  test(`${mode}: with the source gone, the page offers the last snapshot with its age`, async ({ open }) => {
    const gateway = await scriptedGateway([idleRow("orphan", "running", 60)]);
    const ui = await open.gateway(mode, gateway.url, SECRET);
    await waitUntilKeptOffline(ui);
    await expect.poll(() => hasKeptSnapshot(ui)).toBe(true);
    await ui.server?.stop();
    await gateway.close();
    await ui.page.clock.install({ time: Date.now() + 3 * 3_600_000 + 60_000 });
    await ui.page.reload();

    await expect(ui.notice("last-snapshot")).toContainText(/ws:\/\/127\.0\.0\.1.*3 hours ago/);
    await expect(ui.rows).toHaveCount(0);
    await ui.page.getByRole("button", { name: "Open last snapshot" }).click();
    await ui.expectStatus("agent:main:orphan", "stale");
    await expect(ui.notice("age")).toContainText("3 hours ago");

    await ui.page.getByRole("button", { name: "Close preview" }).click();
    await ui.page.getByRole("button", { name: mode === "served" ? "Forget it" : "Sign out" }).click();
    await expect(ui.notice("last-snapshot")).toHaveCount(0);
    await expect.poll(() => hasKeptSnapshot(ui)).toBe(false);
  });
}
