//! The sessions that an action goes to, each with what it would lose and how it ended.

use leptos::prelude::*;
use runvitals_status::action::Loss;

use super::run::{BatchRun, BatchStage};
use crate::components::controls::{Code, Name};
use crate::state::text::{say, t};

#[component]
pub fn Targets(run: BatchRun) -> impl IntoView {
    let order = Memo::new(move |_| run.batch.read().order());
    view! {
        <ul class="targets" tabindex="0" aria-label=t("table-label")>
            <For each=move || order.get() key=|nth| *nth let:nth><Target nth run /></For>
        </ul>
    }
    .into_any()
}

#[component]
fn Target(nth: usize, run: BatchRun) -> impl IntoView {
    let batch = run.batch;
    let (row, is_bulk) = batch.with_untracked(|it| (it.targets[nth].session.row.clone(), it.is_bulk()));
    let outcome = Memo::new(move |_| batch.read().outcomes().get(nth).cloned());
    let losses = Memo::new(move |_| batch.read().targets[nth].losses.clone());
    let (name, key) = (row.name().unwrap_or_default().to_owned(), row.key.clone());
    let select = say(move |text| text.with("table-select", &[("name", row.name().unwrap_or(&row.key))]));
    view! {
        <li data-ending=move || outcome.read().as_ref().map(|outcome| outcome.ending.id())>
            <div><Name text=name /><Code text=key /></div>
            <p class="ending">{say(move |text| outcome.get().map(|it| text.outcome(&it)).unwrap_or_default())}</p>
            <Show when=move || !losses.read().is_empty() && !is_bulk><Losses losses /></Show>
            <Show when=move || !losses.read().is_empty() && is_bulk>
                <label class="choice">
                    <input
                        type="checkbox" aria-label=select disabled=move || run.stage.get() != BatchStage::Asking
                        prop:checked=move || batch.read().targets[nth].is_ticked
                        on:change=move |event| batch.write().targets[nth].is_ticked = event_target_checked(&event)
                    />
                    <Losses losses />
                </label>
            </Show>
        </li>
    }
    .into_any()
}

#[component]
fn Losses(losses: Memo<Vec<Loss>>) -> impl IntoView {
    view! {
        <div class="losses">
            <For each=move || losses.get() key=|loss| (loss.effect, loss.names.clone()) let:loss>
                <div class="loss">
                    <p class="warning">{say(move |text| text.of(&format!("loss-{}", loss.effect.id())))}</p>
                    {loss.names.into_iter().map(|text| view! { <Name text /> }).collect_view()}
                </div>
            </For>
        </div>
    }
    .into_any()
}
