//! What a run asks of a person: an approval, or answers.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::action::Action;
use crate::field::{text, value};
use crate::ids;
use crate::session::{Row, identity_in};
use crate::time::Millis;

ids! {
    RequestKind {
        Command = "command",
        /// An approval with a title and a description: a plugin's, or that of a change to OpenClaw itself.
        Plugin = "plugin",
        Question = "question",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    pub id: String,
    pub kind: RequestKind,
    /// As on a row.
    pub source: Option<String>,
    /// The key of the row that lists its session.
    pub key: Option<String>,
    pub agent_id: Option<String>,
    pub created_at: Option<Millis>,
    /// On the source's clock.
    pub expires_at: Option<Millis>,
    /// The command, or the title.
    pub subject: Option<String>,
    /// Where the command would run, or the description.
    pub detail: Option<String>,
    /// What would run the command: `gateway`, `sandbox` or `node`.
    pub host: Option<String>,
    pub node_id: Option<String>,
    /// The gateway's own words.
    pub warnings: Vec<String>,
    /// The replies that the gateway takes for it.
    pub actions: Vec<Action>,
    pub questions: Vec<Question>,
}

/// Under upstream's names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Question {
    pub question_id: String,
    #[serde(deserialize_with = "text")]
    pub question: Option<String>,
    pub options: Vec<QuestionOption>,
    #[serde(deserialize_with = "value")]
    pub multi_select: Option<bool>,
    /// Whether an answer of one's own is taken beside the options.
    #[serde(deserialize_with = "value")]
    pub is_other: Option<bool>,
    #[serde(deserialize_with = "value")]
    pub is_secret: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct QuestionOption {
    pub label: String,
    #[serde(deserialize_with = "text")]
    pub description: Option<String>,
}

impl Request {
    pub fn is_about(&self, row: &Row) -> bool {
        let agents = self.agent_id.as_ref().zip(row.agent_id.as_ref());
        self.source == row.source
            && self.key.as_ref() == Some(&row.key)
            && agents.is_none_or(|(ours, listed)| ours == listed)
    }

    /// The identities that its session can have.
    pub fn identities(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let agents = [self.agent_id.as_deref(), None];
        self.key
            .iter()
            .flat_map(move |key| agents.map(|agent| identity_in(self.source.as_deref(), key, agent)))
    }

    /// 2026.6.6 goes on listing an approval whose run has ended, even once the next run has begun.
    pub fn holds_up(&self, row: &Row) -> bool {
        self.is_about(row) && self.created_at.is_none_or(|asked| Some(asked) >= row.started_at)
    }
}

impl Question {
    pub fn takes_own_answer(&self) -> bool {
        self.options.is_empty() || self.is_other == Some(true)
    }
}
