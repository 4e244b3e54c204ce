//! Signing out, which holds for every gateway and in every tab of this origin.
//!
//! Storage reaches other tabs a moment late, so each deletes again what it may have stored in that moment.

use leptos::ev;
use leptos::prelude::*;

use super::connection::Connection;
use crate::browser::storage;
use crate::feeds::sign_in::{MARK, SignIn};

impl Connection {
    pub fn sign_out(self) {
        SignIn::end_all();
        self.leave();
    }

    /// For when `serve` does not know this browser, or no longer does. With no server, History and Storage close too.
    pub(super) fn lose_access(self) {
        self.server.set(None);
        self.server_state.set(None);
        self.last_snapshot.inspect(|last| last.forget());
    }

    /// For as long as the caller lives.
    pub(super) fn follow_sign_out_in_other_tabs(self) {
        let on_storage = window_event_listener(ev::storage, move |event| {
            if event.key().is_none_or(|key| key == MARK) {
                self.last_snapshot.inspect(|last| last.withdraw_offer());
                self.leave_if_signed_out();
            }
        });
        // A page that comes back through the Back button has missed the event.
        let on_return = window_event_listener_untyped("pageshow", move |_| self.leave_if_signed_out());
        on_cleanup(move || {
            on_storage.remove();
            on_return.remove();
        });
    }

    pub(super) fn leave_if_signed_out(self) {
        if self.sign_in().is_some_and(|it| it.has_ended()) {
            storage::forget_tokens();
            self.leave();
        }
    }

    fn leave(self) {
        self.attempt.set(None);
        self.clear();
        self.last_snapshot.inspect(|last| last.forget_all());
    }
}
