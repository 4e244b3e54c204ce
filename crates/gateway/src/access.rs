//! Which actions this connection's scopes, methods and client id allow, and the call that each one makes.

use runvitals_status::{Action, Command, RequestKind};
use serde_json::{Value, json};

use crate::Profile;
use crate::handshake::ADMIN;
use crate::hello::Hello;
use crate::pending::family;

const WRITE: &str = "operator.write";
const MESSAGES_READ: usize = 8;
const MESSAGE_LENGTH: usize = 600;

pub(crate) struct Access {
    /// What scopes and methods allow.
    granted: Vec<Action>,
    /// The kinds of request that we see all of. Without admin, a list holds only our own device's.
    pub visible: Vec<RequestKind>,
    is_webchat: bool,
    /// Whether rows say if they are archived. Such a gateway can archive, checks a session id for us, and lets
    /// a web chat delete. Its list of methods does not tell.
    pub has_archive: bool,
}

impl Access {
    /// A gateway may grant more than was asked for, so `may_act` has the last word.
    pub fn new(hello: &Hello, profile: &Profile, may_act: bool) -> Self {
        let has = |scope: &str| may_act && hello.auth.scopes.iter().any(|it| it == scope || it == ADMIN);
        let is_granted = |action: &Action| {
            let is_in_scope = match action {
                Action::Messages => true,
                Action::Abort | Action::Archive => has(WRITE),
                _ => has(ADMIN),
            };
            is_in_scope && hello.features.offers(&method(*action, None))
        };
        let is_visible =
            |kind: &RequestKind| has(ADMIN) && hello.features.offers(&format!("{}.list", family(*kind)));
        Self {
            granted: Action::ALL.iter().copied().filter(is_granted).collect(),
            visible: RequestKind::ALL.iter().copied().filter(is_visible).collect(),
            is_webchat: matches!(profile, Profile::Browser { .. }),
            has_archive: false,
        }
    }

    pub fn sees_approvals(&self) -> bool {
        self.visible.contains(&RequestKind::Command)
    }

    pub fn actions(&self) -> Vec<Action> {
        let is_possible = |action: &Action| match action {
            Action::Archive => self.has_archive,
            Action::Delete => self.has_archive || !self.is_webchat,
            _ => true,
        };
        self.granted.iter().copied().filter(is_possible).collect()
    }

    /// `run_id` names the run that a message starts.
    pub fn params(&self, command: &Command, run_id: &str) -> Value {
        let Command { action, target, agent_id, session_id, message, answers, .. } = command;
        let mut params = match action {
            Action::Messages => {
                return json!({"keys": [target], "limit": MESSAGES_READ, "maxChars": MESSAGE_LENGTH});
            }
            Action::Approve => return json!({"id": target, "decision": "allow-once"}),
            Action::Deny => return json!({"id": target, "decision": "deny"}),
            Action::Answer => {
                let answers: Value = answers.iter().map(|(id, chosen)| (id, chosen.clone())).collect();
                return json!({"id": target, "answers": {"answers": answers}});
            }
            // Or a message such as "/reset" would be run as a command, past every check.
            Action::Send => json!({
                "sessionKey": target, "message": message.as_deref().map(as_text), "idempotencyKey": run_id, "suppressCommandInterpretation": true,
            }),
            Action::Archive => json!({"key": target, "archived": true}),
            Action::Abort | Action::Reset | Action::Delete => json!({"key": target}),
        };
        if let Some(agent_id) = agent_id {
            params["agentId"] = json!(agent_id);
        }
        let is_checked =
            self.has_archive && matches!(action, Action::Reset | Action::Archive | Action::Delete);
        if let Some(session_id) = session_id.as_ref().filter(|_| is_checked) {
            params["expectedSessionId"] = json!(session_id);
        }
        params
    }
}

/// `kind` is that of the request which the action settles, if it is known.
pub(crate) fn method(action: Action, kind: Option<RequestKind>) -> String {
    let resolve = |usual| format!("{}.resolve", family(kind.unwrap_or(usual)));
    match action {
        Action::Messages => "sessions.preview".to_owned(),
        Action::Send => "chat.send".to_owned(),
        Action::Abort => "sessions.abort".to_owned(),
        Action::Reset => "sessions.reset".to_owned(),
        Action::Archive => "sessions.patch".to_owned(),
        Action::Delete => "sessions.delete".to_owned(),
        Action::Approve | Action::Deny => resolve(RequestKind::Command),
        Action::Answer => resolve(RequestKind::Question),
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
