//! The findings as the overview lists them, kept up to date from a report's changes.

mod link;
mod section;
mod troubles;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use runvitals_status::finding::Finding;
use runvitals_status::report::{Report, SourceFindings, SourceReport};

pub use self::link::LinkedFinding;
use self::section::Section;
pub use self::troubles::{kinds_without_badge, session_to_open, troubles};
use crate::list::group_id;

/// Where a finding is listed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FindingPlace {
    Open,
    /// Acknowledged or snoozed.
    SetAside,
    /// Under the cause with this id.
    EffectOf(String),
    /// Under the item that stands for the findings of this fold.
    Similar {
        fold: String,
        is_set_aside: bool,
    },
}

/// One finding, or the first of several that have the same cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FindingItem {
    /// Stays the same while the members of a fold come and go.
    pub id: String,
    pub finding: Arc<Finding>,
    /// Where its effects are, or all the findings that it stands for.
    pub inner: FindingPlace,
    pub inner_count: usize,
}

#[derive(Debug, Default)]
pub struct FindingList {
    report: Report,
    set_aside: BTreeSet<String>,
    /// By the finding's id.
    listed: HashMap<String, Listed>,
    /// The findings that are not a session's, by id.
    own: HashMap<String, Finding>,
    /// The ids of each session's findings.
    of_sessions: HashMap<String, Vec<String>>,
    sections: HashMap<FindingPlace, Section>,
    /// The open findings, by when they were listed as they now are.
    arrivals: BTreeMap<u64, Arc<Finding>>,
    edition: u64,
}

#[derive(Debug)]
struct Listed {
    finding: Arc<Finding>,
    fold: Option<String>,
    place: FindingPlace,
    edition: u64,
}

impl FindingPlace {
    fn is_outermost(&self) -> bool {
        matches!(self, Self::Open | Self::SetAside)
    }
}

impl FindingItem {
    pub fn is_fold(&self) -> bool {
        matches!(self.inner, FindingPlace::Similar { .. })
    }
}

impl FindingList {
    /// `set_aside` holds ids of findings.
    pub fn follow(&mut self, report: &Report, set_aside: &BTreeSet<String>) {
        let earlier = std::mem::replace(&mut self.report, report.clone());
        let remarked: Vec<_> = set_aside.symmetric_difference(&self.set_aside).cloned().collect();
        for id in remarked {
            if !self.set_aside.remove(&id) {
                self.set_aside.insert(id.clone());
            }
            if let Some(Listed { finding, fold, .. }) = self.unlist(&id) {
                self.list(finding, fold);
            }
        }

        let sources: Vec<_> = report.sources().iter().map(|it| (it.name(), SourceFindings::of(it))).collect();
        let changed = self.follow_own(sources.iter().flat_map(|(_, findings)| findings.own()));
        let due = due_sessions(report, &earlier, &changed);
        for id in due.iter().filter_map(|id| self.of_sessions.remove(id)).flatten().collect::<Vec<_>>() {
            self.unlist(&id);
        }
        for (id, session) in due.into_iter().filter_map(|id| report.session(&id).map(|it| (id, it))) {
            let source = sources.iter().filter(|(name, _)| *name == session.row.source.as_deref());
            for finding in source.flat_map(|(_, findings)| findings.of_session(session)) {
                let fold = group_id(session).map(|group| format!("{group} {}", finding.kind.id()));
                self.of_sessions.entry(id.clone()).or_default().push(finding.id.clone());
                self.list(Arc::new(finding), fold);
            }
        }
    }

    /// How many items a place has. A fold is one.
    pub fn count(&self, place: &FindingPlace) -> usize {
        match place {
            FindingPlace::Open | FindingPlace::SetAside => self.section(place).map_or(0, Section::top_count),
            _ => self.findings(place).len(),
        }
    }

    /// In the order of [`Report::findings`].
    pub fn items(&self, place: &FindingPlace, most: usize) -> Vec<FindingItem> {
        let item = |(finding, fold): (&Arc<Finding>, Option<&str>)| self.item(place, finding, fold);
        match place {
            FindingPlace::Open | FindingPlace::SetAside => {
                self.section(place).into_iter().flat_map(Section::top).take(most).map(item).collect()
            }
            _ => self.findings(place).take(most).map(|finding| item((finding, None))).collect(),
        }
    }

    /// Every finding in a place, folded or not.
    pub fn findings(
        &self,
        place: &FindingPlace,
    ) -> impl ExactSizeIterator<Item = &Arc<Finding>> + Clone + use<'_> {
        match place {
            FindingPlace::Similar { fold, is_set_aside } => {
                let outer = if *is_set_aside { FindingPlace::SetAside } else { FindingPlace::Open };
                Section::findings(self.section(&outer), Some(fold))
            }
            _ => Section::findings(self.section(place), None),
        }
    }

    /// Grows whenever a finding is listed.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    /// The open findings that have come, changed or been raised again since that edition.
    pub fn open_since(&self, edition: u64) -> impl Iterator<Item = &Arc<Finding>> {
        self.arrivals.range(edition + 1..).map(|(_, finding)| finding)
    }

    fn item(&self, place: &FindingPlace, finding: &Arc<Finding>, fold: Option<&str>) -> FindingItem {
        let is_set_aside = *place == FindingPlace::SetAside;
        let inner = match fold {
            Some(fold) => FindingPlace::Similar { fold: fold.to_owned(), is_set_aside },
            None => FindingPlace::EffectOf(finding.id.clone()),
        };
        let id = fold.unwrap_or(&finding.id).to_owned();
        FindingItem { id, finding: Arc::clone(finding), inner_count: self.count(&inner), inner }
    }

    fn section(&self, place: &FindingPlace) -> Option<&Section> {
        self.sections.get(place)
    }

    /// Returns those that came or went, as far as a session's finding can follow from them.
    fn follow_own<'a>(&mut self, own: impl Iterator<Item = &'a Finding>) -> Vec<Finding> {
        let mut earlier = std::mem::take(&mut self.own);
        let mut changed = vec![];
        for finding in own {
            let before = earlier.remove(&finding.id);
            if before.as_ref() != Some(finding) {
                self.list(Arc::new(finding.clone()), None);
                if before.is_none_or(|before| before.caused_by != finding.caused_by) {
                    changed.push(finding.clone());
                }
            }
            self.own.insert(finding.id.clone(), finding.clone());
        }
        earlier.keys().for_each(|id| _ = self.unlist(id));
        changed.extend(earlier.into_values());
        changed
    }

    fn list(&mut self, finding: Arc<Finding>, fold: Option<String>) {
        self.unlist(&finding.id);
        let place = match &finding.caused_by {
            Some(cause) => FindingPlace::EffectOf(cause.clone()),
            None if self.set_aside.contains(&finding.id) => FindingPlace::SetAside,
            None => FindingPlace::Open,
        };
        self.edition += 1;
        if place == FindingPlace::Open {
            self.arrivals.insert(self.edition, Arc::clone(&finding));
        }
        self.sections.entry(place.clone()).or_default().insert(&finding, fold.as_deref());
        self.listed.insert(finding.id.clone(), Listed { finding, fold, place, edition: self.edition });
    }

    fn unlist(&mut self, id: &str) -> Option<Listed> {
        let listed = self.listed.remove(id)?;
        self.arrivals.remove(&listed.edition);
        let section = self.sections.get_mut(&listed.place)?;
        section.remove(&listed.finding, listed.fold.as_deref());
        if section.top_count() == 0 {
            self.sections.remove(&listed.place);
        }
        Some(listed)
    }
}

/// The sessions whose findings may differ from those in `earlier`. `causes` have come or gone since.
fn due_sessions(report: &Report, earlier: &Report, causes: &[Finding]) -> BTreeSet<String> {
    let mut due: BTreeSet<_> = report
        .changes_since(earlier)
        .filter(|change| change.before.iter().chain(&change.after).any(|it| it.verdict.needs_attention))
        .map(|change| change.id.to_string())
        .collect();
    for source in report.sources() {
        let Some(before) = earlier.source_named(source.name()) else { continue };
        let causes = || causes.iter().filter(|cause| cause.subject.source.as_deref() == source.name());
        if causes().any(|cause| cause.as_blame().is_some()) || !job_names(source).eq(job_names(before)) {
            due.extend(source.sessions.needing_attention().map(|it| it.row.identity().into_owned()));
        }
        let of_jobs = causes().filter_map(|cause| source.session_keyed(cause.evidence.session_key.as_ref()?));
        due.extend(of_jobs.map(|session| session.row.identity().into_owned()));
        if source.requests != before.requests {
            let requests = source.requests.iter().chain(&before.requests);
            due.extend(
                requests.filter_map(|it| report.session_of(it)).map(|it| it.row.identity().into_owned()),
            );
        }
    }
    due
}

/// A job's session goes by the job's name.
fn job_names(source: &SourceReport) -> impl Iterator<Item = (&String, &Option<String>)> {
    source.services.jobs.iter().map(|job| (&job.id, &job.name))
}
