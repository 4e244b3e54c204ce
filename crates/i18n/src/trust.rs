//! How far a report can be trusted, in words.

use runvitals_status::{BlindSpot, Outlook, Projection, Warning};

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

    /// How much was checked. Nothing to say while nothing has been read.
    pub fn coverage(&self, projection: &Projection, formats: &dyn Formats) -> Option<String> {
        match (projection.complete, projection.sessions.len()) {
            (true, 0) => Some(self.text("coverage-empty")),
            (false, 0) => None,
            (true, count) => Some(self.counted("coverage-whole", count, formats)),
            (false, count) => Some(self.counted("coverage-partial", count, formats)),
        }
    }

    pub fn blind_spot(&self, spot: BlindSpot) -> String {
        self.text(&format!("blind-spot-{}", spot.id()))
    }

    /// One caution for each kind of warning, except those that the state of the link already tells.
    pub fn cautions(&self, warnings: &[Warning], formats: &dyn Formats) -> Vec<Caution> {
        let mut cautions = vec![];
        let mut unreadable = vec![];
        for warning in warnings {
            let text = match warning {
                Warning::UnreadableRow { index, key, detail } => {
                    unreadable.push(format!(
                        "{}: {detail}",
                        key.clone().unwrap_or_else(|| format!("sessions[{index}]"))
                    ));
                    continue;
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
