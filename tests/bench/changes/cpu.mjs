// What one change costs the server and a page.
import { PATIENCE, onSessionsTab, untilTableHas } from "../support/browser.mjs";
import { makeChanges } from "../support/pace.mjs";
import { cpuTime, untilIdle } from "../support/process.mjs";
import { ms, number, printFigure, sized, times } from "../support/table.mjs";
import { openTabs, untilLabels, untilLoaded } from "../support/tabs.mjs";
import { largeGateway } from "./large-gateway.mjs";

/** Two of the client's polls, and as long as the page's slowest timer. */
const PAGE_SECONDS = sized(30, 2);
const TABS_SECONDS = sized(10, 2);

/** Each meter reads a time in milliseconds. `arrival` waits until a label has come. */
async function costsOfOne(gateway, seconds, meters, arrival) {
  const read = () => Promise.all(meters.map((meter) => meter()));
  await arrival(gateway.changeOne());
  const before = await read();
  const labels = await makeChanges(seconds, gateway.changeOne);
  await arrival(labels.at(-1));
  return (await read()).map((time, nth) => (time - before[nth]) / labels.length);
}

async function costs(browser, size) {
  await using gateway = await largeGateway(size);
  await using server = await gateway.serve();
  await untilLoaded(server);
  const ofServer = () => cpuTime(server.pid);

  await using page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(onSessionsTab(server.link));
  await untilTableHas(page, size);
  await untilIdle(server.pid);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const ofPage = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  const shown = (label) => page.getByText(label).first().waitFor(PATIENCE);
  const withPage = await costsOfOne(gateway, PAGE_SECONDS, [ofServer, ofPage], shown);
  await page.close();

  const tabs = await openTabs(server, 10, size);
  const heard = (label) => Promise.all(tabs.map((tab) => untilLabels(tab, [label])));
  return [...withPage, ...(await costsOfOne(gateway, TABS_SECONDS, [ofServer], heard))];
}

export async function cpuOfOneChange(browser, few, many) {
  const [small, large] = [await costs(browser, few), await costs(browser, many)];
  const names = [`CPU for one change at ${number(many)} sessions, beside ${number(few)}: the server`, "The same, the page", "The same, the server with 10 tabs"];
  names.forEach((name, nth) => printFigure(name, { ours: large[nth], peer: small[nth], format: ms, compare: times, target: "2× or less" }));
}
