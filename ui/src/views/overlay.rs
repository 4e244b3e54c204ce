//! Menus and dialogs. The browser draws both above the page, and handles their focus and Escape.

use leptos::html;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::controls::icon_button;
use super::deferred::{Draw, Views, deferred};
use super::flow::when;
use super::icon::{self, icon};
use crate::host::Host;
use crate::reactive::*;
use crate::text::t;

/// A button and the panel that it opens.
pub fn popover(
    id: &'static str,
    label: Signal<String>,
    path: &'static str,
    content: fn(&Views) -> Draw,
) -> AnyView {
    let is_open = RwSignal::new(false);
    let content = when(move || is_open.get(), move || deferred(content));
    let follow = move |event: web_sys::Event| {
        let state = js_sys::Reflect::get(&event, &"newState".into()).unwrap_or_default();
        is_open.set(state == "open");
    };
    view! {
        <button type="button" class="labelled" part="button" popovertarget=id>{icon(path)}<span>{label}</span></button>
        <div id=id class="popover" popover="auto" role="group" aria-label=label on:beforetoggle=follow>{content}</div>
    }
    .into_any()
}

/// Open for as long as it is drawn. `closed` must stop drawing it.
pub fn dialog(title: Signal<String>, closed: Box<dyn Fn()>, content: Vec<AnyView>) -> AnyView {
    let (host, element) = (Host::get(), NodeRef::<html::Dialog>::new());
    element.on_load(|dialog| _ = dialog.show_modal());
    let on_close = move |_: web_sys::Event| {
        closed();
        // The button that opened it may be gone by now.
        if host.find(":focus:not(dialog *)").is_none() {
            host.focus(".detail, [role=grid]");
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" part="dialog" on:close=on_close>
            <h2 id="dialog-title">{title}</h2>
            {content}
            {icon_button(t("close"), icon::CLOSE, move || close_dialog(host))}
        </dialog>
    }
    .into_any()
}

/// Through the browser, which gives the focus back.
pub fn close_dialog(host: Host) {
    host.find("dialog").inspect(|it| it.unchecked_ref::<HtmlDialogElement>().close());
}
