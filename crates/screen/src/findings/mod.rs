//! Every finding, causes first. Only so many are drawn at a time, and none that is folded away.

mod card;
mod marks;

use leptos::prelude::*;
use runvitals_view::findings::{FindingItem, FindingList, FindingPlace};

use self::card::FindingCard;
pub use self::marks::SNOOZES;
use crate::context::Screen;
use crate::controls::{Icon, ShowMore};
use crate::icon;
use crate::text::{say, t};

const AT_A_TIME: usize = 25;

#[component]
pub fn FindingCards(list: Signal<FindingList>) -> impl IntoView {
    let screen = Screen::get();
    let has = move |place| list.read().count(&place) > 0;
    let set_aside = say(move |text| text.counted("outlook-set-aside", screen.set_aside.read().len()));
    view! {
        <Show when=move || has(FindingPlace::Open)>
            <div class="findings" part="findings" role="group" aria-label=t("findings-label")>
                <FindingsIn list place=FindingPlace::Open />
            </div>
        </Show>
        <Show when=move || has(FindingPlace::SetAside)>
            <div class="findings set-aside"><Fold label=set_aside list place=FindingPlace::SetAside /></div>
        </Show>
    }
}

#[component]
fn FindingsIn(list: Signal<FindingList>, place: FindingPlace) -> AnyView {
    let (most, place) = (RwSignal::new(AT_A_TIME), StoredValue::new(place));
    let view = Screen::get().view;
    let items = Memo::new(move |_| {
        list.read().items_reaching(&place.read_value(), most.get(), view.read().finding.as_deref())
    });
    let card = move |first: FindingItem| {
        // An item that has gone is read once more before its element goes.
        let item = Memo::new(move |last: Option<&FindingItem>| {
            items.read().iter().find(|item| item.id == first.id).or(last).unwrap_or(&first).clone()
        });
        view! { <FindingCard list item /> }
    };
    view! {
        <ul><For each=move || items.get() key=|item| (item.id.clone(), item.inner.clone()) children=card /></ul>
        <ShowMore most total=Signal::derive(move || list.read().count(&place.read_value())) />
    }
    .into_any()
}

#[component]
fn Fold(label: Signal<String>, list: Signal<FindingList>, place: FindingPlace) -> AnyView {
    let (view, own_place, chosen) = (Screen::get().view, place.clone(), RwSignal::new(None));
    let holds_linked =
        move || view.read().finding.as_ref().is_some_and(|id| list.read().leads_to(&own_place, id));
    let is_open = Memo::new(move |_| chosen.get().unwrap_or_else(&holds_linked));
    view! {
        <button type="button" class="quiet fold" aria-expanded=move || is_open.get().to_string() on:click=move |_| chosen.set(Some(!is_open.get_untracked()))>
            <Icon path=icon::CHEVRON />{label}
        </button>
        <Show when=move || is_open.get()><FindingsIn list place=place.clone() /></Show>
    }
    .into_any()
}
