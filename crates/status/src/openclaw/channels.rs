//! Chat channels and the replies that they lose, and when either has a finding.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::field::timestamp;
use crate::finding::{Finding, FindingEvidence, FindingKind, Subject, SubjectType};
use crate::openclaw::undelivered;
use crate::session::{OwedReply, Policy};
use crate::time::{Millis, expiry, within};

/// One enabled account of a channel. Exports store it.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Channel {
    /// Such as `telegram`.
    pub id: String,
    /// Absent for the default account.
    pub account: Option<String>,
    pub label: Option<String>,
    /// Absent while it is up.
    #[serde(deserialize_with = "timestamp")]
    pub down_since: Option<Millis>,
    /// The gateway no longer tries to bring it back.
    pub has_ended: bool,
    pub error: Option<String>,
    /// The gateway's advice.
    pub hint: Option<String>,
}

/// The deliveries that the gateway has given up on. It does not say whose they were. Exports store it.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LostDeliveries {
    pub count: u32,
    #[serde(deserialize_with = "timestamp")]
    pub oldest_at: Option<Millis>,
    /// If it is known.
    #[serde(deserialize_with = "timestamp")]
    pub newest_at: Option<Millis>,
    /// Each of them, and each that is still owed, if the queue itself was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replies: Vec<OwedReply>,
}

impl Channel {
    /// The moment after `now` at which time alone would give it a finding.
    pub fn next_limit_at(&self, policy: &Policy, now: Millis) -> Option<Millis> {
        Some(expiry(self.down_since?, policy.channel_down)).filter(|&at| !self.has_ended && at > now)
    }

    pub fn finding(&self, policy: &Policy, now: Millis) -> Option<Finding> {
        let since = Some(self.down_since?);
        (self.has_ended || !within(since, policy.channel_down, now)).then(|| {
            let with_account = |name: &str, mark| {
                self.account.iter().fold(name.to_owned(), |name, it| format!("{name}{mark}{it}"))
            };
            let label = with_account(self.label.as_ref().unwrap_or(&self.id), " / ");
            let subject = Subject::new(SubjectType::Channel, &with_account(&self.id, ":"), Some(&label));
            let evidence = FindingEvidence {
                error: self.error.clone(),
                hint: self.hint.clone(),
                channel: Some(self.id.clone()),
                limit_ms: (!self.has_ended).then_some(policy.channel_down),
                ..FindingEvidence::default()
            };
            Finding { evidence, ..Finding::new(FindingKind::ChannelDown, subject, since, since) }
        })
    }
}

impl LostDeliveries {
    /// Only their times are kept.
    pub fn of(replies: &[OwedReply]) -> Self {
        let lost_at = || replies.iter().filter(|reply| reply.is_lost).map(|reply| reply.since);
        Self {
            count: lost_at().count() as u32,
            oldest_at: lost_at().flatten().min(),
            newest_at: lost_at().flatten().max(),
            replies: replies.iter().map(|reply| OwedReply { channel: None, ..*reply }).collect(),
        }
    }

    pub fn if_any(self) -> Option<Self> {
        Some(self).filter(|it| *it != Self::default())
    }

    /// `placed` is how many sessions have a finding for a reply, each of which accounts for one of these.
    pub fn finding(&self, placed: usize, policy: &Policy, now: Millis) -> Option<Finding> {
        let (count, since) = self.current(policy, now)?;
        let count = count.saturating_sub(placed as u32);
        (count > 0).then(|| {
            let subject = Subject::new(SubjectType::Source, "deliveries", None);
            let evidence = FindingEvidence { count: Some(count), ..FindingEvidence::default() };
            Finding {
                evidence,
                ..Finding::new(FindingKind::Undelivered, subject, since, self.oldest_at.or(since))
            }
        })
    }

    /// How many need a person, and since when. Without each one's time, the old ones count too.
    fn current(&self, policy: &Policy, now: Millis) -> Option<(u32, Option<Millis>)> {
        if !self.replies.is_empty() {
            let due = self.replies.iter().filter(|reply| undelivered(reply, policy, now).0.is_some());
            return Some((due.clone().count() as u32, due.filter_map(|reply| reply.since).min()));
        }
        let newest_at = self.newest_at.or(self.oldest_at);
        let is_recent = |&at: &Millis| within(Some(at), policy.recent, now);
        newest_at
            .as_ref()
            .is_none_or(is_recent)
            .then(|| (self.count, self.oldest_at.filter(is_recent).or(newest_at)))
    }
}
