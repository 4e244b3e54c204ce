//! The History view.

pub mod database_notice;

use leptos::prelude::*;

use self::database_notice::DatabaseNotice;
use crate::state::connection::Connection;

#[component]
pub fn History() -> impl IntoView {}

#[component]
pub fn HistoryNotices() -> impl IntoView {
    let state = Connection::get().server_state;
    view! { <DatabaseNotice fault=Signal::derive(move || state.read().as_ref()?.history.fault.clone()) /> }
}
