//! Learns from `tasks.list` whether an ACP session that says `running` still has a turn.

use std::collections::BTreeSet;

use runvitals_status::field::{text, timestamp};
use runvitals_status::judge::Session;
use runvitals_status::session::Rule;
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde::Deserialize;
use serde_json::json;

use crate::connection::calls::{CallKind, Calls};
use crate::connection::frame::Frame;
use crate::sessions::cache::SessionCache;
use crate::sessions::timers::Timers;

pub(super) const METHOD: &str = "tasks.list";
/// The newest come first.
const TASKS_READ: usize = 20;
const POLL_EVERY: Millis = MINUTE;
const RETRY_AFTER: Millis = 30 * SECOND;

/// Sessions are known here by their identity.
#[derive(Default)]
pub(super) struct AcpTasks {
    followed: BTreeSet<String>,
    unasked: BTreeSet<String>,
    due: Timers,
    asking: Option<String>,
    allowed_at: Millis,
    has_failed: bool,
}

#[derive(Deserialize)]
struct TaskPage {
    tasks: Vec<Task>,
}

/// Without its title, which is a prompt.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Task {
    #[serde(deserialize_with = "text")]
    child_session_key: Option<String>,
    #[serde(deserialize_with = "text")]
    status: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    ended_at: Option<Millis>,
}

impl AcpTasks {
    /// Call it when a session has been judged.
    pub fn consider(&mut self, id: &str, Session { verdict, .. }: &Session, now: Millis) {
        if verdict.rule != Rule::ExternalRuntime || verdict.evidence.is_proven_idle {
            self.forget(id);
        } else if self.followed.insert(id.to_owned()) {
            self.unasked.insert(id.to_owned());
            self.due.set(id, Some(now));
        }
    }

    pub fn has_caught_up(&self) -> bool {
        self.has_failed || self.unasked.is_empty()
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.due.earliest().filter(|_| self.asking.is_none()).map(|at| at.max(self.allowed_at))
    }

    pub fn advance(&mut self, calls: &mut Calls, cache: &SessionCache, now: Millis) {
        while self.deadline().is_some_and(|at| at <= now)
            && let Some(id) = self.due.take_due(now)
        {
            let Some(session) = cache.get(&id) else {
                self.forget(&id);
                continue;
            };
            calls.send(
                CallKind::AcpTasks,
                METHOD,
                json!({"sessionKey": session.row.key, "limit": TASKS_READ}),
                now,
            );
            self.asking = Some(id);
        }
    }

    /// `answer` is `None` when the call failed. A session with no task proves nothing: not every turn has one.
    pub fn accept(&mut self, answer: Option<&Frame>, cache: &mut SessionCache, now: Millis) {
        let Some(id) = self.asking.take() else { return };
        self.unasked.remove(&id);
        self.due.set(&id, self.followed.contains(&id).then_some(now + POLL_EVERY));
        let page = answer.and_then(Frame::payload::<TaskPage>);
        self.has_failed = page.is_none();
        let Some(TaskPage { tasks }) = page else { return self.allowed_at = now + RETRY_AFTER };
        cache.update(&id, |session| {
            let own =
                || tasks.iter().filter(|task| task.child_session_key.as_ref() == Some(&session.row.key));
            let is_under_way = own().any(|task| matches!(task.status.as_deref(), Some("queued" | "running")));
            session.tasks_ended_at = own().filter_map(|task| task.ended_at).max().filter(|_| !is_under_way);
        });
    }

    fn forget(&mut self, id: &str) {
        if self.followed.remove(id) {
            self.unasked.remove(id);
            self.due.set(id, None);
        }
    }
}
