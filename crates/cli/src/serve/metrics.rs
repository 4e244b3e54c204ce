//! `/metrics`, in Prometheus's text format. It holds counts and the names of sources and targets, and nothing of any session.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use runvitals_protocol::alerts::AlertsState;
use runvitals_status::finding::{CheckState, FindingKind};
use runvitals_status::report::{SourceFindings, SourceReport};
use runvitals_status::session::{Facet, Flag, Status};

use super::{App, guard};
use crate::clock;

/// The library writes OpenMetrics, which for gauges is also this older format that every scraper reads.
const CONTENT_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

type Labels = Vec<(&'static str, String)>;

/// Made anew for each scrape, so that no series outlives what it measures.
#[derive(Default)]
struct Gauges {
    up: Family<Labels, Gauge>,
    complete: Family<Labels, Gauge>,
    warnings: Family<Labels, Gauge>,
    age: Family<Labels, Gauge<f64, AtomicU64>>,
    by_status: Family<Labels, Gauge>,
    by_flag: Family<Labels, Gauge>,
    needing_attention: Family<Labels, Gauge>,
    findings: Family<Labels, Gauge>,
    open_findings: Family<Labels, Gauge>,
    muted_findings: Family<Labels, Gauge>,
    checks: Family<Labels, Gauge>,
    failing_targets: Family<Labels, Gauge>,
    queued_alerts: Family<Labels, Gauge>,
    failing_heartbeat: Family<Labels, Gauge>,
}

pub async fn serve(State(app): State<Arc<App>>, headers: HeaderMap) -> Response {
    if !app.guard.accepts_scraper(&headers) {
        return guard::unauthorized("Send the config's metrics.token as `Authorization: Bearer <token>`.");
    }
    let report = Arc::clone(&app.reports.borrow());
    let gauges = Gauges::default();
    report.sources().iter().for_each(|source| gauges.measure(source));
    gauges.measure_alerts(&app.alerter.state().borrow());
    let mut text = String::new();
    if encode(&mut text, &gauges.into_registry()).is_err() {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    }
    ([(header::CONTENT_TYPE, CONTENT_TYPE), (header::CACHE_CONTROL, "no-store")], text).into_response()
}

impl Gauges {
    fn measure(&self, source: &SourceReport) {
        let labels = vec![("source", source.id.clone())];
        let is_saved = source.link.is_still();
        let is_up = source.problem().is_none() && (is_saved || source.is_current(clock::now()));
        self.up.get_or_create(&labels).set(is_up.into());
        self.complete.get_or_create(&labels).set(source.is_complete().into());
        self.warnings.get_or_create(&labels).set(source.warnings.len() as i64);
        if let Some(read_at) = source.read_at {
            let now = if is_saved { clock::wall() } else { clock::now() };
            self.age.get_or_create(&labels).set((now - read_at).max(0) as f64 / 1000.0);
        }
        let with = |more: &[(&'static str, &str)]| -> Labels {
            labels.iter().cloned().chain(more.iter().map(|&(name, value)| (name, value.to_owned()))).collect()
        };
        for (check, actual) in source.checks_at(clock::now()) {
            for &state in CheckState::ALL {
                self.checks
                    .get_or_create(&with(&[("check", check.id()), ("state", state.id())]))
                    .set((state == actual).into());
            }
        }
        // A source that was never read has no counts, rather than counts of zero.
        if !source.has_read() {
            return;
        }
        let counts = source.sessions.counts();
        let count = |family: &Family<Labels, Gauge>, label, facet: Facet| {
            family.get_or_create(&with(&[(label, facet.id())])).set(counts.of(facet) as i64);
        };
        Status::ALL.iter().for_each(|&status| count(&self.by_status, "status", Facet::Status(status)));
        Flag::ALL.iter().for_each(|&flag| count(&self.by_flag, "flag", Facet::Flag(flag)));
        self.needing_attention.get_or_create(&labels).set(counts.needing_attention as i64);

        let findings = SourceFindings::of(source);
        for &kind in FindingKind::ALL {
            let count = counts.findings_of(kind) + findings.own().iter().filter(|it| it.kind == kind).count();
            self.findings.get_or_create(&with(&[("kind", kind.id())])).set(count as i64);
        }
        self.open_findings.get_or_create(&labels).set(findings.count().open as i64);
        self.muted_findings.get_or_create(&labels).set(findings.count().muted as i64);
    }

    fn measure_alerts(&self, AlertsState { targets, heartbeat, .. }: &AlertsState) {
        for target in targets {
            let labels = vec![("target", target.name.clone())];
            self.failing_targets.get_or_create(&labels).set(target.failing.is_some().into());
            self.queued_alerts.get_or_create(&labels).set(target.queued as i64);
        }
        if let Some(heartbeat) = heartbeat {
            self.failing_heartbeat.get_or_create(&vec![]).set(heartbeat.failing.is_some().into());
        }
    }

    fn into_registry(self) -> Registry {
        let mut all = Registry::with_prefix("runvitals");
        all.register("source_up", "Whether the source is being read and its data is current", self.up);
        all.register("source_complete", "Whether every session of the source was read", self.complete);
        all.register(
            "source_warnings",
            "Reasons not to take the source's counts at face value",
            self.warnings,
        );
        all.register(
            "data_age_seconds",
            "Time since the source was last read, or since a saved file was made",
            self.age,
        );
        all.register("sessions", "Sessions by status", self.by_status);
        all.register("sessions_flagged", "Sessions by flag", self.by_flag);
        all.register("sessions_needing_attention", "Sessions that need attention", self.needing_attention);
        all.register("findings", "Findings by kind, also those that follow from another", self.findings);
        all.register(
            "findings_open",
            "Findings as the headline counts them, one for each cause",
            self.open_findings,
        );
        all.register("findings_muted", "Findings that the config mutes", self.muted_findings);
        all.register("check", "Whether a check is in this state", self.checks);
        all.register(
            "alert_target_failing",
            "Whether alerts keep failing to reach the target",
            self.failing_targets,
        );
        all.register(
            "alerts_queued",
            "Openings and resolutions that the target has not taken",
            self.queued_alerts,
        );
        all.register("heartbeat_failing", "Whether the heartbeat keeps failing", self.failing_heartbeat);
        all
    }
}
