//! The action that puts a finding right, where there is one.

use std::sync::Arc;

use leptos::prelude::*;
use runvitals_status::finding::Finding;
use runvitals_view::fix::Fix;

use crate::components::batch::fix::ProposeFix;
use crate::state::board::Board;

#[component]
pub fn FixButton(finding: Memo<Arc<Finding>>) -> impl IntoView {
    view! { <ProposeFix fix=fix_of(finding) class="primary small" /> }
}

/// Whether [`FixButton`] draws anything. It is then the primary action.
pub fn has_fix(finding: Memo<Arc<Finding>>) -> Memo<bool> {
    let fix = fix_of(finding);
    Memo::new(move |_| fix.read().is_some())
}

fn fix_of(finding: Memo<Arc<Finding>>) -> Memo<Option<Fix>> {
    let report = Board::get().report;
    Memo::new(move |_| Fix::of_finding(&finding.read(), &report.read()))
}
