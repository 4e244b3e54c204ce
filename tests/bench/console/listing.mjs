// The time until every session is judged, beside the gateway's own time to list them.
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE, coldPage, hasCheckedAll } from "../support/browser.mjs";
import { inTurns, ms, number, printFigure, sized, times } from "../support/table.mjs";
import { connect, served } from "./lab.mjs";

const REPEATS = sized(5, 1);
/** For the machine to finish with what came before. */
const SETTLE_MS = 700;

export const wholeListing = (gateway) => gateway.timedCall("sessions.list", { limit: 1_000_000, includeGlobal: true, includeUnknown: true });

/** The gateway is paused until the page has loaded, so the connection that `serve` has asked for begins then. */
async function behindServe(browser, gateway) {
  using paused = new DisposableStack();
  gateway.child.kill("SIGSTOP");
  paused.defer(() => gateway.child.kill("SIGCONT"));
  await using server = await served(gateway.url);
  await using cold = await coldPage(browser, server.link, hasCheckedAll);
  await cold.page.locator("#console [data-link]").waitFor({ state: "attached", ...PATIENCE });
  await sleep(SETTLE_MS);
  const began = Date.now();
  paused.dispose();
  return (await cold.reached()).wall - began;
}

async function direct(browser, site, gateway) {
  await using cold = await coldPage(browser, site.url(), hasCheckedAll);
  await cold.page.getByLabel("Gateway address").waitFor();
  await sleep(SETTLE_MS);
  const began = await connect(cold.page, gateway);
  return (await cold.reached()).wall - began;
}

export async function listing(browser, site, gateway, size) {
  const kinds = {
    gateway: () => sleep(SETTLE_MS).then(async () => (await wholeListing(gateway)).ms),
    served: () => behindServe(browser, gateway),
    direct: () => direct(browser, site, gateway),
  };
  const of = await inTurns("listing", REPEATS, kinds);
  const figure = { peer: of("gateway"), format: ms, compare: times, target: "1.5× or less" };
  printFigure(`All ${number(size)} judged, from connect, beside the gateway's own time to list them: behind \`serve\``, { ours: of("served"), ...figure });
  printFigure("The same, direct", { ours: of("direct"), ...figure });
}
