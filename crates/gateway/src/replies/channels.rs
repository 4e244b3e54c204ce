//! The answer of `channels.status`.

use std::collections::BTreeMap;

use runvitals_status::field::{text, timestamp, value};
use runvitals_status::openclaw::Channel;
use runvitals_status::session::Policy;
use runvitals_status::time::Millis;
use serde::Deserialize;

pub(crate) const METHOD: &str = "channels.status";
pub(crate) const DEFAULT_ACCOUNT: &str = "default";
/// After this many attempts to come back, its last stop is only the latest of them.
const MANY_ATTEMPTS: u32 = 3;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChannelStatus {
    channel_accounts: BTreeMap<String, Vec<Account>>,
    #[serde(default, deserialize_with = "value")]
    channel_labels: Option<BTreeMap<String, String>>,
    #[serde(default, deserialize_with = "value")]
    status_issues: Option<Vec<Issue>>,
    /// Some channel did not answer.
    #[serde(default)]
    pub partial: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Account {
    #[serde(deserialize_with = "text")]
    account_id: Option<String>,
    enabled: Option<bool>,
    configured: Option<bool>,
    linked: Option<bool>,
    running: Option<bool>,
    connected: Option<bool>,
    terminal_disconnect: Option<bool>,
    ingress_unavailable: Option<bool>,
    #[serde(deserialize_with = "text")]
    lifecycle: Option<String>,
    #[serde(deserialize_with = "text")]
    health_state: Option<String>,
    #[serde(deserialize_with = "text")]
    last_error: Option<String>,
    #[serde(deserialize_with = "value")]
    reconnect_attempts: Option<u32>,
    #[serde(deserialize_with = "timestamp")]
    last_start_at: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    last_stop_at: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    last_connected_at: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    last_transport_activity_at: Option<Millis>,
    #[serde(deserialize_with = "value")]
    last_disconnect: Option<Disconnect>,
}

#[derive(Deserialize)]
struct Disconnect {
    #[serde(deserialize_with = "timestamp")]
    at: Option<Millis>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Issue {
    channel: String,
    account_id: Option<String>,
    fix: Option<String>,
}

impl ChannelStatus {
    /// `ts` is the gateway's time of this reading, and `before` what the last one gave.
    pub fn channels(
        &self,
        before: &[Channel],
        policy: &Policy,
        booted_at: Option<Millis>,
        ts: Millis,
    ) -> Vec<Channel> {
        let accounts = self.channel_accounts.iter().flat_map(|(id, all)| all.iter().map(move |it| (id, it)));
        let channel = |(id, account): (&String, &Account)| {
            let (is_down, has_ended) = (account.is_down(), account.has_ended());
            let told = account.down_since(booted_at).map(|since| since.min(ts));
            // Until it is a finding, the gateway's own date is better: it will be the same after we restart.
            let known = before.iter().find(|known| account.is(id, known));
            let known = known.filter(|it| !(has_ended && told.is_some()) || it.finding(policy, ts).is_some());
            let remembered =
                known.and_then(|it| it.down_since).filter(|&at| account.last_connected_at <= Some(at));
            let is_about_it = |it: &&Issue| it.channel == *id && it.account_id == account.account_id;
            let hint = self.status_issues.iter().flatten().filter(is_about_it).find_map(|it| it.fix.clone());
            Channel {
                id: id.clone(),
                account: account.name().map(str::to_owned),
                label: self.channel_labels.as_ref().and_then(|labels| labels.get(id).cloned()),
                down_since: is_down.then(|| remembered.or(told).unwrap_or(ts)),
                has_ended,
                error: account.last_error.clone().filter(|_| is_down),
                hint: hint.filter(|_| is_down),
            }
        };
        accounts.filter(|(_, account)| account.is_in_use()).map(channel).collect()
    }
}

impl Account {
    pub fn is(&self, channel_id: &str, known: &Channel) -> bool {
        known.id == channel_id && known.account.as_deref() == self.name()
    }

    /// One that does not say whether it runs has no connection of its own to lose.
    pub fn is_down(&self) -> bool {
        self.is_in_use()
            && (self.running == Some(false)
                || self.connected == Some(false)
                || self.ingress_unavailable == Some(true)
                || self.lifecycle.as_deref() == Some("blocked"))
    }

    fn name(&self) -> Option<&str> {
        self.account_id.as_deref().filter(|id| *id != DEFAULT_ACCOUNT)
    }

    /// One that has been logged out is unlinked too, but has an error.
    fn is_in_use(&self) -> bool {
        let is_set_up = self.configured != Some(false) && self.linked != Some(false);
        self.enabled != Some(false)
            && (is_set_up || (self.last_start_at.is_some() && self.last_error.is_some()))
    }

    fn has_ended(&self) -> bool {
        let is_terminal = self.terminal_disconnect == Some(true)
            || matches!(self.health_state.as_deref(), Some("terminal-disconnect" | "logged-out"));
        is_terminal && self.running != Some(true) && self.is_down()
    }

    fn down_since(&self, booted_at: Option<Millis>) -> Option<Millis> {
        let worked_at = self.last_connected_at.max(self.last_transport_activity_at);
        if !self.has_ended() && self.reconnect_attempts >= Some(MANY_ATTEMPTS) {
            return worked_at.or(booted_at);
        }
        let broke_at = [self.last_stop_at, self.last_disconnect.as_ref().and_then(|it| it.at)];
        let since_it_worked =
            broke_at.into_iter().flatten().filter(|&at| Some(at) >= self.last_connected_at).min();
        let never_worked = self.last_start_at.or(booted_at).filter(|&start| Some(start) > worked_at);
        since_it_worked.or(never_worked)
    }
}
