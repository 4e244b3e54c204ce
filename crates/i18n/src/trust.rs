//! How far a report can be trusted, in words.

use runvitals_status::report::{Outlook, Report, SourceReport};
use runvitals_status::source::{Link, Warning};
use runvitals_status::time::Millis;

use crate::{Formats, Messages};

const UNREADABLE_ROWS_QUOTED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caution {
    pub text: String,
    /// Technical detail, untranslated.
    pub quotes: Vec<String>,
}

impl Messages {
    pub fn outlook(&self, outlook: Outlook, formats: &dyn Formats) -> String {
        match outlook {
            Outlook::Attention(count) => self.counted("outlook-findings", count, formats),
            Outlook::AllClear => self.text("outlook-all-clear"),
            Outlook::NothingFoundThen | Outlook::Outdated => self.text("outlook-nothing-found-then"),
            Outlook::CannotTell => self.text("outlook-cannot-tell"),
        }
    }

    /// How much was checked, and what the source cannot show.
    pub fn coverage(&self, report: &Report, formats: &dyn Formats) -> Vec<String> {
        let checked = match (report.is_complete(), report.counts().total()) {
            (true, 0) => Some(self.text("coverage-empty")),
            (false, 0) => None,
            (true, count) => Some(self.counted("coverage-whole", count, formats)),
            (false, count) => Some(self.counted("coverage-partial", count, formats)),
        };
        // A session that could not be read has a caution instead.
        let count = report.counts().not_understood;
        let unknown = (count > 0).then(|| self.counted("coverage-unknown", count, formats));
        let blind_spots = report.sources().iter().flat_map(|source| {
            let spots = source.origin.blind_spots.iter();
            spots.map(move |spot| self.about(source, self.text(&format!("blind-spot-{}", spot.id()))))
        });
        checked.into_iter().chain(unknown).chain(blind_spots).collect()
    }

    /// Says so for each source whose verdicts are not live ones. `now` is on the reporter's clock.
    pub fn provenance(&self, report: &Report, now: Millis, formats: &dyn Formats) -> Option<String> {
        let notices: Vec<_> =
            report.sources().iter().filter_map(|it| self.provenance_of(it, now, formats)).collect();
        (!notices.is_empty()).then(|| notices.join(" "))
    }

    pub fn provenance_of(&self, source: &SourceReport, now: Millis, formats: &dyn Formats) -> Option<String> {
        let id = match source.link {
            // Its caution says that it was down.
            Link::Saved if !source.has_read() => return None,
            Link::Saved if source.read_at.is_none() => "notice-saved-undated",
            Link::Saved => "notice-saved",
            _ if source.is_frozen(now) => "notice-frozen",
            Link::OnDisk if source.problem().is_some() => "notice-fallback",
            _ => return None,
        };
        let ago = formats.ago(source.read_at.map_or(0, |read_at| now - read_at));
        Some(self.about(source, self.with(id, &[("ago", &ago), ("name", &source.origin.name)])))
    }

    /// For each source, one caution for each kind of warning, except those that its link or a finding already tells.
    pub fn cautions(&self, report: &Report, formats: &dyn Formats) -> Vec<Caution> {
        let named = |source| {
            let cautions = self.cautions_of(source, formats).into_iter();
            cautions.map(move |caution| Caution { text: self.about(source, caution.text), ..caution })
        };
        report.sources().iter().flat_map(named).collect()
    }

    /// The text under its source's name, if that has one.
    pub fn about(&self, source: &SourceReport, text: String) -> String {
        match source.name() {
            Some(name) => self.with("source-about", &[("name", name), ("text", &text)]),
            None => text,
        }
    }

    fn cautions_of(&self, source: &SourceReport, formats: &dyn Formats) -> Vec<Caution> {
        let mut cautions = vec![];
        let (mut unreadable, mut unreadable_sessions, mut duplicates) = (vec![], vec![], vec![]);
        for warning in &source.warnings {
            let text = match warning {
                Warning::UnreadableRow { index, key, detail } => {
                    unreadable.push(format!(
                        "{}: {detail}",
                        key.clone().unwrap_or_else(|| format!("sessions[{index}]"))
                    ));
                    continue;
                }
                Warning::UnreadableSession { key, detail } => {
                    unreadable_sessions.push(format!("{key}: {detail}"));
                    continue;
                }
                Warning::DuplicateKey { key } => {
                    duplicates.push(key.clone());
                    continue;
                }
                Warning::UnreadableRecords { .. } => self.text("warning-unreadable-records"),
                Warning::UnreadableStore { .. } => self.text("warning-unreadable-store"),
                Warning::AgentDegraded { .. } => continue,
                Warning::AgentsUnchecked => self.text("warning-agents-unchecked"),
                Warning::FilteredForUser => self.text("warning-filtered-for-user"),
                Warning::OnlyRecent { .. } => self.text("warning-only-recent"),
                Warning::UnimportedStore { .. } => self.text("warning-unimported-store"),
                Warning::NewerSchema { .. } => self.text("warning-newer-schema"),
                Warning::TimeMoved => self.text("warning-time-moved"),
                Warning::NotYetHeard { count } => self.counted("warning-not-yet-heard", *count, formats),
                Warning::Loading | Warning::SourceDown { .. } if source.link.is_still() => {
                    self.text("warning-was-down")
                }
                Warning::Loading | Warning::SourceDown { .. } => continue,
                Warning::MissingRows { listed, total: Some(total) } if total > listed => {
                    let (listed, total) = (formats.number(*listed), formats.number(*total));
                    self.with("warning-missing-rows-of", &[("listed", &listed), ("total", &total)])
                }
                Warning::MissingRows { .. } => self.text("warning-missing-rows"),
                Warning::NoStatuses => self.text("warning-no-statuses"),
                Warning::HostStopped => self.text("nanoclaw-host-stopped"),
                Warning::NoEvents => self.text("warning-no-events"),
                Warning::NoAudit => self.text("warning-no-audit"),
            };
            let quote = match warning {
                Warning::UnreadableStore { path, detail } | Warning::UnreadableRecords { path, detail } => {
                    Some(format!("{path}: {detail}"))
                }
                Warning::UnimportedStore { path } | Warning::NewerSchema { path, .. } => Some(path.clone()),
                _ => None,
            };
            cautions.push(Caution { text, quotes: quote.into_iter().collect() });
        }
        let kinds = [
            ("warning-unreadable-rows", unreadable),
            ("warning-unreadable-sessions", unreadable_sessions),
            ("warning-duplicate-keys", duplicates),
        ];
        for (id, mut quotes) in kinds.into_iter().filter(|(_, quotes)| !quotes.is_empty()) {
            let text = self.counted(id, quotes.len(), formats);
            quotes.truncate(UNREADABLE_ROWS_QUOTED);
            cautions.push(Caution { text, quotes });
        }
        cautions
    }
}
