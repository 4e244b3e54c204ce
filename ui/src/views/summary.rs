//! The headline, how much it rests on, and what to do about each kind of finding.

use leptos::prelude::*;
use runvitals_status::{Facet, Outlook, Report, Tone};

use super::Reports;
use super::icon::{self, Icon};
use crate::clock::Ticking;
use crate::text::Text;

#[component]
pub fn Summary(report: Reports) -> impl IntoView {
    let (text, clock) = (Text::get(), Ticking::get());
    let outlook = Memo::new(move |_| report.read().outlook(clock.now()));
    let headline = Memo::new(move |_| match outlook.get() {
        Outlook::CannotTell if report.read().link.is_loading() => text.of("outlook-loading"),
        outlook => text.messages(|messages, formats| messages.outlook(outlook, formats)),
    });
    let scope =
        move || text.messages(|messages, formats| messages.coverage(&report.read(), formats).join(" "));
    let findings = Memo::new(move |_| kinds_of_finding(&report.read()));
    let advice = move |facet: Facet| {
        let (name, advice) = text.messages(|messages, _| (messages.facet(facet), messages.advice(facet)));
        view! { <dt data-tone=facet.tone().id()><Icon path=icon::of(facet) />{name}</dt><dd>{advice}</dd> }
    };
    let look = move || look_of(outlook.get());
    view! {
        <section class="summary" data-outlook=move || look().0>
            <h2 aria-live="polite" data-tone=move || look().1.id()>
                {move || view! { <Icon path=look().2 /> }}
                <span>{headline}</span>
            </h2>
            <p class="muted">{scope}</p>
            <dl>{move || findings.get().into_iter().map(advice).collect_view()}</dl>
        </section>
    }
}

fn look_of(outlook: Outlook) -> (&'static str, Tone, &'static str) {
    match outlook {
        Outlook::Attention(_) => ("attention", Tone::Caution, icon::ALERT),
        Outlook::AllClear => ("all-clear", Tone::Success, icon::CHECK),
        Outlook::NothingFoundThen => ("nothing-found-then", Tone::Idle, icon::CLOCK),
        Outlook::CannotTell => ("cannot-tell", Tone::Idle, icon::QUESTION),
    }
}

fn kinds_of_finding(report: &Report) -> Vec<Facet> {
    let findings =
        report.projection.sessions.iter().map(|session| &session.verdict).filter(|it| it.needs_attention);
    let is_found = |facet: &Facet| findings.clone().any(|verdict| facet.applies_to(verdict));
    Facet::all().into_iter().filter(|facet| facet.calls_for_attention()).filter(is_found).collect()
}
