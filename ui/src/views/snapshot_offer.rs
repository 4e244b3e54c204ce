//! Offers the last snapshot, with its age, while the source has given nothing.

use std::sync::Arc;

use runvitals_status::report::Snapshot;
use runvitals_status::session::Tone;

use super::controls::{button, paragraph, stack};
use super::flow::{nothing, redrawn};
use super::notices::notice;
use super::opener::Opener;
use crate::clock::Ticking;
use crate::last_snapshot::LastSnapshot;
use crate::reactive::*;
use crate::text::{say, t};

pub fn snapshot_offer() -> AnyView {
    let Some(last) = LastSnapshot::get() else { return nothing() };
    let (clock, opener, kept) = (Ticking::get(), Opener::get(), RwSignal::new(None));
    spawn_scoped(async move { kept.set(last.load().await.map(Arc::new)) });
    let offer = move |snapshot: Arc<Snapshot>| {
        let (name, made_at) = (snapshot.title.clone(), snapshot.first_source().read_at.unwrap_or_default());
        let what = say(move |text| {
            text.with("last-snapshot", &[("name", &name), ("ago", &text.ago(clock.now() - made_at))])
        });
        let buttons = [
            button(t("last-snapshot-open"), "", move || opener.open(Arc::clone(&snapshot))),
            button(t("last-snapshot-forget"), "", move || last.forget()),
        ];
        notice("last-snapshot", Tone::Active, vec![paragraph("", what), stack("buttons", buttons)])
    };
    redrawn(move || kept.get().filter(|_| !last.is_forgotten()).map_or_else(nothing, offer))
}
