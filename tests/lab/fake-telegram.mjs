// Just enough of Telegram's Bot API, on loopback, for the gateway's own Telegram plugin to start a run.
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../support/net.mjs";

const USER = { id: 42, is_bot: false, first_name: "Lab" };
const BOT = { id: 1, is_bot: true, first_name: "Bot", username: "lab_bot" };

const REASONS = { 401: "Unauthorized", 403: "Forbidden: bot was blocked by the user", 500: "Internal Server Error" };

/** While its `failSend` is an HTTP status, sending a message gets that. `failAll` is the same for every method. */
export async function fakeTelegram() {
  const telegram = { failSend: 0, failAll: 0, userId: USER.id };
  const updates = [];
  let lastId = 0;
  const message = (from, text) => ({
    message_id: ++lastId, date: Math.floor(Date.now() / 1000), chat: { id: USER.id, type: "private" }, from, text,
  });
  const results = {
    getMe: () => BOT,
    getUpdates: () => sleep(300).then(() => updates.splice(0)),
    getWebhookInfo: () => ({ url: "" }),
    sendMessage: () => message(BOT, "sent"),
  };
  const server = http.createServer(async (request, response) => {
    const method = request.resume().url.split(/[/?]/)[2];
    const failure = telegram.failAll || (/^(send(?!ChatAction)|editMessage)/.test(method) && telegram.failSend);
    const body = failure
      ? { ok: false, error_code: failure, description: REASONS[failure] }
      : { ok: true, result: (await results[method]?.()) ?? true };
    response.writeHead(failure || 200, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  const say = (text) => updates.push({ message: message(USER, text), update_id: lastId });
  return Object.assign(telegram, await listen(server), { say });
}
