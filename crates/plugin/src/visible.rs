//! Takes out of a report all that tells of a session which its viewer may not see.

use std::sync::Arc;

use runvitals_status::finding::{Finding, SubjectType};
use runvitals_status::judge::Session;
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::source::Warning;

/// Is given a session's key, its agent and the session that spawned it.
pub type MaySee<'a> = &'a dyn Fn(&str, Option<&str>, Option<&str>) -> bool;

/// Returns whether anything was taken out. The report then says that it is partial, and so is never all clear.
pub fn narrow(report: &mut Report, may_see: MaySee) -> bool {
    let mut is_narrowed = false;
    for source in report.sources_mut() {
        let whole = source.clone();
        let sees = |Session { row, .. }: &Session| may_see(&row.key, row.agent(), row.spawned_by.as_deref());
        let sees_key = |key: &str, agent: Option<&str>| {
            whole.session_keyed(key).map_or_else(|| may_see(key, agent, None), sees)
        };

        source.sessions = whole.sessions.iter().filter(|it| sees(it)).cloned().collect();
        Arc::make_mut(&mut source.services).concluded.retain(|finding| is_visible(finding, &sees_key));
        let counts = |it: &SourceReport| (it.sessions.len(), it.services.concluded.len());
        let names_a_row = |it: &Warning| matches!(it, Warning::UnreadableRow { key: Some(key), .. } if !sees_key(key, None));
        if counts(source) == counts(&whole) && !source.warnings.iter().any(names_a_row) {
            continue;
        }
        source.sessions = source.sessions.iter().map(|it| without_hidden_relatives(it, &sees_key)).collect();
        source.warnings.retain(|warning| !names_a_row(warning) && *warning != Warning::FilteredForUser);
        source.warnings.push(Warning::FilteredForUser);
        for finding in &mut Arc::make_mut(&mut source.services).concluded {
            // It quotes the error of some session.
            finding.evidence.error.take_if(|_| finding.subject.r#type == SubjectType::Provider);
        }
        is_narrowed = true;
    }
    is_narrowed
}

/// A job goes with its session. Channels, providers and agents belong to no session.
fn is_visible(
    Finding { subject, evidence, .. }: &Finding,
    sees_key: &dyn Fn(&str, Option<&str>) -> bool,
) -> bool {
    let agent = subject.agent_id.as_deref();
    match (subject.r#type, &evidence.session_key) {
        (_, Some(key)) => sees_key(key, agent),
        (SubjectType::Job, None) => {
            sees_key(&format!("agent:{}:cron:{}", agent.unwrap_or("main"), subject.id), agent)
        }
        (SubjectType::Request, None) => sees_key(&subject.label, agent),
        (SubjectType::Session, None) => sees_key(&subject.id, agent),
        (SubjectType::Channel | SubjectType::Provider | SubjectType::Agent | SubjectType::Source, None) => {
            true
        }
    }
}

fn without_hidden_relatives(session: &Session, sees_key: &dyn Fn(&str, Option<&str>) -> bool) -> Session {
    let mut session = session.clone();
    let row = Arc::make_mut(&mut session.row);
    row.spawned_by.take_if(|key| !sees_key(key, None));
    row.child_sessions.iter_mut().for_each(|keys| keys.retain(|key| sees_key(key, None)));
    session
}
