//! How far a report can be trusted, in words.

use runvitals_status::{Link, Millis, Outlook, Report, Status, Warning};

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
            Outlook::Attention(count) => self.counted("outlook-attention", count, formats),
            Outlook::AllClear => self.text("outlook-all-clear"),
            Outlook::NothingFoundThen => self.text("outlook-nothing-found-then"),
            Outlook::CannotTell => self.text("outlook-cannot-tell"),
        }
    }

    /// How much was checked, and what the source cannot show.
    pub fn coverage(&self, report: &Report, formats: &dyn Formats) -> Vec<String> {
        let checked = match (report.projection.complete, report.projection.sessions.len()) {
            (true, 0) => Some(self.text("coverage-empty")),
            (false, 0) => None,
            (true, count) => Some(self.counted("coverage-whole", count, formats)),
            (false, count) => Some(self.counted("coverage-partial", count, formats)),
        };
        let unknown = report.projection.counts.get(&Status::Unknown);
        let unknown = unknown.map(|&count| self.counted("coverage-unknown", count, formats));
        let blind_spots =
            report.source.blind_spots.iter().map(|spot| self.text(&format!("blind-spot-{}", spot.id())));
        checked.into_iter().chain(unknown).chain(blind_spots).collect()
    }

    /// Says so when the verdicts are not a live gateway's. `now` is on the reporter's clock.
    pub fn provenance(&self, report: &Report, now: Millis, formats: &dyn Formats) -> Option<String> {
        let id = match report.link {
            Link::Saved if report.read_at.is_none() => "notice-saved-undated",
            Link::Saved => "notice-saved",
            _ if report.is_frozen(now) => "notice-frozen",
            Link::OnDisk if report.problem().is_some() => "notice-fallback",
            _ => return None,
        };
        let ago = formats.ago(report.read_at.map_or(0, |read_at| now - read_at));
        Some(self.with(id, &[("ago", &ago), ("name", &report.source.name)]))
    }

    /// One caution for each kind of warning, except those that the state of the link already tells.
    pub fn cautions(&self, report: &Report, formats: &dyn Formats) -> Vec<Caution> {
        let mut cautions = vec![];
        let mut unreadable = vec![];
        for warning in &report.projection.warnings {
            let text = match warning {
                Warning::UnreadableRow { index, key, detail } => {
                    unreadable.push(format!(
                        "{}: {detail}",
                        key.clone().unwrap_or_else(|| format!("sessions[{index}]"))
                    ));
                    continue;
                }
                Warning::UnreadableStore { path, detail } => {
                    let (text, quotes) =
                        (self.text("warning-unreadable-store"), vec![format!("{path}: {detail}")]);
                    cautions.push(Caution { text, quotes });
                    continue;
                }
                Warning::Loading | Warning::SourceDown { .. } if report.link.is_still() => {
                    self.text("warning-was-down")
                }
                Warning::Loading | Warning::SourceDown { .. } => continue,
                Warning::MissingRows { listed, total: Some(total) } if total > listed => {
                    let (listed, total) = (formats.number(*listed), formats.number(*total));
                    self.with("warning-missing-rows-of", &[("listed", &listed), ("total", &total)])
                }
                Warning::MissingRows { .. } => self.text("warning-missing-rows"),
                Warning::NoStatuses => self.text("warning-no-statuses"),
                Warning::NoEvents => self.text("warning-no-events"),
                Warning::NoAudit => self.text("warning-no-audit"),
            };
            cautions.push(Caution { text, quotes: vec![] });
        }
        if !unreadable.is_empty() {
            let text = self.counted("warning-unreadable-rows", unreadable.len(), formats);
            unreadable.truncate(UNREADABLE_ROWS_QUOTED);
            cautions.push(Caution { text, quotes: unreadable });
        }
        cautions
    }
}
