// Reads a console's `src`, one request at a time.
import { messageOf } from "./guest.js";

/**
 * @typedef {object} Terms
 * @property {number} refreshMs
 * @property {number} timeoutMs
 * @property {HeadersInit} [headers]
 * @property {typeof fetch} [fetch]
 */

/**
 * @param {string} src
 * @param {Terms} terms
 * @param {AbortSignal} signal
 */
async function download(src, { headers, fetch }, signal) {
  const response = await (fetch ?? globalThis.fetch)(src, { headers: headers ?? {}, signal, cache: "no-cache" });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

/**
 * @param {string} src
 * @param {() => Terms} terms asked before each request, so that new headers need no restart
 * @param {(result: { json: string } | { failure: string }) => void} deliver
 * @returns {() => void} stops it
 */
export function poll(src, terms, deliver) {
  let [request, timer, isStopped] = [new AbortController(), 0, false];

  async function turn() {
    const present = terms();
    const { signal } = (request = new AbortController());
    timer = setTimeout(() => request.abort(new Error(`no answer in ${present.timeoutMs / 1000} s`)), present.timeoutMs);
    // The host's own fetch may ignore the signal.
    const aborted = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const result = await Promise.race([download(src, present, signal), aborted]).then(
      (json) => ({ json }),
      (error) => ({ failure: messageOf(error) }),
    );
    if (isStopped) return;
    clearTimeout(timer);
    timer = setTimeout(turn, present.refreshMs);
    deliver(result);
  }

  turn();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    request.abort();
  };
}
