// A real ntfy server on loopback. `cargo xtask test` installs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { until } from "../support/alert-receivers.mjs";
import { freePort } from "../support/net.mjs";
import { inRepo, scratch, writeFile } from "../support/paths.mjs";

export async function realNtfy() {
  const address = `127.0.0.1:${await freePort()}`;
  // Our own polling must not use up its rate limit.
  const config = writeFile(path.join(scratch(), "server.yml"), { "listen-http": address, "visitor-request-limit-exempt-hosts": "127.0.0.1" });
  const child = spawn(process.env.NTFY ?? inRepo("target/tools/ntfy/bin/ntfy"), ["serve", "--config", config], { stdio: "ignore", env: {} });
  await once(child, "spawn");
  await until(() => fetch(`http://${address}/v1/health`).then(({ ok }) => ok, () => false), "ntfy starts");
  return {
    url: (topic) => `http://${address}/${topic}`,
    async messages(topic) {
      const lines = await (await fetch(`http://${address}/${topic}/json?poll=1`)).text();
      return lines.split("\n").filter(Boolean).map((line) => JSON.parse(line));
    },
    [Symbol.dispose]: () => child.kill("SIGKILL"),
  };
}
