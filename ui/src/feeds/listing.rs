//! Judges the listings that a host hands over.

use runvitals_formats::input;
use runvitals_status::report::{OLD_AFTER, Report};
use runvitals_status::session::Limits;
use runvitals_status::source::{Link, Problem};

use crate::browser::clock;

/// `last` is the report on screen, which stays, frozen, if there is no new one.
pub fn judge(name: &str, json: Result<&str, &str>, limits: Limits, last: &Report) -> Report {
    let decoded =
        json.map_err(str::to_owned).and_then(|json| input::decode(json, name).map_err(|it| it.to_string()));
    let snapshot = match decoded {
        Ok(snapshot) => snapshot,
        Err(detail) => return last.down(Problem::Unreadable { detail }, None),
    };
    let mut report = snapshot.judge(limits, None, clock::wall()).as_change_of(last);
    // A URL may serve a live gateway, a cache or last week's file, and only the listing's own time tells which.
    for source in report.sources_mut().iter_mut().filter(|source| source.link == Link::Saved) {
        if let Some(age) =
            source.read_at.map(|made_at| clock::wall() - made_at).filter(|age| age.abs() <= OLD_AFTER)
        {
            (source.link, source.read_at) = (Link::Live, Some(clock::now() - age.max(0)));
        }
    }
    report
}
