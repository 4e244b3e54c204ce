//! The runs that are under way, each with its length and its current tool.

use leptos::prelude::*;
use runvitals_status::judge::Session;
use runvitals_status::session::Presence;
use runvitals_view::tally::Grouping;
use runvitals_view::usage::{RunLength, run_length};

use super::controls::{Button, Name, ShowMore};
use crate::state::board::Board;
use crate::state::text::{say, t};
use crate::state::ticking::Ticking;

const AT_A_TIME: usize = 10;

#[component]
pub fn Running() -> impl IntoView {
    let live = Board::get().following(|live: &mut Grouping<()>, report| {
        live.follow(report, |it| (it.verdict.evidence.live_run == Presence::Present).then_some(()));
    });
    let (most, total) = (RwSignal::new(AT_A_TIME), Memo::new(move |_| live.read().count(&())));
    let identities = move || {
        live.read()
            .sessions(&())
            .take(most.get())
            .map(|it| it.row.identity().into_owned())
            .collect::<Vec<_>>()
    };
    view! {
        <Show when=move || total.get() != 0>
            <div class="running">
                <h2>{t("running-title")}</h2>
                <ul class="card"><For each=identities key=String::clone let:identity><Run identity /></For></ul>
                <ShowMore most total />
            </div>
        </Show>
    }
}

#[component]
fn Run(identity: String) -> impl IntoView {
    let (board, clock, identity) = (Board::get(), Ticking::get(), StoredValue::new(identity));
    let session = Memo::new(move |_| board.judged.read().session(&identity.read_value()).cloned());
    let about = move |pick: fn(&Session) -> Option<&str>| {
        say(move |_| session.read().as_deref().and_then(pick).unwrap_or_default().to_owned())
    };
    let name = about(|it| it.row.name().or(Some(&it.row.key)));
    let tool = about(|it| it.verdict.evidence.tool.as_ref()?.name.as_deref());
    let doing = say(move |text| {
        if tool.read().is_empty() {
            String::new()
        } else {
            text.with("running-tool", &[("tool", &tool.read())])
        }
    });
    let length = move || {
        let session = session.get()?;
        match run_length(&session, board.report.read().source_of(&session.row).ages_as_of(clock.now()))? {
            RunLength::SoFar(length) => Some(length),
            RunLength::Whole(_) => None,
        }
    };
    view! {
        <li data-run=about(|it| Some(&it.row.key))>
            <span translate="no"><Button label=name class="link-like" on_press=move || board.open(identity.get_value()) /></span>
            <Name text=about(|it| it.row.source.as_deref()) />
            <span>{doing}</span>
            <span>{say(move |text| length().map(|it| text.duration(it)).unwrap_or_default())}</span>
        </li>
    }
}
