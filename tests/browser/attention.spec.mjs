// The tab's title, setting findings aside, and notifications.
import { expect, test } from "../support/console.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";

const KEY = "agent:main:broken";
const blocked = (startedAt) => idleRow("broken", "blocked", 1, { startedAt });

test("an acknowledged finding leaves the count but is not all clear, and a new run raises it again", async ({ open }) => {
  await using gateway = await scriptedGateway([blocked(1)]);
  const ui = await open.gateway("served", gateway.url, SECRET);
  await expect(ui.page).toHaveTitle("(1) runvitals");
  const otherTab = await ui.page.context().newPage();
  await otherTab.goto(ui.server.link);
  await ui.row(KEY).click();
  await ui.button("Acknowledge").click();
  await expect(otherTab).toHaveTitle("runvitals");
  await ui.page.reload();
  await ui.expectOutlook("set-aside");

  gateway.change(blocked(2));
  await expect(ui.page).toHaveTitle("(1) runvitals");
  gateway.change(idleRow("broken", "done", 0));
  await ui.expectOutlook("all-clear");
  await gateway.close();
  await expect(ui.page).toHaveTitle("(?) runvitals");
});

test("a snooze ends by itself", async ({ open }) => {
  await using gateway = await scriptedGateway([blocked(1)]);
  const ui = await open.gateway("served", gateway.url, SECRET, { prepare: (page) => page.clock.install() });
  await ui.row(KEY).click();
  await ui.button(/Snooze for .1 hour/).click();
  await ui.expectOutlook("set-aside");
  await ui.page.clock.fastForward("01:00:10");
  await ui.expectOutlook("attention");
});

test("with storage full, a finding can still be set aside", async ({ open }) => {
  await using gateway = await scriptedGateway([blocked(1)]);
  const refuseWrites = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError"));
  };
  const ui = await open.gateway("served", gateway.url, SECRET, { prepare: (page) => page.addInitScript(refuseWrites) });
  await ui.row(KEY).click();
  await ui.button("Acknowledge").click();
  gateway.change(idleRow("other", "done", 0));
  await expect(ui.rows).toHaveCount(2);
  await ui.expectOutlook("set-aside");
});

test("notifications are opt-in, and come once for each finding", async ({ open }) => {
  await using gateway = await scriptedGateway([blocked(1)]);
  const shown = [];
  const prepare = async (page) => {
    await page.exposeFunction("notified", (title) => shown.push(title.replace(/[\u2068\u2069]/g, "")));
    await page.addInitScript(() => {
      window.Notification = class {
        static permission = "granted";
        static requestPermission = async () => "granted";
        constructor(title) {
          window.notified(title);
        }
      };
    });
  };
  const ui = await open.gateway("served", gateway.url, SECRET, { prepare });
  await ui.expectOutlook("attention");
  await ui.button("Settings").click();
  expect(shown).toEqual([]);
  await ui.page.getByLabel("Notify me").click();
  await expect.poll(() => shown).toEqual([`Blocked: ${KEY}`]);

  await ui.page.reload();
  await ui.expectOutlook("attention");
  gateway.change(idleRow("orphan", "running", 60, { label: "Digest" }));
  await expect.poll(() => shown).toEqual([`Blocked: ${KEY}`, "Stale: Digest"]);

  const refused = (name) => idleRow(name, "failed", 0, { lastRunError: "HTTP 401: invalid api key", modelProvider: "acme" });
  for (const name of ["a", "b"]) gateway.change(refused(name));
  await expect(ui.rows).toHaveCount(4);
  await expect.poll(() => shown.slice(2)).toEqual(["Provider failing: acme"]);
});

// Later releases must keep opening this.
test("preferences in format 1 are used", async ({ open }) => {
  const stored = '{"version":1,"language":"de","theme":"dark","utc":true,"notify":false}';
  const prepare = (page) => page.addInitScript((stored) => (localStorage["runvitals.preferences"] = stored), stored);
  const ui = await open.served(["--demo"], {}, { prepare, timezoneId: "Asia/Tokyo" });
  await expect(ui.page.locator(".console[lang=de][data-theme=dark]")).toBeVisible();
  await expect(ui.rows.first().locator("[data-column=activity] span")).toHaveAttribute("title", /UTC/);
});
