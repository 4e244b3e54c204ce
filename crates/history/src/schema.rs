//! The tables. A released step never changes: add another.

use rusqlite_migration::{M, Migrations};

pub(crate) const FILE_NAME: &str = "history.sqlite";
pub(crate) const MIGRATIONS: Migrations = Migrations::from_slice(STEPS);

const STEPS: &[M] = &[M::up(
    "CREATE TABLE sources (
        source TEXT PRIMARY KEY,
        -- From when its runs are known.
        begins_at INTEGER NOT NULL,
        watched_at INTEGER NOT NULL,
        was_stopped INTEGER NOT NULL
    ) WITHOUT ROWID;

    CREATE TABLE logs (source TEXT, log TEXT, read_until INTEGER NOT NULL, PRIMARY KEY (source, log)) WITHOUT ROWID;

    -- Times that apply to all sources: what has been dropped, and where each span of `failures` starts.
    CREATE TABLE edges (name TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;

    CREATE TABLE runs (
        -- In the order of `ended_at`.
        id INTEGER PRIMARY KEY,
        source TEXT NOT NULL,
        session_key TEXT,
        agent_id TEXT,
        job_id TEXT,
        run_id TEXT,
        label TEXT,
        started_at INTEGER,
        ended_at INTEGER NOT NULL,
        outcome TEXT NOT NULL,
        error TEXT,
        scheduled_at INTEGER,
        is_listed INTEGER NOT NULL,
        is_audited INTEGER NOT NULL,
        is_failure INTEGER NOT NULL
    );
    CREATE INDEX runs_of_session ON runs (session_key, source) WHERE session_key IS NOT NULL;
    CREATE INDEX runs_of_job ON runs (job_id, source) WHERE job_id IS NOT NULL;
    CREATE INDEX failed_runs ON runs (source) WHERE is_failure;

    CREATE TABLE hours (
        source TEXT,
        hour INTEGER,
        blocked INTEGER NOT NULL,
        unfinished INTEGER NOT NULL,
        done INTEGER NOT NULL,
        PRIMARY KEY (source, hour)
    ) WITHOUT ROWID;

    CREATE TABLE failures (
        source TEXT,
        span TEXT,
        is_job INTEGER,
        subject TEXT,
        agent_id TEXT,
        label TEXT,
        count INTEGER NOT NULL,
        PRIMARY KEY (source, span, is_job, subject, agent_id)
    ) WITHOUT ROWID;
    CREATE INDEX most_failures ON failures (source, span, is_job, count);

    CREATE TABLE findings (
        source TEXT NOT NULL,
        id TEXT NOT NULL,
        opened_at INTEGER NOT NULL,
        resolved_at INTEGER,
        changed_at INTEGER NOT NULL,
        acknowledged_at INTEGER,
        acknowledged_by TEXT,
        -- What a mark on it is put on.
        target TEXT NOT NULL,
        is_effect INTEGER NOT NULL,
        finding TEXT NOT NULL,
        PRIMARY KEY (source, id, opened_at)
    );
    CREATE INDEX open_findings ON findings (source, target) WHERE resolved_at IS NULL;
    CREATE INDEX resolved_findings ON findings (resolved_at) WHERE resolved_at IS NOT NULL;
    CREATE INDEX changed_findings ON findings (source, changed_at) WHERE NOT is_effect;

    CREATE TABLE gaps (
        source TEXT,
        started_at INTEGER,
        kind TEXT,
        problem TEXT,
        -- While it is open: when it was last seen to last.
        ended_at INTEGER NOT NULL,
        is_open INTEGER NOT NULL,
        is_filled INTEGER NOT NULL,
        PRIMARY KEY (source, started_at, kind)
    ) WITHOUT ROWID;

    CREATE TABLE actions (
        source TEXT,
        at INTEGER,
        caller TEXT,
        action TEXT,
        target TEXT,
        ending TEXT NOT NULL,
        PRIMARY KEY (source, at, caller, action, target)
    ) WITHOUT ROWID;

    CREATE TABLE marks (
        source TEXT,
        identity TEXT,
        signature TEXT NOT NULL,
        -- Absent if it is acknowledged.
        snoozed_until INTEGER,
        PRIMARY KEY (source, identity)
    ) WITHOUT ROWID;",
)];
