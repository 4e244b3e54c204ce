//! Says when alerts are not getting through.

use leptos::prelude::*;

#[component]
pub fn AlertNotices() -> impl IntoView {}
