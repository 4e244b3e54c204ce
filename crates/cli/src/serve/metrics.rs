//! `/metrics`, in Prometheus's text format. It holds counts and the names of sources, and nothing of any session.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use runvitals_status::{Facet, Flag, Report, Standing, Status, Verdict};

use super::{App, guard};
use crate::clock;

const CONTENT_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

/// Further labels, and a value.
type Sample = (String, f64);
type Measure = fn(Standing, &[&Verdict]) -> Vec<Sample>;

const GAUGES: [(&str, &str, Measure); 7] = [
    ("source_up", "Whether the source is being read and its data is current.", up),
    ("source_complete", "Whether every session of the source was read.", |it, _| plain(it.is_complete())),
    ("source_warnings", "Reasons not to take the source's counts at face value.", |it, _| {
        plain(it.warnings.len() as u32)
    }),
    ("data_age_seconds", "Time since the source was last read, or since a saved file was made.", age),
    ("sessions", "Sessions by status.", |it, verdicts| {
        by_facet(it, verdicts, "status", Status::ALL.iter().copied().map(Facet::Status))
    }),
    ("sessions_flagged", "Sessions by flag.", |it, verdicts| {
        by_facet(it, verdicts, "flag", Flag::ALL.iter().copied().map(Facet::Flag))
    }),
    ("sessions_needing_attention", "Sessions that need attention.", |it, verdicts| {
        let count = verdicts.iter().filter(|verdict| verdict.needs_attention).count();
        if it.has_read() { plain(count as u32) } else { vec![] }
    }),
];

pub async fn serve(State(app): State<Arc<App>>, headers: HeaderMap) -> Response {
    if !app.guard.accepts_scraper(&headers) {
        return guard::unauthorized("Send the config's metrics.token as `Authorization: Bearer <token>`.");
    }
    let report = Arc::clone(&app.reports.borrow());
    let headers = [(header::CONTENT_TYPE, CONTENT_TYPE), (header::CACHE_CONTROL, "no-store")];
    (headers, render(&report, &app.source_name)).into_response()
}

/// `sole_name` is for a source with no name. The report's own would change when it falls back on a directory.
fn render(report: &Report, sole_name: &str) -> String {
    let with_verdicts = |standing| {
        let sessions = report.projection.sessions.iter().filter(|it| Standing::holds(standing, &it.row));
        (standing, sessions.map(|session| &session.verdict).collect::<Vec<_>>())
    };
    let sources: Vec<_> = report.standings().map(with_verdicts).collect();
    let mut text = String::new();
    for (name, help, measure) in GAUGES {
        text += &format!("# HELP runvitals_{name} {help}\n# TYPE runvitals_{name} gauge\n");
        for (standing, verdicts) in &sources {
            let source = escaped(standing.name.unwrap_or(sole_name));
            for (labels, value) in measure(*standing, verdicts) {
                text += &format!("runvitals_{name}{{source=\"{source}\"{labels}}} {value}\n");
            }
        }
    }
    text
}

fn up(standing: Standing, _: &[&Verdict]) -> Vec<Sample> {
    plain(standing.problem().is_none() && (standing.link.is_still() || standing.is_current(clock::now())))
}

fn age(standing: Standing, _: &[&Verdict]) -> Vec<Sample> {
    let now = if standing.link.is_still() { clock::wall() } else { clock::now() };
    standing.read_at.map_or(vec![], |read_at| plain((now - read_at).max(0) as f64 / 1000.0))
}

/// A source that was never read has no counts, rather than counts of zero.
fn by_facet(
    standing: Standing,
    verdicts: &[&Verdict],
    label: &str,
    facets: impl Iterator<Item = Facet>,
) -> Vec<Sample> {
    let sample = |facet: Facet| {
        let count = verdicts.iter().filter(|verdict| facet.applies_to(verdict)).count();
        (format!(",{label}=\"{}\"", facet.id()), count as f64)
    };
    facets.filter(|_| standing.has_read()).map(sample).collect()
}

fn plain(value: impl Into<f64>) -> Vec<Sample> {
    vec![(String::new(), value.into())]
}

fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n")
}
