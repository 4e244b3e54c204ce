//! The table of acknowledgements and snoozes, which all browsers share.

use runvitals_protocol::history::MarkRequest;
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::time::Millis;
use runvitals_view::marks::{Mark, MarkTarget, Marks};
use rusqlite::{Connection, Result, params};

use crate::findings;
use crate::sql::Statements;

pub(crate) fn of(db: &Connection, report: &Report) -> Result<Marks> {
    let mut marks = Marks::default();
    for source in report.sources() {
        db.all(
            "SELECT identity, signature, snoozed_until FROM marks WHERE source = ?",
            [&source.id],
            |row| {
                let mark = row.get::<_, Option<Millis>>(2)?.map_or(Mark::Acknowledged, Mark::SnoozedUntil);
                marks.set(&MarkTarget { identity: row.get(0)?, signature: row.get(1)? }, Some(mark));
                Ok(())
            },
        )?;
    }
    Ok(marks)
}

pub(crate) fn apply(
    db: &Connection,
    report: &Report,
    request: &MarkRequest,
    by: &str,
    now: Millis,
) -> Result<()> {
    for (target @ MarkTarget { identity, signature }, mark) in &request.marks {
        let Some(SourceReport { id: source, .. }) = source_of(report, target) else { continue };
        let changed = match mark {
            None => remove(db, source, identity)?,
            Some(mark) => {
                let until = if let Mark::SnoozedUntil(until) = mark { Some(until) } else { None };
                let conflict = if request.is_carried_over { "IGNORE" } else { "REPLACE" };
                let statement = format!("INSERT OR {conflict} INTO marks VALUES (?, ?, ?, ?)");
                db.change(&statement, params![source, identity, signature, until])?
            }
        };
        if changed > 0 {
            findings::acknowledge(
                db,
                source,
                identity,
                (*mark == Some(Mark::Acknowledged)).then_some((by, now)),
            )?;
        }
    }
    Ok(())
}

/// Drops the marks of findings that are over. `report_now` is on the reporter's clock.
pub(crate) fn tidy(db: &Connection, report: &Report, report_now: Millis) -> Result<()> {
    // Each by itself, so that one source that is down does not keep the others' marks.
    for source in report.sources() {
        let alone = Report::from(source.clone());
        let all = of(db, &alone)?;
        let mut kept = all.clone();
        kept.tidy(&alone, report_now);
        for (target, _) in all.marked().filter(|(target, _)| kept.on(target, Millis::MIN).is_none()) {
            remove(db, &source.id, &target.identity)?;
        }
    }
    Ok(())
}

fn remove(db: &Connection, source: &str, identity: &str) -> Result<usize> {
    db.change("DELETE FROM marks WHERE source = ? AND identity = ?", [source, identity])
}

/// Where sources have names, a session's identity and a finding's id both start with one.
fn source_of<'a>(report: &'a Report, target: &MarkTarget) -> Option<&'a SourceReport> {
    let is_prefix =
        |name| target.identity.strip_prefix(name).is_some_and(|rest| rest.starts_with(['\n', '/']));
    report.sources().iter().find(|source| source.name().is_none_or(is_prefix))
}
