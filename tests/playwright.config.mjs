import { defineConfig } from "@playwright/test";
import { RELEASES } from "./lab/releases.mjs";

export const inChromium = {
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server", "--disable-quic"],
  },
};
// An ordinary Firefox, driven over WebDriver BiDi. Playwright 1.65 needs a command for that which no release has yet.
const inFirefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: process.env.FIREFOX, firefoxUserPrefs: { "network.dns.localDomains": "vitals.test" } },
};

const scripted = (name, use) => ({ name, use, testDir: "browser", workers: 1, timeout: 60_000, expect: { timeout: 15_000 } });
const againstRealGateway = (release, files, name = release) =>
  ({ name, metadata: { release }, ...files, use: inChromium, testDir: "gateways", workers: 1, timeout: 240_000, expect: { timeout: 60_000 } });

/** Each of these starts a gateway of its own. */
const STAGED = /(alerts|outages|plugin)\.spec/;

// The releases between the oldest and the newest leave out what does not differ on them. Only the newest has its outages staged.
const [oldest, ...between] = Object.keys(RELEASES);
const newest = between.pop();
const realGateways = [
  againstRealGateway(newest, { testMatch: STAGED }, "newest staged"),
  againstRealGateway(newest, { testIgnore: STAGED }, "newest"),
  againstRealGateway(oldest, { testIgnore: [STAGED, /(history|npx)\.spec/] }),
  ...between.map((release) => againstRealGateway(release, { testIgnore: [STAGED, /(history|npx|prune|several|sign-in)\.spec/] })),
];

export default defineConfig({
  outputDir: "../target/test-results",
  // Each project takes one, so two real gateways run side by side. Their tests mostly wait.
  workers: 2,
  forbidOnly: true,
  // A real gateway has races of its own. A test that needs its second try is listed as flaky.
  retries: 1,
  reporter: "list",
  projects: [scripted("scripted", inChromium), scripted("firefox", inFirefox), ...realGateways],
});
