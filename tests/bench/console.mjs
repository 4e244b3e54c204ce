// The console beside the stock Control UI and the gateway itself, on a real OpenClaw 2026.9.6. It needs Linux.
// To run only some measures, name them: `node tests/bench/console.mjs loading check`.
import { RealGateway } from "../lab/gateway.mjs";
import { staticSite } from "../support/site.mjs";
import { checkWhenHealthy } from "./console/check.mjs";
import { whileRunning } from "./console/lab.mjs";
import { listing } from "./console/listing.mjs";
import { loading } from "./console/loading.mjs";
import { bytesForEachChange, callsForTabs, memory, oneChange } from "./console/watching.mjs";
import { launchBrowser } from "./support/browser.mjs";
import { attempt, isChosen, measure, printHead, sized } from "./support/table.mjs";

const [SMALL, LARGE] = sized([1013, 10_000], [100, 200]);
const needsSmall = ["loading", "check", "changes", "tabs"].some(isChosen);
const needsLarge = ["listing", "memory", "one-change"].some(isChosen);

const [browser, site] = await Promise.all([launchBrowser(), staticSite()]);
const create = (size) => attempt(`a gateway with ${size} sessions`, () => RealGateway.create("2026.9.6", site.port, size));
let creatingLarge;
const createLarge = () => (creatingLarge ??= needsLarge && create(LARGE));
printHead();

const small = needsSmall && (await create(SMALL));
if (small) {
  await attempt("the small gateway", () => whileRunning(small, async () => {
    await measure("loading", () => loading(browser, site, small));
    await measure("check", () => checkWhenHealthy(small));
    // Its import takes over a minute, and the next measures count and do not time.
    createLarge();
    await measure("tabs", () => callsForTabs(small, SMALL));
    await measure("changes", () => bytesForEachChange(small, SMALL));
  }));
}

const large = await createLarge();
if (large) {
  await attempt("the large gateway", () => whileRunning(large, async () => {
    await measure("listing", () => listing(browser, site, large, LARGE));
    await measure("memory", () => memory(large, LARGE));
    await measure("one-change", () => oneChange(large, LARGE));
  }));
}
await Promise.all([browser.close(), site.close()]);
// A gateway that could not be made leaves its fake model listening.
process.exit();
