export const listing = { ts: 1_790_000_000_000, sessions: [{ key: "agent:main:cron:café", status: "running", updatedAt: 1_789_000_000_000 }] };
