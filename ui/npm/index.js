// The headless entry. Every answer comes from the Rust rules; docs/headless.md is the reference.
import bytes from "./headless/bytes.js";
import * as wasm from "./headless/runvitals_wasm.js";

let isStarted = false;

/** Starts the module on first use, so that an import neither waits nor throws. */
function rules() {
  if (!isStarted) {
    const module = new Uint8Array(bytes.length);
    for (let index = 0; index < bytes.length; index++) module[index] = bytes.charCodeAt(index);
    wasm.initSync({ module });
    isStarted = true;
  }
  return wasm;
}

/**
 * @param {string} code
 * @param {string} message
 * @param {unknown} [cause]
 */
const coded = (code, message, cause) => Object.assign(new Error(message, { cause }), { code });

/** @param {unknown} value */
function toJson(value) {
  let json, cause;
  try {
    json = JSON.stringify(value);
  } catch (error) {
    cause = error;
  }
  // A promise, a response, a map or a buffer of bytes would pass for an object with no sessions.
  if (json === undefined || (json === "{}" && Symbol.toStringTag in Object(value))) {
    throw coded("not-json", "the input cannot be written as JSON", cause);
  }
  return json;
}

/** @param {unknown} input */
const asText = (input) => (typeof input === "string" ? input : toJson(input));

/** @param {unknown} word */
function asWord(word) {
  if (typeof (word ?? "") !== "string") throw coded("not-a-string", "the input is not a string");
  return /** @type {string} */ (word ?? "");
}

/**
 * Judges a `sessions.list` result, a session store or an export.
 * @param {unknown} input JSON text, or its parsed value
 * @param {object} [options] `now`, `graceMs`, `externalMs`, `silenceMs` and `live`
 */
export function project(input, options) {
  if (typeof (options ?? {}) !== "object" || options instanceof Date) throw coded("bad-options", "the options are not an object");
  return JSON.parse(rules().project(new TextEncoder().encode(asText(input)), options));
}

/**
 * The status that a lifecycle event leaves in the store, or null if it changes nothing.
 * @param {unknown} data
 * @returns {string | null}
 */
export const lifecycleStatus = (data) => rules().lifecycleStatus(asText(data));

/**
 * A copy of the row with its ACP runtime and model, or the row itself if it has none.
 * @template {object} Row
 * @param {Row} row
 * @returns {Row}
 */
export function overlayRuntime(row) {
  const overlay = rules().runtimeOverlay(toJson(row));
  if (!overlay) return row;
  const [agentRuntime, modelProvider, model] = JSON.parse(overlay);
  return { ...row, agentRuntime, modelProvider, model };
}

/** @param {string | null} [key] */
export const isAcpKey = (key) => rules().isAcpKey(asWord(key));

/** @param {string | null} [status] */
export const isTerminal = (status) => rules().isTerminal(asWord(status));

/** @param {string | null} [status] */
export const isFailure = (status) => rules().isFailure(asWord(status));

/** @param {string | null} [statusOrFlag] */
export const needsAttention = (statusOrFlag) => rules().needsAttention(asWord(statusOrFlag));

/** @param {string | null} [statusOrFlag] */
export const tone = (statusOrFlag) => rules().tone(asWord(statusOrFlag));
