// Tabs, Back and Forward, the keyboard's place, and low screens.
import { BLOCKED, ORPHAN, busyGateway } from "../support/busy-gateway.mjs";
import { expect, test } from "../support/console.mjs";
import { scratchFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";

const expectTab = (ui, tab) => expect(ui.page.locator("[aria-current=page]")).toHaveAttribute("data-tab", tab);
const expectFocusInside = (ui) => expect.poll(() => ui.page.evaluate(() => document.activeElement.id)).toBe("console");

test("Back and Forward step through the tabs and close the details, but not through a search", async ({ open }) => {
  const ui = await open.served([scratchFile([idleRow("orphan", "running", 60)])], {}, { tab: null });
  await expectTab(ui, "overview");
  await ui.show("sessions");
  await expect(ui.page).toHaveURL(/\/\?tab=sessions$/);
  await ui.search.pressSequentially("or");
  await ui.rows.click();
  await expect(ui.detail).toBeVisible();

  await ui.page.goBack();
  await expect(ui.detail).toHaveCount(0);
  await expect(ui.search).toHaveValue("or");
  await ui.page.goBack();
  await expectTab(ui, "overview");
  await ui.page.goForward();
  await expectTab(ui, "sessions");
  await ui.page.goForward();
  await expect(ui.detail).toContainText("agent:main:orphan");
});

test("the focus stays in the console after a menu, Clear, Snooze and Delete", async ({ open }) => {
  await using gateway = await busyGateway();
  const ui = await open.gateway("served", gateway.url, SECRET, { allowActions: true });
  await ui.button("Filter").click();
  await ui.button(/Exclude .subagent/).press("Enter");
  await ui.page.keyboard.press("Escape");
  await expect(ui.button("Filter")).toBeFocused();
  await ui.button("Clear filters").press("Enter");
  await expect(ui.grid).toBeFocused();
  await ui.row(BLOCKED).click();
  await ui.button(/Snooze for .1 hour/).press("Enter");
  await expect(ui.detail).toBeFocused();
  await ui.button("Delete").press("Enter");
  await ui.button("Delete", ui.dialog).press("Enter");
  await expect(ui.dialog).toHaveCount(0);
  await expect(ui.detail).toContainText("not in the list");
  await expectFocusInside(ui);
});

test("`a` takes the ticked rows, else a row that can be seen, and then moves on", async ({ open }) => {
  const names = ["alpha", "beta", "gamma", "delta"];
  const rows = [...names.map((name, nth) => idleRow(name, "running", 60 + nth)), ...Array.from({ length: 80 }, (_, nth) => idleRow(`s${nth}`, "done", 1))];
  const ui = await open.served([scratchFile(rows)]);
  const cursor = ui.page.locator(".row.cursor");
  for (const key of ["j", "a"]) await ui.grid.press(key);
  await expect(ui.page).toHaveTitle("(3) runvitals");
  await expect(cursor).toHaveAttribute("data-key", "agent:main:beta");

  await ui.page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, 3000));
  await expect(cursor).toHaveCount(0);
  await ui.page.keyboard.press("a");
  await ui.page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  for (const name of ["gamma", "delta"]) await ui.row(`agent:main:${name}`).getByRole("checkbox").check();
  await ui.grid.press("a");
  await expect(ui.page).toHaveTitle("(1) runvitals");
  await expect(ui.page.locator(".row.finding")).toHaveAttribute("data-key", "agent:main:beta");
});

test("after Acknowledge the cursor skips what is healthy or set aside, and the details stay", async ({ open }) => {
  const rows = [idleRow("a", "running", 60), idleRow("b", "running", 60), idleRow("c", "done", 1), idleRow("d", "running", 60)];
  const ui = await open.served([scratchFile(rows)]);
  await ui.button("Session").click();
  for (const name of ["b", "a"]) {
    await ui.row(`agent:main:${name}`).click();
    await ui.button("Acknowledge", ui.detail).click();
    await expect(ui.page.locator(".row.cursor")).toHaveAttribute("data-key", "agent:main:d");
    await expect(ui.detail).toContainText(`agent:main:${name}`);
  }
});

test("Enter sends an answer of one's own, and a message that was refused can be sent again", async ({ open }) => {
  await using gateway = await busyGateway();
  const ui = await open.gateway("served", gateway.url, SECRET, { allowActions: true });
  await expect(ui.button("Answer")).toHaveAttribute("aria-disabled", "false");
  await ui.page.getByLabel("Your own answer").fill("22");
  await ui.page.keyboard.press("Enter");
  await expect.poll(() => gateway.callsTo("question.resolve")).toEqual([{ id: "q1", answers: { answers: { q: ["22"] } } }]);

  gateway.refusals["chat.send"] = { code: "INVALID_REQUEST", message: "not now" };
  await ui.row(ORPHAN).click();
  await ui.button("Send a message").click();
  await ui.dialog.getByLabel("Message").fill("go on");
  await ui.button("Send a message", ui.dialog).click();
  await expect(ui.dialog.locator(".ending")).toContainText("not now");
  delete gateway.refusals["chat.send"];
  await ui.button("Send a message", ui.dialog).click();
  await expect(ui.dialog).toHaveCount(0);
  expect(gateway.callsTo("chat.send").map(({ message }) => message)).toEqual(["go on", "go on"]);
});

test("opening the details does not move the row", async ({ open }) => {
  const ui = await open.served(["--demo"], {}, { viewport: { width: 1100, height: 800 } });
  const row = ui.rows.first();
  const { y } = await row.boundingBox();
  await row.click();
  await expect(ui.detail.getByRole("heading", { level: 2 })).toBeVisible();
  await expect.poll(async () => Math.abs((await row.boundingBox()).y - y)).toBeLessThan(2);
});

test("at 667 by 320 the filters scroll away, so that rows can be seen", async ({ open }) => {
  await using gateway = await scriptedGateway(Array.from({ length: 60 }, (_, nth) => idleRow(`s${nth}`, "done", nth + 1)));
  const ui = await open.gateway("served", gateway.url, SECRET, { viewport: { width: 667, height: 320 } });
  await ui.grid.press("End");
  await expect(ui.search).not.toBeInViewport();
  await ui.row("agent:main:s59").click();
  await expect(ui.detail).toContainText("agent:main:s59");
});

test("a filter by source does not carry into a dropped file", async ({ open, site }) => {
  const ui = await open.at(`${site.url()}?source=home&agent=main`);
  await ui.drop({ "sessions.json": JSON.stringify([idleRow("a", "done", 1)]) });
  await expect.poll(ui.keys).toEqual(["a"]);
  await expect(ui.page).toHaveURL(/\?agent=main$/);
});
