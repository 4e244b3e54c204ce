//! Puts a console into a shadow root, and takes it out again.

use std::any::Any;
use std::cell::RefCell;

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, HtmlElement, ShadowRoot, ShadowRootInit, ShadowRootMode};

use crate::clock;
use crate::text::Text;

const STYLES: &str = concat!(
    include_str!("../styles/theme.css"),
    include_str!("../styles/frame.css"),
    include_str!("../styles/sessions.css"),
    include_str!("../styles/files.css"),
);

thread_local! {
    static CONTAINERS: RefCell<Vec<HtmlElement>> = const { RefCell::new(Vec::new()) };
}

/// A running console. `free()` removes it and closes its sockets and timers.
#[wasm_bindgen]
pub struct Mounted {
    container: HtmlElement,
    _view: Box<dyn Any>,
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.container.remove();
        CONTAINERS.with_borrow_mut(|containers| containers.retain(|other| *other != self.container));
    }
}

pub fn mount(host: &HtmlElement, content: impl FnOnce() -> AnyView + 'static) -> Result<Mounted, JsValue> {
    std::panic::set_hook(Box::new(show_fallback));
    let container: HtmlElement = document().create_element("div")?.unchecked_into();
    container.set_class_name("console");
    styled_shadow_root(host)?.append_child(&container)?;
    CONTAINERS.with_borrow_mut(|containers| containers.push(container.clone()));

    let root = container.clone();
    let view = leptos::mount::mount_to(container.clone(), move || {
        root.set_lang(&Text::provide().messages(|messages, _| messages.language()));
        clock::provide_ticking();
        content()
    });
    Ok(Mounted { container, _view: Box::new(view) })
}

/// A strict CSP ignores `<style>`, but allows a constructed sheet.
fn styled_shadow_root(host: &HtmlElement) -> Result<ShadowRoot, JsValue> {
    let root = match host.shadow_root() {
        Some(root) => root,
        None => host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?,
    };
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(STYLES)?;
    root.set_adopted_style_sheets(&Array::of1(&sheet));
    Ok(root)
}

/// After a panic nothing updates, and a frozen "all clear" would be a lie. Show the host's own children instead.
fn show_fallback(panic: &std::panic::PanicHookInfo) {
    leptos::logging::error!("{panic}");
    for container in CONTAINERS.take() {
        _ = document().create_element("slot").and_then(|slot| container.replace_with_with_node_1(&slot));
    }
}
