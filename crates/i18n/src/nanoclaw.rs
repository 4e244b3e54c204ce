//! NanoClaw sessions, in words.

use runvitals_status::finding::{FindingKind, SessionFinding};
use runvitals_status::judge::Session;
use runvitals_status::nanoclaw::{CLOSED, MOST_RETRIES};
use runvitals_status::session::{Facts, Forecast, Rule, Status, StoredStatus, Verdict, WaitingFor};
use runvitals_status::time::{MINUTE, Millis, SECOND};

use crate::{Formats, Messages};

/// Any run would be stopped in the end, so a stop further off than this is left out of a reason.
const STOP_IS_NEWS_WITHIN: Millis = 5 * MINUTE;

/// Each `now` is on the source's clock, and each method gives nothing for a session that is not NanoClaw's.
impl Messages {
    /// Labels with their values. A tool's name is the agent's own word, untranslated.
    pub fn nanoclaw_details(
        &self,
        session: &Session,
        now: Millis,
        formats: &dyn Formats,
    ) -> Vec<(String, String)> {
        let Some(facts) = facts(session) else { return vec![] };
        let ago = |time: Millis| formats.ago((now - time).max(0));
        let container =
            if facts.container_runs { "nanoclaw-container-running" } else { "nanoclaw-container-stopped" };
        let verdict =
            session.verdict.host_verdict.map(|it| self.text(&format!("nanoclaw-verdict-{}", it.id())));
        let heartbeat = facts.heartbeat_at.map_or_else(|| self.text("nanoclaw-heartbeat-none"), ago);
        let values = [
            // With its host gone, the record of a running container proves nothing.
            (
                "nanoclaw-container",
                (!(facts.host_stopped && facts.container_runs)).then(|| self.text(container)),
            ),
            ("nanoclaw-verdict", verdict),
            ("nanoclaw-claim", facts.claimed_at.map(ago)),
            ("nanoclaw-turn", facts.turn_since.map(ago)),
            ("nanoclaw-heartbeat", Some(heartbeat)),
            ("nanoclaw-tool", facts.tool.clone()),
            ("nanoclaw-retries", Some(self.of_retries("nanoclaw-retries-used", facts.tries, 0, formats))),
        ];
        values.into_iter().filter_map(|(label, value)| Some((self.text(label), value?))).collect()
    }

    /// What the host will do next, as whole sentences.
    pub fn forecast(&self, session: &Session, now: Millis, formats: &dyn Formats) -> Vec<String> {
        let Some(forecast) = facts(session).and_then(|facts| facts.forecast.as_ref()) else { return vec![] };
        let &Forecast { stop_at, wakes, retry, retry_at, gives_up, .. } = forecast;
        if let Some(since) = forecast.overdue_since(now) {
            let id = if stop_at.is_some() { "forecast-stop-overdue" } else { "forecast-wake-overdue" };
            return vec![self.with(id, &[("ago", &formats.ago(now - since))])];
        }
        let stop = stop_at.map(|at| match at - now {
            ..SECOND => self.text("forecast-stop-now"),
            wait => self.with("forecast-stop-in", &[("duration", &formats.duration(wait))]),
        });
        let retry = retry.map(|number| match retry_at.map_or(0, |at| at - now) {
            ..SECOND => self.of_retries("forecast-retry-next", number, 0, formats),
            wait => self.of_retries("forecast-retry-in", number, wait, formats),
        });
        let wake = wakes.then(|| self.text("forecast-wake"));
        let last = if gives_up { Some(self.text("forecast-give-up")) } else { retry };
        [stop, wake, last].into_iter().flatten().collect()
    }

    /// Names a loop of wakes and stops.
    pub fn restart_loop(&self, session: &Session, formats: &dyn Formats) -> Option<String> {
        Some(self.counted("nanoclaw-loop", facts(session)?.loop_stops? as usize, formats))
    }

    /// A loop comes first, since a table shows only how a reason begins.
    pub(crate) fn nanoclaw_reason(
        &self,
        session: &Session,
        now: Millis,
        formats: &dyn Formats,
    ) -> Vec<String> {
        let verdict = &session.verdict;
        let word = verdict.stored_status.as_ref().map_or("", StoredStatus::as_str);
        let name = match verdict.rule {
            Rule::LiveRun => "claim-live",
            Rule::Stored if verdict.status == Status::Unknown => "stored-unknown",
            Rule::Stored if word == CLOSED => "closed",
            Rule::Stored => "nothing-due",
            rule => rule.id(),
        };
        let facts = facts(session);
        let age = facts.and_then(|it| it.claimed_at.or(it.turn_since)).map_or(0, |at| (now - at).max(0));
        let limit = formats.duration(verdict.evidence.limit_ms.unwrap_or(0));
        let values = [("ago", &*formats.ago(age)), ("limit", &limit), ("word", word)];
        let stop_at = facts.and_then(|facts| facts.forecast.as_ref()?.stop_at);
        let is_news = stop_at.is_none_or(|at| at - now <= STOP_IS_NEWS_WITHIN);

        let mut sentences: Vec<_> = self.restart_loop(session, formats).into_iter().collect();
        sentences.push(self.with(&format!("reason-{name}"), &values));
        let others = verdict.findings.iter().filter_map(|finding| lasting_rule(finding, verdict));
        sentences.extend(
            others
                .filter(|&rule| rule != verdict.rule)
                .map(|rule| self.text(&format!("reason-{}", rule.id()))),
        );
        sentences
            .extend(facts.filter(|facts| facts.host_stopped).map(|_| self.text("nanoclaw-host-stopped")));
        sentences.extend(self.forecast(session, now, formats).into_iter().filter(|_| is_news));
        sentences
    }

    pub(crate) fn nanoclaw_advice(&self, kind: FindingKind, session: &Session) -> String {
        let verdict = &session.verdict;
        let finding = verdict.findings.iter().find(|finding| finding.kind == kind);
        let rule = finding.and_then(|finding| lasting_rule(finding, verdict)).unwrap_or(verdict.rule);
        let host_stopped = facts(session).is_some_and(|facts| facts.host_stopped);
        let is_loop = facts(session).is_some_and(|facts| facts.loop_stops.is_some());
        let name = match (kind, rule) {
            (FindingKind::Waiting, _) if verdict.evidence.waiting_for.contains(&WaitingFor::Question) => {
                "question"
            }
            (FindingKind::Waiting, _) => "approval",
            (FindingKind::Silent, _) => "silent",
            (FindingKind::Unverified, _) => "unverified",
            (_, Rule::TurnHung | Rule::ToolOverdue) => "hung",
            (_, Rule::TurnLost | Rule::TurnError | Rule::DeliveryFailed | Rule::TaskEnded) => rule.id(),
            (FindingKind::Blocked, _) => "blocked",
            _ if host_stopped => "host",
            (FindingKind::Undelivered, _) => "unsent",
            _ if is_loop => "loop",
            (FindingKind::Stale, _) => "stale",
            _ => "queued",
        };
        self.text(&format!("advice-nanoclaw-{name}"))
    }

    fn of_retries(&self, id: &str, retry: u32, wait: Millis, formats: &dyn Formats) -> String {
        let [retry, most] = [retry, MOST_RETRIES].map(|number| formats.number(number as usize));
        self.with(id, &[("retry", &retry), ("most", &most), ("duration", &formats.duration(wait))])
    }
}

/// The rule behind a finding that outlasts the status which it gave.
fn lasting_rule(finding: &SessionFinding, verdict: &Verdict) -> Option<Rule> {
    let is_of_status = matches!(verdict.rule, Rule::TurnError | Rule::RetriesExhausted | Rule::MessageFailed);
    match finding.kind {
        FindingKind::Undelivered if finding.limit_ms.is_some() => Some(Rule::ReplyUnsent),
        FindingKind::Undelivered => Some(Rule::DeliveryFailed),
        FindingKind::Blocked if !is_of_status => Some(Rule::TaskEnded),
        _ => None,
    }
}

fn facts(session: &Session) -> Option<&Facts> {
    session.verdict.evidence.nanoclaw.as_deref()
}
