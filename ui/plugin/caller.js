// What the caller of a method or route may see. The watcher sees every session, and the gateway decides for each person.
import { running } from "./service.js";
import { sessionId } from "./session-id.js";

/** @import { Client } from "./host.js" */

/** The profile of whoever has the shared secret. */
const OWNER = "gateway-owner";
const ADMIN = "operator.admin";
const READERS = ["operator.read", "operator.write", ADMIN];
const PAGE_SIZE = 200;

export class NotAllowed extends Error {}

/**
 * The sessions that the gateway lists for the caller, or `undefined` if it hides none from them.
 * @param {Client | null | undefined} client
 */
export async function visibleTo(client) {
  const scopes = client?.connect.scopes ?? [];
  if (!client || !scopes.some((scope) => READERS.includes(scope))) throw new NotAllowed("missing scope: operator.read");
  const person = client.internal?.operatorRoleActor?.profileId ?? client.authenticatedUserProfile?.profileId ?? client.authenticatedUserId;
  if (scopes.includes(ADMIN) || ((person ?? OWNER) === OWNER && !running().config().gateway?.roles)) return undefined;

  const { dispatchGatewayMethod } = await import("openclaw/plugin-sdk/gateway-method-runtime");
  /** @type {Set<string>} */
  const visible = new Set();
  for (let offset = 0; ; ) {
    const { ok, payload, error } = await dispatchGatewayMethod("sessions.list", { includeGlobal: true, includeUnknown: true, limit: PAGE_SIZE, offset });
    if (!ok) throw new Error(error?.message);
    for (const row of payload.sessions) visible.add(sessionId(row));
    offset += payload.sessions.length;
    if (!payload.hasMore || payload.sessions.length === 0) return visible;
  }
}

/**
 * The projection, as JSON text.
 * @param {Set<string> | undefined} visible
 */
export async function projectionOf(visible) {
  const { thread } = running();
  const whole = await thread.call("projection");
  return visible ? thread.call("narrow", whole, visible) : whole;
}
