import { defineConfig } from "@playwright/test";

const againstRealGateway = (name) => ({ name, testDir: "gateways", workers: 1, timeout: 240_000, expect: { timeout: 60_000 } });

export default defineConfig({
  outputDir: "../target/test-results",
  // Each project takes one, so the two real gateways run side by side. Their tests mostly wait.
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server", "--disable-quic"],
    },
  },
  projects: [
    { name: "scripted", testDir: "browser", workers: 1, timeout: 60_000, expect: { timeout: 15_000 } },
    againstRealGateway("2026.6.6"),
    againstRealGateway("2026.9.6"),
  ],
});
