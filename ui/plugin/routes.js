// Two routes. The gateway signs callers in to PAGE, which gives the projection, or the tab's page with a ticket in it.
// FRAME is open to the tab's sandboxed frame, which sends no cookie: it gives code, and the sessions for a ticket.
import { asset } from "./assets.js";
import { NotAllowed, projectionOf, visibleTo } from "./caller.js";
import { running } from "./service.js";

/** @import { HttpRequest, HttpResponse } from "./host.js" */
/** @typedef {{ status?: number, type?: string, headers?: Record<string, string>, body?: string | Uint8Array }} Reply */

export const PAGE = "/plugins/runvitals/";
export const FRAME = "/plugins/runvitals-frame/";
const PROJECTION = "sessions.list";
const TICKET = "x-runvitals-ticket";
const CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'self'";

export const answerPage = route(PAGE, {}, async (path) => {
  if (path !== "" && path !== PROJECTION) return { status: 404 };
  const { getPluginRuntimeGatewayRequestScope } = await import("openclaw/plugin-sdk/plugin-runtime");
  const visible = await visibleTo(getPluginRuntimeGatewayRequestScope()?.client);
  if (path === PROJECTION) return { type: "application/json", body: await projectionOf(visible) };
  const { tickets, config } = running();
  return { type: "text/html; charset=utf-8", headers: { "content-security-policy": CSP }, body: page(tickets.issue(visible), config().ui?.prefs?.locale) };
});

const OPEN = { "access-control-allow-origin": "*", "access-control-allow-headers": TICKET, "access-control-max-age": "600" };

export const answerFrame = route(FRAME, OPEN, async (path, { method, headers }) => {
  if (method === "OPTIONS") return { status: 204 };
  if (path === PROJECTION) {
    const { tickets, thread } = running();
    const ticket = tickets.find(String(headers[TICKET]));
    if (!ticket) return { status: 401 };
    // Only a projection can be narrowed, so a person's console has no list of jobs.
    return { type: "application/json", body: await (ticket.visible ? projectionOf(ticket.visible) : thread.call("forConsole")) };
  }
  const found = await asset(path);
  if (!found) return { status: 404 };
  const caching = { "cache-control": "no-cache", etag: found.tag };
  return headers["if-none-match"] === found.tag ? { status: 304, headers: caching } : { type: found.type, headers: caching, body: await found.content() };
});

/**
 * @param {string} ticket
 * @param {string} [language] the one chosen in the Control UI. With none, both follow the browser.
 */
function page(ticket, language = "") {
  return `<!doctype html>
<html${/^[\w-]+$/.test(language) ? ` lang="${language}"` : ""}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="ticket" content="${ticket}">
<title>runvitals</title>
<link rel="stylesheet" href="../runvitals-frame/frame/tab.css">
<script type="module" src="../runvitals-frame/frame/tab.js"></script>
`;
}

/**
 * @param {string} prefix
 * @param {Record<string, string>} always the headers of every reply
 * @param {(path: string, request: HttpRequest) => Promise<Reply>} answer
 * @returns {(request: HttpRequest, response: HttpResponse) => Promise<true>}
 */
function route(prefix, always, answer) {
  /** @type {(request: HttpRequest) => Promise<Reply>} */
  const reply = async (request) => {
    const [path] = request.url.split("?");
    if (!["GET", "HEAD", "OPTIONS"].includes(request.method)) return { status: 405, headers: { allow: "GET, HEAD" } };
    return path.startsWith(prefix) ? answer(path.slice(prefix.length), request) : { status: 404 };
  };
  /** @type {(error: Error) => Reply} */
  const failure = (error) => ({ status: error instanceof NotAllowed ? 403 : 503, body: error.message });
  return async (request, response) => {
    const { status = 200, type = "text/plain; charset=utf-8", headers, body } = await reply(request).catch(failure);
    response.writeHead(status, { "content-type": type, "cache-control": "no-store", "x-content-type-options": "nosniff", ...always, ...headers });
    response.end(body);
    return true;
  };
}
