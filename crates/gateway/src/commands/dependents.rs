//! Reads the gateway's lists of jobs and worktrees. A job comes with its prompt, which is never decoded.

use runvitals_status::action::{Action, Dependent, SideEffect};
use runvitals_status::field::{text, value};
use serde::Deserialize;

use crate::connection::frame::Frame;

pub(super) struct DependentsPage {
    pub dependents: Vec<Dependent>,
    pub next_offset: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Jobs {
    jobs: Vec<ListedJob>,
    #[serde(default, deserialize_with = "value")]
    next_offset: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ListedJob {
    id: String,
    #[serde(deserialize_with = "text")]
    name: Option<String>,
    #[serde(deserialize_with = "value")]
    enabled: Option<bool>,
    #[serde(deserialize_with = "text")]
    agent_id: Option<String>,
    #[serde(deserialize_with = "text")]
    session_target: Option<String>,
    #[serde(deserialize_with = "text")]
    session_key: Option<String>,
}

#[derive(Deserialize)]
struct Worktrees {
    worktrees: Vec<ListedWorktree>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ListedWorktree {
    branch: String,
    #[serde(deserialize_with = "text")]
    owner_kind: Option<String>,
    #[serde(deserialize_with = "text")]
    owner_id: Option<String>,
    #[serde(deserialize_with = "value")]
    removed_at: Option<f64>,
}

impl DependentsPage {
    /// `list` is the action that was answered.
    pub fn decode(list: Action, reply: &Frame) -> Option<Self> {
        if list == Action::Jobs {
            let Jobs { jobs, next_offset } = reply.payload()?;
            let enabled = jobs.iter().filter(|job| job.enabled != Some(false));
            return Some(Self { dependents: enabled.flat_map(ListedJob::dependents).collect(), next_offset });
        }
        let Worktrees { worktrees } = reply.payload()?;
        let dependents = worktrees.into_iter().filter_map(ListedWorktree::dependent).collect();
        Some(Self { dependents, next_offset: None })
    }
}

impl ListedJob {
    /// A job is bound both to the session that it runs in and to the one that it reports to.
    fn dependents(&self) -> impl Iterator<Item = Dependent> {
        let runs_in = self.session_target.as_deref().map(|target| match target {
            "isolated" | "current" => format!("cron:{}", self.id),
            _ => target.strip_prefix("session:").unwrap_or(target).to_owned(),
        });
        runs_in.into_iter().chain(self.session_key.clone()).map(|key| Dependent {
            effect: SideEffect::DisablesJobs,
            name: self.name.as_ref().unwrap_or(&self.id).clone(),
            key,
            agent_id: self.agent_id.clone(),
        })
    }
}

impl ListedWorktree {
    fn dependent(self) -> Option<Dependent> {
        let is_held = self.owner_kind.as_deref() == Some("session") && self.removed_at.is_none();
        let key = self.owner_id.filter(|_| is_held)?;
        Some(Dependent { effect: SideEffect::RemovesWorktree, name: self.branch, key, agent_id: None })
    }
}
