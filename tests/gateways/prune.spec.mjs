// Pruning under a running gateway.
import fs from "node:fs";
import path from "node:path";
import { pruneJson } from "../support/archives.mjs";
import { expect, test } from "./fixtures.mjs";

test("after pruning, the gateway still lists its sessions and serves their history", async ({ gateway }) => {
  const [kept, deleted] = ["agent:main:kept-by-prune", "agent:main:deleted-before-prune"];
  for (const key of [kept, deleted]) await gateway.complete(key, `Remember ${key}`);
  const { sessionId } = await gateway.row(deleted);
  await gateway.call("sessions.delete", { key: deleted, deleteTranscript: true });
  const dir = path.join(gateway.stateDir, "agents/main/sessions");
  const archives = () => fs.readdirSync(dir).filter((name) => name.startsWith(`${sessionId}.jsonl.deleted.`));
  const keys = async () => (await gateway.call("sessions.list", { limit: 1000 })).sessions.map(({ key }) => key).sort();
  const [before, [name]] = [await keys(), archives()];

  // The harshest thresholds there are.
  const { status, stderr, files } = await pruneJson([gateway.stateDir, "--deleted", "0", "--reset", "0", "--leftovers", "0", "--apply"]);
  expect(status, stderr).toBe(0);
  expect(files.find((file) => file.name === name)).toMatchObject({ reason: "deleted", inDatabase: gateway.hasSqlite });
  expect(archives()).toEqual([]);

  expect(before).toContain(kept);
  expect(await keys()).toEqual(before);
  const history = JSON.stringify(await gateway.call("chat.history", { sessionKey: kept }));
  expect(history).toContain(`Remember ${kept}`);
  expect(history).toContain("Fake answer.");
});
