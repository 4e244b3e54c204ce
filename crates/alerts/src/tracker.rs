//! What one target has been told of one source, and what it is yet to be told.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use runvitals_status::finding::Finding;
use runvitals_status::report::{SourceFindings, SourceReport};
use runvitals_status::source::Link;
use runvitals_status::time::Millis;
use serde::{Deserialize, Serialize};

use crate::alert::AlertEvent;
use crate::ending::{self, Absence};
use crate::open_troubles::OpenTroubles;
use crate::rules::{AlertRules, FLAP_COUNT, FLAP_WINDOW, Situation};
use crate::trouble::{Trouble, key_of};

/// The database stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AlertRecord {
    trouble: Trouble,
    standing: Standing,
    /// When it was lately alerted.
    openings: Vec<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Standing {
    Told,
    /// The alert for the cause with this key stands for it, even once the cause is over.
    CoveredBy(String),
    /// Kept for a while, to notice flapping.
    Resolved,
}

/// Open, and not yet told.
struct Waiting {
    trouble: Trouble,
    since: Millis,
}

/// Told or covered, and no longer in the report.
struct Missing {
    was_seen: bool,
    /// Since when it is known to have ended.
    since: Option<Millis>,
}

pub struct DueAlert {
    pub at: Millis,
    pub event: AlertEvent,
    pub key: String,
}

/// One trouble, as it is to be worded.
pub struct ToldTrouble {
    pub trouble: Trouble,
    /// The open findings that follow from it.
    pub effects: Vec<Finding>,
    /// Set if it is flapping: how long it must stay away to be resolved.
    pub quiet_for: Option<Millis>,
}

#[derive(Default)]
pub struct AlertTracker {
    open: OpenTroubles,
    records: HashMap<String, AlertRecord>,
    waiting: BTreeMap<String, Waiting>,
    missing: BTreeMap<String, Missing>,
    /// The keys of resolved records, with when each may be forgotten.
    resolved: VecDeque<(Millis, String)>,
    unsaved: BTreeSet<String>,
    /// A saved file that becomes unreadable is still no live source.
    is_saved_file: bool,
}

impl AlertTracker {
    pub fn restored(records: HashMap<String, AlertRecord>, now: Millis) -> Self {
        let mut tracker = Self::default();
        for (key, record) in &records {
            match record.standing {
                Standing::Resolved => tracker.resolved.push_back((now + FLAP_WINDOW, key.clone())),
                _ => _ = tracker.missing.insert(key.clone(), Missing { was_seen: false, since: None }),
            }
        }
        Self { records, ..tracker }
    }

    /// Takes in the source as it is now, and says when each alert will be due if nothing changes.
    pub fn review(&mut self, source: &SourceReport, rules: &AlertRules, at: Situation) -> Vec<DueAlert> {
        self.is_saved_file = source.link.is_still() || self.is_saved_file && !source.is_current(at.now);
        if self.is_saved_file {
            return vec![];
        }
        let findings = SourceFindings::of(source);
        for (key, trouble) in self.open.follow(source, &findings, rules, at.now) {
            match trouble {
                Some(trouble) => self.note_open(key, trouble, at.now),
                None => self.note_gone(key),
            }
        }
        while let Some((_, key)) = self.resolved.pop_front_if(|(until, _)| *until <= at.now) {
            let is_old = |it: &AlertRecord| it.openings.iter().all(|&opened| at.now - opened >= FLAP_WINDOW);
            if self.records.get(&key).is_some_and(|it| it.standing == Standing::Resolved && is_old(it)) {
                self.forget(key);
            }
        }
        let mut due = self.review_waiting(source, &findings, rules, at);
        due.extend(self.review_missing(source, &findings, rules, at.now));
        due
    }

    /// Notes that the target is being told of trouble that [`Self::review`] found due.
    pub fn tell(&mut self, due: &DueAlert, rules: &AlertRules, now: Millis) -> Option<ToldTrouble> {
        let key = &due.key;
        match due.event {
            AlertEvent::Opened => {
                let Waiting { trouble, .. } = self.waiting.remove(key)?;
                self.cover_effects(key, &trouble);
                let record = self.set(key.clone(), trouble, Standing::Told);
                record.openings.retain(|&opened| now - opened < FLAP_WINDOW);
                record.openings.push(now);
            }
            AlertEvent::Resolved => {
                self.missing.remove(key)?;
                self.records.get_mut(key)?.standing = Standing::Resolved;
                self.resolved.push_back((now + FLAP_WINDOW, key.clone()));
                self.unsaved.insert(key.clone());
            }
        }
        let record = self.records.get(key)?;
        Some(ToldTrouble {
            trouble: record.trouble.clone(),
            effects: self.effects_of(key, &record.trouble),
            quiet_for: record.is_flapping().then(|| rules.wait_to_resolve(true)),
        })
    }

    /// The records that have changed since [`Self::mark_saved`]. `None` for one that was forgotten.
    pub fn unsaved(&self) -> impl Iterator<Item = (&str, Option<&AlertRecord>)> {
        self.unsaved.iter().map(|key| (key.as_str(), self.records.get(key)))
    }

    pub fn mark_saved(&mut self) {
        self.unsaved.clear();
    }

    fn note_open(&mut self, key: String, trouble: Trouble, now: Millis) {
        self.missing.remove(&key);
        let failure = |it: &Trouble| it.finding().map(|finding| (finding.since, finding.cause));
        let is_known = self.records.get(&key).is_some_and(|record| match record.standing {
            Standing::Told => true,
            // If it fails anew or in another way, the old cause does not explain that.
            Standing::CoveredBy(_) => failure(&record.trouble) == failure(&trouble),
            Standing::Resolved => false,
        });
        let since = self.waiting.remove(&key).map_or(now, |known| known.since);
        if !is_known {
            self.waiting.insert(key, Waiting { trouble, since });
        }
    }

    fn note_gone(&mut self, key: String) {
        self.waiting.remove(&key);
        if self.records.get(&key).is_some_and(|record| record.standing != Standing::Resolved) {
            self.missing.insert(key, Missing { was_seen: true, since: None });
        }
    }

    fn review_waiting(
        &mut self,
        source: &SourceReport,
        findings: &SourceFindings,
        rules: &AlertRules,
        Situation { report, set_aside, now }: Situation,
    ) -> Vec<DueAlert> {
        let (mut due, mut covered) = (vec![], vec![]);
        for (key, Waiting { trouble, since }) in &mut self.waiting {
            if let Trouble::Finding(finding) = trouble {
                if !source.is_current(now) || set_aside.contains(&finding.id) {
                    continue;
                }
                // A cause can come or go with no change to the session.
                let may_have_cause = finding.caused_by.is_some() || !findings.own().is_empty();
                let session = may_have_cause.then(|| report.session_about(finding)).flatten();
                let of_session = session.map(|session| findings.of_session(session));
                if let Some(fresh) = of_session.into_iter().flatten().find(|it| key_of(it) == *key) {
                    **finding = fresh;
                }
                let is_cause = |it: &&Finding| finding.caused_by.as_ref() == Some(&it.id);
                if let Some(cause) = findings.own().iter().find(is_cause) {
                    let cause_key = key_of(cause);
                    let is_told =
                        self.records.get(&cause_key).is_some_and(|it| it.standing == Standing::Told);
                    if is_told || set_aside.contains(&cause.id) {
                        covered.push((key.clone(), cause_key));
                        continue;
                    } else if rules.wants(cause.kind) {
                        continue;
                    }
                }
            } else if source.link == Link::Loading {
                // It has answered, and is about to be read.
                continue;
            }
            due.push(DueAlert { at: *since + rules.wait, event: AlertEvent::Opened, key: key.clone() });
        }
        covered.into_iter().for_each(|(key, cause_key)| self.cover(key, cause_key));
        due
    }

    fn review_missing(
        &mut self,
        source: &SourceReport,
        findings: &SourceFindings,
        rules: &AlertRules,
        now: Millis,
    ) -> Vec<DueAlert> {
        let (mut due, mut untold) = (vec![], vec![]);
        for (key, Missing { was_seen, since }) in &mut self.missing {
            let Some(record) = self.records.get(key) else { continue };
            let absence = ending::explain(&record.trouble, *was_seen, source, findings, now);
            *since = (absence != Absence::InDoubt).then(|| since.unwrap_or(now));
            let Some(at) = since.map(|since| since + rules.wait_to_resolve(record.is_flapping())) else {
                continue;
            };
            if absence == Absence::Over && record.standing == Standing::Told {
                due.push(DueAlert { at, event: AlertEvent::Resolved, key: key.clone() });
            } else if at <= now {
                untold.push(key.clone());
            }
        }
        untold.into_iter().for_each(|key| self.forget(key));
        due
    }

    fn cover_effects(&mut self, key: &str, cause: &Trouble) {
        let Some(cause) = cause.as_cause() else { return };
        let follows =
            |it: &Waiting| it.trouble.finding().is_some_and(|it| it.caused_by.as_ref() == Some(&cause.id));
        let effects: Vec<_> =
            self.waiting.iter().filter(|(_, it)| follows(it)).map(|(key, _)| key.clone()).collect();
        effects.into_iter().for_each(|effect| self.cover(effect, key.to_owned()));
    }

    fn effects_of(&self, key: &str, cause: &Trouble) -> Vec<Finding> {
        if cause.as_cause().is_none() {
            return vec![];
        }
        let covered = Standing::CoveredBy(key.to_owned());
        let open = self
            .records
            .iter()
            .filter(|(key, it)| it.standing == covered && !self.missing.contains_key(*key));
        let mut effects: Vec<_> = open.filter_map(|(_, record)| record.trouble.finding().cloned()).collect();
        effects.sort_unstable_by(|a, b| a.id.cmp(&b.id));
        effects
    }

    fn cover(&mut self, key: String, cause_key: String) {
        if let Some(Waiting { trouble, .. }) = self.waiting.remove(&key) {
            self.set(key, trouble, Standing::CoveredBy(cause_key));
        }
    }

    fn set(&mut self, key: String, trouble: Trouble, standing: Standing) -> &mut AlertRecord {
        let openings = self.records.remove(&key).map(|known| known.openings).unwrap_or_default();
        self.unsaved.insert(key.clone());
        self.records.entry(key).or_insert(AlertRecord { trouble, standing, openings })
    }

    fn forget(&mut self, key: String) {
        self.records.remove(&key);
        self.missing.remove(&key);
        self.unsaved.insert(key);
    }
}

impl AlertRecord {
    fn is_flapping(&self) -> bool {
        self.standing == Standing::Told && self.openings.len() >= FLAP_COUNT
    }
}
