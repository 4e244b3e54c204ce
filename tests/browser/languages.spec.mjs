// Choosing, loading and drawing a language. crates/i18n tests the files themselves.
import fs from "node:fs";
import { ORPHAN, busyGateway } from "../support/busy-gateway.mjs";
import { expect, onTab, test } from "../support/console.mjs";
import { inRepo } from "../support/paths.mjs";
import { SECRET } from "../support/scripted-gateway.mjs";
import { photograph, tour } from "../support/tour.mjs";

const TAGS = fs.readdirSync(inRepo("locales"));
const SIZES = [{ width: 1360, height: 860 }, { width: 375, height: 700 }];
/** The languages whose every view is checked and photographed. The others' table is. */
const TOURED = (process.env.RUNVITALS_TOUR ?? "ar").split(",");

const root = (ui) => ui.page.locator(".console");
const sourceOf = (tag) => fs.readdirSync(inRepo(`locales/${tag}`)).map((name) => fs.readFileSync(inRepo(`locales/${tag}/${name}`), "utf8")).join("\n");
const word = (tag, id) => sourceOf(tag).match(new RegExp(`^${id} = (.*)`, "m"))[1];

/** English with Cyrillic for each letter of its text, so that any Latin left on the page bypassed Fluent. */
function pseudoLocale() {
  const syntax = /^#.*|^[\w-]+ =|\{ \$\w+(?: \}| ->)|\[\w+\]/;
  const cyrillic = (letter) => String.fromCharCode(0x430 + (letter.toLowerCase().charCodeAt(0) - 97));
  return sourceOf("en").replace(new RegExp(`(${syntax.source})|[a-z]`, "gim"), (match, kept) => kept ?? cyrillic(match));
}

/** Runs in the page. Others' words are marked `translate="no"`, or stand between Fluent's isolating marks. */
function latinTexts(console) {
  const texts = [...console.querySelectorAll(":not([translate=no], [translate=no] *, option[lang])")].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
  ]);
  return texts.filter((text) => /[a-z]/i.test(text.replace(/\u2068.*?\u2069|UTC|GMT/g, "")));
}

/** Runs in the page. A long name or reason ends in an ellipsis by design, and its row opens to show it whole. */
function clippedTexts(console) {
  const isCutByDesign = (element) => element.closest(".row :is(.reason, .usage-line, .qualifier, .title bdi, .key, [data-column=model], [data-column=source]), .source code, input, textarea, select");
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true }) && element.clientWidth > 1;
  const isClipped = (element) => {
    const { left, right } = element.getBoundingClientRect();
    const { overflowX, overflowY } = getComputedStyle(element);
    const spills = element.scrollWidth > element.clientWidth + 1 && (overflowX !== "visible" || element.matches("button, [data-column], dt, dd"));
    return left < -1 || right > innerWidth + 1 || spills || (overflowY === "hidden" && element.scrollHeight > element.clientHeight + 2);
  };
  const overflowingRows = [...console.querySelectorAll(".row")].filter((row) => row.scrollHeight > row.clientHeight + 1);
  const elements = [...console.querySelectorAll("*")].filter((element) => isSeen(element) && !isCutByDesign(element) && isClipped(element));
  return [...elements, ...overflowingRows].map((element) => `${element.className}: ${element.textContent.slice(0, 80)}`);
}

test("no text on any view bypasses Fluent", async ({ open, site }) => {
  test.slow();
  const prepare = (page) => page.route("**/ru.ftl", (route) => route.fulfill({ body: pseudoLocale() }));
  await tour({ open, site }, { locale: "ru", prepare, serviceWorkers: "block" }, async (page, view) => {
    expect.soft(await page.locator(".console[lang=ru]").evaluate(latinTexts), view).toEqual([]);
  });
  const inEnglish = await open.served(["--demo"]);
  expect(await root(inEnglish).evaluate(latinTexts)).toContain("Sessions");
});

for (const viewport of SIZES) {
  for (const locale of TOURED) {
    test(`${locale} at ${viewport.width} px: nothing is clipped on any view`, async ({ open, site }) => {
      test.slow();
      await tour({ open, site }, { locale, viewport, reducedMotion: "reduce" }, async (page, view) => {
        await photograph(page, view);
        expect.soft(await page.locator(`.console[lang=${locale}]`).evaluate(clippedTexts), view).toEqual([]);
      });
    });
  }

  test(`at ${viewport.width} px every language draws every badge whole`, async ({ open }) => {
    test.slow();
    const ui = await open.served(["--demo"], {}, { viewport: { ...viewport, height: 3400 } });
    await ui.page.locator("[popovertarget=settings]").click();
    for (const tag of TAGS) {
      await ui.page.locator("#language").selectOption(tag);
      await expect(ui.chip("stale")).toContainText(word(tag, "facet-stale"));
      await expect(root(ui)).toHaveAttribute("dir", ["ar", "fa"].includes(tag) ? "rtl" : "ltr");
      expect.soft(await root(ui).evaluate(clippedTexts), tag).toEqual([]);
    }
  });
}

test("the link comes first, then the saved choice, then the browser, and only one language is fetched", async ({ open }) => {
  const fetched = [];
  const prepare = (page) => page.on("request", (request) => request.url().endsWith(".ftl") && fetched.push(request.url().split("/").at(-1)));
  const ui = await open.served(["--demo"], {}, { locale: "zh-HK", prepare });
  await expect(root(ui)).toHaveAttribute("lang", "zh-TW");
  expect(fetched).toEqual(["zh-TW.ftl"]);

  await ui.page.locator("[popovertarget=settings]").click();
  await ui.page.locator("#language").selectOption("pl");
  for (const [query, tag] of [["", "pl"], ["?lang=PT-pt", "pt-BR"], ["?lang=xx", "pl"], ["?lang=en", "en"]]) {
    await ui.page.goto(onTab(`${ui.server.origin}/${query}`, "sessions"));
    await expect(ui.chip("stale")).toContainText(word(tag, "facet-stale"));
    await expect(ui.page.locator("html")).toHaveAttribute("lang", tag);
  }
});

test("switching loses nothing, the search follows the badges, and keys copy with no marks", async ({ open }) => {
  await using gateway = await busyGateway();
  const ui = await open.gateway("served", gateway.url, SECRET, { allowActions: true, viewport: { width: 1400, height: 1200 } });
  await ui.page.getByLabel("Your own answer").fill("half typed");
  await ui.row(ORPHAN).getByRole("checkbox").check();
  await ui.row(ORPHAN).click();
  await ui.button("Settings").click();
  await ui.page.getByLabel("Language").selectOption("ar");

  await expect(ui.badge(ORPHAN)).toHaveText(word("ar", "facet-stale"));
  await expect(ui.page.locator(".inbox [type=text]")).toHaveValue("half typed");
  await expect(ui.row(ORPHAN)).toHaveAttribute("aria-selected", "true");
  expect((await ui.detail.boundingBox()).x).toBe(0);
  expect(await ui.detail.locator("code").first().evaluate((key) => [key.textContent, key.dir])).toEqual([ORPHAN, "ltr"]);
  expect(gateway.callsTo("connect")).toHaveLength(1);
  await ui.search.fill(word("ar", "facet-blocked"));
  await expect.poll(ui.keys).toEqual(["2"]);
});

test("a language that cannot be had falls back to English, and one that was had is kept", async ({ open, site }) => {
  const notFound = (route) => route.fulfill({ status: 200, body: "<!doctype html><title>Not found</title>" });
  const ui = await open.at(`${site.url()}?lang=de`, { serviceWorkers: "block" });
  await expect(root(ui)).toHaveAttribute("lang", "de");

  await ui.page.route("**/de.ftl", (route) => route.abort());
  await ui.page.route("**/fr.ftl", notFound);
  await ui.page.reload();
  await expect(ui.button(word("de", "connect-submit"))).toBeVisible();
  await ui.page.goto(`${site.url()}?lang=fr`);
  await expect(ui.page.getByText("That language could not be loaded")).toBeVisible();
  await expect(root(ui)).toHaveAttribute("lang", "en");
});

test("times are local until the operator asks for UTC", async ({ open }) => {
  const ui = await open.served(["--demo"], {}, { timezoneId: "Asia/Tokyo" });
  const time = ui.rows.first().locator("[data-column=activity] span");
  await expect(time).toHaveAttribute("title", /GMT\+9/);
  await ui.button("Settings").click();
  await ui.page.getByLabel("Show times in UTC").check();
  await expect(time).toHaveAttribute("title", /UTC/);
});
