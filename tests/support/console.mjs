// The console as a test sees it, and the Playwright fixtures that open one.
import fs from "node:fs";
import { expect, test as base } from "@playwright/test";
import { serve } from "./serve.mjs";
import { staticSite } from "./site.mjs";

export { expect };
export const MODES = ["served", "direct"];

/** In Firefox, `fill` adds to what a number field already holds. */
export const retype = (field, number) => field.clear().then(() => field.fill(String(number)));

export function onTab(address, tab) {
  const url = new URL(address);
  if (!url.searchParams.has("tab")) url.searchParams.set("tab", tab);
  return url.href;
}

class Console {
  constructor(page, name) {
    this.page = page;
    this.name = name;
    this.rows = page.locator("[data-key]");
    this.findings = page.locator("[data-finding]");
    this.doctor = page.locator("[data-notice=doctor]");
    this.detail = page.locator(".detail");
    this.dialog = page.getByRole("dialog");
    this.grid = page.getByRole("grid");
    this.search = page.getByRole("searchbox");
  }

  row = (key) => this.page.locator(`[data-key="${key}"]`);
  badge = (key) => this.row(key).locator("[data-status]");
  chip = (facet) => this.page.locator(`[data-facet=${facet}]`);
  button = (name, within = this.page) => within.getByRole("button", { name, exact: true });
  finding = (kind) => this.page.locator(`[data-finding=${kind}]`);
  show = (tab) => this.page.locator(`[data-tab=${tab}]`).click();
  notice = (kind) => this.page.locator(`[data-notice=${kind}]`);

  expectStatus = (key, status) => expect(this.badge(key), `${this.name}: ${key}`).toHaveAttribute("data-status", status);
  expectLink = (state) => expect(this.page.locator("[data-link]"), this.name).toHaveAttribute("data-link", state);
  expectOutlook = (outlook) => expect(this.page.locator("[data-outlook]"), this.name).toHaveAttribute("data-outlook", outlook);

  async connect(url, secret, graceSeconds, allowActions = false) {
    await this.page.getByLabel("Allow actions").setChecked(allowActions);
    await this.page.getByLabel("Gateway address").fill(url);
    await this.page.getByLabel("Token or password").fill(secret);
    if (graceSeconds) await retype(this.page.getByLabel("Grace"), graceSeconds);
    await this.page.getByRole("button", { name: "Connect", exact: true }).click();
  }

  /** Another tab of the same browser, at the same address. */
  async newTab(prepare) {
    const page = await this.page.context().newPage();
    await prepare?.(page);
    await page.goto(this.page.url());
    return new Console(page, `${this.name}, another tab`);
  }

  /** Drops files on the page. Each is a name and its text or bytes. */
  async drop(files) {
    const parts = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
    const dataTransfer = await this.page.evaluateHandle((parts) => {
      const data = new DataTransfer();
      for (const [name, bytes] of parts) data.items.add(new File([new Uint8Array(bytes)], name));
      return data;
    }, parts);
    await this.page.locator("main").dispatchEvent("drop", { dataTransfer });
  }

  /** The text of the file that an item of the Export menu saves. */
  async exported(item) {
    await this.button("Export").click();
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.getByRole("button", { name: item }).click()]);
    return fs.readFileSync(await download.path(), "utf8");
  }

  keys = () => this.rows.evaluateAll((rows) => rows.map((row) => row.dataset.key.replace("agent:main:", "")));

  /** Opens a session's details, chooses an action and confirms it. */
  async act(key, action) {
    await this.row(key).click();
    await this.button(action, this.detail).click();
    await this.button(action, this.dialog).click();
  }

  statuses = () => this.page.locator("[data-status]").evaluateAll((badges) => badges.map((badge) => badge.dataset.status));

  /** Notes every status that is ever drawn, so that a test can rule out even a flash. A reload would lose the notes. */
  async startRecording() {
    await this.page.evaluate(() => {
      const root = document.getElementById("console").shadowRoot;
      window.drawn = {};
      const note = () => {
        for (const badge of root.querySelectorAll("[data-key] [data-status]")) {
          const seen = (window.drawn[badge.closest("[data-key]").dataset.key] ??= []);
          if (seen.at(-1) !== badge.dataset.status) seen.push(badge.dataset.status);
        }
      };
      note();
      new MutationObserver(note).observe(root, { subtree: true, childList: true, attributes: true });
    });
  }

  drawn = (key) => this.page.evaluate((key) => window.drawn[key], key);
}

/** The browser itself logs each socket or request that fails, also when the page handles that or is being left. */
const FAILED_CONNECTION = [
  /^(WebSocket |Firefox can’t establish|The connection to ws)/,
  /^Failed to load resource/,
  // Chromium, of the service worker's own script.
  /^An unknown error occurred when fetching the script/,
  // Firefox, of a download that is dropped on its way through the service worker.
  /^Failed to load ‘.+’\. A ServiceWorker intercepted the request and encountered an unexpected error/,
];
/** The hash of `body {}`, which Playwright adds for a screenshot in Firefox, and our CSP refuses. */
const SCREENSHOT_STYLE = "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=";
const isOurFault = (error) => !FAILED_CONNECTION.some((line) => line.test(error)) && !error.includes(SCREENSHOT_STYLE);

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern
    async ({}, use) => {
      const site = await staticSite();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],

  /** Opens consoles, closes them after the test, and fails it on a panic or a CSP violation in any of them. */
  open: async ({ browser, site }, use) => {
    const opened = [];
    const errors = [];
    /** `tab` is added to an address that names none. With `null`, the page opens where it would for a user. */
    async function at(url, { name = url, prepare, tab = "sessions", ...options } = {}) {
      const context = await browser.newContext({ ignoreHTTPSErrors: true, ...options });
      opened.push(() => context.close());
      const page = await context.newPage();
      // Firefox runs our init scripts in the blank first page too, where there is no storage.
      page.on("pageerror", (error) => page.url() !== "about:blank" && errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await prepare?.(page);
      await page.goto(tab ? onTab(url, tab) : url);
      await page.locator("#console header").waitFor();
      return new Console(page, name);
    }
    async function served(args, serveOptions, options) {
      const server = await serve(args, serveOptions);
      opened.push(server.stop);
      return Object.assign(await at(server.link, { name: "served", ...options }), { server });
    }
    async function gateway(mode, url, secret, { graceSeconds, allowActions, ...options } = {}) {
      if (mode === "served") {
        const grace = graceSeconds ? ["--grace", `${graceSeconds}s`] : [];
        return served([url, ...grace, ...(allowActions ? ["--allow-actions"] : [])], { env: { OPENCLAW_GATEWAY_TOKEN: secret } }, options);
      }
      const ui = await at(site.url(), { name: "direct", ...options });
      await ui.connect(url, secret, graceSeconds, allowActions);
      return ui;
    }
    await use({ at, served, gateway });
    for (const close of opened.reverse()) await close();
    expect(errors.filter(isOurFault)).toEqual([]);
  },
});
