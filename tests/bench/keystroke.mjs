// How long a keystroke in the search takes, from its event until the matches are counted, drawn and laid out.
import { scratchFile } from "../support/paths.mjs";
import { idleRow } from "../support/scripted-gateway.mjs";
import { serve } from "../support/serve.mjs";
import { launchBrowser, onSessionsTab, untilTableHas } from "./support/browser.mjs";
import { sized } from "./support/table.mjs";

const SIZES = sized([1000, 100_000], [100, 200]);
/** One matches every row, one a part, one a status, one a single row and one nothing. */
const SEARCHES = ["agent:main", "invoice report", "failed", "task-777 ", "qzx"];
const ROUNDS = sized(5, 1);
const TOPICS = ["Invoice import", "Weekly report", "Invoice report", "Backup check", "Release notes", "Support triage", "Market scan"];

const row = (nth) =>
  idleRow(`task-${nth}`, nth % 8 === 3 ? "failed" : "done", nth, { label: `${TOPICS[nth % TOPICS.length]} ${nth}`, model: `model-${nth % 3}` });

/** Runs in the page. Types each search, and deletes it again, a letter at a time. */
async function typeAll(input, searches) {
  const root = input.getRootNode();
  const times = [];
  for (const search of searches) {
    const starts = [...search].map((_, end) => search.slice(0, end + 1));
    for (const text of [...starts, ...starts.toReversed().slice(1), ""]) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const began = performance.now();
      input.value = text;
      input.dispatchEvent(new Event("input"));
      // The console redraws in microtasks.
      for (let turn = 0; turn < 50; turn++) await null;
      root.querySelector(".rows").getBoundingClientRect();
      times.push(performance.now() - began);
      if (text === "qzx" && root.querySelector("[data-key]")) throw new Error("the time was taken before the table was redrawn");
    }
  }
  return times;
}

async function measure(browser, size) {
  await using server = await serve([scratchFile(Array.from({ length: size }, (_, nth) => row(nth)))]);
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(onSessionsTab(server.link));
  await untilTableHas(page, size);
  const search = page.getByRole("searchbox");
  const indexing = await search.evaluate((input) => {
    const began = performance.now();
    input.focus();
    return performance.now() - began;
  });
  const times = (await search.evaluate(typeAll, Array(ROUNDS).fill(SEARCHES).flat())).sort((a, b) => a - b);
  const rows = await page.getByRole("row").count();
  await page.close();
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return { size, rows, indexing, figures: [times[times.length >> 1], mean, times[Math.floor(times.length * 0.95)]] };
}

const browser = await launchBrowser();
const results = [];
for (const size of SIZES) results.push(await measure(browser, size));
await browser.close();

console.log("| Sessions | Rows in the page | Median keystroke | Mean | 95th percentile | Indexing, on focus |\n|---|---|---|---|---|---|");
for (const { size, rows, indexing, figures } of results) {
  console.log(`| ${size.toLocaleString("en")} | ${rows} | ${[...figures, indexing].map((time) => `${time.toFixed(1)} ms`).join(" | ")} |`);
}
console.log(`| Ratio | | ${results[1].figures.map((time, nth) => `${(time / results[0].figures[nth]).toFixed(1)}×`).join(" | ")} | |`);
