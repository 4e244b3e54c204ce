//! Filters by source, agent, kind and runtime: the menu that sets them, and the pills that show them.

use leptos::prelude::*;
use runvitals_view::filter::{Dimension, Narrowing};
use runvitals_view::tally::Tally;

use super::controls::{Button, Icon, Name};
use super::icon;
use super::overlay::Popover;
use crate::state::board::Board;
use crate::state::text::{say, t};

/// Its children come first in the menu.
#[component]
pub fn FilterMenu(children: ChildrenFn) -> impl IntoView {
    view! {
        <Popover id="narrowings" label=t("filters-more") path=icon::FILTER>
            {children()}
            {Dimension::ALL.iter().map(|&dimension| view! { <Choices dimension /> }).collect_view()}
        </Popover>
    }
}

#[component]
pub fn Pills() -> impl IntoView {
    let view = Board::get().view;
    let pill = move |narrowing: Narrowing| {
        let Narrowing { dimension, value, excludes } = narrowing.clone();
        let value = match excludes {
            true => say(move |text| text.with("filter-excluded", &[("value", &value)])).into_any(),
            false => view! { <Name text=value /> }.into_any(),
        };
        let remove = move || view.write().filter.toggle(narrowing.clone());
        view! {
            <span class="pill">
                <span class="muted">{title(dimension)}</span>{value}<Button label=t("filter-remove") icon=icon::CLOSE on_press=remove />
            </span>
        }
    };
    view! { <For each=move || view.read().filter.narrowings.clone() key=Clone::clone children=pill /> }
}

#[component]
fn Choices(dimension: Dimension) -> impl IntoView {
    let tally = Board::get().following(move |tally: &mut Tally<String>, report| {
        tally.follow(report, |session| dimension.of(&session.row).map(str::to_owned));
    });
    let counts = Memo::new(move |_| tally.read().counts.clone());
    let entry = move |value: String| {
        let [only, exclude] =
            [false, true].map(|excludes| Narrowing { dimension, value: value.clone(), excludes });
        let text = value.clone();
        let count = say(move |text| text.number(counts.read().get(&value).copied().unwrap_or(0)));
        view! { <div class="narrowing"><Name text /><span class="muted">{count}</span><Toggle narrowing=only /><Toggle narrowing=exclude /></div> }
    };
    view! {
        <Show when=move || !counts.read().is_empty()>
            <fieldset>
                <legend>{title(dimension)}</legend>
                <For each=move || counts.get().into_keys() key=String::clone children=entry />
            </fieldset>
        </Show>
    }
}

#[component]
fn Toggle(narrowing: Narrowing) -> impl IntoView {
    let view = Board::get().view;
    let (id, path) =
        if narrowing.excludes { ("filter-exclude", icon::DASH) } else { ("filter-only", icon::TICK) };
    let narrowing = StoredValue::new(narrowing);
    let label = say(move |text| text.with(id, &[("value", &narrowing.read_value().value)]));
    view! {
        <button
            type="button" class="square" aria-label=label title=label
            aria-pressed=move || view.read().filter.narrowings.contains(&narrowing.read_value()).to_string()
            on:click=move |_| view.write().filter.toggle(narrowing.get_value())
        >
            <Icon path />
        </button>
    }
    .into_any()
}

fn title(dimension: Dimension) -> Signal<String> {
    say(move |text| text.of(&format!("dimension-{}", dimension.id())))
}
