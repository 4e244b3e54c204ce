// Chromium, and what the benchmarks look for in a page.
import { chromium } from "@playwright/test";

export const PATIENCE = { timeout: 90_000 };

export const launchBrowser = () => chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--no-proxy-server", "--disable-quic"] });

export const onSessionsTab = (link) => Object.assign(new URL(link), { search: "?tab=sessions" }).href;

/** Runs in the page, before its own scripts. Playwright's waits poll too seldom to time anything. */
function watchFrames(isReached, argument) {
  performance.setResourceTimingBufferSize(10_000);
  const look = () => {
    const roots = ["first-screen", "console"].map((id) => document.getElementById(id)?.shadowRoot).filter(Boolean);
    if (isReached([...roots, document], argument)) window.reached = { sinceLoad: performance.now(), wall: Date.now() };
    else requestAnimationFrame(look);
  };
  look();
}

/**
 * Opens the address in a new profile, so with an empty cache. At each frame `isReached` runs in the page, on the roots
 * that can be seen and `argument`. `reached()` waits for the first frame at which it holds, and gives its times.
 */
export async function coldPage(browser, url, isReached, { argument, storageState } = {}) {
  const context = await browser.newContext({ storageState, viewport: { width: 1360, height: 860 } });
  const page = await context.newPage();
  await page.addInitScript(`(${watchFrames})(${isReached}, ${JSON.stringify(argument)})`);
  await page.goto(url, { waitUntil: "commit" });
  return {
    page,
    reached: async () => (await page.waitForFunction(() => window.reached, null, { polling: 100, ...PATIENCE })).jsonValue(),
    [Symbol.asyncDispose]: () => context.close(),
  };
}

export const shows = (roots, selector) => roots.some((root) => root.querySelector(selector));

export const hasCheckedAll = (roots) => roots.some((root) => /All .?[\d,]+.? sessions checked/.test(root.querySelector(".coverage")?.textContent));

/** Waits until the table has its sessions. They all come at once, and some may be folded into a group. */
export function untilTableHas(page, sessions) {
  const hasMoreThan = (rows) => document.getElementById("console")?.shadowRoot?.querySelector("[aria-rowcount]")?.ariaRowCount > rows;
  return page.waitForFunction(hasMoreThan, sessions / 2, { polling: 100, ...PATIENCE });
}
