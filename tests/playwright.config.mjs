import { defineConfig } from "@playwright/test";

const againstRealGateway = (name) => ({ name, testDir: "gateways", timeout: 240_000, expect: { timeout: 60_000 } });

export default defineConfig({
  outputDir: "../target/test-results",
  // A real gateway takes a core and most of a gigabyte.
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server", "--disable-quic"],
    },
  },
  projects: [
    { name: "scripted", testDir: "browser", timeout: 60_000, expect: { timeout: 15_000 } },
    againstRealGateway("2026.6.6"),
    againstRealGateway("2026.9.6"),
  ],
});
