//! What the first screen shows, and what its buttons do.

use std::collections::BTreeSet;
use std::sync::Arc;

use leptos::prelude::*;
use runvitals_i18n::Place;
use runvitals_status::finding::Finding;
use runvitals_status::report::Report;
use runvitals_status::time::Millis;
use runvitals_view::address::ViewState;
use runvitals_view::marks::{Mark, MarkTarget};

#[derive(Clone, Copy)]
pub struct Screen {
    pub report: Signal<Arc<Report>>,
    /// On the reporter's clock.
    pub now: Signal<Millis>,
    pub wall_clock: fn() -> Millis,
    /// Who holds the gateway's secret.
    pub place: Signal<Place>,
    pub view: RwSignal<ViewState>,
    /// The ids of the findings on screen that are acknowledged or snoozed.
    pub set_aside: Signal<BTreeSet<String>>,
    pub may_mark: Signal<bool>,
    pub mark_of: Callback<MarkTarget, Option<Mark>>,
    pub set_mark: Callback<(Vec<MarkTarget>, Option<Mark>)>,
    /// Opens the details of the session with this identity.
    pub open: Callback<String>,
    /// The button that puts a finding right, and whether it draws anything.
    pub fix: Callback<Memo<Arc<Finding>>, (AnyView, Memo<bool>)>,
}

/// In the context only where there is one. It copies the text, and then sets the signal to it.
#[derive(Clone, Copy)]
pub struct Clipboard(pub fn(String, RwSignal<Option<String>>));

impl Screen {
    pub fn get() -> Self {
        expect_context()
    }
}
