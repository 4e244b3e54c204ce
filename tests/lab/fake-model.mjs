// A loopback OpenAI-compatible chat endpoint. The newest marker in the user's messages picks its answer:
// [[slow:SECONDS]] streams a word a second, [[http:STATUS]] fails, [[exec]] runs a command, [[ask]] asks a question,
// [[send:KEY|slow:SECONDS]] has the session KEY run a slow turn, [[spawn:slow:SECONDS]] has a sub-agent run one,
// [[sleep:SECONDS]] runs a command that takes so long, [[loop]] reads one file for ever, [[hang]] never answers,
// [[tool:NAME]] calls a tool with no arguments,
// [[empty]] answers with nothing, [[flaky]] fails every other request, and with no marker it answers at once.
import http from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../support/net.mjs";

const QUESTION = { id: "colour", header: "Colour", question: "Which colour?", options: [{ label: "Red" }, { label: "Blue" }] };
const TOOL_CALLS = {
  exec: () => ["exec", { command: "echo hello-from-lab" }],
  ask: () => ["ask_user", { questions: [QUESTION] }],
  sleep: (seconds) => ["exec", { command: `sleep ${seconds}`, yieldMs: 120_000 }],
  tool: (name) => [name, {}],
  loop: () => ["read", { path: "status.txt" }],
  spawn: (mode) => ["sessions_spawn", { task: `child task [[${mode}]]` }],
  send: (argument) => {
    const [sessionKey, mode] = argument.split("|");
    return ["sessions_send", { sessionKey, message: `relayed [[${mode}]]`, timeoutSeconds: 0 }];
  },
};

function marker({ messages, tools }) {
  // Requests without tools are side jobs, such as titles.
  const prompts = tools?.length ? JSON.stringify(messages.filter(({ role }) => role === "user")) : "";
  const [, mode, argument] = [...prompts.matchAll(/\[\[(\w+):?([^\]]*)\]\]/g)].at(-1) ?? [];
  return { mode, argument };
}

async function answer(request, response, model) {
  const { mode, argument } = marker(request);
  model.toolAnswer = request.messages.findLast(({ role }) => role === "tool")?.content ?? model.toolAnswer;
  const amount = Number(argument);
  const isFlaking = mode === "flaky" && model.flakyRequests++ % 2 === 0;
  const failure = model.failAll || (mode === "http" && amount) || (isFlaking && 500);
  if (failure) {
    response.writeHead(failure, { "content-type": "application/json" });
    return response.end(JSON.stringify({ error: { message: "fake upstream failure" } }));
  }
  if (mode === "hang") return;
  if (mode === "loop") await sleep(1000);
  response.writeHead(200, { "content-type": "text/event-stream" });
  const send = (delta, finish_reason = null) => {
    const chunk = { id: "fake", object: "chat.completion.chunk", created: 0, model: request.model };
    response.write(`data: ${JSON.stringify({ ...chunk, choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
  };
  send({ role: "assistant" });
  if (TOOL_CALLS[mode] && (mode === "loop" || !request.messages.some(({ role }) => role === "tool"))) {
    const [name, input] = TOOL_CALLS[mode](argument);
    send({ tool_calls: [{ index: 0, id: `call_${Date.now()}`, type: "function", function: { name, arguments: JSON.stringify(input) } }] });
    send({}, "tool_calls");
    return response.end("data: [DONE]\n\n");
  }
  for (let word = 0; mode === "slow" && word < amount && !response.destroyed; word++) {
    send({ content: `word${word} ` });
    await sleep(1000);
  }
  if (mode !== "empty") send({ content: "Fake answer." });
  send({}, "stop");
  response.end("data: [DONE]\n\n");
}

/** While its `failAll` is an HTTP status, every request gets that. `toolAnswer` is the last that a tool told it. */
export async function fakeModel() {
  const model = { failAll: 0, flakyRequests: 0 };
  const server = http.createServer({ requestTimeout: 0 }, async (request, response) => {
    if (request.method !== "POST") return response.end(JSON.stringify({ data: [{ id: "fake-1", object: "model" }] }));
    await answer(await json(request), response, model);
  });
  return Object.assign(model, await listen(server));
}
