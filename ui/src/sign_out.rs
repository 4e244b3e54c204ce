//! Signing out, which holds for every gateway and in every tab of this origin.
//!
//! It leaves a mark in storage. A tab that signed in under another mark stores nothing more. Storage reaches other
//! tabs a moment late, so each also deletes again what it may have stored in that moment.

use leptos::ev;

use crate::connection::Connection;
use crate::last_snapshot::LastSnapshot;
use crate::reactive::*;
use crate::{clock, storage};

const MARK: &str = "runvitals.signed-out";

/// The mark that was in storage when the operator signed in.
#[derive(Clone)]
pub struct SignIn(Option<String>);

impl SignIn {
    pub fn now() -> Self {
        Self(storage::read(MARK))
    }

    pub fn has_ended(&self) -> bool {
        storage::read(MARK) != self.0
    }
}

pub fn sign_out(connection: Connection, last_snapshot: Option<LastSnapshot>) {
    // Dropping the tokens first makes room for the mark.
    storage::forget_tokens();
    storage::write(MARK, &format!(r#"{{"version":{},"at":{}}}"#, storage::FORMAT_VERSION, clock::wall()));
    leave(connection, last_snapshot);
}

/// Follows a sign-out in another tab, for as long as the caller lives.
pub fn follow_other_tabs(connection: Connection) {
    let last_snapshot = LastSnapshot::get();
    let on_storage = window_event_listener(ev::storage, move |event| {
        if event.key().is_none_or(|key| key == MARK) {
            last_snapshot.inspect(|last| last.withdraw_offer());
            leave_if_signed_out(connection, last_snapshot);
        }
    });
    // A page that comes back through the Back button has missed the event.
    let on_return =
        window_event_listener_untyped("pageshow", move |_| leave_if_signed_out(connection, last_snapshot));
    on_cleanup(move || {
        on_storage.remove();
        on_return.remove();
    });
}

pub fn leave_if_signed_out(connection: Connection, last_snapshot: Option<LastSnapshot>) {
    if connection.sign_in().is_some_and(|it| it.has_ended()) {
        storage::forget_tokens();
        leave(connection, last_snapshot);
    }
}

fn leave(connection: Connection, last_snapshot: Option<LastSnapshot>) {
    connection.attempt.set(None);
    connection.clear();
    last_snapshot.inspect(|last| last.forget_all());
}
