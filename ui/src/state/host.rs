//! What passes between a console and the page around it. The console itself never touches that page.

use std::rc::Rc;

use leptos::prelude::*;
use runvitals_status::judge::Session;
use runvitals_status::source::Problem;
use runvitals_view::marks::Headline;
use serde::{Deserialize, Serialize};
use web_sys::{FocusOptions, HtmlElement};

use crate::feeds::polled::HostRequest;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// A language tag. With none: the saved choice, then the browser's.
    pub lang: Option<String>,
    pub theme: Option<Theme>,
    /// The view, as a URL's query.
    pub filter: String,
    /// With none, all of them.
    pub columns: Vec<String>,
    pub compact: bool,
    /// Messages to use in place of ours, in Fluent's syntax.
    pub messages: String,
    /// How long a running session may lack a live run, for a gateway or a listing.
    pub grace_ms: Option<f64>,
    /// Tells this console from others of its origin, so that a theme or language chosen in it stays its own.
    pub instance: String,
    /// Tells its source from others of the same name, so that they keep their acknowledgements apart.
    pub source_id: String,
    /// Set by our own page alone, which may take its keys, dropped files and notifications, and keep a token.
    pub owns_page: bool,
    /// Set by our own page while it shows what the server drew.
    pub follows_first_screen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// The session whose details were opened, or none when they close.
    Select {
        session: Option<Box<Session>>,
    },
    /// `count` leaves out the findings that were set aside. A zero is good news only if `outlook` is `all-clear`.
    Attention {
        count: usize,
        outlook: Headline,
        title: String,
    },
    Error {
        problem: Problem,
        message: String,
    },
    View {
        filter: String,
    },
    /// The next `View` is one that Back should return from. Only our own page is told.
    Step {},
    /// The console is about to appear. Only our own page is told.
    Drawn {},
    /// The operator wants this browser signed out of `serve`. Only our own page is told.
    SignOut {},
    /// `stopped` is what to show if the console crashes.
    Language {
        lang: &'static str,
        dir: &'static str,
        stopped: String,
    },
}

#[derive(Clone)]
pub struct Hooks {
    pub emit: Rc<dyn Fn(Event)>,
    /// The address of a language's file, from its tag.
    pub locale_url: Rc<dyn Fn(&str) -> String>,
    /// Returns the view to `Settings::filter`, which may not have changed.
    pub restore_view: ArcTrigger,
    /// Asked before each request of a polled feed.
    pub request: Rc<dyn Fn() -> HostRequest>,
}

#[derive(Clone, Copy)]
pub struct Host {
    pub settings: Memo<Settings>,
    hooks: StoredValue<(Hooks, HtmlElement), LocalStorage>,
}

impl Hooks {
    pub fn with_locales_at(url: String) -> Self {
        Self {
            emit: Rc::new(|_| ()),
            locale_url: Rc::new(move |tag| format!("{url}{tag}.ftl")),
            restore_view: ArcTrigger::new(),
            request: Rc::new(HostRequest::default),
        }
    }
}

impl Host {
    pub fn provide(settings: Memo<Settings>, hooks: Hooks, root: HtmlElement) -> Self {
        let host = Self { settings, hooks: StoredValue::new_local((hooks, root)) };
        provide_context(host);
        host
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn owns_page(self) -> bool {
        self.settings.read_untracked().owns_page
    }

    /// One setting, which changes only when it does.
    pub fn setting<T: PartialEq + Send + Sync + 'static>(self, pick: fn(&Settings) -> T) -> Memo<T> {
        Memo::new(move |_| pick(&self.settings.read()))
    }

    pub fn emit(self, event: Event) {
        let emit = self.hooks.with_value(|(hooks, _)| Rc::clone(&hooks.emit));
        untrack(|| emit(event));
    }

    pub fn track_restore_view(self) {
        self.hooks.with_value(|(hooks, _)| hooks.restore_view.track());
    }

    pub fn locale_url(self, tag: &str) -> String {
        self.hooks.with_value(|(hooks, _)| (hooks.locale_url)(tag))
    }

    pub fn request(self) -> HostRequest {
        self.hooks.with_value(|(hooks, _)| (hooks.request)())
    }

    /// Our own outermost element.
    pub fn root(self) -> HtmlElement {
        self.hooks.with_value(|(_, root)| root.clone())
    }

    pub fn find(self, selector: &str) -> Option<HtmlElement> {
        let root = self.hooks.try_with_value(|(_, root)| root.clone())?;
        Some(wasm_bindgen::JsCast::unchecked_into(root.query_selector(selector).ok()??))
    }

    /// Tries again a frame later if the element is yet to be drawn. The table does its own scrolling.
    pub fn focus(self, selector: &'static str) {
        let focus = move || self.try_focus(selector, selector != "[role=grid]");
        if !focus() {
            request_animation_frame(move || _ = focus());
        }
    }

    pub fn try_focus(self, selector: &str, scrolls: bool) -> bool {
        let options = FocusOptions::new();
        options.set_prevent_scroll(!scrolls);
        self.find(selector)
            .is_some_and(|it| it.focus_with_options(&options).is_ok() && it.matches(":focus") == Ok(true))
    }
}
