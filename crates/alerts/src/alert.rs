//! One message to a target, and its text within a length.

use runvitals_i18n::{Formats, Messages, spelled_out};
use runvitals_status::time::Millis;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A message describes this many things at most, and counts the rest.
const MOST_DESCRIBED: usize = 10;
const LONGEST_TITLE: usize = 200;
/// In characters. The shorter ones are for text that grows much when it is escaped.
const LINE_LENGTHS: [usize; 3] = [400, 150, 40];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AlertEvent {
    Opened,
    Resolved,
}

/// One trouble, in a target's language. The database stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AlertItem {
    pub title: String,
    /// On the reporter's clock. It is worded when it is sent, which can be much later.
    pub began_at: Option<Millis>,
    pub details: Vec<String>,
    pub advice: Vec<String>,
    /// The finding to link to.
    pub finding_id: Option<String>,
    /// It and what follows from it, for a webhook.
    pub findings: Vec<Value>,
}

pub struct Alert<'a> {
    pub(crate) event: AlertEvent,
    /// None for a test.
    pub(crate) items: Vec<&'a AlertItem>,
    pub(crate) messages: &'a Messages,
    pub(crate) now: Millis,
}

/// Plain text. Only `body` has line breaks, and all of them are ours.
pub(crate) struct AlertText {
    pub title: String,
    pub body: String,
}

impl<'a> Alert<'a> {
    /// What `runvitals alerts test` sends.
    pub fn test(messages: &'a Messages) -> Self {
        Self { event: AlertEvent::Opened, items: vec![], messages, now: 0 }
    }

    /// The finding that its link should open.
    pub fn finding_id(&self) -> Option<&str> {
        self.items.iter().find_map(|item| item.finding_id.as_deref())
    }

    /// As much as `fits` allows.
    pub(crate) fn text(&self, fits: impl Fn(&AlertText) -> bool) -> AlertText {
        let [long, short, shortest] = LINE_LENGTHS;
        let counts = (1..=self.items.len().clamp(1, MOST_DESCRIBED)).rev();
        let tries = counts.map(|count| (count, long)).chain([(1, short)]);
        tries
            .map(|(count, length)| self.worded(count, length))
            .find(fits)
            .unwrap_or_else(|| self.worded(1, shortest))
    }

    fn worded(&self, count: usize, line_length: usize) -> AlertText {
        let messages = self.messages;
        let title = match (self.event, &self.items[..]) {
            (_, []) => messages.text("alert-test-title"),
            (AlertEvent::Opened, [item]) => item.title.clone(),
            (AlertEvent::Resolved, [item]) => messages.with("alert-resolved", &[("title", &item.title)]),
            (AlertEvent::Opened, items) => messages.counted("outlook-findings", items.len(), messages),
            (AlertEvent::Resolved, items) => {
                messages.counted("alert-resolved-several", items.len(), messages)
            }
        };
        let (described, rest) = self.items.split_at(count.min(self.items.len()));
        let mut blocks: Vec<Vec<String>> = vec![];
        for (nth, item) in described.iter().enumerate() {
            let heading = (self.items.len() > 1).then(|| item.title.clone());
            let ago = item.began_at.map(|began_at| messages.ago((self.now - began_at).max(0)));
            let began = ago.map(|ago| messages.with("finding-since", &[("ago", &ago)]));
            // Things that share their next step are followed by it once.
            let is_shared = described.get(nth + 1).is_some_and(|next| next.advice == item.advice);
            let advice = item.advice.iter().filter(|_| !is_shared).cloned();
            blocks.push(
                heading.into_iter().chain(item.details.iter().cloned()).chain(began).chain(advice).collect(),
            );
        }
        if self.items.is_empty() {
            blocks.push(vec![messages.text("alert-test-text")]);
        } else if !rest.is_empty() {
            blocks.push(vec![messages.counted("alert-more", rest.len(), messages)]);
        }
        let block =
            |lines: &Vec<String>| Vec::from_iter(lines.iter().map(|it| one_line(it, line_length))).join("\n");
        AlertText {
            title: one_line(&title, line_length.min(LONGEST_TITLE)),
            body: Vec::from_iter(blocks.iter().map(block)).join("\n\n"),
        }
    }
}

/// A name or an error cannot start a line of its own, or reorder ours.
pub fn one_line(text: &str, length: usize) -> String {
    let line = spelled_out(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    if line.chars().count() <= length { line } else { line.chars().take(length - 1).chain(['…']).collect() }
}
