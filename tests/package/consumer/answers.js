// What every host asks of the package. It must run in Node.js 20.
import { isTerminal, lifecycleStatus, project } from "runvitals";

function codeOf(attempt) {
  try {
    attempt();
  } catch (error) {
    return error instanceof Error && error.code;
  }
}

export const answers = (listing) => ({
  code: codeOf(() => project("{")),
  counts: project(listing).counts,
  lifecycle: lifecycleStatus({ phase: "end", livenessState: "blocked" }),
  terminal: isTerminal("done"),
});
