//! The findings that the operator has acknowledged or snoozed, and those that they have been told of.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use runvitals_status::finding::{CheckState, Finding, SubjectType};
use runvitals_status::ids;
use runvitals_status::judge::Session;
use runvitals_status::report::{Outlook, Report, SourceFindings, SourceReport};
use runvitals_status::session::Facet;
use runvitals_status::time::Millis;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const FORMAT_VERSION: u32 = 1;

/// What a mark is put on: all the findings of one run of a session, or one finding that is not a session's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkTarget {
    /// The session's, or the finding's id.
    pub identity: String,
    /// Differs for a new run, a new badge or a new request, each of which raises the finding again.
    pub signature: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Acknowledged,
    /// On the browser's clock.
    SnoozedUntil(Millis),
}

/// What a browser stores for one source, or `serve` shares among browsers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    version: u32,
    findings: BTreeMap<String, Kept>,
}

/// The names under which a browser stores the marks of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkKeys {
    pub own: String,
    /// That of every source with its title. It is read until the source has marks of its own.
    pub shared: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Kept {
    signature: String,
    mark: Option<Mark>,
    told: bool,
}

ids! {
    /// A report's outlook, once the operator's marks are counted.
    Headline {
        Attention = "attention",
        /// There are findings, and every one is acknowledged or snoozed. That is never "all clear".
        SetAside = "set-aside",
        AllClear = "all-clear",
        NothingFoundThen = "nothing-found-then",
        CannotTell = "cannot-tell",
    }
}

impl Headline {
    /// With the number of findings that are not set aside.
    pub fn of(report: &Report, set_aside: usize, now: Millis) -> (Self, usize) {
        let left = report.finding_count().open.saturating_sub(set_aside);
        match report.outlook_with(left, now, now) {
            Outlook::Attention(count) => (Self::Attention, count),
            Outlook::CannotTell => (Self::CannotTell, 0),
            _ if set_aside > 0 => (Self::SetAside, 0),
            Outlook::AllClear => (Self::AllClear, 0),
            Outlook::NothingFoundThen | Outlook::Outdated => (Self::NothingFoundThen, 0),
        }
    }
}

impl MarkKeys {
    /// `source_id` is empty where the title says it all. It may hold a token, so only its digest is stored.
    pub fn new(title: &str, source_id: &str) -> Self {
        let shared = format!("runvitals.marks.{title}");
        let digest: String =
            Sha256::digest(source_id)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        Self { own: if source_id.is_empty() { shared.clone() } else { format!("{shared}#{digest}") }, shared }
    }
}

impl MarkTarget {
    pub fn of_finding(finding: &Finding, report: &Report) -> Option<Self> {
        match finding.subject.r#type {
            SubjectType::Session => Self::of(report.session_about(finding)?, report),
            _ => Some(Self { identity: finding.id.clone(), signature: String::new() }),
        }
    }

    pub fn of(Session { row, verdict, .. }: &Session, report: &Report) -> Option<Self> {
        verdict.needs_attention.then(|| {
            let run =
                format!("{} {}", row.session_id.as_deref().unwrap_or_default(), row.started_at.unwrap_or(0));
            let mut parts = vec![&*run];
            for facet in Facet::of(verdict).filter(|facet| facet.calls_for_attention()) {
                parts.push(facet.id());
            }
            let has_no_badge = |id: &&str| Facet::from_id(id).is_none();
            parts.extend(verdict.findings.iter().map(|it| it.kind.id()).filter(has_no_badge));
            verdict.evidence.waiting_for.iter().for_each(|reason| parts.push(reason.id()));
            parts.extend(report.requests().filter(|it| it.is_about(row)).map(|it| &*it.id));
            Self { identity: row.identity().into_owned(), signature: parts.join(" ") }
        })
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self { version: FORMAT_VERSION, findings: BTreeMap::new() }
    }
}

impl Marks {
    pub fn decode(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(|marks: &Self| marks.version == FORMAT_VERSION)
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("marks have only text keys")
    }

    /// The mark in force. A snooze that has run out is none.
    pub fn on(&self, finding: &MarkTarget, now: Millis) -> Option<Mark> {
        let kept = self.findings.get(&finding.identity).filter(|kept| kept.signature == finding.signature)?;
        kept.mark.filter(|mark| !matches!(mark, Mark::SnoozedUntil(until) if *until <= now))
    }

    /// The ids of the findings that the headline would count, and that have a mark in force.
    pub fn set_aside_in(&self, report: &Report, now: Millis) -> BTreeSet<String> {
        let is_marked = |finding: &&Finding| {
            finding.caused_by.is_none()
                && MarkTarget::of_finding(finding, report).is_some_and(|it| self.on(&it, now).is_some())
        };
        let in_source = |source: &SourceReport| {
            let findings = SourceFindings::of(source);
            let marked = self.findings.iter().filter(|(_, kept)| kept.mark.is_some());
            let sessions = marked.filter_map(|(identity, _)| source.sessions.get(identity));
            let of_sessions: Vec<_> = sessions.flat_map(|session| findings.of_session(session)).collect();
            findings
                .own()
                .iter()
                .chain(&of_sessions)
                .filter(is_marked)
                .map(|it| it.id.clone())
                .collect::<Vec<_>>()
        };
        report.sources().iter().flat_map(in_source).collect()
    }

    pub fn set(&mut self, finding: &MarkTarget, mark: Option<Mark>) {
        let kept = self.entry(finding);
        // The end of a snooze is news, and taking a mark off by hand is not.
        (kept.mark, kept.told) = (mark, !matches!(mark, Some(Mark::SnoozedUntil(_))));
    }

    /// Every mark, also a snooze that has run out.
    pub fn marked(&self) -> impl Iterator<Item = (MarkTarget, Mark)> {
        self.findings.iter().filter_map(|(identity, Kept { signature, mark, .. })| {
            Some((MarkTarget { identity: identity.clone(), signature: signature.clone() }, (*mark)?))
        })
    }

    /// For a browser whose marks are `shared`, and which keeps only what it has been told of.
    pub fn note_shared(&mut self, shared: &Self, now: Millis) {
        for (target, mark) in shared.marked().filter(|(target, _)| shared.on(target, now).is_some()) {
            self.set(&target, Some(mark));
            self.entry(&target).mark = None;
        }
    }

    /// Leaves what the operator has been told of.
    pub fn unmark_all(&mut self) {
        self.findings.values_mut().for_each(|kept| kept.mark = None);
    }

    /// True once for each finding that is not set aside.
    pub fn take_news(&mut self, finding: &MarkTarget, now: Millis) -> bool {
        self.on(finding, now).is_none() && !std::mem::replace(&mut self.entry(finding).told, true)
    }

    /// Drops the findings that are over. Only a whole and current report can show that they are.
    pub fn tidy(&mut self, report: &Report, now: Millis) {
        let is_checked = !report.checks().values().any(|&state| state == CheckState::Failed);
        if report.is_whole() && report.is_current(now) && is_checked {
            let sources: Vec<_> = report.sources().iter().map(SourceFindings::of).collect();
            let own: HashSet<_> =
                sources.iter().flat_map(SourceFindings::own).map(|finding| &finding.id).collect();
            self.findings.retain(|id, _| {
                own.contains(id) || report.session(id).is_some_and(|it| it.verdict.needs_attention)
            });
        }
    }

    fn entry(&mut self, MarkTarget { identity, signature }: &MarkTarget) -> &mut Kept {
        let fresh = || Kept { signature: signature.clone(), mark: None, told: false };
        let kept = self.findings.entry(identity.clone()).or_insert_with(fresh);
        if kept.signature != *signature {
            *kept = fresh();
        }
        kept
    }
}
