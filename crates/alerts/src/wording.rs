//! One trouble in words: what is wrong, why, and what to do.

use runvitals_i18n::{Diagnosis, FindingText, Formats, Messages, Place};
use runvitals_status::finding::{Confidence, Finding};
use runvitals_status::report::SourceReport;
use runvitals_status::time::Millis;

use crate::alert::{AlertEvent, AlertItem, one_line};
use crate::rules::Situation;
use crate::tracker::ToldTrouble;
use crate::trouble::Trouble;

/// So that a long name leaves room for what is said of it.
const LONGEST_NAME: usize = 80;

pub fn item(
    event: AlertEvent,
    ToldTrouble { trouble, effects, quiet_for }: &ToldTrouble,
    source: &SourceReport,
    messages: &Messages,
    at: Situation,
) -> AlertItem {
    let mut item = match trouble {
        Trouble::Finding(finding) => of_finding(finding, source, messages, at),
        Trouble::SourceDown { since, problem } => {
            let current = messages.diagnosis_of(source, Place::Server);
            let Diagnosis { title, quote, fix, snippet } = messages.diagnosis(problem, Place::Server);
            let title = messages.about(source, title);
            let quotes = quote.iter().map(|quote| quoted(quote));
            AlertItem {
                details: [messages.with("alert-unwatched", &[("name", &source.id)])]
                    .into_iter()
                    .chain(quotes)
                    .collect(),
                advice: advice(&current.map_or(fix, |it| it.fix), snippet, messages),
                ..bare(title, Some(*since))
            }
        }
        Trouble::HostStopped { since } => AlertItem {
            advice: advice(&messages.text("alert-start-host"), None, messages),
            ..bare(messages.about(source, messages.text("nanoclaw-host-stopped")), Some(*since))
        },
    };
    item.findings.push(trouble.to_json(source));
    match event {
        AlertEvent::Opened => {
            item.details.extend(messages.affected(effects.iter(), messages));
            let quiet_for = quiet_for.map(|length| messages.duration(length));
            item.details.extend(quiet_for.map(|it| messages.with("alert-flapping", &[("duration", &it)])));
            item.findings.extend(effects.iter().map(|effect| serde_json::json!(effect)));
            item
        }
        AlertEvent::Resolved => {
            let left = messages.affected(effects.iter(), messages);
            let details = left.into_iter().flat_map(|left| [messages.text("alert-effects-left"), left]);
            AlertItem {
                details: details.collect(),
                findings: item.findings,
                ..bare(item.title, item.began_at)
            }
        }
    }
}

fn of_finding(finding: &Finding, source: &SourceReport, messages: &Messages, at: Situation) -> AlertItem {
    let mut named = finding.clone();
    named.subject.label = one_line(&finding.subject.label, LONGEST_NAME);
    let FindingText { mut title, reason, next_step, snippet } = messages.finding(&named, at.report, messages);
    if finding.confidence == Confidence::Probable {
        title = messages.with("terminal-probable", &[("status", &title)]);
    }
    // Not the reason's own quotes, which can hold what an agent wrote.
    let quotes = finding.evidence.error.iter().chain(&finding.evidence.hint).map(|quote| quoted(quote));
    let began_at = finding.since.map(|since| source.read_at.unwrap_or(at.now) - (source.ts - since));
    AlertItem {
        details: [reason.sentences.join(" ")].into_iter().chain(quotes).collect(),
        advice: advice(&next_step, snippet, messages),
        finding_id: Some(finding.id.clone()),
        ..bare(messages.about(source, title), began_at)
    }
}

fn bare(title: String, began_at: Option<Millis>) -> AlertItem {
    AlertItem { title, began_at, details: vec![], advice: vec![], finding_id: None, findings: vec![] }
}

fn advice(step: &str, snippet: Option<String>, messages: &Messages) -> Vec<String> {
    [messages.with("terminal-next", &[("step", step)])].into_iter().chain(snippet).collect()
}

fn quoted(quote: &str) -> String {
    format!("“{}”", quote.trim())
}
