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

declare module "node:fs" {
  export function readFileSync(file: URL): Uint8Array<ArrayBuffer>;
  export function readFileSync(file: URL, encoding: "utf8"): string;
}

declare module "node:fs/promises" {
  export function readFile(file: URL): Promise<Uint8Array>;
  export function stat(file: URL): Promise<{ ctimeMs: number; size: number }>;
}

declare module "node:process" {
  export const env: Record<string, string | undefined>;
  const process: { exitCode?: number; stdout: { write(text: string, done: (error?: unknown) => void): void } };
  export default process;
}

declare module "node:worker_threads" {
  interface Port {
    postMessage(message: unknown): void;
    on(event: string, listener: (detail: any) => void): void;
  }
  export interface Worker extends Port {}
  export class Worker {
    constructor(script: URL, options: object);
    terminate(): Promise<number>;
    unref(): void;
  }
  export const parentPort: Port;
  export const workerData: any;
}
