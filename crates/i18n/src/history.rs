//! An event of the history in words.

use runvitals_protocol::history::past::{
    GapKind, HistoryEvent, RecordedAction, RecordedFinding, RecordedGap, RecordedRun,
};
use runvitals_status::action::{Action, Ending, PastRunOutcome};
use runvitals_status::session::{Facet, Status, Tone};
use runvitals_status::time::Millis;

use crate::{Formats, Messages, Place};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventText {
    pub badge: String,
    pub tone: Tone,
    pub title: String,
    pub sentences: Vec<String>,
    /// The source's own words.
    pub quote: Option<String>,
}

impl Messages {
    pub fn event(&self, event: &HistoryEvent, now: Millis, formats: &dyn Formats) -> EventText {
        match event {
            HistoryEvent::Finding(finding) => self.recorded_finding(finding, formats),
            HistoryEvent::FailedRun(run) => self.failed_run(run),
            HistoryEvent::Gap(gap) => self.gap(gap, now, formats),
            HistoryEvent::Action(action) => self.recorded_action(action),
        }
    }

    fn recorded_finding(&self, recorded: &RecordedFinding, formats: &dyn Formats) -> EventText {
        let RecordedFinding { finding, opened_at, resolved_at, acknowledged_by, .. } = recorded;
        let state = match resolved_at {
            Some(at) => {
                let began_at = finding.since.unwrap_or(*opened_at).min(*opened_at);
                self.with("history-resolved", &[("duration", &formats.duration(at - began_at))])
            }
            None => self.text("history-open"),
        };
        let acknowledged =
            acknowledged_by.as_ref().map(|name| self.with("history-acknowledged", &[("name", name)]));
        EventText {
            badge: self.finding_kind(finding.kind),
            tone: finding.kind.into(),
            title: self.finding_title(finding, formats),
            sentences: [state].into_iter().chain(acknowledged).collect(),
            quote: finding.evidence.error.clone(),
        }
    }

    fn failed_run(&self, run: &RecordedRun) -> EventText {
        let (status, title) = match run.outcome {
            PastRunOutcome::Blocked => (Status::Blocked, "finding-title-blocked"),
            PastRunOutcome::TimedOut => (Status::Timeout, "finding-title-failed"),
            _ => (Status::Failed, "finding-title-failed"),
        };
        EventText {
            badge: self.facet(Facet::Status(status)),
            tone: Facet::Status(status).tone(),
            title: self.with(title, &[("name", run.name())]),
            sentences: vec![],
            quote: run.error.clone(),
        }
    }

    fn gap(&self, gap: &RecordedGap, now: Millis, formats: &dyn Formats) -> EventText {
        let duration = formats.duration(gap.ended_at.unwrap_or(now) - gap.started_at);
        let id = match (gap.kind, gap.ended_at) {
            (GapKind::SourceDown, Some(_)) => "gap-down",
            (GapKind::SourceDown, None) => "gap-down-still",
            (_, None) => "gap-stopped-still",
            (GapKind::Stopped, _) => "gap-stopped",
            (GapKind::Interrupted, _) => "gap-interrupted",
        };
        EventText {
            badge: self.text("gap"),
            tone: if gap.is_filled { Tone::Idle } else { Tone::Caution },
            title: self.with(id, &[("duration", &duration)]),
            sentences: vec![self.text(if gap.is_filled { "gap-filled" } else { "gap-unfilled" })],
            quote: gap.problem.as_ref().map(|problem| self.diagnosis(problem, Place::Server).title),
        }
    }

    fn recorded_action(
        &self,
        RecordedAction { by, action, target, ending, .. }: &RecordedAction,
    ) -> EventText {
        let known = Action::ALL.iter().find(|it| it.id() == action && it.changes_something());
        let ending = Ending::ALL.iter().find(|it| it.id() == ending);
        EventText {
            badge: match known {
                Some(action) => self.text(&format!("action-{}", action.id())),
                None if action == "prune" => self.text("history-prune"),
                None => action.clone(),
            },
            tone: Tone::Active,
            title: self.with("history-action", &[("name", by), ("target", target)]),
            sentences: Vec::from_iter(ending.map(|it| self.text(&format!("ending-{}", it.id())))),
            quote: None,
        }
    }
}
