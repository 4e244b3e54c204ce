//! The console. Each instance lives in its own shadow root, and owns its sockets and timers.

mod clock;
mod drivers;
mod files;
mod last_snapshot;
mod mount;
mod storage;
mod text;
mod views;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

pub use crate::mount::Mounted;
use crate::views::{DirectConsole, ServedConsole};

/// Shows a console with a connect form, which talks straight to a gateway.
#[wasm_bindgen(js_name = mountDirect)]
pub fn mount_direct(host: &HtmlElement) -> Result<Mounted, JsValue> {
    mount::mount(host, || view! { <DirectConsole /> }.into_any())
}

/// Shows what the `runvitals serve` at `base_url` pushes.
#[wasm_bindgen(js_name = mountServed)]
pub fn mount_served(host: &HtmlElement, base_url: String, token: String) -> Result<Mounted, JsValue> {
    mount::mount(host, || view! { <ServedConsole base_url token /> }.into_any())
}
