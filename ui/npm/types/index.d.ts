// The headless entry. status.d.ts is generated from the Rust types when the package is built.
import type { Projection, Row, Tone } from "./status.js";

export type * from "./status.js";

export interface ProjectOptions {
  /** The time to judge at, in epoch milliseconds. By default the input's `ts`, else the present. */
  now?: number | null;
  /** How long a `running` row may lack a live run before it is Stale. */
  graceMs?: number | null;
  /** How long an ACP session may be quiet before it is `unverified`. */
  externalMs?: number | null;
  /** How long a live run may wait on its model before it is `silent`. */
  silenceMs?: number | null;
  /** The same, inside a tool. */
  toolSilenceMs?: number | null;
  /** How long one run may be live. */
  overrunMs?: number | null;
  /** How long a failed run or a lost reply stays a finding. */
  recentMs?: number | null;
  /** How long a channel may try to reconnect. */
  channelDownMs?: number | null;
  /** How long a job with no timeout of its own may be marked running. */
  jobTimeoutMs?: number | null;
  /** How many identical tool calls in a row are a loop. */
  loopCalls?: number | null;
  /** The keys or session ids that you know have a live run. */
  live?: readonly string[] | ReadonlySet<string> | null;
}

/** Judges a `sessions.list` result, a session store, an export or a projection, as JSON text or parsed. */
export function project(input: unknown, options?: ProjectOptions): Projection;
/** The status that a lifecycle event's `data` leaves in the store, or null if it changes nothing. */
export function lifecycleStatus(data: unknown): string | null;
/** A copy of the row with its ACP runtime and model, or the row itself if it has none. */
export function overlayRuntime<Given extends object>(row: Given): Given & Pick<Row, "agentRuntime" | "modelProvider" | "model">;
export function isAcpKey(key?: string | null): boolean;
export function isTerminal(status?: string | null): boolean;
export function isFailure(status?: string | null): boolean;
export function needsAttention(statusOrFlag?: string | null): boolean;
export function tone(statusOrFlag?: string | null): Tone;
