// The gateway client. status.d.ts is generated from the Rust types when the package is built.
import type { ProjectOptions } from "./index.js";
import type { Finding, Problem, Projection, Session } from "./status.js";

export type * from "./status.js";

/** What the watcher needs of a WebSocket. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: "message" | "error" | "close", listener: (event: any) => void): void;
}

export type SocketClass = new (url: string) => Socket;

export interface WatchOptions extends Omit<ProjectOptions, "now" | "live"> {
  /** The gateway's address, such as `ws://127.0.0.1:18789`. */
  url: string;
  /** Its token or password. */
  secret?: string | null;
  /** 64 random hexadecimal digits, kept secret and the same on each start. A gateway on another machine needs it. */
  deviceKey?: string | null;
  /** By default the global one, which Node.js has from version 22. */
  WebSocket?: SocketClass;
}

export interface State {
  link: "connecting" | "loading" | "live" | "down";
  /** Why it is down. */
  problem: Problem | null;
  /** The gateway has refused the secret, which is not tried again. */
  hasGivenUp: boolean;
  outlook: "all-clear" | "attention" | "cannot-tell";
  /** Of the findings that follow from no other. */
  count: number;
}

export interface WatchEvents {
  /** A session came, changed or went. */
  change: { before: Session | null; after: Session | null };
  finding: { event: "opened" | "changed" | "resolved"; finding: Finding };
  state: State;
}

/** The payload of a gateway's `agent` event. */
export interface RunEvent {
  runId: string;
  sessionKey?: string;
  sessionId?: string;
  agentId?: string;
  stream: string;
  ts?: number;
  seq?: number;
  data?: unknown;
}

export interface Watcher {
  /** Resolves when the gateway has been read, or has been found to be down. */
  ready(): Promise<State>;
  state(): State;
  /** Built on each call, from every session. */
  projection(): Projection;
  /** The projection as JSON text, which is quicker. */
  json(): string;
  /** JSON text for a console's `src` or `data`. Unlike the projection, it lists the jobs. */
  forConsole(): string;
  /** Returns a function that removes the listener. */
  on<Name extends keyof WatchEvents>(name: Name, listener: (detail: WatchEvents[Name]) => void): () => void;
  /** Takes a run event that you have heard in another way. One that the gateway also sends counts once. */
  addRunEvent(event: RunEvent): void;
  close(): void;
}

/** Connects to an OpenClaw gateway, only reads, and reconnects until it is closed. */
export function watch(options: WatchOptions): Watcher;
