// The gateway method.
import { NotAllowed, projectionOf, visibleTo } from "./caller.js";

export const METHOD = "runvitals.sessions.list";

/** @param {import("./host.js").MethodCall} call */
export async function answerMethod({ client, respond }) {
  try {
    respond(true, JSON.parse(await projectionOf(await visibleTo(client))));
  } catch (error) {
    respond(false, undefined, { code: error instanceof NotAllowed ? "INVALID_REQUEST" : "UNAVAILABLE", message: /** @type {Error} */ (error).message });
  }
}
