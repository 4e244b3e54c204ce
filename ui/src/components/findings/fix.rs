//! The action that puts a finding right, where there is one.

use leptos::prelude::*;

#[component]
pub fn FixButton(finding: Memo<std::sync::Arc<runvitals_status::finding::Finding>>) -> impl IntoView {}

/// Whether [`FixButton`] draws anything. It is then the primary action.
pub fn has_fix(_finding: Memo<std::sync::Arc<runvitals_status::finding::Finding>>) -> Memo<bool> {
    Memo::new(|_| false)
}
