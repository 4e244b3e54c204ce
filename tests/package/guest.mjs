// A plain page with the installed package, for tests of the elements.
import fs from "node:fs";
import { after, test } from "node:test";
import { expect as base } from "@playwright/test";
import { inRepo } from "../support/paths.mjs";
import { visit } from "./browser.mjs";
import { copyOf, install, staticHost } from "./host.mjs";

export const expect = base.configure({ timeout: 15_000 });
export const LISTING = JSON.parse(fs.readFileSync(inRepo("examples/data/sessions.json"), "utf8"));

const host = await staticHost(install(copyOf("tests/package/guest")), "ws://127.0.0.1:*");
after(host.close);

export const inHost = (name, look, { isDefined = true } = {}) =>
  test(name, (t) =>
    visit(host.url, async (page) => {
      if (isDefined) await page.evaluate(() => window.define());
      await look(page, t);
    }),
  );

export const add = (page, properties, kind) => page.evaluateHandle(([properties, kind]) => window.add(properties, kind), [properties, kind]);
export const set = (element, properties) => element.evaluate((element, properties) => void Object.assign(element, properties), properties);
export const heard = (page, name) => page.evaluate((name) => window.heard[name], name);
export const expectCodes = (page, codes) => expect.poll(async () => (await heard(page, "error")).map(({ code }) => code)).toEqual(codes);
export const expectRows = (page, count) => expect(page.locator("[data-key]")).toHaveCount(count);
