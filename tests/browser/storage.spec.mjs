// The Storage view. tests/node/storage.test.mjs tests the server's side of it.
import { EVERYTHING, OLD_DELETED, OLD_RESET, archive, fill, namesIn, recordArchives, stateWithArchives } from "../support/archives.mjs";
import { expect, test } from "../support/console.mjs";
import { writeFile } from "../support/paths.mjs";

async function storageOf(open, flags, config) {
  const dirs = stateWithArchives(config);
  writeFile(`${dirs.work}/sessions.json`, {});
  recordArchives(dirs.database, { [OLD_DELETED]: 1 });
  const ui = await open.served([dirs.state, ...flags]);
  await ui.button("Storage").click();
  return Object.assign(ui, dirs, { frees: ui.page.locator(".frees") });
}

test("it charts usage and previews the config's thresholds, and offers no removal when read-only", async ({ open }) => {
  const ui = await storageOf(open, [], { session: { maintenance: { resetArchiveRetention: "10d" } } });
  await expect(ui.page.locator(".usage").last()).toContainText(/work.*Archives of deleted sessions 200 bytes/);
  await expect(ui.frees).toHaveText(/Removing .4. archives would free .400 bytes/);
  await expect(ui.page.getByText(/database keeps its own copy of .1. of these/)).toBeVisible();
  await expect(ui.button("Remove these archives")).toHaveCount(0);

  await ui.page.getByLabel("Reset sessions older than").fill("");
  await expect(ui.frees).toHaveText(/Removing .2. archives/);
  await ui.page.getByLabel("Deleted sessions older than").fill("6M");
  await expect(ui.page.getByText("months or minutes")).toBeVisible();
  await expect(ui.frees).toHaveText("");
});

test("applying asks first, and removes only what the preview showed", async ({ open }) => {
  const ui = await storageOf(open, ["--allow-actions"]);
  await expect(ui.frees).toHaveText("Nothing would be removed.");
  await ui.page.getByLabel("Reset sessions older than").fill("10d");
  await expect(ui.page.locator(".planned li")).toHaveText([new RegExp(OLD_RESET), new RegExp(OLD_RESET)]);
  await ui.button("Remove these archives").click();
  const latecomer = archive("late", "reset", 50);
  fill(ui.main, [latecomer]);
  expect(namesIn(ui.main)).toContain(OLD_RESET);

  await ui.button("Remove these archives", ui.dialog).click();
  await expect(ui.notice("pruned")).toHaveText(/Removed .2. archives and freed .200 bytes/);
  expect(namesIn(ui.main)).toEqual([...EVERYTHING.filter((name) => name !== OLD_RESET), latecomer].sort());
  await expect(ui.page.locator(".planned li")).toHaveText([new RegExp(latecomer)]);
});
