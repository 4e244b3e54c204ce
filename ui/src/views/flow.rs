//! When a view is drawn, and drawn again. Each erases its types, so that it is compiled once.

use std::sync::Arc;

use leptos::either::Either;

use crate::reactive::*;

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Drawn afresh whenever something that `draw` reads has changed.
pub fn redrawn(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> AnyView + Send> = Box::new(draw);
    any_redrawn(draw)
}

fn any_redrawn(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    // A view of the same type would be patched in place, and keep the listeners of the one before.
    let is_odd = std::cell::Cell::new(false);
    (move || match is_odd.replace(!is_odd.get()) {
        true => Either::Left(draw()),
        false => Either::Right(draw()),
    })
    .into_any()
}

/// Drawn once each time `holds` turns true.
pub fn when(
    holds: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    any_when(Memo::new(move |_| holds()), Box::new(draw))
}

fn any_when(holds: Memo<bool>, draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    redrawn(move || if holds.get() { untrack(&draw) } else { nothing() })
}

/// Drawn afresh only when the value differs, so that an update which changes nothing here keeps the focus.
pub fn per_value<T: Clone + PartialEq + Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let value = Memo::new(move |_| value());
    redrawn(move || {
        let value = value.get();
        untrack(|| draw(value))
    })
}

/// One view for each id. A view stays, with its focus and state, for as long as its id does.
pub fn per_id(
    ids: impl Fn() -> Vec<String> + Send + Sync + 'static,
    draw: impl Fn(String) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    any_per_id(Box::new(ids), Arc::new(draw))
}

fn any_per_id(
    ids: Box<dyn Fn() -> Vec<String> + Send>,
    draw: Arc<dyn Fn(String) -> AnyView + Send + Sync>,
) -> AnyView {
    view! { <For each=ids key=String::clone children=move |id| untrack(|| draw(id)) /> }.into_any()
}
