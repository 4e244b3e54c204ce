//! The commands for a job or a channel. Each reads its target again, and then makes its calls.

use runvitals_status::action::{Action, Command, Ending, Outcome};
use runvitals_status::field::{text, value};
use runvitals_status::openclaw::{Job, JobRecord};
use runvitals_status::session::Policy;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::connection::frame::Frame;
use crate::replies::channels::{self, ChannelStatus, DEFAULT_ACCOUNT};

pub(super) const STOP_CHANNEL: &str = "channels.stop";

/// What to do after the last look.
pub(super) enum Clearance {
    Send,
    /// The gateway does not start a channel that it still holds.
    StopChannelFirst,
    Skip(Box<Outcome>),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StartReply {
    ran: Option<bool>,
    started: Option<bool>,
    #[serde(deserialize_with = "text")]
    status: Option<String>,
    #[serde(deserialize_with = "text")]
    reason: Option<String>,
    /// Has the two fields above, for a channel.
    #[serde(deserialize_with = "value")]
    outcome: Option<Box<StartReply>>,
}

/// The method that reads the target of an action again, unless it is for neither a job nor a channel.
pub(super) fn look_method(action: Action) -> Option<&'static str> {
    match action {
        Action::RunJob | Action::EnableJob => Some("cron.get"),
        Action::RestartChannel => Some(channels::METHOD),
        _ => None,
    }
}

pub(super) fn look_params(command: &Command) -> Value {
    if command.action == Action::RestartChannel { json!({}) } else { json!({"id": command.target}) }
}

/// The same for stopping a channel as for starting it.
pub(super) fn params(command: &Command) -> Value {
    match command.action {
        Action::RunJob => json!({"id": command.target, "mode": "force"}),
        Action::EnableJob => json!({"id": command.target, "patch": {"enabled": true}}),
        _ => {
            let (channel, account) = command.channel();
            json!({"channel": channel, "accountId": account.unwrap_or(DEFAULT_ACCOUNT)})
        }
    }
}

/// `look` is `None` if the call timed out.
pub(super) fn clearance(command: &Command, look: Option<&Frame>) -> Clearance {
    let skip = |ending: Ending| Clearance::Skip(Box::new(ending.into()));
    let Some(look) = look else { return skip(Ending::NotSent) };
    if let Some(refusal) = look.refusal() {
        return match refusal.message {
            Some(message) if message.contains("not found") => skip(Ending::Gone),
            detail => Clearance::Skip(Box::new(Outcome { detail, ..Ending::Refused.into() })),
        };
    }
    if command.action != Action::RestartChannel {
        let job = look.payload::<JobRecord>().filter(|record| record.id == command.target).map(Job::from);
        return job
            .map_or(Some(Ending::NotSent), |job| command.job_obstacle(&job))
            .map_or(Clearance::Send, skip);
    }
    // A channel that did not answer is not known to be down.
    let Some(status) = look.payload::<ChannelStatus>().filter(|it| !it.partial) else {
        return skip(Ending::NotSent);
    };
    match command.channel_to_restart(&status.channels(&[], &Policy::default(), None, 0)) {
        Ok(channel) if channel.has_ended => Clearance::Send,
        Ok(_) => Clearance::StopChannelFirst,
        Err(ending) => skip(ending),
    }
}

/// The gateway answers with success also when it has started nothing. `reply` is not a refusal.
pub(super) fn outcome(reply: &Frame) -> Outcome {
    let StartReply { ran, started, reason, outcome, .. } = reply.payload().unwrap_or_default();
    let held_back = outcome.filter(|it| it.status.as_deref() != Some("handed-off"));
    if ran.or(started) != Some(false) && held_back.is_none() {
        return Ending::Done.into();
    }
    match reason.or(held_back.and_then(|it| it.reason)) {
        Some(reason) if reason == "already-running" => Ending::AlreadyRunning.into(),
        detail => Outcome { detail, ..Ending::DidNotStart.into() },
    }
}
