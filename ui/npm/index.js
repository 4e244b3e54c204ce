// The headless entry. Every answer comes from the Rust rules; docs/headless.md is the reference.
import bytes from "./headless/bytes.js";
import * as wasm from "./headless/runvitals_wasm.js";
import { asText, coded, plain, toBytes, toJson } from "./json.js";

/** @import * as Api from "./types/index.js" */

/** A module that has grown past this is started afresh, since wasm memory cannot shrink. */
const MOST_BYTES_KEPT = 64 * 2 ** 20;

let isStarted = false;

/** Starts the module on first use, so that an import neither waits nor throws. */
function rules() {
  if (!isStarted) {
    wasm.initSync({ module: toBytes(bytes) });
    isStarted = true;
  }
  return wasm;
}

/**
 * For a call whose input may be large.
 * @template Answer
 * @param {(module: typeof wasm) => Answer} call
 */
function thenTidy(call) {
  const memory = rules().linearMemory();
  try {
    return call(wasm);
  } finally {
    if (memory.buffer.byteLength > MOST_BYTES_KEPT) wasm.__wbg_reset_state();
  }
}

/** @param {unknown} word */
function asWord(word) {
  if (typeof (word ?? "") !== "string") throw coded("not-a-string", "the input is not a string");
  return /** @type {string} */ (word ?? "");
}

/** @type {typeof Api.project} */
export function project(input, options) {
  if (typeof (options ?? {}) !== "object" || options instanceof Date) throw coded("bad-options", "the options are not an object");
  return JSON.parse(thenTidy(({ project }) => project(new TextEncoder().encode(asText(input)), options)));
}

/** @type {typeof Api.lifecycleStatus} */
export const lifecycleStatus = (data) => rules().lifecycleStatus(plain(data)) ?? null;

/** @type {typeof Api.overlayRuntime} */
export function overlayRuntime(row) {
  const overlay = thenTidy(({ runtimeOverlay }) => runtimeOverlay(toJson(row)));
  if (!overlay) return row;
  const [agentRuntime, modelProvider, model] = overlay;
  return { ...row, agentRuntime, modelProvider, model };
}

/** @type {typeof Api.isAcpKey} */
export const isAcpKey = (key) => rules().isAcpKey(asWord(key));

/** @type {typeof Api.isTerminal} */
export const isTerminal = (status) => rules().isTerminal(asWord(status));

/** @type {typeof Api.isFailure} */
export const isFailure = (status) => rules().isFailure(asWord(status));

/** @type {typeof Api.needsAttention} */
export const needsAttention = (statusOrFlag) => rules().needsAttention(asWord(statusOrFlag));

/** @type {typeof Api.tone} */
export const tone = (statusOrFlag) => /** @type {Api.Tone} */ (rules().tone(asWord(statusOrFlag)));
