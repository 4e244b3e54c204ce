//! Draws the top of the overview as HTML.

mod formats;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use runvitals_i18n::{Language, Messages, Place};
use runvitals_status::report::Report;
use runvitals_status::time::Millis;
use runvitals_view::address::{Tab, ViewState};
use runvitals_view::findings::FindingList;

use self::formats::ServerFormats;
use crate::bar::{Brand, Sources, Tabs};
use crate::context::{Clipboard, Screen};
use crate::findings::FindingCards;
use crate::notices::Notices;
use crate::summary::Summary;
use crate::text::{Text, Wording};

pub struct FirstScreenInput {
    pub report: Arc<Report>,
    /// On the reporter's clock.
    pub now: Millis,
    pub set_aside: BTreeSet<String>,
    pub may_mark: bool,
    pub language: Language,
    pub view: ViewState,
}

/// Keeps the findings from one drawing to the next, so that each costs only as much as has changed.
#[derive(Default)]
pub struct FirstScreen(FindingList);

impl FirstScreen {
    pub fn draw(&mut self, input: FirstScreenInput) -> String {
        self.0.follow(&input.report, &input.set_aside);
        let owner = Owner::new();
        let html = owner.with(|| {
            let list = RwSignal::new(std::mem::take(&mut self.0));
            provide(input);
            let html = view! { <Page list=list.into() /> }.to_html();
            self.0 = std::mem::take(&mut *list.write());
            html
        });
        owner.unset_with_forced_cleanup();
        // Leptos writes a space for an empty text, and the styles hide only what is empty.
        html.replace("> </", "></")
    }
}

/// Its buttons do nothing.
fn provide(FirstScreenInput { report, now, set_aside, may_mark, language, view }: FirstScreenInput) {
    let messages = || Messages::translated(language, language.source());
    let wording = Wording { messages: messages(), formats: Box::new(ServerFormats(messages())) };
    Text::provide(Rc::new(wording), Signal::stored(true));
    provide_context(Clipboard(|_, _| ()));
    provide_context(Screen {
        report: Signal::stored(report),
        now: Signal::stored(now),
        wall_clock: || 0,
        place: Signal::stored(Place::Server),
        view: RwSignal::new(view),
        set_aside: Signal::stored(set_aside),
        may_mark: Signal::stored(may_mark),
        mark_of: Callback::new(|_| None),
        set_mark: Callback::new(|_| ()),
        open: Callback::new(|_| ()),
        fix: Callback::new(|_| (().into_any(), Memo::new(|_| false))),
    });
}

#[component]
fn Page(list: Signal<FindingList>) -> impl IntoView {
    let text = Text::get();
    view! {
        <div class="console" lang=text.language().tag() dir=text.direction()>
            <header class="bar">
                <Brand />
                <Tabs has_server=Signal::stored(true) shown=Signal::stored(Some(Tab::Overview)) is_guest=false />
                <Sources />
                <div class="tools" />
            </header>
            <main class="body reading">
                <div class="scroller" tabindex="0"><div class="content"><Notices /><Summary /><FindingCards list /></div></div>
            </main>
        </div>
    }
}
