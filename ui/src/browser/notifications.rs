//! The system's notifications.

use js_sys::Reflect;
use leptos::prelude::window;
use web_sys::{Notification, NotificationOptions, NotificationPermission};

pub fn is_allowed() -> bool {
    exists() && Notification::permission() == NotificationPermission::Granted
}

pub async fn ask() -> bool {
    if let Some(asking) = exists().then(Notification::request_permission).and_then(Result::ok) {
        _ = asking.await;
    }
    is_allowed()
}

/// Two tabs that notice a finding at the same moment give it the same `tag`, and it shows once.
pub fn show(title: &str, body: &str, tag: &str) {
    let options = NotificationOptions::new();
    options.set_body(body);
    options.set_tag(tag);
    // A phone's browser may refuse to make one outside a service worker.
    _ = Notification::new_with_options(title, &options);
}

fn exists() -> bool {
    Reflect::has(&window(), &"Notification".into()).unwrap_or(false)
}
