// Loopback stand-ins for the services that alerts go to. Each refuses what the real one would, in its way.
import http from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "./net.mjs";
import { scratch, writeFile } from "./paths.mjs";
import { SECRET } from "./scripted-gateway.mjs";

export const HOOK_SECRET = "hook0secret0path";
export const BOT_TOKEN = "123456:bot0secret-token_x";

/** Each gives `[status, body, headers]`. `wait` is the seconds until its rate limit allows another message. */
const SERVICES = {
  webhook: () => [200, ""],
  slack({ json }, wait) {
    if (wait) return [429, "rate_limited", { "retry-after": Math.ceil(wait) }];
    if (!json?.text) return [400, "no_text"];
    // Slack splits a longer text into several messages.
    return json.text.length > 4000 ? [400, "invalid_payload"] : [200, "ok"];
  },
  discord({ json, url }, wait) {
    if (wait) return [429, { message: "You are being rate limited.", retry_after: wait, global: false }, { "retry-after": Math.ceil(wait) }];
    if (!json?.content || json.content.length > 2000) return [400, { message: "Invalid Form Body", code: 50035 }];
    return url.searchParams.get("wait") === "true" ? [200, { id: "1" }] : [204, ""];
  },
  telegram({ json, url }, wait) {
    const refusal = (status, description, more) => [status, { ok: false, error_code: status, description, ...more }];
    if (url.pathname !== `/bot${BOT_TOKEN}/sendMessage`) return refusal(401, "Unauthorized");
    if (wait) return refusal(429, "Too Many Requests", { parameters: { retry_after: Math.ceil(wait) } });
    if (String(json?.chat_id) !== "-100") return refusal(400, "Bad Request: chat not found");
    if (!json.text || json.text.length > 4096) return refusal(400, "Bad Request: message is too long");
    if (json.entities?.some(({ offset, length }) => offset + length > json.text.length)) return refusal(400, "Bad Request: can't parse entities");
    return [200, { ok: true, result: { message_id: 1 } }];
  },
};

/**
 * `requests` has every request and `taken` those that succeeded. While `answer` gives something, that is the reply.
 * A chat service takes one message a second, and none before `limitedUntil`.
 */
export async function receiver(type = "webhook") {
  const self = { requests: [], taken: [], limitedUntil: 0, answer: () => undefined };
  const server = http.createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const { method, headers } = request;
    const got = { at: Date.now(), method, headers, url: new URL(request.url, "http://127.0.0.1"), json: body ? JSON.parse(body) : undefined };
    self.requests.push(got);
    const [status, reply, replyHeaders] = (await self.answer(got)) ?? SERVICES[type](got, Math.max(self.limitedUntil - got.at, 0) / 1000);
    if (status < 300) {
      self.taken.push(got);
      self.limitedUntil = got.at + 1000;
    }
    response.writeHead(status, replyHeaders).end(typeof reply === "object" ? JSON.stringify(reply) : reply);
  });
  const { port, close } = await listen(server);
  const origin = `http://127.0.0.1:${port}`;
  const address = type === "telegram" ? { url: origin, token: BOT_TOKEN, chatId: -100 } : { url: `${origin}/hooks/${HOOK_SECRET}` };
  return Object.assign(self, {
    /** Its entry in the config, with the shortest wait. */
    target: { type, ...address, for: "0s" },
    titles: () => self.taken.map(({ json }) => json.title),
    close,
    [Symbol.asyncDispose]: close,
  });
}

/** The arguments and options for `serve` or `run`, with a data directory that lasts from one launch to the next. */
export function watching(gateway, settings, HOME = scratch()) {
  const sources = gateway && [{ name: "home", url: gateway.url, token: SECRET }];
  const config = writeFile(path.join(scratch(), "config.json5"), { version: 1, sources, ...settings });
  return { launch: [["--config", config], { env: { HOME } }], HOME, database: path.join(HOME, ".local/share/runvitals/alerts.sqlite") };
}

export const metrics = async ({ origin, token }) => (await fetch(`${origin}/metrics`, { headers: { authorization: `Bearer ${token}` } })).text();

export async function until(holds, what = holds) {
  for (const began = Date.now(); !(await holds()); await sleep(25)) {
    if (Date.now() - began > 45_000) throw new Error(`never came true: ${what}`);
  }
}
