// What `serve` and its page cost as the number of sessions grows, on a scripted gateway. It needs Linux.
// To run only some measures, name them: `node tests/bench/changes.mjs headline memory`.
import { cpuOfOneChange } from "./changes/cpu.mjs";
import { firstLoad, memoryWithTabs } from "./changes/growth.mjs";
import { trueHeadline } from "./changes/headline.mjs";
import { launchBrowser } from "./support/browser.mjs";
import { measure, printHead, sized } from "./support/table.mjs";

const [FEW, SOME, MANY] = sized([1000, 10_000, 100_000], [100, 200, 500]);

await using browser = await launchBrowser();
printHead();
for (const size of [FEW, SOME, MANY]) await measure("headline", () => trueHeadline(browser, size));
await measure("memory", () => memoryWithTabs(MANY));
await measure("cpu", () => cpuOfOneChange(browser, FEW, MANY));
await measure("first-load", () => firstLoad(MANY / 4, 2 * MANY));
