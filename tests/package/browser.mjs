// One Chromium for all the tests of a file.
import { after } from "node:test";
import { chromium } from "@playwright/test";
import { inChromium } from "../playwright.config.mjs";

const browser = await chromium.launch(inChromium.launchOptions);
after(() => browser.close());

/** Opens `url`, and gives what `look` finds there. It fails as soon as the page throws. */
export async function visit(url, look) {
  await using page = await browser.newPage();
  const thrown = new Promise((_, reject) => page.on("pageerror", reject));
  return await Promise.race([thrown, page.goto(url).then(() => look(page))]);
}
