//! Offers a fix for one job, channel or session, asks before it, and tells how it ended.

use leptos::prelude::*;
use runvitals_status::action::{Ending, Outcome};
use runvitals_view::fix::Fix;

use crate::components::controls::Button;
use crate::components::overlay::{Dialog, close_dialog};
use crate::state::connection::Connection;
use crate::state::host::Host;
use crate::state::overlays::Overlays;
use crate::state::text::{Text, say};

#[component]
pub fn ProposeFix(fix: Memo<Option<Fix>>, class: &'static str) -> impl IntoView {
    let proposed = Overlays::get().fix;
    let label = say(move |text| fix.get().map(|it| text.action(it.command.action)).unwrap_or_default());
    view! {
        <Show when=move || fix.read().is_some()>
            <Button label class on_press=move || proposed.set(fix.get_untracked()) />
        </Show>
    }
    .into_any()
}

#[component]
pub(super) fn FixDialog(fix: Fix) -> impl IntoView {
    let (host, connection, text, overlays) = (Host::get(), Connection::get(), Text::get(), Overlays::get());
    let (action, fix) = (fix.command.action, StoredValue::new(fix));
    let (is_sent, outcome) = (RwSignal::new(false), RwSignal::new(None::<Outcome>));
    let title = say(move |text| {
        text.with(&format!("fix-{}-title", action.id()), &[("name", &fix.read_value().name)])
    });
    let confirm = move || {
        let command = fix.read_value().command.clone();
        is_sent.set(true);
        host.focus("dialog .leave");
        leptos::task::spawn_local(async move {
            let ended = connection.run(command).await;
            let is_open = !outcome.is_disposed();
            if is_open && ended.ending != Ending::Done {
                return outcome.set(Some(ended));
            }
            // The operator may have closed the dialog without waiting.
            _ = overlays.note.try_update(|note| {
                *note = untrack(|| match ended.ending {
                    Ending::Done => text.of(&format!("fix-{}-done", action.id())),
                    _ => text.outcome(&ended),
                });
            });
            if is_open {
                close_dialog(host);
            }
        });
    };
    let told = say(move |text| match outcome.get() {
        Some(outcome) => text.outcome(&outcome),
        None if is_sent.get() => text.of("fix-waiting"),
        None => String::new(),
    });
    host.focus("dialog .leave");
    view! {
        <Dialog title on_close=move || overlays.fix.set(None)>
            <div class="stakes">
                <p>{say(move |text| text.of(&format!("confirm-{}-effect", action.id())))}</p>
            </div>
            <div class="progress" role="status" data-ending=move || outcome.get().map(|it| it.ending.id())>
                <p class:warning=move || outcome.read().is_some()>{told}</p>
            </div>
            <div class="buttons">
                <Button
                    label=Signal::derive(move || text.of(if is_sent.get() { "close" } else { "cancel" }))
                    class="leave" on_press=move || close_dialog(host)
                />
                <Show when=move || !is_sent.get()>
                    <Button label=say(move |text| text.action(action)) class="primary" on_press=confirm />
                </Show>
            </div>
        </Dialog>
    }
    .into_any()
}
