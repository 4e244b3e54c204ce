// The console beside the stock Control UI and the gateway itself, on a real OpenClaw 2026.9.6. It needs Linux.
import fs from "node:fs";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import WebSocket, { WebSocketServer } from "ws";
import { TOKEN } from "../lab/config.mjs";
import { RealGateway } from "../lab/gateway.mjs";
import { listen } from "../support/net.mjs";
import { scratch } from "../support/paths.mjs";
import { serve } from "../support/serve.mjs";
import { staticSite } from "../support/site.mjs";

const REPEATS = 5;
const [SMALL, LARGE] = [1013, 10_000];
const OUR_ROW = "[data-key]";
const STOCK_ROW = "table tbody tr a[href*='/chat']";
const CODE = ["document", "script", "stylesheet"];
/** Two of the client's polls. */
const CALLS_COUNTED_FOR_MS = 30_000;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--no-proxy-server", "--disable-quic"] });
const site = await staticSite();
/** One for every launch, so that the device is paired only once. */
const HOME = scratch();
const lines = [];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const [ms, kB, MB] = [[1, "ms"], [1e3, "kB"], [1e6, "MB"]].map(([size, unit]) => (value) => `${Number((value / size).toPrecision(3)).toLocaleString("en")} ${unit}`);
const fraction = (ratio) => `1/${(1 / ratio).toFixed(1)}`;
const times = (ratio) => `${ratio.toFixed(1)}×`;
const report = (measure, ours, peer, format, compare) => lines.push(`| ${measure} | ${format(ours)} | ${format(peer)} | ${compare(ours / peer)} |`);
const served = (url) => serve([url], { env: { HOME, OPENCLAW_GATEWAY_TOKEN: TOKEN } });
const resident = (pid) => 1024 * Number(fs.readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]);
/** The wall time of the first frame that says so. Playwright's own waits poll too seldom to time anything. */
const allChecked = (page) => page.waitForFunction(() => /All .[\d,]+. sessions checked/.test(document.getElementById("console")?.shadowRoot?.querySelector(".coverage")?.textContent) && Date.now()).then((time) => time.jsonValue());

async function withGateway(sessions, measure) {
  const gateway = await RealGateway.create("2026.9.6", site.port, sessions);
  await gateway.start();
  // It goes on warming up after it first answers.
  await sleep(15_000);
  await measure(gateway).finally(() => gateway.close());
}

async function connect(page, gateway) {
  await page.goto(site.url());
  await page.getByLabel("Gateway address").fill(gateway.url);
  await page.getByLabel("Token or password").fill(TOKEN);
  const began = await page.locator(".connect").evaluate((form) => (form.requestSubmit(), Date.now()));
  return (await allChecked(page)) - began;
}

/** Runs in the page. Notes the time of the frame that first holds a row. */
function noteFirstRow(selector) {
  const look = () => {
    const root = document.getElementById("console")?.shadowRoot ?? document;
    if (root.querySelector(selector)) window.firstRowAt = performance.now();
    else requestAnimationFrame(look);
  };
  performance.setResourceTimingBufferSize(10_000);
  look();
}

/** In a new profile, so with an empty cache. */
async function coldLoad(url, selector, storageState) {
  const context = await browser.newContext({ storageState });
  const page = await context.newPage();
  const code = new Set();
  page.on("request", (request) => (CODE.includes(request.resourceType()) || request.url().endsWith(".wasm")) && code.add(request.url()));
  await page.addInitScript(noteFirstRow, selector);
  await page.goto(url, { waitUntil: "commit" });
  const time = await (await page.waitForFunction(() => window.firstRowAt, null, { polling: 200, timeout: 60_000 })).jsonValue();
  const fetched = await page.evaluate(() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((it) => it.toJSON()));
  await context.close();
  const before = fetched.filter(({ entryType, name, responseEnd }) => responseEnd <= time && (entryType === "navigation" || code.has(name)));
  return { time, bytes: before.reduce((sum, { transferSize }) => sum + transferSize, 0) };
}

async function loading(gateway) {
  await using server = await served(gateway.url);
  await server.projection();
  const signedIn = await browser.newContext();
  await connect(await signedIn.newPage(), gateway);
  const storageState = await signedIn.storageState();
  await signedIn.close();

  // In turns, so that a busy spell of the machine slows them all.
  const loads = { stock: [], served: [], direct: [] };
  for (let turn = 0; turn < REPEATS; turn++) {
    loads.stock.push(await coldLoad(`http://127.0.0.1:${gateway.port}/sessions#token=${TOKEN}`, STOCK_ROW));
    loads.served.push(await coldLoad(server.link.replace("#", "?tab=sessions#"), OUR_ROW));
    loads.direct.push(await coldLoad(`${site.url()}?tab=sessions`, OUR_ROW, storageState));
  }
  const of = (name, figure) => median(loads[name].map((load) => load[figure]));
  report("Code transferred before the first row", of("served", "bytes"), of("stock", "bytes"), kB, fraction);
  report("Cold load to the first row, behind `serve`", of("served", "time"), of("stock", "time"), ms, (ratio) => `${times(1 / ratio)} sooner`);
  report("The same, direct", of("direct", "time"), of("stock", "time"), ms, (ratio) => `${times(1 / ratio)} sooner`);
}

/** The gateway is paused until the page has loaded, so the connection that `serve` has asked for begins then. */
async function connectBehindServe(page, gateway) {
  gateway.child.kill("SIGSTOP");
  await using server = await served(gateway.url);
  await page.goto(server.link);
  await sleep(1000);
  const began = Date.now();
  gateway.child.kill("SIGCONT");
  return (await allChecked(page)) - began;
}

async function listing(gateway) {
  const runs = { gateway: [], launched: [], served: [], direct: [] };
  const page = await browser.newPage();
  let whole;
  for (let turn = 0; turn < REPEATS; turn++) {
    await sleep(1000);
    whole = await gateway.timedCall("sessions.list", { limit: 1_000_000, includeGlobal: true, includeUnknown: true });
    runs.gateway.push(whole.ms);

    await sleep(1000);
    const began = Date.now();
    const server = await served(gateway.url);
    await page.goto(server.link, { waitUntil: "commit" });
    runs.launched.push((await allChecked(page)) - began);
    await server.stop();

    await sleep(1000);
    runs.served.push(await connectBehindServe(page, gateway));

    await sleep(1000);
    runs.direct.push(await connect(page, gateway));
    await page.getByRole("button", { name: "Sign out" }).click();
  }
  await page.close();
  report("All 10,000 judged and shown, from connect, behind `serve`", median(runs.served), median(runs.gateway), ms, times);
  report("The same, direct", median(runs.direct), median(runs.gateway), ms, times);
  report("The same, from the launch of `serve`, with a cold load of the page", median(runs.launched), median(runs.gateway), ms, times);
  return whole.bytes;
}

/** Passes frames between `serve` and the gateway, and counts them. */
async function relayTo(gateway) {
  const relay = { calls: 0, bytes: 0 };
  const server = http.createServer();
  new WebSocketServer({ server }).on("connection", (near) => {
    const far = new WebSocket(gateway.url);
    near.on("message", (data) => (relay.calls++, far.send(String(data)))).on("close", () => far.close());
    far.on("message", (data) => ((relay.bytes += data.length), near.send(String(data))));
  });
  const { port, close } = await listen(server);
  return Object.assign(relay, { url: `ws://127.0.0.1:${port}`, [Symbol.asyncDispose]: close });
}

async function watching(gateway, wholeListing) {
  await using relay = await relayTo(gateway);
  await using server = await served(relay.url);
  const context = await browser.newContext();
  let pushed = 0;
  const openTab = async () => {
    const page = await context.newPage();
    page.on("websocket", (socket) => context.pages().length === 1 && socket.on("framereceived", ({ payload }) => (pushed += Buffer.byteLength(payload))));
    await page.goto(server.link);
    await allChecked(page);
    return page;
  };
  const during = async (work) => {
    const before = { ...relay, pushed };
    await work();
    return { calls: relay.calls - before.calls, bytes: relay.bytes - before.bytes, pushed: pushed - before.pushed };
  };
  const page = await openTab();
  await sleep(5000);
  const oneTab = await during(() => sleep(CALLS_COUNTED_FOR_MS));
  report("Memory of `serve`, beside the gateway's", resident(server.pid), resident(gateway.child.pid), MB, fraction);

  for (let tabs = 1; tabs < 20; tabs++) await openTab();
  const twentyTabs = await during(() => sleep(CALLS_COUNTED_FOR_MS));
  report("Gateway calls in 30 s with 20 tabs, beside 1 tab", twentyTabs.calls, oneTab.calls, String, times);

  const change = await during(async () => {
    await gateway.call("sessions.patch", { key: "agent:main:task-9000", label: "Renamed" });
    await page.getByText("Renamed").waitFor();
    // The client reads a changed row a second time.
    await sleep(4000);
  });
  const percent = (ratio) => `${(100 * ratio).toPrecision(2)}%`;
  report("One session changes: from the gateway, beside a whole listing", change.bytes, wholeListing, kB, percent);
  report("The same, to the page", change.pushed, wholeListing, kB, percent);
  await context.close();
}

await withGateway(SMALL, loading);
await withGateway(LARGE, async (gateway) => watching(gateway, await listing(gateway)));
await Promise.all([browser.close(), site.close()]);
console.log(`\n| Measure | runvitals | Peer | Ratio |\n|---|---|---|---|\n${lines.join("\n")}`);
