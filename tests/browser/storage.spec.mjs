// The Storage view. tests/node/storage.test.mjs tests the server's side of it.
import { EVERYTHING, OLD_DELETED, OLD_RESET, archive, fill, leaveLeftovers, namesIn, recordArchives, stateWithArchives } from "../support/archives.mjs";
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
  await expect(ui.frees).toHaveText(/Removing .4. files would free .400 bytes/);
  await expect(ui.page.getByText(/database keeps its own copy of .1. of these/)).toBeVisible();
  await expect(ui.button("Remove these files")).toHaveCount(0);

  await ui.page.getByLabel("Reset sessions older than").fill("");
  await expect(ui.frees).toHaveText(/Removing .2. files/);
  await ui.page.getByLabel("Deleted sessions older than").fill("6m");
  await expect(ui.page.getByText("months or minutes")).toBeVisible();
  await expect(ui.frees).toHaveText("");
});

test("a budget is typed as the page prints sizes, and one out of reach removes nothing", async ({ open }) => {
  const ui = await storageOf(open, []);
  const budget = ui.page.getByLabel("Disk budget for each agent");
  await budget.fill("500");
  await expect(ui.page.getByText("Add a unit")).toBeVisible();
  await budget.fill("1,000 bytes");
  await expect(ui.page.getByText(/agent .main., removing archives cannot meet the budget of .1,000 bytes/)).toBeVisible();
  await expect(ui.frees).toHaveText("Nothing would be removed.");
});

test("it lists again on opening, names what fills the disk, and can show every planned file with its agent", async ({ open }) => {
  const ui = await storageOf(open, []);
  await ui.page.getByLabel("Reset sessions older than").fill("30d");
  await expect(ui.frees).not.toBeEmpty();
  await ui.button("Sessions").click();
  const [repairCopy] = leaveLeftovers(ui.work, 9);
  fill(ui.main, Array.from({ length: 310 }, (_, index) => archive(index, "reset", 50)));
  await ui.button("Storage").click();
  await expect(ui.page.locator(".usage").last()).toContainText(/Repair copies 100 bytes.*Temporary files 100 bytes/);
  await ui.page.getByText("Largest files").first().click();
  await expect(ui.page.locator(".largest li").first()).toHaveText(/openclaw-agent\.sqlite.*Database/);

  await expect(ui.page.getByLabel("Reset sessions older than")).toHaveValue("30d");
  await ui.page.getByLabel("Repair copies and temporary files older than").fill("7d");
  await expect(ui.page.getByText(/first .300. of .312./)).toBeVisible();
  await ui.button("Show more").click();
  await expect(ui.page.locator(".planned li")).toHaveCount(312);
  await expect(ui.page.locator(".planned li").nth(310)).toContainText(`work ${repairCopy}`);
  await expect(ui.button("Show more")).toHaveCount(0);
});

test("each state directory has a form of its own, filled from its own config", async ({ open }) => {
  const other = stateWithArchives();
  writeFile(`${other.work}/sessions.json`, {});
  const ui = await storageOf(open, [other.state, "--allow-actions"], { session: { maintenance: { resetArchiveRetention: "10d" } } });
  await expect(ui.frees).toHaveText([/Removing .4. files/, "Nothing would be removed."]);
  await ui.page.getByLabel("Deleted sessions older than").last().fill("30d");
  await expect(ui.frees).toHaveText([/Removing .4. files/, /Removing .2. files/]);
  await ui.button("Remove these files").first().click();
  await ui.button("Remove these files", ui.dialog).click();
  await expect(ui.frees).toHaveText(["Nothing would be removed.", /Removing .2. files/]);
  expect(namesIn(other.main)).toEqual(EVERYTHING);
});

test("applying asks first, and removes only what the preview showed", async ({ open }) => {
  const ui = await storageOf(open, ["--allow-actions"]);
  await expect(ui.frees).toHaveText("Nothing would be removed.");
  await ui.page.getByLabel("Reset sessions older than").fill("10d");
  await expect(ui.page.locator(".planned li")).toHaveText([new RegExp(OLD_RESET), new RegExp(OLD_RESET)]);
  await ui.button("Remove these files").click();
  const latecomer = archive("late", "reset", 50);
  fill(ui.main, [latecomer]);
  expect(namesIn(ui.main)).toContain(OLD_RESET);

  await ui.button("Remove these files", ui.dialog).click();
  await expect(ui.notice("pruned")).toHaveText(/Removed .2. files and freed .200 bytes/);
  expect(namesIn(ui.main)).toEqual([...EVERYTHING.filter((name) => name !== OLD_RESET), latecomer].sort());
  await expect(ui.page.locator(".planned li")).toHaveText([new RegExp(latecomer)]);
});
