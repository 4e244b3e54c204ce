// What watching costs the gateway. Nothing here is timed, so the machine need not be idle.
import { setTimeout as sleep } from "node:timers/promises";
import { CHANGES_A_SECOND, makeChanges } from "../support/pace.mjs";
import { residentBytes } from "../support/process.mjs";
import { bytes, fraction, number, printFigure, sized, times } from "../support/table.mjs";
import { openTab, openTabs, untilLabels, untilLoaded } from "../support/tabs.mjs";
import { administrator, relayTo, served } from "./lab.mjs";
import { wholeListing } from "./listing.mjs";

/** Each is a whole number of the client's polls. */
const CALLS_COUNTED_SECONDS = sized(30, 2);
const CHANGING_SECONDS = sized(45, 3);
/** The client may read a changed row a second time. */
const SECOND_LOOK_MS = 3000;
/** The seed's other sessions are left running. */
const finishedSessions = (size) => size - 5;

const rename = (admin, nth, label) => admin.call("sessions.patch", { key: `agent:main:task-${nth}`, label });

/** Every change is to another session, since that leaves the most rows recent. */
export async function bytesForEachChange(gateway, size) {
  const row = (await wholeListing(gateway)).bytes / size;
  using admin = await administrator(gateway);
  await using relay = await relayTo(gateway);
  await using server = await served(relay.url);
  using tab = await openTab(server, size);
  const count = CHANGING_SECONDS * CHANGES_A_SECOND;
  const labels = Array.from({ length: count }, (_, nth) => `Change ${nth}`);
  let pace;
  const { events, replies } = await relay.during(async () => {
    const began = performance.now();
    await makeChanges(CHANGING_SECONDS, (nth) => rename(admin, nth, labels[nth]));
    pace = Math.round((1000 * count) / (performance.now() - began));
    // A gateway that has fallen behind announces changes long after it has confirmed them.
    await untilLabels(tab, labels);
    await sleep(SECOND_LOOK_MS);
  });
  const figure = { peer: row, format: bytes, compare: times };
  printFigure(`Bytes from the gateway for each change, at ${pace} changes a second, beside one row`, { ours: (events + replies) / count, ...figure, target: "6 kB" });
  printFigure("The part of that in its own events", { ours: events / count, ...figure });
}

async function callsWith(gateway, tabs, size) {
  await using relay = await relayTo(gateway);
  await using server = await served(relay.url);
  await openTabs(server, tabs, size);
  return (await relay.during(() => sleep(1000 * CALLS_COUNTED_SECONDS))).calls;
}

export async function callsForTabs(gateway, size) {
  const [peer, ours] = await Promise.all([1, 20].map((tabs) => callsWith(gateway, tabs, size)));
  printFigure(`Gateway calls in ${CALLS_COUNTED_SECONDS} s with 20 tabs, beside 1 tab`, { ours, peer, format: String, compare: times });
}

export async function oneChange(gateway, size) {
  const figure = { peer: (await wholeListing(gateway)).bytes, format: bytes, compare: fraction };
  using admin = await administrator(gateway);
  await using relay = await relayTo(gateway);
  await using server = await served(relay.url);
  using tab = await openTab(server, size);
  const pushedBefore = tab.bytes;
  const { events, replies } = await relay.during(async () => {
    await rename(admin, finishedSessions(size) - 1, "Renamed");
    await Promise.all([untilLabels(tab, ["Renamed"]), sleep(SECOND_LOOK_MS)]);
  });
  printFigure(`One of ${number(size)} sessions changes: bytes from the gateway, beside a whole listing`, { ours: events + replies, ...figure });
  printFigure("The same, to the page", { ours: tab.bytes - pushedBefore, ...figure });
}

export async function memory(gateway, size) {
  await using server = await served(gateway.url);
  await untilLoaded(server);
  const [ours, peer] = [server.pid, gateway.child.pid].map(residentBytes);
  printFigure(`Memory of \`serve\` at ${number(size)} sessions, beside the gateway's`, { ours, peer, format: bytes, compare: fraction });
}
