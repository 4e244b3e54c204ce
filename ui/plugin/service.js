// The background service, which everything else reads from.
import { env } from "node:process";
import { Thread } from "./thread.js";
import { Tickets } from "./tickets.js";

/** @import { Config, PluginApi, ServiceContext } from "./host.js" */
/** @typedef {{ thread: Thread, tickets: Tickets, config: () => Config }} Running */

// The gateway loads this module more than once, and runs the tool in another copy than the service.
const RUNNING = Symbol.for("runvitals.service");
const shared = /** @type {{ [RUNNING]?: Running }} */ (globalThis);

export function running() {
  const found = shared[RUNNING];
  if (!found) throw new Error("the runvitals service is not running");
  return found;
}

/** @param {PluginApi} api */
export function service(api) {
  /** @type {(() => Promise<void>) | undefined} */
  let stop;
  return {
    id: "runvitals",
    reload: { configPrefixes: ["gateway.auth"] },

    /** @param {ServiceContext} context */
    async start({ config, logger, gatewayEvents }) {
      const { ticketSeconds, ...limits } = api.pluginConfig ?? {};
      const thread = new Thread({ ...limits, ...(await ownGateway(config)) }, logger);
      const tickets = new Tickets(ticketSeconds);
      const own = (shared[RUNNING] = { thread, tickets, config: () => api.runtime.config.current() });
      const subscriptions = [
        api.runtime.events.onAgentEvent((event) => thread.relay(event)),
        gatewayEvents?.onSessionsChanged(({ reason }) => reason === "sharing" && tickets.endPersonal()),
      ];
      stop = async () => {
        subscriptions.forEach((unsubscribe) => unsubscribe?.());
        if (shared[RUNNING] === own) delete shared[RUNNING];
        await thread.stop();
      };
    },

    stop: async () => stop?.(),
  };
}

/**
 * A service may call no gateway method, so the watcher connects as any client does.
 * @param {Config} config
 */
async function ownGateway({ gateway = {} }) {
  const { resolveGatewayAuth } = await import("openclaw/plugin-sdk/gateway-runtime");
  const { mode, token, password } = resolveGatewayAuth({ authConfig: gateway.auth });
  const port = env.OPENCLAW_GATEWAY_PORT ?? gateway.port ?? 18789;
  return { url: `${gateway.tls?.enabled ? "wss" : "ws"}://127.0.0.1:${port}`, secret: mode === "token" ? token : password };
}
