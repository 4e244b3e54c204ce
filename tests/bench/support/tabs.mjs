// Tabs with no browser, for loading `serve`.
import { changesIn, isLive, openLive } from "../../support/live.mjs";

const PATIENCE_MS = 180_000;

/** Resolves when every source is read and, if `rows` is given, that many sessions have come. */
export async function openTab(server, rows) {
  const tab = await openLive(server, { rows: rows !== undefined, signal: AbortSignal.timeout(PATIENCE_MS) });
  const keys = new Set();
  await tab.until((update) => {
    for (const { set } of changesIn(update)) if (set) keys.add(set.row.key);
    return isLive(update) && keys.size >= (rows ?? 0);
  });
  return tab;
}

export const openTabs = (server, count, rows) => Promise.all(Array.from({ length: count }, () => openTab(server, rows)));

export const untilLoaded = async (server) => (await openTab(server)).close();

/** Reads on until each of the labels has come. */
export function untilLabels(tab, labels) {
  const awaited = new Set(labels);
  return tab.until((update) => {
    for (const { set } of changesIn(update)) awaited.delete(set?.row.label);
    return awaited.size === 0;
  });
}
