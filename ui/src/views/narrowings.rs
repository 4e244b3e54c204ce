//! Filters by agent, kind and runtime: the menu that sets them, and the pills that show them.

use runvitals_view::filter::{Dimension, Narrowing};
use runvitals_view::tally::Tally;

use super::controls::{icon_button, name, stack};
use super::flow::{per_id, per_value, when};
use super::icon::{self, icon};
use super::overlay::popover;
use crate::board::Board;
use crate::reactive::*;
use crate::text::{say, t};

pub fn narrowing_menu() -> AnyView {
    popover("narrowings", t("filters-more"), icon::FILTER, |views| views.narrowing_sections)
}

pub fn narrowing_sections() -> AnyView {
    Dimension::ALL.iter().copied().map(section).collect_view().into_any()
}

pub fn narrowing_pills() -> AnyView {
    let view = Board::get().view;
    let pill = move |narrowing: Narrowing| {
        let Narrowing { dimension, value, excludes } = narrowing.clone();
        let value = if excludes {
            say(move |text| text.with("filter-excluded", &[("value", &value)])).into_any()
        } else {
            name(value)
        };
        let remove = icon_button(t("filter-remove"), icon::CLOSE, move || {
            view.write().filter.toggle(narrowing.clone())
        });
        view! { <span class="pill"><span class="muted">{title(dimension)}</span>{value}{remove}</span> }
            .into_any()
    };
    per_value(
        move || view.read().filter.narrowings.clone(),
        move |all| all.into_iter().map(pill).collect_view().into_any(),
    )
}

fn title(dimension: Dimension) -> Signal<String> {
    say(move |text| text.of(&format!("dimension-{}", dimension.id())))
}

fn section(dimension: Dimension) -> AnyView {
    let tally = Board::get().following(move |tally: &mut Tally<String>, report| {
        tally.follow(report, |session| dimension.of(&session.row).map(str::to_owned));
    });
    let counts = Memo::new(move |_| tally.read().counts.clone());
    let entry = move |value: String| {
        let own = value.clone();
        let count = say(move |text| text.number(counts.read().get(&own).copied().unwrap_or(0)));
        let [only, exclude] =
            [false, true].map(|excludes| toggle(Narrowing { dimension, value: value.clone(), excludes }));
        stack(
            "narrowing",
            [name(value), view! { <span class="muted">{count}</span> }.into_any(), only, exclude],
        )
    };
    when(
        move || !counts.read().is_empty(),
        move || {
            let values = per_id(move || counts.get().into_keys().collect(), entry);
            view! { <fieldset><legend>{title(dimension)}</legend>{values}</fieldset> }.into_any()
        },
    )
}

fn toggle(narrowing: Narrowing) -> AnyView {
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
            {icon(path)}
        </button>
    }
    .into_any()
}
