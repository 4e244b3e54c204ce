//! Menus, dialogs and notes. The browser draws the first two above the page, and handles their focus and Escape.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::controls::{Button, Icon};
use super::icon;
use crate::state::host::Host;
use crate::state::overlays::Overlays;
use crate::state::text::t;

/// A button and the panel that it opens.
#[component]
pub fn Popover(
    id: &'static str,
    label: Signal<String>,
    path: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let (is_open, opener, host) = (RwSignal::new(false), NodeRef::<html::Button>::new(), Host::get());
    let follow = move |event: web_sys::Event| {
        let is_opening = js_sys::Reflect::get(&event, &"newState".into()).unwrap_or_default() == "open";
        // Its content is about to go, and with it the browser's reason to give the focus back.
        if !is_opening && host.find(".popover:focus-within").is_some() {
            _ = opener.get_untracked().map(|button| button.focus());
        }
        is_open.set(is_opening);
    };
    view! {
        <button type="button" class="labelled" part="button" popovertarget=id node_ref=opener><Icon path /><span>{label}</span></button>
        <div id=id class="popover" popover="auto" role="group" aria-label=label on:beforetoggle=follow>
            <Show when=move || is_open.get()>{children()}</Show>
        </div>
    }
    .into_any()
}

/// Open for as long as it is drawn. `on_close` must stop drawing it.
#[component]
pub fn Dialog(
    title: Signal<String>,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (host, element) = (Host::get(), NodeRef::<html::Dialog>::new());
    element.on_load(|dialog| _ = dialog.show_modal());
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" part="dialog" on:close=move |_: web_sys::Event| _ = on_close.try_run(())>
            <h2 id="dialog-title">{title}</h2>
            {children()}
            <Button label=t("close") icon=icon::CLOSE on_press=move || close_dialog(host) />
        </dialog>
    }
    .into_any()
}

/// Through the browser, which gives the focus back.
pub fn close_dialog(host: Host) {
    host.find("dialog").inspect(|it| it.unchecked_ref::<HtmlDialogElement>().close());
}

/// Screen readers announce it.
#[component]
pub fn Toast() -> impl IntoView {
    let note = Overlays::get().note;
    view! { <div class="toast" role="status" class:shown=move || !note.read().is_empty()>{note}</div> }
}
