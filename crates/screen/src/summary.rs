//! The headline, and how much it rests on.

use leptos::prelude::*;
use runvitals_status::finding::CheckState;
use runvitals_status::session::Tone;
use runvitals_view::address::Tab;
use runvitals_view::marks::Headline;

use crate::context::Screen;
use crate::controls::{Button, Icon};
use crate::icon;
use crate::text::{Text, say, t};

#[component]
pub fn Summary() -> impl IntoView {
    let (Screen { report, now, view, set_aside, .. }, text) = (Screen::get(), Text::get());
    let set_aside = Memo::new(move |_| set_aside.read().len());
    let state = Memo::new(move |_| Headline::of(&report.read(), set_aside.get(), now.get()));
    let is_loading = Memo::new(move |_| report.read().link().is_loading());
    let is_overview = Memo::new(move |_| view.read().tab == Tab::Overview);
    let headline = say(move |text| match state.get() {
        (Headline::Attention, count) => text.counted("outlook-findings", count),
        (Headline::SetAside, _) => text.counted("outlook-set-aside", set_aside.get()),
        (Headline::CannotTell, _) if is_loading.get() => text.of("outlook-loading"),
        (other, _) => text.of(&format!("outlook-{}", other.id())),
    });
    let checks = Memo::new(move |_| text.messages(|messages, _| messages.checks(&report.read(), now.get())));
    let muted = say(move |text| match report.read().finding_count().muted {
        0 => String::new(),
        count => text.counted("findings-muted", count),
    });
    // The overview says so above the findings themselves.
    let also_set_aside = say(move |text| match (state.get().0, set_aside.get()) {
        (headline, count @ 1..) if headline != Headline::SetAside && !is_overview.get() => {
            text.counted("outlook-set-aside", count)
        }
        _ => String::new(),
    });
    view! {
        <div class="summary" part="summary" data-outlook=move || state.get().0.id()>
            <div class="inline">
                <h2 tabindex="-1" aria-live="polite" aria-atomic="true" data-tone=move || look(state.get().0).0.id()>
                    <Icon path=Signal::derive(move || look(state.get().0).1) />
                    <span>{headline}</span>
                </h2>
                <Show when=move || !is_overview.get() && state.get().0 == Headline::Attention>
                    <Button label=t("findings-show") class="small" on_press=move || view.write().tab = Tab::Overview />
                </Show>
            </div>
            <p class="muted">
                <For each=move || checks.get() key=Clone::clone let((state, line))>
                    <span data-check=state.id() class:warning=state == CheckState::Failed>{format!("{line} ")}</span>
                </For>
                <span data-muted>{muted}</span>
            </p>
            <p class="muted">{also_set_aside}</p>
            <Show when=move || !is_overview.get()><Coverage /></Show>
        </div>
    }
}

/// How many sessions were read, and what the source cannot show of them.
#[component]
pub fn Coverage() -> impl IntoView {
    let report = Screen::get().report;
    view! { <p class="muted coverage">{say(move |text| text.messages(|it, intl| it.coverage(&report.read(), intl).join(" ")))}</p> }
}

fn look(headline: Headline) -> (Tone, &'static str) {
    match headline {
        Headline::Attention => (Tone::Caution, icon::ALERT),
        Headline::AllClear => (Tone::Success, icon::CHECK),
        Headline::SetAside | Headline::NothingFoundThen => (Tone::Idle, icon::CLOCK),
        Headline::CannotTell => (Tone::Idle, icon::QUESTION),
    }
}
