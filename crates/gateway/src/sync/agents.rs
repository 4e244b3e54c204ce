//! The gateway's agents. It lists the sessions of those that work as if they were all.

use runvitals_status::field::{text, value};
use runvitals_status::finding::CheckState;
use runvitals_status::source::Warning;
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde::Deserialize;
use serde_json::json;

use crate::connection::calls::{CallKind, Calls};

pub(super) const METHOD: &str = "agents.list";
const POLL_EVERY: Millis = MINUTE;
const RETRY_AFTER: Millis = 20 * SECOND;

#[derive(Default)]
pub(super) struct Agents {
    /// `None` while a call is in flight.
    poll_at: Option<Millis>,
    pub has_tried: bool,
    known: Option<Vec<ListedAgent>>,
    has_failed: bool,
}

#[derive(Deserialize)]
pub(super) struct AgentList {
    agents: Vec<ListedAgent>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
struct ListedAgent {
    id: String,
    #[serde(default, deserialize_with = "text")]
    status: Option<String>,
    #[serde(default, deserialize_with = "value")]
    admission_refusal: Option<AdmissionRefusal>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
struct AdmissionRefusal {
    repair_hint: Option<String>,
}

impl Agents {
    pub fn new(now: Millis) -> Self {
        Self { poll_at: Some(now), ..Self::default() }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.poll_at
    }

    pub fn advance(&mut self, calls: &mut Calls, now: Millis) {
        if self.poll_at.take_if(|at| *at <= now).is_some() {
            calls.send(CallKind::Agents, METHOD, json!({}), now);
        }
    }

    /// `reply` is `None` when the call failed. Returns whether sessions may have come or gone with an agent.
    pub fn accept(&mut self, reply: Option<AgentList>, now: Millis) -> bool {
        (self.has_tried, self.has_failed) = (true, reply.is_none());
        self.poll_at = Some(now + if self.has_failed { RETRY_AFTER } else { POLL_EVERY });
        let Some(AgentList { agents }) = reply else { return false };
        let has_changed = self.known.as_ref().is_some_and(|known| *known != agents);
        self.known = Some(agents);
        has_changed
    }

    pub fn state(&self) -> CheckState {
        if self.has_tried && !self.has_failed { CheckState::Done } else { CheckState::Failed }
    }

    pub fn working(&self) -> impl Iterator<Item = &str> {
        self.known.iter().flatten().filter(|agent| !agent.is_degraded()).map(|agent| &*agent.id)
    }

    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let degraded = self.known.iter().flatten().filter(|agent| agent.is_degraded());
        let warning = |agent: &ListedAgent| Warning::AgentDegraded {
            agent: agent.id.clone(),
            hint: agent.admission_refusal.as_ref().and_then(|refusal| refusal.repair_hint.clone()),
        };
        degraded.map(warning).chain(self.has_failed.then_some(Warning::AgentsUnchecked))
    }
}

impl ListedAgent {
    fn is_degraded(&self) -> bool {
        self.status.as_deref() == Some("degraded")
    }
}
