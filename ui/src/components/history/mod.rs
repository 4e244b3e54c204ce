//! The History view.

use leptos::prelude::*;

#[component]
pub fn History() -> impl IntoView {}

#[component]
pub fn HistoryNotices() -> impl IntoView {}
