//! What an action does beyond its own session.

use serde::{Deserialize, Serialize};

use super::{Action, Ending};
use crate::ids;
use crate::session::{Row, split_agent_key};

ids! {
    SideEffect {
        /// Restoring the session does not switch them on again. 2026.7.35 leaves them on, and fails their runs.
        DisablesJobs = "disables-jobs",
        RemovesWorktree = "removes-worktree",
    }
}

/// A scheduled job or a worktree, and one session that it depends on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Dependent {
    /// What can befall it.
    pub effect: SideEffect,
    /// The job's name, or the worktree's branch.
    pub name: String,
    /// A job may leave out the `agent:<id>:` at the start.
    pub key: String,
    pub agent_id: Option<String>,
}

/// A side effect that an action would have on one session, and the names of what it befalls, as far as they are known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    pub effect: SideEffect,
    pub names: Vec<String>,
}

impl SideEffect {
    /// How a command ends that does not accept it.
    pub fn ending(self) -> Ending {
        match self {
            Self::DisablesJobs => Ending::WouldDisableJobs,
            Self::RemovesWorktree => Ending::WouldRemoveWorktree,
        }
    }
}

impl Dependent {
    /// A job that names no agent is the default agent's. Rows do not say which that is, so it counts for each.
    fn depends_on(&self, row: &Row) -> bool {
        let (agent, rest) = match split_agent_key(&self.key) {
            Some((agent, rest)) => (Some(agent), rest),
            None => (self.agent_id.as_deref(), self.key.trim()),
        };
        let listed_rest = split_agent_key(&row.key).map_or(&*row.key, |(_, rest)| rest);
        rest.eq_ignore_ascii_case(listed_rest)
            && agent.zip(row.agent()).is_none_or(|(ours, listed)| ours.eq_ignore_ascii_case(listed))
    }
}

impl Action {
    /// What to list before it, since the rows of 2026.7.35 tell of neither jobs nor worktrees.
    /// That release keeps the worktree of a session that it archives.
    pub fn lookup(self) -> Option<Self> {
        match self {
            Self::Archive => Some(Self::Jobs),
            Self::Delete => Some(Self::Worktrees),
            _ => None,
        }
    }

    fn side_effects(self) -> &'static [SideEffect] {
        match self {
            Self::Archive => SideEffect::ALL,
            Self::Delete => &[SideEffect::RemovesWorktree],
            _ => &[],
        }
    }

    /// By the row's own word, or by what [`Self::lookup`] listed.
    pub fn losses(self, row: &Row, dependents: &[Dependent]) -> Vec<Loss> {
        let loss = |&effect: &SideEffect| {
            let (row_tells, branch) = match effect {
                SideEffect::DisablesJobs => (row.has_automation == Some(true), None),
                SideEffect::RemovesWorktree => {
                    (row.worktree.is_some(), row.worktree.as_ref().and_then(|it| it.branch.clone()))
                }
            };
            let listed = dependents.iter().filter(|it| it.effect == effect && it.depends_on(row));
            let mut names: Vec<_> = listed.map(|it| it.name.clone()).chain(branch).collect();
            names.dedup();
            (row_tells || !names.is_empty()).then_some(Loss { effect, names })
        };
        self.side_effects().iter().filter_map(loss).collect()
    }
}
