// `serve` on files and state directories, as they change.
import path from "node:path";
import { expect, test } from "../support/console.mjs";
import { freePort } from "../support/net.mjs";
import { scratch, scratchFile, writeFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { agentDatabase, entry } from "../support/state.mjs";

const KEY = "agent:main:a";

test("it follows a database, and a row turns Stale as time passes", async ({ open }) => {
  const dir = scratch();
  const database = agentDatabase(dir, { [KEY]: entry("done", 1) });
  const ui = await open.served([dir, "--grace", "4s"]);
  await ui.expectLink("on-disk");
  await ui.startRecording();
  database.put({ [KEY]: entry("running", 0) });
  await ui.expectStatus(KEY, "stale");
  expect(await ui.drawn(KEY)).toEqual(["done", "running", "stale"]);
  database.close();
});

test("a file that breaks keeps its rows, says so, and recovers", async ({ open }) => {
  const file = scratchFile({ [KEY]: entry("done", 1) });
  const ui = await open.served([file]);
  await ui.expectStatus(KEY, "done");
  writeFile(file, '{"agent:main:a": {');
  await expect(ui.doctor).toContainText(/cannot be read.*cut short/);
  await ui.expectOutlook("cannot-tell");
  await ui.expectStatus(KEY, "done");
  writeFile(file, { [KEY]: entry("failed", 1) });
  await ui.expectStatus(KEY, "failed");
  await expect(ui.doctor).toHaveCount(0);
});

test("with its gateway down it shows the state directory, until the gateway is up", async ({ open }) => {
  const [dir, port] = [scratch(), await freePort()];
  writeFile(path.join(dir, "openclaw.json"), { gateway: { port, auth: { token: SECRET } } });
  agentDatabase(dir, { [KEY]: entry("done", 1) }).close();
  const ui = await open.served([], { env: { OPENCLAW_STATE_DIR: dir } });
  await ui.expectStatus(KEY, "done");
  await expect(ui.notice("age")).toContainText("read from its state directory");
  await expect(ui.doctor).toContainText("Cannot reach the gateway");
  await ui.expectOutlook("cannot-tell");
  expect(ui.server.log()).toContain("read from its state directory");

  const gateway = await scriptedGateway([idleRow("a", "killed", 0)], { port });
  await ui.expectLink("live");
  await ui.expectStatus(KEY, "killed");
  await gateway.close();
});
