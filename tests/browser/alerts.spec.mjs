// What the console says of alerts, and what its marks do to them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { HOOK_SECRET, receiver, watching } from "../support/alert-receivers.mjs";
import { expect, test } from "../support/console.mjs";
import { writeFile } from "../support/paths.mjs";
import { idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { PROGRAM } from "../support/serve.mjs";

const failed = (name) => idleRow(name, "failed", 1, { label: name });

test("a target that keeps failing is shown until it works, and a damaged queue is kept and stops no alert", async ({ open }) => {
  await using gateway = await scriptedGateway([failed("a")]);
  await using hook = await receiver();
  hook.answer = () => [404, "no_service"];
  const { launch, database } = watching(gateway, { alerts: [{ ...hook.target, name: "pager" }] });
  const damaged = "not a database".repeat(1000);
  writeFile(database, damaged);
  const ui = await open.served(...launch, { tab: null });
  await expect(ui.notice("alerts")).toContainText(/not reaching .pager.*refused.*HTTP 404: no_service/);
  await expect(ui.notice("alerts")).not.toContainText(HOOK_SECRET);
  const kept = fs.readdirSync(path.dirname(database)).find((name) => /^alerts\.sqlite\.damaged-\d+$/.test(name));
  await expect(ui.notice("database")).toContainText(kept);
  expect(fs.readFileSync(path.join(path.dirname(database), kept), "utf8")).toBe(damaged);
  await ui.page.screenshot({ path: test.info().outputPath("alerts.png") });

  hook.answer = () => undefined;
  await expect(ui.notice("alerts")).toHaveCount(0);
  expect(hook.titles()).toEqual(["home: a failed"]);
});

test("with no room to write, alerts go on and the console says so", async ({ open }) => {
  await using gateway = await scriptedGateway([failed("a")]);
  await using hook = await receiver();
  const [args, options] = watching(gateway, { alerts: [hook.target] }).launch;
  // A limit of no bytes to a file stands in for a full disk, which only root could mount.
  const limited = ["-c", 'trap "" XFSZ; ulimit -f 0; exec "$@"', "sh", PROGRAM, "serve", "--no-open", "--port", "0", ...args];
  using server = spawn("/bin/sh", limited, options);
  const [link] = await once(readline.createInterface(server.stdout), "line");
  await expect.poll(hook.titles).toEqual(["home: a failed"]);
  gateway.change(idleRow("a", "done", 0));
  await expect.poll(hook.titles).toEqual(["home: a failed", "Resolved: home: a failed"]);
  const ui = await open.at(link);
  await expect(ui.notice("database").first()).toContainText("Watching and alerts go on");
});

test("an acknowledged finding is not alerted, and an alert's link opens its finding", async ({ open }) => {
  await using gateway = await scriptedGateway();
  await using hook = await receiver();
  const ui = await open.served(...watching(gateway, { alerts: [{ ...hook.target, for: "6s" }] }).launch);
  await ui.expectLink("live");
  gateway.change(failed("known"));
  await ui.row("agent:main:known").click();
  await ui.button("Acknowledge", ui.detail).click();
  await ui.expectOutlook("set-aside");
  gateway.change(failed("news"));
  await expect.poll(hook.titles).toEqual(["home: news failed"]);

  const tab = await ui.page.context().newPage();
  await tab.goto(hook.taken[0].json.link);
  await expect(tab.locator("[data-finding=failed]", { hasText: "news" }).first()).toBeInViewport();
});
