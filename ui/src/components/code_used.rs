//! Warns that someone else may have opened the link that `serve` gave the browser.

use leptos::prelude::*;
use runvitals_status::session::Tone;

use super::notices::Notice;
use crate::state::board::Board;
use crate::state::text::t;

/// What `credential.js` leaves in the address bar when its one-time code had been used before.
const CODE_USED: &str = "#code-used";

#[component]
pub fn CodeUsed() -> impl IntoView {
    let report = Board::get().report;
    let was_used = move || {
        // A new link changes the fragment, and then the report.
        report.track();
        window().location().hash().is_ok_and(|hash| hash == CODE_USED)
    };
    view! { <Show when=was_used><Notice kind="code-used" tone=Tone::Failure><p>{t("opening-code-used")}</p></Notice></Show> }
}
