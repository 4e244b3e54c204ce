// The modules that the gateway's process provides, as far as the plugin uses them.
declare module "openclaw/plugin-sdk/gateway-runtime" {
  export function resolveGatewayAuth(given: { authConfig: unknown }): { mode: string; token?: string; password?: string };
  export function callGatewayFromCli(method: string, options: object, params: object, extra: object): Promise<unknown>;
}

declare module "openclaw/plugin-sdk/gateway-method-runtime" {
  export function dispatchGatewayMethod(method: string, params: object): Promise<{ ok: boolean; payload: any; error?: { message: string } }>;
}

declare module "openclaw/plugin-sdk/plugin-runtime" {
  export function getPluginRuntimeGatewayRequestScope(): { client?: import("./host.js").Client } | undefined;
}

declare module "openclaw/plugin-sdk/routing" {
  export function buildAgentMainSessionKey(given: { agentId?: string; mainKey?: string }): string;
}

declare module "openclaw/plugin-sdk/session-visibility" {
  export function createAgentToAgentPolicy(cfg: object): unknown;
  export function resolveEffectiveSessionToolsVisibility(given: { cfg: object; sandboxed: boolean }): string;
  export function createSessionVisibilityRowChecker(given: object): { check(row: { key: string }): { allowed: boolean } };
}
