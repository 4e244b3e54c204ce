// A loopback OpenAI-compatible chat endpoint. The newest marker in the user's messages picks its answer:
// [[slow:SECONDS]] streams a word a second, [[http:STATUS]] fails, and with no marker it answers at once.
import http from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../support/net.mjs";

function marker({ messages, tools }) {
  // Requests without tools are side jobs, such as titles.
  const prompts = tools?.length ? JSON.stringify(messages.filter(({ role }) => role === "user")) : "";
  const [, mode, amount] = [...prompts.matchAll(/\[\[(\w+):(\d+)\]\]/g)].at(-1) ?? [];
  return { mode, amount: Number(amount) };
}

async function answer(request, response) {
  const { mode, amount } = marker(request);
  if (mode === "http") {
    response.writeHead(amount, { "content-type": "application/json" });
    return response.end(JSON.stringify({ error: { message: "fake upstream failure" } }));
  }
  response.writeHead(200, { "content-type": "text/event-stream" });
  const send = (delta, finish_reason = null) => {
    const chunk = { id: "fake", object: "chat.completion.chunk", created: 0, model: request.model };
    response.write(`data: ${JSON.stringify({ ...chunk, choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
  };
  send({ role: "assistant" });
  for (let word = 0; mode === "slow" && word < amount && !response.destroyed; word++) {
    send({ content: `word${word} ` });
    await sleep(1000);
  }
  send({ content: "Fake answer." });
  send({}, "stop");
  response.end("data: [DONE]\n\n");
}

export function fakeModel() {
  const server = http.createServer({ requestTimeout: 0 }, async (request, response) => {
    if (request.method !== "POST") return response.end(JSON.stringify({ data: [{ id: "fake-1", object: "model" }] }));
    await answer(await json(request), response);
  });
  return listen(server);
}
