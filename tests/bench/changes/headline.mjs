// How long a cold page takes to show its final headline, and how many bytes it has received by then.
import { PATIENCE, coldPage } from "../support/browser.mjs";
import { linkTo } from "../support/link.mjs";
import { bytes, fraction, median, ms, number, printFigure, sized } from "../support/table.mjs";
import { untilLoaded } from "../support/tabs.mjs";
import { largeGateway } from "./large-gateway.mjs";

const PHONE = { bitsASecond: 1_600_000, roundTripMs: 150 };
const REPEATS = sized(3, 1);

/** Runs in the page. */
const showsHeadline = (roots, { outlook, count }) =>
  roots.some((root) => root.querySelector(`[data-outlook="${outlook}"] h2`)?.textContent.replace(/\D/g, "") === count);

/** As the live console has it when all is read. */
async function finalHeadline(browser, server) {
  await using page = await browser.newPage();
  await page.goto(server.link);
  await page.locator("#console .coverage", { hasText: /^All / }).waitFor(PATIENCE);
  const summary = page.locator("#console [data-outlook]");
  const [outlook, text] = [await summary.getAttribute("data-outlook"), await summary.locator("h2").textContent()];
  const count = text.replace(/\D/g, "");
  if (!count) throw new Error(`the headline counts no finding: ${text}`);
  return { outlook, count };
}

async function loadOver(browser, server, headline, speed) {
  const loads = [];
  while (loads.length < REPEATS) {
    await using link = await linkTo(server, speed);
    await using cold = await coldPage(browser, link.url, showsHeadline, { argument: headline });
    const { sinceLoad, wall } = await cold.reached();
    loads.push({ time: sinceLoad, bytes: link.bytesUntil(wall) });
  }
  return { time: median(loads.map((it) => it.time)), bytes: median(loads.map((it) => it.bytes)) };
}

/** The peer is the gateway's listing, which a page that judged for itself would have to fetch. */
export async function trueHeadline(browser, size) {
  await using gateway = await largeGateway(size);
  await using server = await gateway.serve();
  await untilLoaded(server);
  const headline = await finalHeadline(browser, server);
  const inBytes = { peer: gateway.listingBytes(), format: bytes, compare: fraction, target: "60 kB" };

  const fast = await loadOver(browser, server, headline);
  printFigure(`Bytes before a true headline at ${number(size)} sessions, on loopback, beside their listing`, { ours: fast.bytes, ...inBytes });
  const slow = await loadOver(browser, server, headline, PHONE);
  printFigure("The same, at 1.6 Mbit/s and 150 ms", { ours: slow.bytes, ...inBytes });
  const peer = (8000 * inBytes.peer) / PHONE.bitsASecond;
  const target = size === 10_000 ? "1,830 ms" : "";
  printFigure("The time to it there, beside the time to carry that listing", { ours: slow.time, peer, format: ms, compare: fraction, target });
}
