// A scripted gateway whose own work does not grow with its size, since it shares the cores with what is measured.
import { randomUUID } from "node:crypto";
import { idleRow, SECRET, scriptedGateway } from "../../support/scripted-gateway.mjs";
import { serve } from "../../support/serve.mjs";

/** The changes go round this many sessions, spread over the listing. */
const CHANGING = 50;
const STATUSES = ["done", "done", "failed", "done", "killed", "done", "timeout"];
/** They are the oldest rows, so that no headline is true before the last page. */
const ORPHANS = 3;
const TWO_DAYS = 2 * 24 * 60;

export async function largeGateway(size) {
  const rows = Array.from({ length: size }, (_, nth) => {
    const status = nth < size - ORPHANS ? STATUSES[nth % STATUSES.length] : "running";
    return idleRow(`task-${(nth * 7919) % size}`, status, TWO_DAYS + nth, { sessionId: randomUUID(), label: `Task ${nth}` });
  });
  const gateway = await scriptedGateway(rows);
  const recent = new Map();
  gateway.methods["sessions.list"] = ({ offset = 0, limit, search, activeMinutes }) => {
    const newest = () => [...recent.values()].sort((a, b) => b.updatedAt - a.updatedAt);
    const matching = search ? [gateway.rows.get(search)] : activeMinutes ? newest() : rows;
    const sessions = matching.slice(offset, offset + limit).map(({ key }) => gateway.rows.get(key));
    return { ts: Date.now(), totalCount: matching.length, sessions };
  };
  let made = 0;
  return Object.assign(gateway, {
    /** Returns the label that the change gave. */
    changeOne() {
      const row = { ...rows[(made % CHANGING) * (size / CHANGING)], updatedAt: Date.now(), label: `Change ${++made}.` };
      recent.set(row.key, row);
      gateway.change(row);
      return row.label;
    },
    listingBytes: () => JSON.stringify(rows).length,
    serve: () => serve([gateway.url], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } }),
  });
}
