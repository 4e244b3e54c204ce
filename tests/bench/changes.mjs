// What one change costs the server and a page at each size, and how the first load grows.
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import WebSocket from "ws";
import { idleRow, SECRET, scriptedGateway } from "../support/scripted-gateway.mjs";
import { serve } from "../support/serve.mjs";

const SIZES = [1000, 100_000];
const LOAD_SIZES = [25_000, 50_000, 100_000, 200_000];
const CHANGES_A_SECOND = 20;
const CHANGES = 400;
/** The changes go round this many sessions, spread over the listing. */
const CHANGING = 50;
const STATUSES = ["done", "done", "failed", "done", "killed", "done", "timeout"];
const TWO_DAYS = 2 * 24 * 60;

/** Its own work does not grow with its size, since it shares the cores with what is measured. */
async function largeGateway(size) {
  const rows = Array.from({ length: size }, (_, nth) =>
    idleRow(`task-${(nth * 7919) % size}`, STATUSES[nth % STATUSES.length], TWO_DAYS + nth, { sessionId: `s${nth}`, label: `Task ${nth}` }));
  const gateway = await scriptedGateway(rows);
  const recent = new Map();
  gateway.methods["sessions.list"] = ({ offset = 0, limit, search, activeMinutes }) => {
    const matching = search ? [gateway.rows.get(search)] : activeMinutes ? [...recent.values()] : rows;
    const sessions = matching.slice(offset, offset + limit).map(({ key }) => gateway.rows.get(key));
    return { ts: Date.now(), totalCount: matching.length, sessions };
  };
  let made = 0;
  /** Returns the label that the change gave. */
  function changeOne() {
    const row = { ...rows[(made % CHANGING) * (size / CHANGING)], updatedAt: Date.now(), label: `Change ${++made}.` };
    recent.set(row.key, row);
    gateway.change(row);
    return row.label;
  }
  return Object.assign(gateway, { changeOne });
}

/** The time that a process has spent on a core, in milliseconds. */
function cpuOf(pid) {
  const ofThread = (id) => Number(fs.readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8").split(" ")[0]);
  return fs.readdirSync(`/proc/${pid}/task`).reduce((sum, id) => sum + ofThread(id), 0) / 1e6;
}

/** Follows the server as a page does. */
async function openTab(server) {
  const socket = new WebSocket(`${server.origin.replace("http", "ws")}/api/live`);
  await once(socket, "open");
  const hears = (...texts) => new Promise((resolve) => {
    socket.on("message", function check(data) {
      if (texts.every((text) => data.includes(text))) resolve(socket.off("message", check));
    });
  });
  const loaded = hears('"link":"live"', '"isContinued":false');
  socket.send(server.token);
  await loaded;
  return { hears, close: () => socket.terminate() };
}

/** `meter` reads a time in milliseconds. `arrival` waits until a label has come. */
async function costOfOne(gateway, meter, arrival) {
  const [before, began] = [await meter(), performance.now()];
  for (let nth = 1; nth < CHANGES; nth++) {
    gateway.changeOne();
    await sleep(began + (nth * 1000) / CHANGES_A_SECOND - performance.now());
  }
  await arrival(gateway.changeOne());
  return ((await meter()) - before) / CHANGES;
}

const watch = (gateway) => serve([gateway.url], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } });

async function costs(size, browser) {
  await using gateway = await largeGateway(size);
  await using server = await watch(gateway);
  const [figures, tabs] = [[], []];
  for (const count of [1, 10]) {
    while (tabs.length < count) tabs.push(await openTab(server));
    figures.push(await costOfOne(gateway, () => cpuOf(server.pid), (label) => Promise.all(tabs.map((tab) => tab.hears(label)))));
  }
  tabs.forEach((tab) => tab.close());

  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(server.link.replace("#", "?tab=sessions#"));
  const shown = (text) => page.getByText(text).first().waitFor({ timeout: 120_000 });
  await shown(size.toLocaleString("en"));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  figures.push(await costOfOne(gateway, busy, shown));
  await page.close();
  return figures;
}

async function firstLoad(size) {
  await using gateway = await largeGateway(size);
  const began = performance.now();
  await using server = await watch(gateway);
  (await openTab(server)).close();
  return { ms: performance.now() - began, cpu: cpuOf(server.pid) };
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const results = [];
for (const size of SIZES) results.push(await costs(size, browser));
await browser.close();

console.log("| Sessions | Server, 1 tab | Server, 10 tabs | The page |\n|---|---|---|---|");
SIZES.forEach((size, nth) => console.log(`| ${size.toLocaleString("en")} | ${results[nth].map((ms) => `${ms.toFixed(2)} ms`).join(" | ")} |`));
console.log(`| Ratio | ${results[1].map((ms, nth) => `${(ms / results[0][nth]).toFixed(1)}×`).join(" | ")} |\n`);

console.log("| Sessions | First load | Server's CPU | For each 1,000 |\n|---|---|---|---|");
for (const size of LOAD_SIZES) {
  const { ms, cpu } = await firstLoad(size);
  console.log(`| ${size.toLocaleString("en")} | ${ms.toFixed(0)} ms | ${cpu.toFixed(0)} ms | ${((1000 * cpu) / size).toFixed(1)} ms |`);
}
