//! Findings as text: each with its reason, and one next step for those that share it.

use runvitals_i18n::{FindingText, Formats, Messages};
use runvitals_status::finding::{Confidence, Finding, Subject, SubjectType};
use runvitals_status::report::Report;
use runvitals_status::session::Tone;

use super::table::{one_line, paragraph, toned};
use crate::terminal::spelled_out;

/// Of one kind and cause, or of the findings that follow from one.
const MOST_SHOWN: usize = 10;

/// A block of lines for each group of findings.
pub fn blocks(findings: &[Finding], report: &Report, messages: &Messages) -> Vec<String> {
    let mut groups: Vec<Vec<&Finding>> = vec![];
    let is_alike =
        |a: &Finding, b: &Finding| (a.kind, a.cause, a.subject.r#type) == (b.kind, b.cause, b.subject.r#type);
    for finding in findings.iter().filter(|finding| finding.caused_by.is_none()) {
        match groups.iter_mut().find(|group| is_alike(group[0], finding)) {
            Some(group) => group.push(finding),
            None => groups.push(vec![finding]),
        }
    }
    groups.iter().map(|group| block(group, findings, report, messages).join("\n")).collect()
}

fn block(group: &[&Finding], all: &[Finding], report: &Report, messages: &Messages) -> Vec<String> {
    let texts: Vec<_> =
        group.iter().take(MOST_SHOWN).map(|it| messages.finding(it, report, messages)).collect();
    let mut lines = vec![];
    for (nth, (finding, FindingText { title, reason, next_step, snippet })) in
        group.iter().zip(&texts).enumerate()
    {
        lines.push(heading(finding, title, report, messages));
        lines.push(paragraph(&one_line(reason.clone()), 2));
        let effects = all.iter().filter(|effect| effect.caused_by.as_ref() == Some(&finding.id));
        if let Some(affected) = messages.affected(effects.clone(), messages) {
            lines.push(paragraph(&affected, 2));
            let named = effects.clone().filter(|effect| effect.subject.r#type != SubjectType::Source);
            lines.extend(
                named.clone().take(MOST_SHOWN).map(|effect| format!("    {}", name(&effect.subject))),
            );
            lines.extend(more(named.count(), messages).map(|line| format!("    {line}")));
        }
        if texts.get(nth + 1).is_none_or(|next| (&next.next_step, &next.snippet) != (next_step, snippet)) {
            lines.push(paragraph(&messages.with("terminal-next", &[("step", next_step)]), 2));
            lines.extend(snippet.iter().map(|command| format!("    {command}")));
        }
    }
    lines.extend(more(group.len(), messages));
    lines
}

fn heading(finding: &Finding, title: &str, report: &Report, messages: &Messages) -> String {
    let Finding { kind, confidence, since, subject, .. } = finding;
    let source = report.source_named(subject.source.as_deref()).unwrap_or(report.first_source());
    let mut badge = messages.finding_kind(*kind);
    if *confidence == Confidence::Probable {
        badge = messages.with("terminal-probable", &[("status", &badge)]);
    }
    let key =
        (subject.r#type == SubjectType::Session && subject.id != subject.label).then(|| subject.id.clone());
    let began = since
        .map(|since| messages.with("finding-since", &[("ago", &messages.ago((source.ts - since).max(0)))]));
    let parts: Vec<_> =
        [messages.about(source, title.to_owned())].into_iter().chain(key).chain(began).collect();
    format!("{}  {}", toned(&format!("[{badge}]"), Tone::from(*kind)), spelled_out(&parts.join(" · ")))
}

fn name(Subject { id, label, .. }: &Subject) -> String {
    spelled_out(&if id == label { id.clone() } else { format!("{label} · {id}") })
}

fn more(count: usize, messages: &Messages) -> Option<String> {
    (count > MOST_SHOWN).then(|| messages.counted("terminal-more", count - MOST_SHOWN, messages))
}
