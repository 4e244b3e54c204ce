//! The way in for JavaScript. Values cross as JSON text.

use std::rc::Rc;

use js_sys::Function;
use leptos::prelude::*;
use runvitals_status::{DecodeError, Entry, Limits, Millis, Session, Snapshot, timestamp};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::host::Hooks;
use crate::mount::{Mount, mount, show_fallback_on_panic};
use crate::{Feed, Settings, clock, views};

/// A running console or badge. `free()` removes it and closes its sockets and timers.
#[wasm_bindgen]
pub struct Mounted {
    _mount: Mount,
    settings: ArcRwSignal<Settings>,
    feed: ArcRwSignal<Feed>,
    judged: ArcRwSignal<Option<(Session, Millis)>>,
}

#[wasm_bindgen]
impl Mounted {
    /// `emit` is given each event as JSON, and `locale_url` a language's tag.
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: &HtmlElement,
        is_badge: bool,
        settings: &str,
        emit: Function,
        locale_url: Function,
    ) -> Result<Self, JsError> {
        show_fallback_on_panic();
        let call =
            |function: &Function, text: &str| function.call1(&JsValue::NULL, &text.into()).ok()?.as_string();
        let hooks = Hooks {
            emit: Rc::new(move |event| _ = serde_json::to_string(&event).map(|json| call(&emit, &json))),
            locale_url: Rc::new(move |tag| call(&locale_url, tag).unwrap_or_default()),
        };
        let settings = ArcRwSignal::new(serde_json::from_str(settings)?);
        let (feed, judged) = (ArcRwSignal::default(), ArcRwSignal::default());
        let inputs = (settings.clone(), feed.clone(), judged.clone());
        let content = move || {
            if is_badge { views::lone_badge(inputs.2.into()) } else { views::console(inputs.1.into()) }
        };
        let mount = mount(host, inputs.0.into(), hooks, Box::new(content));
        Ok(Self {
            _mount: mount.map_err(|_| JsError::new("cannot attach a shadow root"))?,
            settings,
            feed,
            judged,
        })
    }

    pub fn configure(&self, settings: &str) -> Result<(), JsError> {
        self.settings.set(serde_json::from_str(settings)?);
        Ok(())
    }

    pub fn feed(&self, feed: &str) -> Result<(), JsError> {
        self.feed.set(serde_json::from_str(feed)?);
        Ok(())
    }

    /// As `feed`, without escaping a large text.
    pub fn list(&self, name: String, json: String) {
        self.feed.set(Feed::Listing { name, json });
    }

    /// For a badge: a session of a projection, or a row to judge. With none, or a bad one, it shows nothing.
    pub fn show(&self, session: Option<String>, now: Option<f64>) -> Result<(), JsError> {
        self.judged.set(None);
        let now = now.map_or(Ok(None), timestamp)?.unwrap_or_else(clock::wall);
        self.judged.set(session.map(|json| judged(&json, now)).transpose()?.map(|session| (session, now)));
        Ok(())
    }
}

/// A verdict that is already there stands: it may rest on evidence that the row lacks.
fn judged(json: &str, now: Millis) -> Result<Session, DecodeError> {
    let snapshot = Snapshot::decode(&format!("[{json}]"), "")?;
    let not_a_row = || DecodeError::NotSessions("the row cannot be read, or is archived".to_owned());
    let Entry { row, observed, .. } = snapshot.entries.first().ok_or_else(not_a_row)?.clone();
    match serde_json::from_str(json) {
        Ok(verdict) => Ok(Session { row, verdict, observed }),
        Err(_) => {
            snapshot.judge(Limits::default(), None, now).projection.sessions.pop().ok_or_else(not_a_row)
        }
    }
}
