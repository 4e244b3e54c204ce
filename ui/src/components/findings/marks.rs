//! Acknowledging or snoozing a finding, or all of a fold.

use leptos::prelude::*;
use runvitals_view::findings::{FindingItem, FindingList};
use runvitals_view::marks::{Mark, MarkTarget};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::browser::clock;
use crate::components::controls::Button;
use crate::state::attention::{Attention, SNOOZES};
use crate::state::host::Host;
use crate::state::text::{say, t};

#[component]
pub fn FindingMarks(list: Memo<FindingList>, item: Memo<FindingItem>) -> impl IntoView {
    let (attention, host) = (Attention::get(), Host::get());
    // An effect is not counted, and goes with its cause.
    let target = Memo::new(move |_| {
        let finding = &item.read().finding;
        MarkTarget::of_finding(finding, &attention.live.read())
            .filter(|_| attention.is_on_screen.get() && finding.caused_by.is_none())
    });
    let mark = Memo::new(move |_| attention.mark_of(target.read().as_ref()?));
    let set = move |mark: Option<Mark>| {
        let (item, list, live) =
            (item.get_untracked(), list.read_untracked(), attention.live.get_untracked());
        let findings =
            if item.is_fold() { list.findings(&item.inner).collect() } else { vec![&item.finding] };
        let targets: Vec<_> =
            findings.into_iter().filter_map(|it| MarkTarget::of_finding(it, &live)).collect();
        drop(list);
        focus_next_finding(host);
        attention.mark(&targets, mark);
    };
    let marked = say(move |text| mark.get().map(|mark| text.mark(mark)).unwrap_or_default());
    let snooze = move |length| {
        let label = say(move |text| text.with("mark-snooze", &[("duration", &text.duration(length))]));
        view! { <Button label class="quiet small snooze" on_press=move || set(Some(Mark::SnoozedUntil(clock::wall() + length))) /> }
    };
    view! {
        <div class="marks">
            <Show when=move || target.read().is_some() && mark.read().is_none()>
                <Button label=t("mark-acknowledge") class="quiet small acknowledge" on_press=move || set(Some(Mark::Acknowledged)) />
                {SNOOZES.map(snooze)}
            </Show>
            <Show when=move || mark.read().is_some()>
                <span class="help">{marked}</span>
                <Button label=t("mark-undo") class="small acknowledge snooze" on_press=move || set(None) />
            </Show>
        </div>
    }
    .into_any()
}

/// The finding that has the focus is about to leave its list.
fn focus_next_finding(host: Host) {
    let card = host.find(":focus").and_then(|focused| focused.closest(".finding-card").ok()?);
    match card.and_then(|card| card.next_element_sibling().or_else(|| card.previous_element_sibling())) {
        Some(next) => _ = next.unchecked_into::<HtmlElement>().focus(),
        None => host.focus(".summary h2"),
    }
}
