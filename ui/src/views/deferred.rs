//! The views that come with the rest of the console, and what stands in for them until then.

use runvitals_status::session::Tone;

use super::as_of::AsOf;
use super::badge::Judged;
use super::controls::paragraph;
use super::flow::{nothing, redrawn, when};
use super::notices::notice;
use super::{
    as_of, badge, batch, connect_form, detail, export_menu, header, keys, narrowings, opener, requests,
    selection, settings, snapshot_offer, storage,
};
use crate::reactive::*;
use crate::rest::Later;
use crate::text::t;

pub type Draw = fn() -> AnyView;

pub struct Views {
    pub as_of: fn(AsOf) -> AnyView,
    pub batch_dialog: Draw,
    pub connect_form: Draw,
    pub detail: Draw,
    pub export_items: Draw,
    pub help_dialog: Draw,
    pub inbox: Draw,
    pub lone_badge: fn(Judged) -> AnyView,
    pub narrowing_sections: Draw,
    pub open_panel: Draw,
    pub selection_bar: Draw,
    pub settings: Draw,
    pub sign_out_button: Draw,
    pub snapshot_offer: Draw,
    pub storage: Draw,
}

pub const DEFERRED: Views = Views {
    as_of: as_of::as_of,
    batch_dialog: batch::batch_dialog,
    connect_form: connect_form::connect_form,
    detail: detail::detail,
    export_items: export_menu::export_items,
    help_dialog: keys::help_dialog,
    inbox: requests::inbox,
    lone_badge: badge::lone_badge,
    narrowing_sections: narrowings::narrowing_sections,
    open_panel: opener::open_panel,
    selection_bar: selection::selection_bar,
    settings: settings::choices,
    sign_out_button: header::sign_out_button,
    snapshot_offer: snapshot_offer::snapshot_offer,
    storage: storage::storage,
};

/// Drawn once the rest has come.
pub fn deferred(pick: fn(&Views) -> Draw) -> AnyView {
    let later = Later::get();
    redrawn(move || later.rest().map_or_else(nothing, |rest| untrack(pick(&rest.views))))
}

/// Without it, a console that lacks its rest would seem to have no pending requests.
pub fn missing_notice() -> AnyView {
    let later = Later::get();
    let alert = || view! { <div role="alert">{paragraph("", t("notice-rest-missing"))}</div> }.into_any();
    when(move || later.has_failed(), move || notice("rest-missing", Tone::Failure, vec![alert()]))
}
