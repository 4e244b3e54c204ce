//! Puts a console or a badge into a shadow root, and takes it out again.

use std::any::Any;
use std::cell::{OnceCell, RefCell};

use js_sys::Array;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, HtmlElement, ShadowRoot, ShadowRootInit, ShadowRootMode};

use crate::browser::clipboard;
use crate::state::host::{Hooks, Host, Settings, Theme};
use crate::state::preferences::Preferences;
use crate::state::text;

const LATER_STYLES: &str = concat!(
    include_str!("../../styles/table.css"),
    include_str!("../../styles/detail.css"),
    include_str!("../../styles/jobs.css"),
    include_str!("../../styles/history.css"),
    include_str!("../../styles/files.css"),
    include_str!("../../styles/storage.css"),
);

thread_local! {
    static ROOTS: RefCell<Vec<HtmlElement>> = const { RefCell::new(Vec::new()) };
    static SHEET: OnceCell<CssStyleSheet> = const { OnceCell::new() };
}

/// Dropping it removes the view, and closes its sockets and timers.
pub struct Mount {
    root: HtmlElement,
    view: Option<Box<dyn Any>>,
    owner: Owner,
}

impl Drop for Mount {
    fn drop(&mut self) {
        self.root.remove();
        drop(self.view.take());
        // A running task holds its owner, so dropping ours would never cancel it.
        self.owner.cleanup();
        ROOTS.with_borrow_mut(|roots| roots.retain(|other| *other != self.root));
    }
}

pub fn mount(
    element: &HtmlElement,
    settings: ArcSignal<Settings>,
    hooks: Hooks,
    content: Box<dyn FnOnce() -> AnyView>,
) -> Result<Mount, JsValue> {
    let root: HtmlElement = document().create_element("div")?.unchecked_into();
    styled_shadow_root(element)?.append_child(&root)?;
    ROOTS.with_borrow_mut(|roots| roots.push(root.clone()));

    let own_root = root.clone();
    let owner = Owner::new();
    let draw = move || {
        let host = Host::provide(Memo::new(move |_| settings.get()), hooks, own_root);
        follow_theme(host, Preferences::provide());
        text::provide();
        clipboard::provide();
        content()
    };
    let view = owner.with(|| leptos::mount::mount_to(root.clone(), draw));
    Ok(Mount { root, view: Some(Box::new(view)), owner })
}

/// For a Leptos app: an element that holds `content` for as long as it lives.
pub fn in_shadow_root(
    settings: Signal<Settings>,
    hooks: Hooks,
    content: impl FnOnce() -> AnyView + 'static,
) -> AnyView {
    let element = NodeRef::<html::Div>::new();
    let held = StoredValue::new_local(None);
    let owner = Owner::current().unwrap_or_default();
    element.on_load(move |element| {
        let mounted = owner
            .with(|| mount(&element, ArcSignal::derive(move || settings.get()), hooks, Box::new(content)));
        held.set_value(mounted.ok());
    });
    view! { <div node_ref=element /> }.into_any()
}

/// After a panic nothing updates, and a frozen "all clear" would be a lie. Each host shows its own children instead.
pub fn show_fallback_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        for root in ROOTS.take() {
            let host = root.parent_node().map(|shadow| shadow.unchecked_into::<ShadowRoot>().host());
            _ = document().create_element("slot").and_then(|slot| root.replace_with_with_node_1(&slot));
            _ = host
                .zip(web_sys::Event::new("runvitals-crash").ok())
                .map(|(host, it)| host.dispatch_event(&it));
        }
    }));
}

fn follow_theme(host: Host, preferences: Preferences) {
    Effect::new(move || {
        let theme = match host.settings.read().theme.or(preferences.chosen.read().theme) {
            Some(Theme::Light) => "light",
            Some(Theme::Dark) => "dark",
            None => "auto",
        };
        _ = host.root().set_attribute("data-theme", theme);
        _ = host.root().toggle_attribute_with_force("data-compact", host.settings.read().compact);
    });
}

/// A strict CSP ignores `<style>`, but allows a constructed sheet. Every instance shares one.
fn styled_shadow_root(element: &HtmlElement) -> Result<ShadowRoot, JsValue> {
    let root = match element.shadow_root() {
        Some(root) => root,
        None => element.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?,
    };
    let sheet = match SHEET.with(|sheet| sheet.get().cloned()) {
        Some(sheet) => sheet,
        None => {
            let sheet = CssStyleSheet::new()?;
            sheet.replace_sync(&[runvitals_screen::STYLES, LATER_STYLES].concat())?;
            SHEET.with(|shared| shared.get_or_init(|| sheet).clone())
        }
    };
    root.set_adopted_style_sheets(&Array::of1(&sheet));
    Ok(root)
}
