// The keyboard, screen readers, both themes and small screens.
import AxeBuilder from "@axe-core/playwright";
import { BLOCKED, ORPHAN, busyGateway } from "../support/busy-gateway.mjs";
import { expect, test } from "../support/console.mjs";
import { SECRET } from "../support/scripted-gateway.mjs";
import { photograph, tour } from "../support/tour.mjs";

const LOOKS = [
  { colorScheme: "light", viewport: { width: 1360, height: 860 } },
  { colorScheme: "dark", viewport: { width: 1360, height: 860 } },
  { colorScheme: "light", viewport: { width: 375, height: 700 } },
];

for (const look of LOOKS) {
  test(`${look.colorScheme} at ${look.viewport.width} px: axe finds nothing on any view`, async ({ open, site }) => {
    test.slow();
    await tour({ open, site }, { ...look, reducedMotion: "reduce" }, async (page, view) => {
      await photograph(page, view);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`), view).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(look.viewport.width);
    });
  });
}

test("an orphan is found, understood and reset with the keyboard alone", async ({ open }) => {
  await using gateway = await busyGateway();
  const ui = await open.gateway("served", gateway.url, SECRET, { allowActions: true });
  const press = async (...keys) => {
    for (const key of keys) await ui.page.keyboard.press(key);
  };
  await ui.expectLink("live");
  await press("?");
  await expect(ui.dialog).toContainText("Keyboard shortcuts");
  await press("Escape");
  await expect(ui.dialog).toHaveCount(0);
  await press("j", "Enter");
  await expect(ui.detail).toContainText(ORPHAN);
  await expect(ui.detail).toBeFocused();
  await press("j", "j");
  await expect(ui.detail).toContainText(BLOCKED);
  await press("Escape");
  await expect(ui.grid).toBeFocused();

  await press("/", "c", "r", "o", "n", ":", "1", "Enter", "Enter");
  await expect(ui.detail).toBeFocused();
  await press("Tab", "Tab", "Tab", "Tab");
  await expect(ui.button("Reset")).toBeFocused();
  await press("Enter");
  await expect(ui.button("Cancel")).toBeFocused();
  await press("Tab", "Enter");
  await ui.expectStatus(ORPHAN, "idle");
  await expect(ui.page.locator(".toast")).toHaveText("Done");
});

test("the chosen theme outlasts a reload", async ({ open }) => {
  const ui = await open.served(["--demo"], {}, { colorScheme: "light" });
  await ui.button("Settings").click();
  await ui.page.getByLabel("Theme").selectOption("Dark");
  await ui.page.reload();
  await expect(ui.page.locator(".console")).toHaveCSS("color-scheme", "dark");
});
