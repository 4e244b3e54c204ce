//! Offers the last snapshot, with its age, while the source has given nothing.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_status::Snapshot;

use super::opener::Opener;
use crate::clock::Ticking;
use crate::last_snapshot::LastSnapshot;
use crate::text::Text;

#[component]
pub fn SnapshotOffer() -> impl IntoView {
    let (text, clock, opener) = (Text::get(), Ticking::get(), Opener::get());
    let (last, kept) = (LastSnapshot::get(), RwSignal::new(None));
    spawn_local_scoped_with_cancellation(async move { kept.set(last.load().await.map(Arc::new)) });
    let offer = move |snapshot: Arc<Snapshot>| {
        let (name, made_at) = (snapshot.source.name.clone(), snapshot.made_at.unwrap_or_default());
        view! {
            <section class="notice" data-notice="last-snapshot" data-tone="active">
                <p>{move || text.with("last-snapshot", &[("name", &name), ("ago", &text.ago(clock.now() - made_at))])}</p>
                <div class="buttons">
                    <button type="button" on:click=move |_| opener.open(Arc::clone(&snapshot))>
                        {text.of("last-snapshot-open")}
                    </button>
                    <button type="button" on:click=move |_| last.forget()>{text.of("last-snapshot-forget")}</button>
                </div>
            </section>
        }
    };
    move || kept.get().filter(|_| !last.is_forgotten()).map(offer)
}
