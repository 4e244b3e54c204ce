//! Carries out an action, one session at a time.

use leptos::prelude::*;
use runvitals_status::action::{Action, Command, Outcome};
use runvitals_status::report::Report;
use runvitals_view::batch::Batch;

use crate::state::connection::Connection;

#[derive(Clone, Copy, PartialEq)]
pub enum BatchStage {
    /// The sources are being asked about side effects.
    Checking,
    Asking,
    Confirmed,
}

#[derive(Clone, Copy)]
pub struct BatchRun {
    pub action: Action,
    pub batch: RwSignal<Batch>,
    pub stage: RwSignal<BatchStage>,
    pub message: RwSignal<String>,
    connection: Connection,
}

impl BatchRun {
    pub fn begin(batch: Batch, report: &Report) -> Self {
        let lookups = batch.lookups(report);
        let run = Self {
            action: batch.action,
            batch: RwSignal::new(batch),
            stage: RwSignal::new(if lookups.is_empty() { BatchStage::Asking } else { BatchStage::Checking }),
            message: RwSignal::default(),
            connection: Connection::get(),
        };
        if !lookups.is_empty() {
            leptos::task::spawn_local(async move { _ = run.look_up(lookups).await });
        }
        run
    }

    pub fn is_confirmed(self) -> bool {
        self.stage.get() == BatchStage::Confirmed
    }

    pub fn may_confirm(self) -> bool {
        !self.is_confirmed() || self.batch.read().can_retry()
    }

    /// `None` if the dialog was closed, which stops it too.
    pub async fn carry_out(self) -> Option<Vec<Outcome>> {
        let was_confirmed = self.stage.try_update(|stage| std::mem::replace(stage, BatchStage::Confirmed))?
            == BatchStage::Confirmed;
        if was_confirmed && !self.batch.try_update(Batch::retry)? {
            return None;
        }
        let message = (self.action == Action::Send).then(|| self.message.get_untracked());
        while let Some(command) = self.batch.try_update(Batch::next_command)? {
            let outcome = self.connection.run(Command { message: message.clone(), ..command }).await;
            self.batch.try_update(|batch| batch.record(outcome))?;
        }
        Some(self.batch.try_get_untracked()?.outcomes().to_vec())
    }

    /// A lookup that fails costs only the names: each command is checked again before it is sent.
    async fn look_up(self, lookups: Vec<Command>) -> Option<()> {
        for lookup in lookups {
            let source = lookup.source.clone();
            let dependents = self.connection.run(lookup).await.dependents;
            self.batch.try_update(|batch| batch.learn(source.as_deref(), &dependents))?;
        }
        self.stage.try_update(|stage| *stage = BatchStage::Asking)
    }
}
