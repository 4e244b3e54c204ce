// A loopback gateway with rows and refusals that a test chooses. Paging and events are tested in crates/gateway.
import http from "node:http";
import { WebSocketServer } from "ws";
import { listen } from "./net.mjs";
import { fixture } from "./paths.mjs";

export const SECRET = "scripted-secret-7f3a";
export const { refusals: REFUSALS } = fixture("recorded/2026.9.6.json");

export const idleRow = (name, status, minutesAgo, extra) => ({
  key: `agent:main:${name}`,
  status,
  updatedAt: Date.now() - minutesAgo * 60_000,
  hasActiveRun: false,
  activeRunIds: [],
  ...extra,
});

/** A healthy hourly job, as `cron.list` has it. `state` and `extra` replace its fields. */
export const job = (id, name, state, extra) => ({
  id,
  name,
  agentId: "main",
  enabled: true,
  sessionTarget: "isolated",
  payload: { kind: "agentTurn", message: "A prompt that must not be kept" },
  state: { lastRunAtMs: Date.now() - 600_000, nextRunAtMs: Date.now() + 3_000_000, lastRunStatus: "ok", consecutiveErrors: 0, ...state },
  ...extra,
});

export const failingJob = (id, name, lastError = "The export script exited with 1", consecutiveErrors = 1) =>
  job(id, name, { lastRunStatus: "error", lastError, consecutiveErrors });

/** A channel's account, as `channels.status` has it. */
export const liveChannel = (extra) =>
  ({ accountId: "default", enabled: true, configured: true, running: true, connected: true, lastError: null, ...extra });

export const deadChannel = (lastError = "Unauthorized", minutesAgo = 10) =>
  liveChannel({ running: false, connected: false, healthState: "terminal-disconnect", lastStopAt: Date.now() - minutesAgo * 60_000, lastError });

/** A run of a job, as `cron.runs` has it. It failed if it has an error. */
export const jobRun = (jobId, runAtMs, error) =>
  ({ jobId, runAtMs, durationMs: 4000, ts: runAtMs + 4000, status: error ? "error" : "ok", error, summary: "A summary that must not be kept" });

function serviceMethods({ jobs, isSchedulerOn, channels, lostDeliveries }) {
  const failed = lostDeliveries.length ? [{ queueName: "outbound", count: lostDeliveries.length, oldestFailedAt: Math.min(...lostDeliveries) }] : [];
  const channelAccounts = Object.fromEntries(Object.entries(channels).map(([id, account]) => [id, [account]]));
  const channelLabels = Object.fromEntries(Object.keys(channels).map((id) => [id, id[0].toUpperCase() + id.slice(1)]));
  return {
    "cron.list": () => ({ jobs, hasMore: false }),
    "cron.status": () => ({ enabled: isSchedulerOn }),
    "channels.status": () => ({ ts: Date.now(), channelLabels, channelAccounts }),
    health: () => ({ ok: true, ts: Date.now(), channels, deliveryQueues: { failed } }),
  };
}

export async function scriptedGateway(rows = [], { server = http.createServer(), port: wanted } = {}) {
  const sockets = new WebSocketServer({ server });
  const { port, close } = await listen(server, wanted);
  const gateway = {
    port,
    url: `ws://127.0.0.1:${port}`,
    rows: new Map(rows.map((row) => [row.key, row])),
    /** Errors to answer with, by method. */
    refusals: {},
    /** More methods to offer, each with a function from its parameters to its answer. With none, it never answers. */
    methods: {},
    requests: [],
    bootedAt: Date.now() - 3_600_000,
    /** Oldest first. This and the next two are served once `offerDiagnostics` has been called. */
    audit: [],
    agents: [{ id: "main" }],
    profile: { id: "gateway-owner" },
    /** Offers what a listing leaves out, as a recent release does: the audit log, the agents and who we are. */
    offerDiagnostics: () => void Object.assign(gateway.methods, {
      "audit.list": ({ after = 0, status, sessionKey }) => ({
        events: gateway.audit
          .filter((it) => it.occurredAt >= after && it.status === (status ?? it.status) && it.sessionKey === (sessionKey ?? it.sessionKey))
          .reverse(),
      }),
      "agents.list": () => ({ agents: gateway.agents }),
      "users.self": () => ({ profile: gateway.profile }),
    }),
    services: { jobs: [], isSchedulerOn: true, channels: {}, lostDeliveries: [] },
    /**
     * Offers jobs, channels and health. Call it again with what has changed, and connected clients are told.
     * `channels` has one account by channel id, and `lostDeliveries` the time at which each one failed.
     */
    offerServices(changes) {
      Object.assign(gateway.methods, serviceMethods(Object.assign(gateway.services, changes)));
      gateway.emit("cron", { action: "updated" });
      gateway.emit("health", gateway.methods.health());
    },
    /** Oldest first. It is served once `offerJobRuns` has been called. */
    jobRuns: [],
    offerJobRuns() {
      gateway.methods["cron.runs"] = ({ id, offset = 0, limit }) => {
        const rest = gateway.jobRuns.filter((run) => run.jobId === (id ?? run.jobId)).reverse().slice(offset);
        return { entries: rest.slice(0, limit), hasMore: rest.length > limit };
      };
    },
    callsTo: (method) => gateway.requests.filter((request) => request.method === method).map(({ params }) => params),
    connections: () => sockets.clients.size,
    dropConnections: () => sockets.clients.forEach((socket) => socket.terminate()),
    emit(event, payload) {
      sockets.clients.forEach((socket) => socket.send(JSON.stringify({ type: "event", event, payload })));
    },
    change(row) {
      gateway.rows.set(row.key, row);
      gateway.emit("sessions.changed", { sessionKey: row.key });
    },
    close,
    [Symbol.asyncDispose]: close,
  };

  function answer({ method, params }) {
    if (gateway.refusals[method]) return { error: gateway.refusals[method] };
    if (method === "connect") {
      if (params.auth.token !== SECRET && params.auth.deviceToken !== "issued") return { error: REFUSALS["wrong-token"] };
      const features = { methods: ["sessions.list", "sessions.subscribe", ...Object.keys(gateway.methods)] };
      const snapshot = { uptimeMs: Date.now() - gateway.bootedAt };
      return { payload: { server: { version: "scripted" }, features, snapshot, auth: { deviceToken: "issued", scopes: params.scopes } } };
    }
    if (method in gateway.methods) return { payload: gateway.methods[method](params) };
    const { offset = 0, limit, search = "" } = params;
    const matching = [...gateway.rows.values()].filter((row) => row.key.includes(search));
    return { payload: { ts: Date.now(), totalCount: matching.length, sessions: matching.slice(offset, offset + limit) } };
  }

  sockets.on("connection", (socket) => {
    socket.send(JSON.stringify({ type: "event", event: "connect.challenge", payload: { nonce: "n", ts: Date.now() } }));
    socket.on("message", (data) => {
      const request = JSON.parse(data);
      gateway.requests.push(request);
      const reply = answer(request);
      if (reply.error || reply.payload) socket.send(JSON.stringify({ type: "res", id: request.id, ok: !reply.error, ...reply }));
    });
  });
  return gateway;
}
