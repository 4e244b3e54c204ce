//! The console and a badge in a Leptos app. Build it for `wasm32-unknown-unknown`, as any client-side app.

use leptos::prelude::*;
use runvitals_ui::status::judge::Session;
use runvitals_ui::{Badge, Console, Event, Feed, Settings};

const LISTING: &str = include_str!("../../examples/data/sessions.json");
const LISTED_AT: i64 = 1_790_000_000_000;

fn main() {
    mount_to_body(|| {
        let feed = Feed::Listing { name: "sessions.json".to_owned(), json: LISTING.to_owned() };
        let selected = RwSignal::new(None::<Session>);
        let follow = move |event: Event| {
            if let Event::Select { session } = event {
                selected.set(session.map(|session| *session));
            }
        };
        view! {
            <Console feed settings=Settings { compact: true, ..Settings::default() } on_event=follow />
            {move || selected.get().map(|session| view! { <Badge session now=LISTED_AT /> })}
        }
    });
}
