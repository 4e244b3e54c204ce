// `openclaw runvitals check`. It runs in a process of its own, and asks the gateway's service.
import process from "node:process";
import { METHOD } from "./method.js";

const CANNOT_TELL = 2;

/** @param {{ program: import("./host.js").Command }} context */
export function registerCommand({ program }) {
  program
    .command("runvitals")
    .description("Find what has stopped your agents")
    .command("check")
    .description("Exit with 0 if all is clear, 1 if something needs attention, and 2 if it cannot tell")
    .option("--json", "Print the projection")
    .option("--lang <tag>", "The language, by default the system's")
    .action(async (options) => {
      process.exitCode = await run(options).catch((error) => {
        console.error(error.message);
        return CANNOT_TELL;
      });
    });
}

/** @param {{ json?: boolean, lang?: string }} options */
async function run({ json, lang }) {
  const [{ callGatewayFromCli }, { check }] = await Promise.all([import("openclaw/plugin-sdk/gateway-runtime"), import("./words.js")]);
  const projection = JSON.stringify(await callGatewayFromCli(METHOD, { json: true, timeout: "45000" }, {}, { scopes: ["operator.read"], progress: false }));
  const { text, exitCode } = check(projection, { languages: [lang ?? new Intl.DateTimeFormat().resolvedOptions().locale] });
  await new Promise((resolve) => process.stdout.write(`${json ? projection : text}\n`, resolve));
  return exitCode;
}
