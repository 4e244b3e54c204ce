//! When it is safe to act on a job or a channel.

use super::{Action, Command, Ending};
use crate::openclaw::{Channel, Job};

impl Action {
    pub fn suits_job(self, job: &Job) -> bool {
        let is_spent = job.runs_once && job.last_run_at.is_some();
        let has_failed = job.run_failure(None).is_some() || job.delivery_error.is_some();
        match self {
            Self::RunJob if job.is_running() => false,
            // An early run can use up the only one that such a job has.
            Self::RunJob if job.runs_once => has_failed,
            Self::RunJob => job.is_enabled,
            Self::EnableJob => !job.is_enabled && !is_spent,
            _ => false,
        }
    }
}

impl Command {
    pub fn on_job(action: Action, source: Option<String>, job: &Job) -> Self {
        Self { started_at: Some(job.last_run_at.unwrap_or(0)), ..Self::new(action, source, &job.id) }
    }

    /// The channel's id and its account, which the target has as a finding's subject does.
    pub fn channel(&self) -> (&str, Option<&str>) {
        self.target.split_once(':').map_or((&self.target, None), |(id, account)| (id, Some(account)))
    }

    /// Why not to go ahead, given its job as it has just been read again.
    pub fn job_obstacle(&self, fresh: &Job) -> Option<Ending> {
        let has_run_since = self.started_at.is_some() && fresh.last_run_at > self.started_at;
        match self.action {
            Action::RunJob if fresh.is_running() => Some(Ending::AlreadyRunning),
            Action::RunJob if has_run_since => Some(Ending::CameAlive),
            Action::EnableJob if fresh.is_enabled => Some(Ending::NotNeeded),
            action => (!action.suits_job(fresh)).then_some(Ending::Unsuitable),
        }
    }

    /// Its channel among those that have just been read again, or why not to go ahead.
    pub fn channel_to_restart<'a>(&self, fresh: &'a [Channel]) -> Result<&'a Channel, Ending> {
        let channel = fresh.iter().find(|it| (&*it.id, it.account.as_deref()) == self.channel());
        Some(channel.ok_or(Ending::Gone)?).filter(|it| it.down_since.is_some()).ok_or(Ending::NotNeeded)
    }
}
