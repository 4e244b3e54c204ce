//! Pending approvals and questions: the gateway's backlog and its events, merged by id.

use std::collections::{BTreeMap, BTreeSet};

use runvitals_status::action::{Action, Question, Request, RequestKind};
use runvitals_status::field::{text, timestamp, value};
use runvitals_status::session::listed_key;
use runvitals_status::time::{Millis, SECOND};
use serde::Deserialize;

use super::access::decision;
use crate::connection::frame::Frame;

/// 2026.6.6 does not number these events, so a lost one shows only in the backlog.
const POLL_EVERY: Millis = 15 * SECOND;

/// A kind of request that has methods and events of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RequestFamily {
    Exec,
    Plugin,
    /// A change to OpenClaw's own settings, which an agent has asked for.
    OpenClaw,
    Question,
}

impl RequestFamily {
    pub const ALL: [Self; 4] = [Self::Exec, Self::Plugin, Self::OpenClaw, Self::Question];

    pub fn kind(self) -> RequestKind {
        match self {
            Self::Exec => RequestKind::Command,
            Self::Plugin | Self::OpenClaw => RequestKind::Plugin,
            Self::Question => RequestKind::Question,
        }
    }

    pub fn list_method(self) -> String {
        format!("{}.list", self.prefix())
    }

    pub fn resolve_method(self) -> &'static str {
        match self {
            Self::Exec => "exec.approval.resolve",
            Self::Plugin => "plugin.approval.resolve",
            Self::OpenClaw => "approval.resolve",
            Self::Question => "question.resolve",
        }
    }

    fn prefix(self) -> &'static str {
        match self {
            Self::Exec => "exec.approval",
            Self::Plugin => "plugin.approval",
            Self::OpenClaw => "openclaw.approval",
            Self::Question => "question",
        }
    }
}

/// The requests of one family.
pub(crate) struct PendingRequests {
    pub family: RequestFamily,
    /// False until the backlog has been read, and again whenever it cannot be.
    pub is_known: bool,
    pub has_tried: bool,
    pub poll_at: Millis,
    requests: BTreeMap<String, Request>,
    /// The ids that events have told of since the backlog was asked for, and of which its answer may know less.
    newer: BTreeSet<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct RequestRecord {
    id: String,
    #[serde(deserialize_with = "text")]
    status: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    created_at_ms: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    expires_at_ms: Option<Millis>,
    /// An approval nests the fields below, and a question does not.
    request: Option<Box<RequestRecord>>,
    #[serde(deserialize_with = "text")]
    session_key: Option<String>,
    #[serde(deserialize_with = "text")]
    agent_id: Option<String>,
    #[serde(deserialize_with = "text")]
    command: Option<String>,
    #[serde(deserialize_with = "text")]
    cwd: Option<String>,
    #[serde(deserialize_with = "text")]
    title: Option<String>,
    #[serde(deserialize_with = "text")]
    description: Option<String>,
    #[serde(deserialize_with = "text")]
    host: Option<String>,
    #[serde(deserialize_with = "text")]
    node_id: Option<String>,
    #[serde(deserialize_with = "text")]
    warning_text: Option<String>,
    #[serde(deserialize_with = "value")]
    command_analysis: Option<Analysis>,
    #[serde(deserialize_with = "value")]
    allowed_decisions: Option<Vec<String>>,
    #[serde(deserialize_with = "value")]
    questions: Option<Vec<Question>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Analysis {
    warning_lines: Vec<String>,
}

#[derive(Deserialize)]
struct Questions {
    questions: Vec<RequestRecord>,
}

impl PendingRequests {
    pub fn new(family: RequestFamily, now: Millis) -> Self {
        Self {
            family,
            is_known: false,
            has_tried: false,
            poll_at: now,
            requests: BTreeMap::new(),
            newer: BTreeSet::new(),
        }
    }

    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.requests.values()
    }

    pub fn is_being_listed(&self) -> bool {
        self.poll_at == Millis::MAX
    }

    /// The method to call, if the backlog is due.
    pub fn next_call(&mut self, now: Millis) -> Option<String> {
        (self.poll_at <= now).then(|| {
            self.poll_at = Millis::MAX;
            self.newer.clear();
            self.family.list_method()
        })
    }

    /// `reply` is `None` if the call was refused or timed out.
    pub fn accept_backlog(&mut self, reply: Option<&Frame>, now: Millis) {
        let records = reply.and_then(|reply| match self.family {
            RequestFamily::Question => reply.payload().map(|Questions { questions }| questions),
            _ => reply.payload::<Vec<RequestRecord>>(),
        });
        (self.is_known, self.has_tried, self.poll_at) = (records.is_some(), true, now + POLL_EVERY);
        let Some(records) = records else { return };
        self.requests.retain(|id, _| self.newer.contains(id));
        for record in records {
            if !self.newer.contains(&record.id) {
                self.put(record);
            }
        }
    }

    /// Returns whether the event was about this family.
    pub fn accept_event(&mut self, frame: &Frame, now: Millis) -> bool {
        let change = frame.event.as_deref().and_then(|name| name.strip_prefix(self.family.prefix()));
        let Some(change @ (".requested" | ".resolved")) = change else { return false };
        match frame.payload::<RequestRecord>() {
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
        if !self.is_being_listed() {
            self.poll_at = self.poll_at.min(now + 2 * SECOND);
        }
    }

    fn put(&mut self, mut record: RequestRecord) {
        if record.status.as_deref().is_some_and(|status| status != "pending") {
            return;
        }
        let (id, created_at, expires_at) = (record.id.clone(), record.created_at_ms, record.expires_at_ms);
        let about = record.request.take().map_or(record, |nested| *nested);
        let is_allowed = |action: &Action| {
            about
                .allowed_decisions
                .as_ref()
                .is_none_or(|allowed| allowed.iter().any(|it| it == decision(*action)))
        };
        let actions = match self.family {
            RequestFamily::Question => vec![Action::Answer],
            _ => [Action::Approve, Action::Deny].into_iter().filter(is_allowed).collect(),
        };
        let (subject, detail) = match self.family {
            RequestFamily::Exec => (about.command, about.cwd),
            _ => (about.title, about.description),
        };
        let analysed = about.command_analysis.into_iter().flat_map(|analysis| analysis.warning_lines);
        let request = Request {
            id: id.clone(),
            kind: self.family.kind(),
            source: None,
            key: about.session_key.map(|key| listed_key(&key).to_owned()),
            agent_id: about.agent_id,
            created_at,
            expires_at,
            subject,
            detail,
            host: about.host,
            node_id: about.node_id,
            warnings: about.warning_text.into_iter().chain(analysed).collect(),
            actions,
            questions: about.questions.unwrap_or_default(),
        };
        self.requests.insert(id, request);
    }
}
