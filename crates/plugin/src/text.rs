//! A report as plain text, for a terminal or a model.

use runvitals_i18n::{FindingText, Formats, Messages, Place, spelled_out};
use runvitals_status::finding::{Confidence, Finding, Subject, SubjectType};
use runvitals_status::report::{Outlook, Report};
use runvitals_status::time::Millis;

/// Of one kind, so that a model's context is not flooded and no kind crowds out another.
const MOST_SHOWN: usize = 10;

/// The headline, the findings, and what was and was not checked.
pub fn of(report: &Report, outlook: Outlook, now: Millis, is_for_agent: bool, messages: &Messages) -> String {
    let all = report.findings();
    let causes: Vec<_> = all.iter().filter(|finding| finding.caused_by.is_none()).collect();
    let mut blocks = vec![vec![messages.outlook(outlook, messages)]];
    for alike in causes.chunk_by(|a, b| a.kind == b.kind) {
        blocks.extend(alike.iter().take(MOST_SHOWN).map(|finding| lines(finding, &all, report, messages)));
        if alike.len() > MOST_SHOWN {
            blocks.push(vec![messages.counted("terminal-more", alike.len() - MOST_SHOWN, messages)]);
        }
    }
    // An agent sees only a part because of the gateway's config, and no other sign-in would help.
    let for_reader = |text: String| match is_for_agent && text == messages.text("warning-filtered-for-user") {
        true => messages.with("plugin-agent-sees-part", &[("command", "openclaw runvitals check")]),
        false => text,
    };
    let down = messages.diagnoses(report, Place::Server).into_iter();
    let summary = (down.flat_map(|(_, it)| [it.title].into_iter().chain(it.quote)))
        .chain(messages.provenance(report, now, messages))
        .chain(messages.checks(report, now).into_iter().map(|(_, line)| line))
        .chain(messages.coverage(report, messages))
        .chain(messages.cautions(report, messages).into_iter().map(|caution| for_reader(caution.text)));
    blocks.push(summary.collect());

    // A label or an error must not add lines of its own.
    let joined =
        |lines: &Vec<String>| lines.iter().map(|line| spelled_out(line)).collect::<Vec<_>>().join("\n");
    blocks.iter().filter(|lines| !lines.is_empty()).map(joined).collect::<Vec<_>>().join("\n\n")
}

fn lines(finding: &Finding, all: &[Finding], report: &Report, messages: &Messages) -> Vec<String> {
    let FindingText { title, reason, next_step, snippet } = messages.finding(finding, report, messages);
    let mut badge = messages.finding_kind(finding.kind);
    if finding.confidence == Confidence::Probable {
        badge = messages.with("terminal-probable", &[("status", &badge)]);
    }
    let since =
        |since: Millis| messages.with("finding-since", &[("ago", &messages.ago(report.ts() - since))]);
    let heading: Vec<_> =
        [title].into_iter().chain(key(&finding.subject)).chain(finding.since.map(since)).collect();
    let quotes = reason.quotes.into_iter().map(|quote| format!("“{quote}”"));

    let effects = all.iter().filter(|effect| effect.caused_by.as_ref() == Some(&finding.id));
    let named =
        effects.clone().filter(|effect| effect.subject.r#type != SubjectType::Source).take(MOST_SHOWN);
    let details = [reason.sentences.into_iter().chain(quotes).collect::<Vec<_>>().join(" ")]
        .into_iter()
        .chain(messages.affected(effects, messages))
        .chain(named.map(|effect| format!("  {}", effect.subject.label)))
        .chain([messages.with("terminal-next", &[("step", &next_step)])])
        .chain(snippet.map(|command| format!("  {command}")));
    [format!("[{badge}]  {}", heading.join(" · "))]
        .into_iter()
        .chain(details.map(|it| format!("  {it}")))
        .collect()
}

/// A session's, unless its title has it.
fn key(subject: &Subject) -> Option<String> {
    (subject.r#type == SubjectType::Session && subject.id != subject.label).then(|| subject.id.clone())
}
