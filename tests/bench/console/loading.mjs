// Cold loads of our page, beside the stock Control UI's.
import { TOKEN } from "../../lab/config.mjs";
import { coldPage, hasCheckedAll, onSessionsTab, shows } from "../support/browser.mjs";
import { bytes, fraction, inTurns, ms, printFigure, sized, sooner } from "../support/table.mjs";
import { untilLoaded } from "../support/tabs.mjs";
import { connect, served } from "./lab.mjs";

const REPEATS = sized(5, 1);
const STOCK_ROW = "table tbody tr a[href*='/chat']";

/** Runs in the page. Clicks the Stale filter at each frame until it is on, and holds when only its rows are left. */
function hasFiltered(roots) {
  const chip = roots.map((root) => root.querySelector("[data-facet=stale]")).find(Boolean);
  if (chip?.ariaPressed === "false") chip.click();
  const badges = [...(chip?.getRootNode().querySelectorAll("[data-key] [data-status]") ?? [])];
  return chip?.ariaPressed === "true" && badges.length > 0 && badges.every((badge) => badge.dataset.status === "stale");
}

/** Runs in the page. */
function codeBytesUntil(time) {
  const [navigation] = performance.getEntriesByType("navigation");
  const isCode = ({ name, responseEnd }) => responseEnd <= time && /\.(m?js|css|wasm)$/.test(new URL(name).pathname);
  return [navigation, ...performance.getEntriesByType("resource").filter(isCode)].reduce((sum, it) => sum + it.transferSize, 0);
}

async function coldLoad(browser, ...where) {
  await using cold = await coldPage(browser, ...where);
  const { sinceLoad } = await cold.reached();
  return { time: sinceLoad, code: await cold.page.evaluate(codeBytesUntil, sinceLoad) };
}

async function signIn(browser, site, gateway) {
  await using cold = await coldPage(browser, site.url(), hasCheckedAll);
  await connect(cold.page, gateway);
  await cold.reached();
  return await cold.page.context().storageState();
}

export async function loading(browser, site, gateway) {
  await using server = await served(gateway.url);
  await untilLoaded(server);
  let storageState;
  const kinds = {
    stock: () => coldLoad(browser, `http://127.0.0.1:${gateway.port}/sessions#token=${TOKEN}`, shows, { argument: STOCK_ROW }),
    finding: () => coldLoad(browser, server.link, shows, { argument: "[data-finding]" }),
    filter: () => coldLoad(browser, onSessionsTab(server.link), hasFiltered),
    row: () => coldLoad(browser, onSessionsTab(server.link), shows, { argument: "[data-key]" }),
    async direct() {
      storageState ??= await signIn(browser, site, gateway);
      return coldLoad(browser, onSessionsTab(site.url()), shows, { argument: "[data-key]", storageState });
    },
  };

  const of = await inTurns("loading", REPEATS, kinds);
  const printTime = (name, kind, target) => printFigure(name, { ours: of(kind, "time"), peer: of("stock", "time"), format: ms, compare: sooner, target });
  printTime("Cold load to the first finding, beside the stock UI's first row", "finding", "8× sooner");
  printTime("Cold load until a click on a filter works, beside the same", "filter", "2× sooner");
  printTime("Cold load to the first row, beside the same", "row");
  printTime("The same, direct", "direct");
  printFigure("Code transferred before the first row", { ours: of("row", "code"), peer: of("stock", "code"), format: bytes, compare: fraction });
}
