//! The central database: the sessions, their names, what they ask of a person and, in later releases, which host runs what.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use runvitals_status::nanoclaw::{Approval, State};
use runvitals_status::session::{ReportedStatus, Row};
use runvitals_status::time::Millis;
use rusqlite::Connection;

use super::columns::{Table, text, time};
use crate::{Error, sqlite};

pub(super) struct Central {
    pub sessions: Vec<Listed>,
    /// Until when some host is known to run, if that is recorded.
    pub host_until: Option<Millis>,
    /// By id, the pending approvals that belong to no session. `None` if this release records no approvals.
    pub other_approvals: Option<Vec<(String, Approval)>>,
}

pub(super) struct Listed {
    pub row: Row,
    pub status: String,
    pub last_active: Option<Millis>,
    /// So far only what the central database knows.
    pub state: State,
    /// `None` if there is no such group.
    group_id: Option<String>,
}

impl Listed {
    pub fn dir(&self, sessions: &Path) -> Result<PathBuf, Error> {
        let within = Path::new(self.group_id.as_ref().ok_or(Error::NoAgentGroup)?).join(&self.row.key);
        let stays_within = within.components().all(|part| matches!(part, Component::Normal(_)));
        if stays_within { Ok(sessions.join(within)) } else { Err(Error::NoAgentGroup) }
    }

    /// Takes what a later read says of its container.
    pub fn catch_up(&mut self, later: &Self) {
        let State { container_runs, started_at, host_until, .. } = later.state;
        self.state = State { container_runs, started_at, host_until, ..std::mem::take(&mut self.state) };
        (self.row, self.last_active) = (later.row.clone(), later.last_active);
    }
}

pub(super) fn read(path: &Path) -> Result<Central, Error> {
    sqlite::read_steadily(path, || {
        let mut database = sqlite::open(path)?;
        // One transaction, so that a session and its claim agree. In WAL mode it holds up no writer.
        read_tables(&*database.transaction()?)
    })
}

fn read_tables(database: &Connection) -> Result<Central, Error> {
    let sessions = Table::probe(database, "sessions")?.require(&[
        "id",
        "agent_group_id",
        "status",
        "container_status",
    ])?;
    let groups = by_id(database, "agent_groups", &["id", "folder", "name", "agent_provider"], |it| {
        (text(it, 1), text(it, 2), text(it, 3))
    })?;
    let chats = by_id(database, "messaging_groups", &["id", "name", "channel_type"], |it| {
        (text(it, 1), text(it, 2))
    })?;
    let claims = by_id(database, "session_claims", &["session_id", "claimed_by", "claimed_at"], |it| {
        (text(it, 1), time(it, 2))
    })?;
    let hosts =
        by_id(database, "host_instances", &["instance_id", "stopped_at", "lease_expires_at"], |it| {
            time(it, 1).or(time(it, 2))
        })?;
    let host_until = hosts.values().copied().max().flatten();

    let columns = [
        "id",
        "agent_group_id",
        "messaging_group_id",
        "status",
        "container_status",
        "last_active",
        "created_at",
        "agent_provider",
    ];
    let mut sessions = sessions.select(&columns, "", |it| {
        let key = text(it, 0).unwrap_or_default();
        let group_id = text(it, 1).filter(|id| groups.contains_key(id));
        let (folder, group_name, provider) =
            group_id.as_ref().map(|id| groups[id].clone()).unwrap_or_default();
        let (chat_name, channel) = text(it, 2).and_then(|id| chats.get(&id).cloned()).unwrap_or_default();
        let (status, last_active) = (text(it, 3).unwrap_or_default(), time(it, 5));

        let claim = claims.get(&key);
        let is_released = claim.is_some_and(|(host, _)| host.is_none());
        let container_runs = text(it, 4).as_deref() == Some("running") && !is_released;
        let (host, started_at) = claim.filter(|_| container_runs).cloned().unwrap_or_default();
        let host_until = host.and_then(|host| hosts.get(&host).copied()).unwrap_or(host_until);
        let row = Row {
            status: Some(ReportedStatus::from_word(&status)),
            updated_at: last_active.or(time(it, 6)),
            agent_id: folder,
            label: chat_name.or(group_name),
            kind: channel,
            model_provider: text(it, 7).or(provider),
            key,
            ..Row::default()
        };
        let state = State { container_runs, started_at, host_until, ..State::default() };
        Listed { row, status, last_active, state, group_id }
    })?;
    let other_approvals = add_requests(database, &mut sessions)?;
    Ok(Central { sessions, host_until, other_approvals })
}

/// Gives each session its questions and approvals, and returns the other approvals.
fn add_requests(
    database: &Connection,
    sessions: &mut [Listed],
) -> Result<Option<Vec<(String, Approval)>>, Error> {
    let mut states: BTreeMap<_, _> =
        sessions.iter_mut().map(|it| (Some(it.row.key.clone()), &mut it.state)).collect();
    let questions = Table::probe(database, "pending_questions")?;
    for (session, at) in
        questions.select(&["session_id", "created_at"], "", |it| (text(it, 0), time(it, 1)))?
    {
        if let Some(state) = states.get_mut(&session) {
            state.asked_at = state.asked_at.max(at);
        }
    }
    let table = Table::probe(database, "pending_approvals")?;
    let pending = format!("WHERE coalesce({}, 'pending') = 'pending'", table.list(&["status"]));
    let approvals =
        table.select(&["approval_id", "session_id", "created_at", "expires_at"], &pending, |it| {
            (
                text(it, 0).unwrap_or_default(),
                text(it, 1),
                Approval { asked_at: time(it, 2), expires_at: time(it, 3) },
            )
        })?;
    let mut others = vec![];
    for (id, session, approval) in approvals {
        match states.get_mut(&session) {
            Some(state) => state.approvals.push(approval),
            None => others.push((id, approval)),
        }
    }
    Ok(table.has("session_id").then_some(others))
}

/// The first of the columns is the id.
fn by_id<T>(
    database: &Connection,
    table: &'static str,
    columns: &[&str],
    read: impl Fn(&rusqlite::Row) -> T,
) -> Result<BTreeMap<String, T>, Error> {
    let rows = Table::probe(database, table)?.select(columns, "", |it| Some((text(it, 0)?, read(it))))?;
    Ok(rows.into_iter().flatten().collect())
}
