//! Chat channels and the replies that they lose, and when either has a finding.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::field::timestamp;
use crate::finding::{Finding, FindingEvidence, FindingKind, Subject, SubjectType};
use crate::session::Policy;
use crate::time::{Millis, within};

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
}

impl Channel {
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
    /// `placed` is how many sessions have a finding for a reply, each of which accounts for one of these.
    pub fn finding(&self, placed: usize, policy: &Policy, now: Millis) -> Option<Finding> {
        let count = self.count.saturating_sub(placed as u32);
        let newest_at = self.newest_at.or(self.oldest_at);
        (count > 0 && newest_at.is_none_or(|at| within(Some(at), policy.recent, now))).then(|| {
            let since = self.oldest_at.filter(|&at| within(Some(at), policy.recent, now)).or(newest_at);
            let subject = Subject::new(SubjectType::Source, "deliveries", None);
            let evidence = FindingEvidence { count: Some(count), ..FindingEvidence::default() };
            Finding { evidence, ..Finding::new(FindingKind::Undelivered, subject, since, self.oldest_at) }
        })
    }
}
