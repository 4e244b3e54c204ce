//! The way in for JavaScript. Rows cross as JSON text, and small values as they are.

use std::rc::Rc;
use std::sync::Arc;

use js_sys::futures::future_to_promise;
use js_sys::{Function, Promise};
use runvitals_formats::error::DecodeError;
use runvitals_formats::input;
use runvitals_status::judge::Session;
use runvitals_status::report::Entry;
use runvitals_status::session::Limits;
use runvitals_status::time::{Millis, timestamp};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::host::Hooks;
use crate::mount::{Mount, mount, show_fallback_on_panic};
use crate::reactive::*;
use crate::rest::Rest;
use crate::{Feed, Settings, clock, js, rest, views};

/// A running console or badge. `free()` removes it and closes its sockets and timers.
#[wasm_bindgen]
pub struct Mounted {
    _mount: Mount,
    settings: ArcRwSignal<Settings>,
    feed: ArcRwSignal<Arc<Feed>>,
    judged: ArcRwSignal<Option<(Session, Millis)>>,
}

#[wasm_bindgen]
impl Mounted {
    /// `emit` is given each event, and `locale_url` a language's tag.
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: &HtmlElement,
        is_badge: bool,
        settings: JsValue,
        emit: Function,
        locale_url: Function,
    ) -> Result<Self, JsError> {
        show_fallback_on_panic();
        let emit = move |event| js::value(&event).and_then(|event| emit.call1(&JsValue::NULL, &event));
        let locale_url = move |tag: &str| locale_url.call1(&JsValue::NULL, &tag.into()).ok()?.as_string();
        let hooks = Hooks {
            emit: Rc::new(move |event| _ = emit(event).inspect_err(web_sys::console::error_1)),
            locale_url: Rc::new(move |tag| locale_url(tag).unwrap_or_default()),
        };
        let settings = ArcRwSignal::new(from_value::<Settings>(settings)?);
        let (feed, judged) = (ArcRwSignal::<Arc<Feed>>::default(), ArcRwSignal::<Option<_>>::default());
        let inputs = (settings.clone(), feed.clone(), judged.clone());
        let lone_badge = if is_badge { Some(whole()?.views.lone_badge) } else { None };
        let content = move || match lone_badge {
            Some(draw) => draw(Memo::always_new(move || inputs.2.get())),
            None => views::console(Memo::always_new(move || inputs.1.get())),
        };
        let mount = mount(host, Box::new(move || inputs.0.get()), hooks, Box::new(content));
        Ok(Self {
            _mount: mount.map_err(|_| JsError::new("cannot attach a shadow root"))?,
            settings,
            feed,
            judged,
        })
    }

    pub fn configure(&self, settings: JsValue) -> Result<(), JsError> {
        self.settings.set(from_value(settings)?);
        Ok(())
    }

    pub fn feed(&self, feed: JsValue) -> Result<(), JsError> {
        self.feed.set(Arc::new(from_value(feed)?));
        Ok(())
    }

    /// For a badge: a session of a projection, or a row to judge. With none, or a bad one, it shows nothing.
    pub fn show(&self, session: Option<String>, now: Option<f64>) -> Result<(), JsError> {
        self.judged.set(None);
        let now = now.map_or(Ok(None), timestamp)?.unwrap_or_else(clock::wall);
        let judge = whole()?.judge_row;
        self.judged.set(session.map(|json| judge(&json, now)).transpose()?.map(|session| (session, now)));
        Ok(())
    }
}

/// The default `init` of `runvitals_ui.js` awaits this. A console that started without it calls for the rest itself.
#[wasm_bindgen(js_name = loadRest)]
pub fn load_rest() -> Promise {
    future_to_promise(async {
        rest::load().await;
        Ok(whole().map(|_| JsValue::UNDEFINED)?)
    })
}

fn whole() -> Result<&'static Rest, JsError> {
    rest::loaded().ok_or_else(|| JsError::new("the second wasm module could not be loaded"))
}

/// A verdict that is already there stands: it may rest on evidence that the row lacks.
pub fn judged(json: &str, now: Millis) -> Result<Session, DecodeError> {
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
