// Follows `serve` over its WebSocket, as a page does.
import { on, once } from "node:events";
import zlib from "node:zlib";
import WebSocket from "ws";

/** What an update does to sessions, in all its sources. Each is `{ set: { row, verdict } }` or `{ remove }`. */
export const changesIn = (update) => update.report.sources.flatMap((source) => source.sessions.sessions);

/** Whether the update ends a change, with every source read. */
export const isLive = (update) => !update.isContinued && update.report.sources.every((source) => source.link === "live");

/** The messages of one connection are one raw deflate stream, which is flushed after each. */
function inflater() {
  const chunks = [];
  const stream = zlib.createInflateRaw({ flush: zlib.constants.Z_SYNC_FLUSH });
  const take = () => {
    for (let chunk; (chunk = stream.read()); ) chunks.push(chunk);
  };
  stream.on("readable", take);
  return (data) => new Promise((resolve, reject) => {
    stream.once("error", reject).write(data, (error) => {
      if (error) return reject(error);
      stream.off("error", reject);
      take();
      resolve(Buffer.concat(chunks.splice(0)));
    });
  });
}

/**
 * Signs in. Iterate over the result for the parsed updates, which end when the socket closes. Without `rows` the
 * server sends only the sessions that the overview shows. `signal` ends a wait for an update with an error.
 */
export async function openLive(server, { rows = false, token = server.token, signal } = {}) {
  const socket = new WebSocket(`${server.origin.replace("http", "ws")}/api/live`);
  const messages = on(socket, "message", { close: ["close"], signal });
  const [[{ socket: wire }]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
  socket.on("error", () => {}).send(token);
  if (rows) socket.send("rows");
  const inflate = inflater();

  async function next() {
    const { done, value: [data] = [] } = await messages.next();
    return done ? { done } : { done, value: JSON.parse(await inflate(data)) };
  }

  const close = () => socket.terminate();
  return {
    socket,
    /** All that has come over the wire, with the handshake and the frames' headers. */
    get bytes() {
      return wire.bytesRead;
    },
    [Symbol.asyncIterator]: () => ({ next }),
    /** Reads on to the first update that passes the test, and returns it. */
    async until(test) {
      for await (const update of this) if (test(update)) return update;
      throw new Error("the server closed the socket");
    },
    close,
    [Symbol.dispose]: close,
  };
}

/** Calls the listener with the text of each of a socket's messages, in their order. */
export function onUpdate(socket, listener) {
  const inflate = inflater();
  let turn = Promise.resolve();
  return socket.on("message", (data) => (turn = turn.then(async () => listener(String(await inflate(data))))));
}
