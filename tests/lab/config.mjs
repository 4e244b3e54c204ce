// A gateway's environment and config, with everything that would reach beyond loopback switched off.
import path from "node:path";

export const TOKEN = "lab-token-not-a-secret";
export const ALLOWED_HOST = "allowed.test";

/** Inherits nothing, so no provider key or proxy setting reaches the gateway. */
export function isolatedEnv(dir) {
  const switches = ["DISABLE_BONJOUR", "NO_AUTO_UPDATE", "NO_RESPAWN", "OFFLINE", "SKIP_GMAIL_WATCHER",
    "SKIP_BROWSER_CONTROL_SERVER", "SKIP_CANVAS_HOST", "SKIP_ACPX_RUNTIME"];
  return {
    PATH: `${path.dirname(process.execPath)}:/usr/bin:/bin`,
    HOME: dir,
    TMPDIR: dir,
    OPENCLAW_STATE_DIR: path.join(dir, "state"),
    OPENCLAW_EXEC_SHELL_SNAPSHOT: "0",
    DO_NOT_TRACK: "1",
    NO_COLOR: "1",
    ...Object.fromEntries(switches.map((name) => [`OPENCLAW_${name}`, "1"])),
  };
}

export function offlineConfig({ dir, port, sitePort, model, telegram, hasSqlite, secondAgent, runsCommands }) {
  const agents = { main: { default: true }, ops: { workspace: path.join(dir, "workspace-ops") } };
  const roster = hasSqlite ? { entries: agents } : { list: Object.entries(agents).map(([id, agent]) => ({ id, ...agent })) };
  return {
    gateway: {
      mode: "local",
      bind: "loopback",
      port,
      auth: { mode: "token", token: TOKEN },
      tailscale: { mode: "off" },
      trustedProxies: ["127.0.0.1"],
      controlUi: { allowedOrigins: [`http://${ALLOWED_HOST}:${sitePort}`] },
      http: { endpoints: { chatCompletions: { enabled: true } } },
    },
    update: { checkOnStart: false, auto: { enabled: false } },
    discovery: { mdns: { mode: "off" } },
    plugins: { allow: ["telegram"], slots: { memory: "none" } },
    channels: {
      telegram: {
        enabled: true,
        botToken: "1:fake",
        apiRoot: `http://127.0.0.1:${telegram.port}`,
        dmPolicy: "allowlist",
        allowFrom: [String(telegram.userId)],
      },
    },
    ...(secondAgent && { bindings: [{ agentId: "main", match: { channel: "telegram" } }] }),
    cron: { enabled: true },
    browser: { enabled: false },
    logging: { file: path.join(dir, "openclaw.log") },
    session: { maintenance: { mode: "warn" }, dmScope: "per-channel-peer" },
    tools: {
      exec: { host: "gateway", ...(runsCommands ? { security: "full", ask: "off" } : { security: "allowlist", ask: "always" }) },
      deny: ["web_search", "web_fetch"],
      // So that the fake model can call a tool by its name.
      ...(hasSqlite && { toolSearch: false }),
    },
    agents: {
      ...(secondAgent && roster),
      defaults: {
        model: { primary: "fake/fake-1" },
        workspace: path.join(dir, "workspace"),
        skipBootstrap: true,
        heartbeat: { every: "0m" },
        maxConcurrent: 16,
        ...(!hasSqlite && { memorySearch: { enabled: false } }),
      },
    },
    models: {
      mode: "replace",
      providers: {
        fake: {
          baseUrl: `http://127.0.0.1:${model.port}/v1`,
          apiKey: "fake-key",
          api: "openai-completions",
          models: [{ id: "fake-1", name: "Fake", input: ["text"], contextWindow: 200000, maxTokens: 4096 }],
        },
      },
      ...(hasSqlite ? { catalogRefresh: { enabled: false } } : { pricing: { enabled: false } }),
    },
    ...(hasSqlite && { telemetry: { enabled: false }, memory: { search: { enabled: false } } }),
  };
}
