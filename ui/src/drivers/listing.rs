//! Judges the listings that a host hands over.

use runvitals_status::{Limits, Link, OLD_AFTER, Problem, Report, Snapshot};

use crate::clock;

/// `last` is the report on screen, which stays, frozen, if there is no new one.
pub fn judge(name: &str, json: Result<&str, &str>, limits: Limits, last: &Report) -> Report {
    let decoded = json
        .map_err(str::to_owned)
        .and_then(|json| Snapshot::decode(json, name).map_err(|it| it.to_string()));
    let snapshot = match decoded {
        Ok(snapshot) => snapshot,
        Err(detail) => return last.down(Problem::Unreadable { detail }, None),
    };
    let mut report = snapshot.judge(limits, None, clock::wall());
    // A URL may serve a live gateway, a cache or last week's file, and only the listing's own time tells which.
    let age = snapshot.made_at.map(|made_at| clock::wall() - made_at);
    if let Some(age) = age.filter(|age| age.abs() <= OLD_AFTER && report.link != Link::Demo) {
        (report.link, report.read_at) = (Link::Live, Some(clock::now() - age.max(0)));
        for part in report.parts.iter_mut().filter(|part| part.standing().has_read()) {
            (part.link, part.read_at) = (Link::Live, report.read_at);
        }
    }
    report
}
