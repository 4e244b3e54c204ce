//! Pending approvals and questions: the gateway's backlog and its events, merged by id.

use std::collections::{BTreeMap, BTreeSet};

use runvitals_status::field::{text, timestamp, value};
use runvitals_status::{Millis, Question, Request, RequestKind, SECOND, listed_key};
use serde::Deserialize;

use crate::frame::Frame;

/// 2026.6.6 does not number these events, so a lost one shows only in the backlog.
const POLL_EVERY: Millis = 15 * SECOND;

/// The start of the names of a kind's methods and events.
pub(crate) fn family(kind: RequestKind) -> &'static str {
    match kind {
        RequestKind::Command => "exec.approval",
        RequestKind::Plugin => "plugin.approval",
        RequestKind::Question => "question",
    }
}

/// The requests of one kind.
pub(crate) struct Pending {
    pub kind: RequestKind,
    /// False until the backlog has been read, and again whenever it cannot be.
    pub is_known: bool,
    pub poll_at: Millis,
    requests: BTreeMap<String, Request>,
    /// The ids that events have told of since the backlog was asked for, and of which its answer may know less.
    newer: BTreeSet<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Record {
    id: String,
    #[serde(deserialize_with = "text")]
    status: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    created_at_ms: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    expires_at_ms: Option<Millis>,
    /// An approval nests the fields below, and a question does not.
    request: Option<Box<Record>>,
    #[serde(deserialize_with = "text")]
    session_key: Option<String>,
    #[serde(deserialize_with = "text")]
    agent_id: Option<String>,
    #[serde(alias = "title", deserialize_with = "text")]
    command: Option<String>,
    #[serde(alias = "description", deserialize_with = "text")]
    cwd: Option<String>,
    #[serde(deserialize_with = "value")]
    questions: Option<Vec<Question>>,
}

#[derive(Deserialize)]
struct Questions {
    questions: Vec<Record>,
}

impl Pending {
    pub fn new(kind: RequestKind, now: Millis) -> Self {
        Self { kind, is_known: false, poll_at: now, requests: BTreeMap::new(), newer: BTreeSet::new() }
    }

    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.requests.values()
    }

    /// The method to call, if the backlog is due.
    pub fn next_call(&mut self, now: Millis) -> Option<String> {
        (self.poll_at <= now).then(|| {
            self.poll_at = Millis::MAX;
            self.newer.clear();
            format!("{}.list", family(self.kind))
        })
    }

    /// `reply` is `None` if the call was refused or timed out.
    pub fn accept_backlog(&mut self, reply: Option<&Frame>, now: Millis) {
        let records = reply.and_then(|reply| match self.kind {
            RequestKind::Question => reply.payload().map(|Questions { questions }| questions),
            _ => reply.payload::<Vec<Record>>(),
        });
        (self.is_known, self.poll_at) = (records.is_some(), now + POLL_EVERY);
        let Some(records) = records else { return };
        self.requests.retain(|id, _| self.newer.contains(id));
        for record in records {
            if !self.newer.contains(&record.id) {
                self.put(record);
            }
        }
    }

    /// Returns whether the event was about this kind.
    pub fn accept_event(&mut self, frame: &Frame, now: Millis) -> bool {
        let change = frame.event.as_deref().and_then(|name| name.strip_prefix(family(self.kind)));
        let Some(change @ (".requested" | ".resolved")) = change else { return false };
        match frame.payload::<Record>() {
            Some(record) if change == ".resolved" => self.settle(&record.id),
            Some(record) => {
                self.newer.insert(record.id.clone());
                self.put(record);
            }
            None => self.hurry(now),
        }
        true
    }

    pub fn settle(&mut self, id: &str) {
        self.requests.remove(id);
        self.newer.insert(id.to_owned());
    }

    /// Something was missed. A call that is in flight is not doubled, and bad frames cannot make a storm.
    pub fn hurry(&mut self, now: Millis) {
        if self.poll_at != Millis::MAX {
            self.poll_at = self.poll_at.min(now + 2 * SECOND);
        }
    }

    fn put(&mut self, mut record: Record) {
        if record.status.as_deref().is_some_and(|status| status != "pending") {
            return;
        }
        let (id, created_at, expires_at) = (record.id.clone(), record.created_at_ms, record.expires_at_ms);
        let about = record.request.take().map_or(record, |nested| *nested);
        let request = Request {
            id: id.clone(),
            kind: self.kind,
            source: None,
            key: about.session_key.map(|key| listed_key(&key).to_owned()),
            agent_id: about.agent_id,
            created_at,
            expires_at,
            subject: about.command,
            detail: about.cwd,
            questions: about.questions.unwrap_or_default(),
        };
        self.requests.insert(id, request);
    }
}
