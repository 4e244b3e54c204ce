//! Only a secure page has a clipboard.

use leptos::prelude::*;
use runvitals_screen::context::Clipboard;

pub fn provide() {
    if window().is_secure_context() {
        provide_context(Clipboard(|text, copied| {
            let writing = window().navigator().clipboard().write_text(&text);
            leptos::task::spawn_local(async move { _ = copied.try_set(writing.await.ok().map(|_| text)) });
        }));
    }
}
