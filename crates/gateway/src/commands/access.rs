//! Which actions this connection's scopes, methods and client id allow, and the call that each one makes.

use runvitals_status::action::{Action, Command};
use runvitals_status::session::identity;
use serde_json::{Value, json};

use super::pending::RequestFamily;
use super::{past_runs, run_errors, services};
use crate::connection::frame::CallError;
use crate::connection::handshake::{ADMIN, Profile};
use crate::connection::hello::Hello;
use crate::replies::audit;

const WRITE: &str = "operator.write";
const MESSAGES_READ: usize = 8;
const MESSAGE_LENGTH: usize = 600;
/// The most that the gateway puts in a page.
const JOBS_READ: usize = 200;
/// The parameters that not every release takes, and that a call can do without.
const OPTIONAL: [&str; 2] = ["expectedSessionId", "clearQueued"];
/// A method that only the releases have which refuse a web chat `sessions.patch` and `sessions.delete`.
const SIGN_OF_WEBCHAT_LIMIT: &str = "sessions.compaction.get";

pub(crate) struct Access {
    /// What scopes and methods allow.
    granted: Vec<Action>,
    /// The kinds of request that we see all of. Without admin, a list holds only our own device's.
    pub visible: Vec<RequestFamily>,
    pub has_run_errors: bool,
    is_webchat: bool,
    limits_webchat: bool,
    /// The optional parameters that the gateway has turned down, each with its action.
    unknown: Vec<(Action, &'static str)>,
    /// Whether rows say if they are archived. Such a gateway can archive. Its list of methods does not tell.
    pub has_archive: bool,
}

impl Access {
    /// A gateway may grant more than was asked for, so `may_act` has the last word.
    pub fn new(hello: &Hello, profile: &Profile, may_act: bool) -> Self {
        let has = |scope: &str| may_act && hello.auth.scopes.iter().any(|it| it == scope || it == ADMIN);
        let is_granted = |action: &Action| {
            let is_in_scope = match action {
                _ if !action.changes_something() => true,
                Action::Abort | Action::Recover | Action::Archive => has(WRITE),
                _ => has(ADMIN),
            };
            let stop = (*action == Action::RestartChannel).then_some(services::STOP_CHANNEL);
            let methods = [Some(method(*action, None)), services::look_method(*action), stop];
            is_in_scope && methods.into_iter().flatten().all(|method| hello.features.offers(method))
        };
        let is_visible = |family: &RequestFamily| has(ADMIN) && hello.features.offers(&family.list_method());
        Self {
            granted: Action::ALL.iter().copied().filter(is_granted).collect(),
            visible: RequestFamily::ALL.into_iter().filter(is_visible).collect(),
            has_run_errors: hello.features.offers(run_errors::METHOD),
            is_webchat: matches!(profile, Profile::Browser { .. }),
            limits_webchat: hello.features.offers(SIGN_OF_WEBCHAT_LIMIT),
            unknown: vec![],
            has_archive: false,
        }
    }

    pub fn sees_approvals(&self) -> bool {
        self.visible.contains(&RequestFamily::Exec)
    }

    pub fn actions(&self) -> Vec<Action> {
        let may_remove = !self.is_webchat || (self.has_archive && !self.limits_webchat);
        let is_possible = |action: &Action| match action {
            Action::Archive => self.has_archive && may_remove,
            Action::Delete => may_remove,
            _ => true,
        };
        self.granted.iter().copied().filter(is_possible).collect()
    }

    /// Learns from a refusal. Returns whether it was only of an optional parameter, which is left out from now on.
    /// The gateway checks parameters before it does anything, so such a call is safe to make again.
    pub fn drops_parameter(&mut self, action: Action, refusal: &CallError) -> bool {
        let message = refusal.message.as_deref().unwrap_or_default();
        self.limits_webchat |= message.starts_with("webchat clients cannot");
        let is_turned_down = |&(action, name): &(Action, &str)| {
            !self.unknown.contains(&(action, name))
                && message.contains(&format!("unexpected property '{name}'"))
        };
        let turned_down = OPTIONAL.map(|name| (action, name)).into_iter().find(is_turned_down);
        self.unknown.extend(turned_down);
        turned_down.is_some()
    }

    /// `family` is that of the request which the command settles, and `run_id` names the run that a message starts.
    pub fn params(&self, command: &Command, family: Option<RequestFamily>, run_id: &str) -> Value {
        let Command { action, target, agent_id, session_id, message, answers, .. } = command;
        let mut params = match action {
            Action::Messages => {
                return json!({"keys": [target], "limit": MESSAGES_READ, "maxChars": MESSAGE_LENGTH});
            }
            Action::Jobs | Action::Worktrees => return list_params(*action, 0),
            Action::Runs | Action::JobRuns => return past_runs::params(command),
            Action::RunJob | Action::EnableJob | Action::RestartChannel => return services::params(command),
            Action::Approve | Action::Deny => {
                let mut params = json!({"id": target, "decision": decision(*action)});
                if family == Some(RequestFamily::OpenClaw) {
                    params["kind"] = json!("system-agent");
                }
                return params;
            }
            Action::Answer => {
                let answers: Value = answers.iter().map(|(id, chosen)| (id, chosen.clone())).collect();
                return json!({"id": target, "answers": {"answers": answers}});
            }
            // Or a message such as "/reset" would be run as a command, past every check.
            Action::Send => json!({
                "sessionKey": target, "message": message.as_deref().map(as_text), "idempotencyKey": run_id, "suppressCommandInterpretation": true,
            }),
            Action::Archive => json!({"key": target, "archived": true}),
            Action::Abort => json!({"key": target, "clearQueued": true}),
            Action::Recover | Action::Reset | Action::Delete => json!({"key": target}),
        };
        // Only where the key needs it: the gateway refuses the id of an agent that is no longer configured.
        if identity(target, agent_id.as_deref()) != *target {
            params["agentId"] = json!(agent_id);
        }
        let is_checked = matches!(action, Action::Reset | Action::Archive | Action::Delete);
        if let Some(session_id) = session_id.as_ref().filter(|_| is_checked) {
            params["expectedSessionId"] = json!(session_id);
        }
        if let Some(params) = params.as_object_mut() {
            params
                .retain(|name, _| !self.unknown.iter().any(|(of, unknown)| of == action && unknown == name));
        }
        params
    }
}

/// For a page of jobs or of worktrees. Jobs are sorted by name, so that none moves between pages as it runs.
pub(crate) fn list_params(list: Action, offset: usize) -> Value {
    match list {
        Action::Jobs => json!({"limit": JOBS_READ, "offset": offset, "sortBy": "name"}),
        _ => json!({}),
    }
}

/// The gateway's word for Approve or Deny.
pub(crate) fn decision(action: Action) -> &'static str {
    if action == Action::Approve { "allow-once" } else { "deny" }
}

/// `family` is that of the request which the action settles, if it is known.
pub(crate) fn method(action: Action, family: Option<RequestFamily>) -> &'static str {
    match action {
        Action::Messages => "sessions.preview",
        Action::Jobs => "cron.list",
        Action::Worktrees => "worktrees.list",
        Action::Runs => audit::METHOD,
        Action::JobRuns => "cron.runs",
        Action::Send => "chat.send",
        Action::Abort => "sessions.abort",
        Action::Recover => "sessions.recover",
        Action::Reset => "sessions.reset",
        Action::Archive => "sessions.patch",
        Action::Delete => "sessions.delete",
        Action::Approve | Action::Deny => family.unwrap_or(RequestFamily::Exec).resolve_method(),
        Action::Answer => RequestFamily::Question.resolve_method(),
        Action::RunJob => "cron.run",
        Action::EnableJob => "cron.update",
        Action::RestartChannel => "channels.start",
    }
}

/// 2026.6.6 obeys an administrator's `/reset` whatever it is told to suppress, also after a prefix such as `note:`.
/// So a word joiner, which shows as nothing, goes before each word that looks like a command.
fn as_text(message: &str) -> String {
    let mut text = String::with_capacity(message.len());
    for (at, character) in message.char_indices() {
        let (before, after) = (&message[..at], &message[at + character.len_utf8()..]);
        let after_name =
            after.trim_start_matches(|letter: char| letter.is_alphanumeric() || "-_".contains(letter));
        let starts_word = before.is_empty() || before.ends_with(|it: char| it.is_whitespace() || it == ']');
        let is_command = match character {
            '/' => starts_word && after_name.len() < after.len() && !after_name.starts_with(['/', '.']),
            '!' => before.trim().is_empty(),
            _ => false,
        };
        text.extend(is_command.then_some('\u{2060}').into_iter().chain([character]));
    }
    text
}
