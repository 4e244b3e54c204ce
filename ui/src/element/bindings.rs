//! The way in for JavaScript. Rows cross as JSON text, and small values as they are.

use std::rc::Rc;
use std::sync::Arc;

use fluent::FluentResource;
use js_sys::Function;
use leptos::prelude::*;
use runvitals_formats::error::DecodeError;
use runvitals_formats::input;
use runvitals_status::judge::Session;
use runvitals_status::report::Entry;
use runvitals_status::session::Limits;
use runvitals_status::time::{Millis, timestamp};
use runvitals_view::address::ViewState;
use runvitals_view::secret::SecretRouting;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::mount::{Mount, mount, show_fallback_on_panic};
use crate::browser::{clock, js};
use crate::components::badge::LoneBadge;
use crate::components::frame::Frame;
use crate::feeds::Feed;
use crate::state::host::{Hooks, Settings};

/// A running console or badge. `free()` removes it and closes its sockets and timers.
#[wasm_bindgen]
pub struct Mounted {
    _mount: Mount,
    settings: ArcRwSignal<Settings>,
    feed: ArcRwSignal<Arc<Feed>>,
    judged: ArcRwSignal<Option<(Session, Millis)>>,
    restore_view: ArcTrigger,
}

#[wasm_bindgen]
impl Mounted {
    /// `emit` is given each event, and `locale_url` a language's tag. `request` gives `{ headers, fetch }` for polling.
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: &HtmlElement,
        is_badge: bool,
        settings: JsValue,
        emit: Function,
        locale_url: Function,
        request: Option<Function>,
    ) -> Result<Self, JsError> {
        show_fallback_on_panic();
        let emit = move |event| js::value(&event).and_then(|event| emit.call1(&JsValue::NULL, &event));
        let locale_url = move |tag: &str| locale_url.call1(&JsValue::NULL, &tag.into()).ok()?.as_string();
        let request = move || from_value(request.as_ref()?.call0(&JsValue::NULL).ok()?).ok();
        let restore_view = ArcTrigger::new();
        let hooks = Hooks {
            restore_view: restore_view.clone(),
            emit: Rc::new(move |event| _ = emit(event).inspect_err(web_sys::console::error_1)),
            locale_url: Rc::new(move |tag| locale_url(tag).unwrap_or_default()),
            request: Rc::new(move || request().unwrap_or_default()),
        };
        let settings = ArcRwSignal::new(from_value::<Settings>(settings)?);
        let (feed, judged) = (ArcRwSignal::<Arc<Feed>>::default(), ArcRwSignal::<Option<_>>::default());
        let inputs = (settings.clone(), feed.clone(), judged.clone());
        let content = move || match is_badge {
            true => view! { <LoneBadge judged=inputs.2.into() /> }.into_any(),
            false => view! { <Frame feed=inputs.1.into() /> }.into_any(),
        };
        let mount = mount(host, inputs.0.into(), hooks, Box::new(content));
        Ok(Self {
            _mount: mount.map_err(|_| JsError::new("cannot attach a shadow root"))?,
            settings,
            feed,
            judged,
            restore_view,
        })
    }

    pub fn configure(&self, settings: JsValue) -> Result<(), JsError> {
        self.settings.set(from_value(settings)?);
        Ok(())
    }

    /// Returns the view to the `filter` of its settings, whether or not that has changed.
    #[wasm_bindgen(js_name = restoreView)]
    pub fn restore_view(&self) {
        self.restore_view.notify();
    }

    pub fn feed(&self, feed: JsValue) -> Result<(), JsError> {
        self.feed.set(Arc::new(from_value(feed)?));
        Ok(())
    }

    /// For a badge: a session of a projection, or a row to judge. With none, or a bad one, it shows nothing.
    pub fn show(&self, session: Option<String>, now: Option<f64>) -> Result<(), JsError> {
        self.judged.set(None);
        let now = now.map_or(Ok(None), timestamp)?.unwrap_or_else(clock::wall);
        self.judged.set(session.map(|json| judged(&json, now)).transpose()?.map(|session| (session, now)));
        Ok(())
    }
}

/// An element keeps its [`SecretRouting`] as a plain value, which outlives its mounts and needs no freeing.
#[wasm_bindgen(js_name = settleSecret)]
pub fn settle_secret(
    routing: JsValue,
    gateway: &str,
    new_secret: Option<String>,
) -> Result<JsValue, JsValue> {
    let mut routing: SecretRouting = from_value(routing)?;
    routing.settle(gateway, new_secret.as_deref());
    js::value(&routing)
}

#[wasm_bindgen(js_name = secretAfterProblem)]
pub fn secret_after_problem(routing: JsValue, problem: JsValue) -> Result<JsValue, JsValue> {
    let mut routing: SecretRouting = from_value(routing)?;
    routing.note(&from_value(problem)?);
    js::value(&routing)
}

#[wasm_bindgen(js_name = checkFilter)]
pub fn check_filter(query: &str) -> Result<(), JsError> {
    ViewState::check(query).map_err(|expected| JsError::new(&expected))
}

#[wasm_bindgen(js_name = checkMessages)]
pub fn check_messages(source: &str) -> Result<(), JsError> {
    let parsed = FluentResource::try_new(source.trim_start_matches('\u{feff}').to_owned());
    parsed.map(drop).map_err(|(_, errors)| JsError::new(&format!("expected Fluent text: {}", errors[0])))
}

/// A verdict that is already there stands: it may rest on evidence that the row lacks.
fn judged(json: &str, now: Millis) -> Result<Session, DecodeError> {
    let mut snapshot = input::decode(&format!("[{json}]"), "")?;
    let not_a_row = || DecodeError::NotSessions("the row cannot be read, or is archived".to_owned());
    let Entry { row, observed, .. } = snapshot.entries_mut().next().ok_or_else(not_a_row)?.clone();
    match serde_json::from_str(json) {
        Ok(verdict) => Ok(Session { row, verdict, observed }),
        Err(_) => {
            let judged = snapshot.judge(Limits::default(), None, now);
            judged.sessions().next().map(|session| Session::clone(session)).ok_or_else(not_a_row)
        }
    }
}
