// The parts of OpenClaw's plugin API that the plugin uses.
import type { RunEvent } from "./runvitals/types/watch.js";

export interface Config {
  gateway?: { auth?: unknown; port?: number; tls?: { enabled?: boolean }; roles?: unknown };
  session?: { mainKey?: string };
  ui?: { prefs?: { locale?: string } };
}

export interface Logger {
  debug?(line: string): void;
  warn(line: string): void;
  error(line: string): void;
}

export interface AgentEvent extends RunEvent {
  /** Stands in for `sessionKey` on a run that the gateway hides. */
  deliverySessionKey?: string;
  data?: Record<string, any>;
}

export interface ServiceContext {
  config: Config;
  logger: Logger;
  gatewayEvents?: { onSessionsChanged(listener: (event: { reason?: string }) => void): () => void };
}

export interface Client {
  connect: { scopes?: string[] };
  authenticatedUserId?: string;
  authenticatedUserProfile?: { profileId: string };
  internal?: { operatorRoleActor?: { profileId?: string } };
}

export interface MethodCall {
  client: Client | null;
  respond(ok: boolean, payload?: unknown, error?: { code: string; message: string }): void;
}

export interface ToolContext {
  sessionKey?: string;
  agentId?: string;
  sandboxed?: boolean;
  senderIsOwner?: boolean;
}

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string | string[] | undefined>;
}

export interface HttpResponse {
  writeHead(status: number, headers: Record<string, string>): void;
  end(body?: string | Uint8Array): void;
}

export interface Command {
  command(name: string): Command;
  description(text: string): Command;
  option(flags: string, text: string): Command;
  action(run: (options: any) => Promise<void>): Command;
}

export interface PluginApi {
  pluginConfig?: Record<string, number>;
  runtime: { config: { current(): Config }; events: { onAgentEvent(listener: (event: AgentEvent) => void): () => void } };
  session: { controls: { registerControlUiDescriptor(descriptor: object): void } };
  registerService(service: { id: string; start(context: ServiceContext): Promise<void>; stop(): Promise<void> }): void;
  registerGatewayMethod(name: string, handler: (call: MethodCall) => Promise<void>, options: { scope: string }): void;
  registerTool(factory: (context: ToolContext) => object | null, options: { name: string }): void;
  registerCli(register: (context: { program: Command }) => void, options: { descriptors: object[] }): void;
  registerHttpRoute(route: { path: string; match: "prefix"; auth: "gateway" | "plugin"; handler(request: HttpRequest, response: HttpResponse): Promise<true> }): void;
}
