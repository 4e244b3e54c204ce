//! Keeps the focus in the console when the element that has it goes, which would leave it on `<body>`.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ResizeObserver};

use super::controls::listen;
use crate::state::host::Host;

/// In order. The first that can take the focus gets it.
const FALLBACKS: [&str; 5] = ["dialog button", ".detail", "[role=grid]", ".summary h2", ".scroller"];

pub fn keep_inside(host: Host) {
    let last = StoredValue::new_local(None::<HtmlElement>);
    let rescue = move || {
        let is_gone = last.try_get_value().flatten().is_some_and(|element| element.offset_width() == 0);
        if is_gone && host.find(":focus").is_none_or(|it| it.offset_width() == 0) && !is_elsewhere(host) {
            _ = FALLBACKS.into_iter().any(|selector| host.try_focus(selector, false));
        }
    };
    // An element that is removed or hidden shrinks to nothing, and no other event says so in every browser.
    let on_resize = Closure::<dyn Fn()>::new(move || request_animation_frame(rescue));
    let Ok(observer) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) else { return };
    let held = StoredValue::new_local((observer, on_resize));
    listen(host.root().into(), ev::focusin, move |event| {
        let target: HtmlElement = event_target(event);
        held.with_value(|(observer, _)| {
            observer.disconnect();
            observer.observe(&target);
        });
        last.set_value(Some(target));
    });
    // Whoever clicks on the host's page has left on purpose.
    listen(window().into(), ev::pointerdown, move |event| {
        if !event.composed_path().includes(&host.root(), 0) {
            last.set_value(None);
        }
    });
    on_cleanup(move || held.with_value(|(observer, _)| observer.disconnect()));
}

fn is_elsewhere(host: Host) -> bool {
    host.find(":focus").is_none() && document().active_element() != document().body().map(Into::into)
}
