//! Offers the last snapshot, with its age, while the source has given nothing.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_status::report::Snapshot;
use runvitals_status::session::Tone;

use super::controls::Button;
use super::notices::Notice;
use crate::state::last_snapshot::LastSnapshot;
use crate::state::opener::Opener;
use crate::state::text::{say, t};
use crate::state::ticking::Ticking;

#[component]
pub fn SnapshotOffer(last: LastSnapshot) -> impl IntoView {
    let (clock, opener, kept) = (Ticking::get(), Opener::get(), RwSignal::new(None::<Arc<Snapshot>>));
    spawn_local_scoped_with_cancellation(async move { kept.set(last.load().await.map(Arc::new)) });
    let what = say(move |text| {
        let Some(snapshot) = kept.get() else { return String::new() };
        let age = clock.now() - snapshot.first_source().read_at.unwrap_or_default();
        text.with("last-snapshot", &[("name", &snapshot.title), ("ago", &text.ago(age))])
    });
    view! {
        <Show when=move || kept.read().is_some() && !last.is_forgotten()>
            <Notice kind="last-snapshot" tone=Tone::Active>
                <p>{what}</p>
                <div class="buttons">
                    <Button label=t("last-snapshot-open") on_press=move || kept.get().into_iter().for_each(|it| last.open(it, opener)) />
                    <Button label=t("last-snapshot-forget") on_press=move || last.forget() />
                </div>
            </Notice>
        </Show>
    }
    .into_any()
}
