//! How the watcher stands, without its sessions.

use runvitals_status::report::{Outlook, Report};
use runvitals_status::source::{Link, Problem};
use runvitals_status::time::Millis;
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WatchState<'a> {
    link: &'static str,
    problem: Option<&'a Problem>,
    has_given_up: bool,
    outlook: &'static str,
    count: usize,
}

impl<'a> WatchState<'a> {
    /// `count` is that of the report's open findings.
    pub fn of(report: &'a Report, count: usize, now: Millis) -> Self {
        let link = match report.link() {
            Link::Connecting => "connecting",
            Link::Loading => "loading",
            Link::Live => "live",
            _ => "down",
        };
        let outlook = match report.outlook_with(count, now, now) {
            Outlook::Attention(_) => "attention",
            Outlook::AllClear => "all-clear",
            _ => "cannot-tell",
        };
        let has_given_up = matches!(report.link(), Link::Down { retry_at: None, .. });
        Self { link, problem: report.problem(), has_given_up, outlook, count }
    }
}
