// Rows cross into Rust as JSON text, and small values as they are.

/**
 * @param {string} code
 * @param {string} message
 * @param {unknown} [cause]
 */
export const coded = (code, message, cause) => Object.assign(new Error(message, { cause }), { code });

/** @param {unknown} value */
export function toJson(value) {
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

/**
 * The value itself, if it has a JSON form.
 * @param {unknown} value
 */
export function plain(value) {
  toJson(value);
  return value;
}

/** @param {unknown} input */
export const asText = (input) => (typeof input === "string" ? input : toJson(input));

/**
 * A wasm module is packed in a script, with one character for each byte.
 * @param {string} text
 */
export function toBytes(text) {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
