// `runvitals check` beside `openclaw status`, each finding the gateway from its state directory.
import { run } from "../../support/serve.mjs";
import { inTurns, ms, printFigure, sized, sooner } from "../support/table.mjs";
import { HOME } from "./lab.mjs";

const REPEATS = sized(3, 1);

const timed = (work) => async () => {
  const began = performance.now();
  await work();
  return performance.now() - began;
};

/** Resets the seed's orphans, so call it after whatever needs a finding. */
export async function checkWhenHealthy(gateway) {
  const { sessions } = await gateway.call("sessions.list", { limit: 1_000_000 });
  for (const { key } of sessions.filter((row) => row.status === "running")) await gateway.call("sessions.reset", { key });

  async function check() {
    const { status, stdout, stderr } = await run(["check"], { env: { HOME, OPENCLAW_STATE_DIR: gateway.stateDir } });
    if (status !== 0) throw new Error(`check exited with ${status}:\n${stdout}${stderr}`);
  }
  const of = await inTurns("check", REPEATS, { ours: timed(check), peer: timed(() => gateway.cli("status")) });
  const figure = { ours: of("ours"), peer: of("peer"), format: ms, compare: sooner, target: "10× sooner" };
  printFigure("`check` on a healthy gateway, beside `openclaw status`", figure);
}
