// Readers for what a host writes. Each throws a message that says what it expected.
import { checkFilter, checkMessages } from "../ui/runvitals_ui.js";
import { COLUMNS } from "../ui/words.js";

export const FLAGS = ["compact", "allow-actions"];
/** A timer overflows at 24.8 days. */
const MOST_SECONDS = 24 * 24 * 3600;

/**
 * @param {unknown} holds
 * @param {string} expected
 * @returns {asserts holds}
 */
export function expect(holds, expected) {
  if (!holds) throw new Error(`expected ${expected}`);
}

/** @param {string[]} words */
const oneOf = (words) => (/** @type {string} */ word) => {
  expect(words.includes(word), `one of ${words.join(", ")}, and not "${word}"`);
  return word;
};

/** @param {string} text */
const wordsIn = (text) => text.toLowerCase().split(/[\s,]+/).filter(Boolean);

/**
 * Frameworks write `false` as the text "false", which must not turn anything on.
 * @param {string} text
 * @param {string} name
 */
export function flag(text, name) {
  expect(["", "true", "false", name].includes(text), 'no value, "true" or "false"');
  return text !== "false";
}

/** @param {number} least */
export const secondsFrom = (least) => (/** @type {string} */ text) => {
  expect(Number(text) >= least && Number(text) <= MOST_SECONDS, `seconds, from ${least} to ${MOST_SECONDS}`);
  return Math.round(Number(text) * 1000);
};

/** @param {string} text */
export function number(text) {
  expect(Number.isFinite(Number(text)), "a number");
  return Number(text);
}

/** @param {string} text */
export const language = (text) => Intl.getCanonicalLocales(text.replaceAll("_", "-"))[0];

/** @param {string} text */
export const theme = (text) => (oneOf(["light", "dark", "auto"])(text.toLowerCase()) === "auto" ? undefined : text.toLowerCase());

/** @param {string} text */
export const columns = (text) => wordsIn(text).map(oneOf(COLUMNS));

/** @param {string} text */
export function filter(text) {
  checkFilter(text);
  return text;
}

/** @param {unknown} messages Fluent text, or its patterns by message id */
export function fluent(messages) {
  const text = fluentText(messages);
  checkMessages(text);
  return text;
}

/** @param {unknown} messages */
function fluentText(messages) {
  if (typeof messages === "string") return messages;
  expect(Object.prototype.toString.call(messages) === "[object Object]", "Fluent text or a plain object");
  const message = (/** @type {[string, unknown]} */ [id, pattern]) => {
    expect(/^[a-z][\w-]*$/i.test(id) && typeof pattern === "string", `a message id with a string, at "${id}"`);
    return `${id} = ${pattern.replaceAll("\n", "\n ")}\n`;
  };
  return Object.entries(/** @type {object} */ (messages)).map(message).join("");
}
