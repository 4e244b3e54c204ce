//! Says what is wrong with one of our own database files.

use leptos::prelude::*;
use runvitals_protocol::history::DatabaseFault;
use runvitals_status::session::Tone;

use crate::components::controls::Quote;
use crate::components::notices::Notice;
use crate::state::text::{say, t};

/// Draws nothing while there is no fault.
#[component]
pub fn DatabaseNotice(#[prop(into)] fault: Signal<Option<DatabaseFault>>) -> impl IntoView {
    let fault = Memo::new(move |_| fault.get());
    let notice = |fault: DatabaseFault| {
        let (error, is_in_memory) = (fault.error().map(str::to_owned), fault.is_in_memory());
        view! {
            <Notice kind="database" tone=Tone::Caution>
                <p>{say(move |text| text.with(fault.message_id(), &[("path", fault.path())]))}</p>
                {error.map(|text| view! { <Quote text /> })}
                {is_in_memory.then(|| view! { <p>{t("database-in-memory")}</p> })}
            </Notice>
        }
    };
    (move || fault.get().map(notice)).into_any()
}
