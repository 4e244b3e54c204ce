//! A session's runs.

use leptos::prelude::*;

#[component]
pub fn RunTimeline(session: Memo<runvitals_status::judge::Session>) -> impl IntoView {}
