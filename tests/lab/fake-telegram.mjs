// Just enough of Telegram's Bot API, on loopback, for the gateway's own Telegram plugin to start a run.
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../support/net.mjs";

const USER = { id: 42, is_bot: false, first_name: "Lab" };
const BOT = { id: 1, is_bot: true, first_name: "Bot", username: "lab_bot" };

export async function fakeTelegram() {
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
    const result = (await results[request.resume().url.split(/[/?]/)[2]]?.()) ?? true;
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ ok: true, result }));
  });
  const say = (text) => updates.push({ message: message(USER, text), update_id: lastId });
  return { ...(await listen(server)), say, userId: USER.id };
}
