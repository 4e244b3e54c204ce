//! The headline, how much it rests on, and what to do about each kind of finding.

use runvitals_i18n::Messages;
use runvitals_status::finding::FindingKind;
use runvitals_status::judge::Session;
use runvitals_status::session::Tone;
use runvitals_view::marks::Headline;
use runvitals_view::tally::Grouping;

use super::controls::paragraph;
use super::flow::per_value;
use super::icon::{self, icon};
use crate::attention::Attention;
use crate::board::Board;
use crate::clock::Ticking;
use crate::reactive::*;
use crate::text::{Text, say};

pub fn summary() -> AnyView {
    let (board, attention, clock) = (Board::get(), Attention::get(), Ticking::get());
    let report = board.report;
    let set_aside =
        Memo::new(move |_| if attention.is_on_screen.get() { attention.set_aside.get() } else { 0 });
    let state = Memo::new(move |_| Headline::of(&report.read(), set_aside.get(), clock.now()));
    let is_loading = Memo::new(move |_| report.read().link().is_loading());
    let headline = say(move |text| match state.get() {
        (Headline::Attention, count) => text.counted("outlook-findings", count),
        (Headline::SetAside, _) => text.counted("outlook-set-aside", set_aside.get()),
        (Headline::CannotTell, _) if is_loading.get() => text.of("outlook-loading"),
        (source, _) => text.of(&format!("outlook-{}", source.id())),
    });
    let also_set_aside = say(move |text| match (state.get().0, set_aside.get()) {
        (Headline::SetAside, _) | (_, 0) => String::new(),
        (_, count) => text.counted("outlook-set-aside", count),
    });
    let coverage =
        say(move |text| text.messages(|messages, intl| messages.coverage(&report.read(), intl).join(" ")));
    let text = Text::get();
    let advice = |(kind, advice): (FindingKind, String)| {
        view! {
            <dt data-tone=Tone::from(kind).id()>{say(move |text| text.messages(|it, _| it.finding_kind(kind)))}</dt>
            <dd>{advice}</dd>
        }
    };
    let kinds = board.following(|kinds: &mut Grouping<_>, report| {
        kinds.follow(report, |Session { verdict, .. }| {
            verdict.needs_attention.then(|| (verdict.status, verdict.rule, verdict.flags.clone()))
        });
    });
    let look = move || look_of(state.get().0);
    view! {
        <div class="summary" part="summary" data-outlook=live(move || Some(state.get().0.id()))>
            <h2 aria-live="polite" aria-atomic="true" data-tone=live(move || Some(look().0.id()))>
                {per_value(move || look().1, icon)}
                <span>{headline}</span>
            </h2>
            {[paragraph("muted", also_set_aside), paragraph("muted", coverage)]}
            {per_value(
                move || text.messages(|messages, _| advice_by_kind(kinds.read().examples(), messages)),
                move |kinds| view! { <dl>{kinds.into_iter().map(advice).collect_view()}</dl> }.into_any(),
            )}
        </div>
    }
    .into_any()
}

fn look_of(source: Headline) -> (Tone, &'static str) {
    match source {
        Headline::Attention => (Tone::Caution, icon::ALERT),
        Headline::AllClear => (Tone::Success, icon::CHECK),
        Headline::SetAside | Headline::NothingFoundThen => (Tone::Idle, icon::CLOCK),
        Headline::CannotTell => (Tone::Idle, icon::QUESTION),
    }
}

fn advice_by_kind<'a>(
    examples: impl Iterator<Item = &'a Session>,
    messages: &Messages,
) -> Vec<(FindingKind, String)> {
    let mut advice = vec![];
    for piece in examples.flat_map(|session| messages.advice(session)) {
        if !advice.contains(&piece) {
            advice.push(piece);
        }
    }
    advice
}
