//! The gateway client for JavaScript, behind `ui/npm/watch.js`, which owns the socket and the timer.
//! Loads no Leptos and no Fluent.

mod findings;
mod options;
mod state;

use std::sync::Arc;

use runvitals_formats::export;
use runvitals_formats::projection::Projection;
use runvitals_gateway::client::{Client, Effect};
use runvitals_gateway::connection::stopwatch::Stopwatch;
use runvitals_status::report::Report;
use runvitals_status::source::Problem;
use runvitals_status::time::Millis;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::findings::OpenFindings;
use crate::state::WatchState;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn wall_clock() -> f64;
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn monotonic_clock() -> f64;
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum SocketOrder {
    Open { url: String },
    Send { text: String },
    Close,
}

#[derive(Serialize)]
struct SessionChange<S> {
    before: Option<S>,
    after: Option<S>,
}

#[wasm_bindgen]
pub struct GatewayWatch {
    client: Client,
    url: String,
    stopwatch: Stopwatch,
    report: Arc<Report>,
    /// The report that the last changes led to.
    told: Arc<Report>,
    findings: OpenFindings,
}

#[wasm_bindgen]
impl GatewayWatch {
    /// `options` is JSON. Throws if they are wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str, jitter_seed: u32) -> Result<Self, JsError> {
        let config = options::config(options, jitter_seed.into()).map_err(|cause| JsError::new(&cause))?;
        let (url, mut stopwatch) = (config.endpoint.to_string(), Stopwatch::default());
        let client = Client::new(config, read(&mut stopwatch));
        Ok(Self {
            client,
            url,
            stopwatch,
            report: Arc::default(),
            told: Arc::default(),
            findings: OpenFindings::default(),
        })
    }

    #[wasm_bindgen(js_name = handleText)]
    pub fn handle_text(&mut self, text: &str) {
        self.client.handle_text(text, read(&mut self.stopwatch));
    }

    #[wasm_bindgen(js_name = handleRunEvent)]
    pub fn handle_run_event(&mut self, json: &str) {
        self.client.handle_run_event(json, read(&mut self.stopwatch));
    }

    #[wasm_bindgen(js_name = handleClosed)]
    pub fn handle_closed(&mut self, detail: Option<String>) {
        self.client.handle_closed(Problem::Unreachable { detail }, read(&mut self.stopwatch));
    }

    #[wasm_bindgen(js_name = handleTimeout)]
    pub fn handle_timeout(&mut self) {
        self.client.handle_timeout(read(&mut self.stopwatch));
    }

    /// What to do next with the socket, if anything.
    #[wasm_bindgen(
        js_name = pollOrder,
        unchecked_return_type = "{ type: 'open', url: string } | { type: 'send', text: string } | { type: 'close' } | undefined"
    )]
    pub fn poll_order(&mut self) -> Result<JsValue, JsValue> {
        while let Some(effect) = self.client.poll_effect() {
            let order = match effect {
                Effect::Open => SocketOrder::Open { url: self.url.clone() },
                Effect::Send(text) => SocketOrder::Send { text },
                Effect::Close => SocketOrder::Close,
                Effect::Publish(report) => {
                    self.report = report;
                    continue;
                }
                // It signs in with the shared secret each time, and sends no commands.
                _ => continue,
            };
            return Ok(order.serialize(&Serializer::json_compatible())?);
        }
        Ok(JsValue::UNDEFINED)
    }

    /// Milliseconds until `handleTimeout` is due. Nothing once the client has given up.
    #[wasm_bindgen(js_name = nextWait)]
    pub fn next_wait(&mut self) -> Option<f64> {
        self.client.next_wait(read(&mut self.stopwatch)).map(|wait| wait.max(0) as f64)
    }

    /// The sessions' changes since the last call, as JSON. Nothing if no report has come since, or if nobody wants them.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self, are_wanted: bool) -> Result<Option<String>, JsError> {
        let earlier = std::mem::replace(&mut self.told, Arc::clone(&self.report));
        if !are_wanted || Arc::ptr_eq(&earlier, &self.report) {
            return Ok(None);
        }
        let changes = self.report.changes_since(&earlier);
        let changes: Vec<_> =
            changes.map(|it| SessionChange { before: it.before, after: it.after }).collect();
        Ok(Some(serde_json::to_string(&changes)?))
    }

    /// The findings that have opened, changed or been resolved since the last call, as JSON.
    #[wasm_bindgen(js_name = takeFindings)]
    pub fn take_findings(&mut self) -> Result<Option<String>, JsError> {
        let news = self.findings.follow(&self.report);
        Ok((!news.is_empty()).then(|| serde_json::to_string(&news)).transpose()?)
    }

    /// As JSON.
    pub fn state(&mut self) -> Result<String, JsError> {
        let state = WatchState::of(&self.report, self.findings.count(), read(&mut self.stopwatch));
        Ok(serde_json::to_string(&state)?)
    }

    /// As JSON. Only this and `for_console` walk every session.
    pub fn projection(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&Projection::of(&self.report))?)
    }

    /// An export, since a projection has no list of jobs. Unlike one that is passed around, it keeps display names.
    #[wasm_bindgen(js_name = forConsole)]
    pub fn for_console(&self) -> String {
        let mut snapshot = self.report.snapshot(wall_clock() as Millis);
        for entry in snapshot.entries_mut().filter(|entry| entry.row.display_name.is_some()) {
            let name = entry.row.name().map(str::to_owned);
            Arc::make_mut(&mut entry.row).label = name;
        }
        export::encode(&snapshot)
    }
}

fn read(stopwatch: &mut Stopwatch) -> Millis {
    stopwatch.read(monotonic_clock() as Millis, wall_clock() as Millis)
}
