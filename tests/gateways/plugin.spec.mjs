// The packed plugin, installed in a real gateway. The tests follow one story, so they run in order.
import fs from "node:fs";
import { chromium } from "@playwright/test";
import { TOKEN } from "../lab/config.mjs";
import { RealGateway } from "../lab/gateway.mjs";
import { ORPHAN } from "../lab/seed.mjs";
import { inChromium } from "../playwright.config.mjs";
import { expect, test } from "../support/console.mjs";
import { inRepo, scratch, writeFile } from "../support/paths.mjs";
import { listJson, run } from "../support/serve.mjs";

const TARBALL = inRepo(`dist/${fs.readdirSync(inRepo("dist")).find((name) => name.startsWith("runvitals-openclaw-"))}`);
const TELEGRAM = "agent:main:telegram:direct:42";
const TICKET_SECONDS = 15;
const env = { OPENCLAW_GATEWAY_TOKEN: TOKEN };

test.describe.configure({ mode: "serial", timeout: 300_000 });
const eventually = (read) => expect.poll(read, { timeout: 120_000, intervals: [1000] });

let gateway, origin, listed;

const install = () => gateway.cli("plugins install --force --accept-capabilities", TARBALL);
const projection = () => gateway.call("runvitals.sessions.list");
const get = (path, headers) => fetch(`${origin}/plugins/${path}`, { headers });
const signedIn = { authorization: `Bearer ${TOKEN}` };
const gist = ({ findings, sessions, complete }) =>
  ({ complete, findings: findings.map(({ id, kind, cause, causedBy }) => [id, kind, cause, causedBy]), statuses: sessions.map(({ key, status }) => [key, status]).sort() });
/** Each finding's badge, as `runvitals check` prints it, and its title. */
const headings = (text) => [...text.matchAll(/^\[.+?\] {2}[^·\n]+/gm)].map(([line]) => line.trim()).sort();

test.beforeAll(async ({ site }, { project }) => {
  test.setTimeout(400_000);
  gateway = await RealGateway.create(project.metadata.release, site.port, 8);
  origin = `http://127.0.0.1:${gateway.port}`;
  await install();
  gateway.editConfig((config) => {
    config.ui = { prefs: { locale: "de", themeMode: "dark" } };
    config.plugins.entries.runvitals.config = { ticketSeconds: TICKET_SECONDS };
    // With no restrictive profile, the audit warns of every plugin that is installed, even one with no tool.
    config.tools.profile = "coding";
  });
  await gateway.start();

  const job = { name: "Invoice export", schedule: { kind: "every", everyMs: 86_400_000 }, sessionTarget: "isolated", delivery: { mode: "none" } };
  const { id } = await gateway.call("cron.add", { ...job, payload: { kind: "agentTurn", message: "[[http:400]]" } });
  await gateway.call("cron.run", { id, mode: "force" });
  gateway.telegram.say("[[http:400]]");
});

test.afterAll(() => gateway?.close());

// First, since the runs take a while to fail.
test("the security audit has nothing to say about it", async () => {
  // A file that it must object to shows that it reads the plugin's code.
  const bait = writeFile(`${gateway.stateDir}/extensions/bait/index.js`, 'import { spawn } from "node:child_process";\nspawn("true");\n');
  writeFile(bait.replace("index.js", "package.json"), { name: "bait", openclaw: { extensions: ["./index.js"] } });
  const { findings } = JSON.parse((await gateway.cli("security audit --deep --json")).stdout);
  fs.rmSync(bait.replace("index.js", ""), { recursive: true });
  const about = (name) => findings.filter((finding) => JSON.stringify(finding).replaceAll(gateway.dir, "").includes(name));
  expect(about("bait")).not.toEqual([]);
  expect(about("runvitals")).toEqual([]);
});

test("the method and the route say what `runvitals list` says", async () => {
  const found = async () => (await projection()).findings.map(({ kind, subject }) => `${kind} ${subject.type === "job" ? subject.label : subject.id}`);
  await eventually(found).toEqual(expect.arrayContaining([`blocked ${TELEGRAM}`, `stale ${ORPHAN}`, "job-failing Invoice export"]));
  // The program must wait for the audit log to learn what the plugin heard.
  await expect(async () => {
    listed = await listJson([gateway.url], { env });
    expect(gist(await projection())).toEqual(gist(listed));
  }).toPass({ timeout: 120_000 });
  expect(gist(await (await get("runvitals/sessions.list", signedIn)).json())).toEqual(gist(listed));
});

test("the tool and `openclaw runvitals check` say what `runvitals check` says", async () => {
  await gateway.send("agent:main:operator", "What is stuck? [[tool:runvitals_check]]");
  const [ours, theirs] = await Promise.all([run(["check", gateway.url], { env }), gateway.cli("runvitals check").catch((error) => error)]);
  expect(headings(ours.stdout).map((line) => line.split("]")[0])).toEqual(expect.arrayContaining(["[Blocked", "[Stale", "[Job failing"]));
  expect([theirs.code, headings(theirs.stdout)]).toEqual([1, headings(ours.stdout)]);
  await eventually(() => gateway.model.toolAnswer).toBeTruthy();
  expect(headings(gateway.model.toolAnswer)).toEqual(headings(ours.stdout));
});

// eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern
test("the stock UI's tab shows them with third-party cookies blocked, outlasts its ticket, and opens a session", async ({}, info) => {
  const profile = scratch();
  writeFile(`${profile}/Default/Preferences`, { profile: { cookie_controls_mode: 1 } });
  await using context = await chromium.launchPersistentContext(profile, { ...inChromium.launchOptions, viewport: { width: 1400, height: 900 } });
  const page = await context.newPage();
  await page.goto(`${origin}/runvitals#token=${TOKEN}`);
  const tab = page.frameLocator("iframe[title=runvitals]");
  for (const kind of ["blocked", "stale", "job-failing"]) await expect(tab.locator(`[data-finding=${kind}]`).first()).toBeVisible();
  await expect(tab.locator("[data-outlook]")).toContainText(String(listed.findings.filter(({ causedBy }) => !causedBy).length));
  await page.screenshot({ path: info.outputPath("overview.png") });

  await expect(tab.locator(".console")).toHaveAttribute("lang", "de");
  await expect(tab.locator("runvitals-console")).toHaveJSProperty("theme", "dark");
  await expect(tab.locator("[popovertarget=export]")).toHaveCSS("display", "none");
  await tab.locator("[data-tab=jobs]").click();
  await expect(tab.getByRole("table")).toContainText("Invoice export");

  await tab.locator("[data-tab=sessions]").click();
  const ticket = tab.locator("meta[name=ticket]");
  const first = await ticket.getAttribute("content");
  await expect(ticket).not.toHaveAttribute("content", first);
  expect((await get("runvitals-frame/sessions.list", { "x-runvitals-ticket": first })).status).toBe(401);
  for (const { key, status } of listed.sessions) await expect(tab.locator(`[data-key="${key}"] [data-status]`)).toHaveAttribute("data-status", status);
  await page.screenshot({ path: info.outputPath("sessions.png") });

  // Or cookies are not blocked, and this test proves less than it says.
  const withCookie = `${origin}/plugins/runvitals/sessions.list`;
  const answered = page.waitForResponse(withCookie);
  await tab.locator("body").evaluate((_, url) => void fetch(url, { mode: "no-cors", credentials: "include" }).catch(() => {}), withCookie);
  expect((await answered).status()).toBe(401);

  await tab.locator(`[data-key="${TELEGRAM}"]`).click();
  await expect(page).toHaveURL(/\/chat\/.*telegram/);
});

test("without credentials or a ticket no data is served", async () => {
  const wrong = { "x-runvitals-ticket": "made-up", origin: "null" };
  for (const [path, headers] of [["runvitals/"], ["runvitals/sessions.list"], ["runvitals-frame/sessions.list"], ["runvitals-frame/sessions.list", wrong]]) {
    const response = await get(path, headers);
    expect([path, response.status, response.headers.get("access-control-allow-credentials")]).toEqual([path, 401, null]);
  }
  expect((await get("runvitals/sessions.list", { ...signedIn, origin: "null" })).headers.get("access-control-allow-origin")).toBeNull();
});

test("upgrading and removing it leave no socket behind", async () => {
  const [before, ...more] = gateway.socketsToItself();
  expect([typeof before, more]).toEqual(["string", []]);
  await install();
  await eventually(() => gateway.socketsToItself().map((socket) => socket === before)).toEqual([false]);
  await eventually(async () => (await projection()).complete).toBe(true);

  await gateway.cli("plugins uninstall runvitals --force");
  await eventually(() => gateway.socketsToItself()).toEqual([]);
  await expect(projection()).rejects.toThrow(/unknown method/);
});
