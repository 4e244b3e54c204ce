//! Whether the gateway takes us for one person. Unless that person is an administrator, it leaves other people's
//! drafts, or all their sessions, out of every listing. It closes the connection when their role changes.

use runvitals_status::time::{Millis, SECOND};
use serde_json::{Value, json};

use crate::connection::calls::{CallKind, Calls, UNAVAILABLE};
use crate::connection::frame::Frame;
use crate::connection::handshake::ADMIN;
use crate::connection::hello::Hello;

const METHOD: &str = "users.self";
/// The profile of whoever has the shared secret.
const OWNER: &str = "gateway-owner";
const RETRY_AFTER: Millis = 20 * SECOND;

pub(super) struct UserCheck {
    ask_at: Option<Millis>,
    pub has_tried: bool,
    /// `None` until the gateway has said.
    pub is_filtered: Option<bool>,
}

impl UserCheck {
    pub fn new(hello: &Hello, now: Millis) -> Self {
        let must_ask = hello.features.offers(METHOD) && !hello.auth.scopes.iter().any(|scope| scope == ADMIN);
        Self {
            ask_at: must_ask.then_some(now),
            has_tried: !must_ask,
            is_filtered: (!must_ask).then_some(false),
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.ask_at
    }

    pub fn advance(&mut self, calls: &mut Calls, now: Millis) {
        if self.ask_at.take_if(|at| *at <= now).is_some() {
            calls.send(CallKind::User, METHOD, json!({}), now);
        }
    }

    /// `reply` is `None` when the call timed out.
    pub fn accept(&mut self, reply: Option<&Frame>, now: Millis) {
        self.has_tried = true;
        self.is_filtered = reply.and_then(|reply| match reply.refusal() {
            // It refuses a connection that is nobody's, and is unavailable while it looks a person up.
            Some(refusal) => (refusal.code.as_deref() != Some(UNAVAILABLE)).then_some(false),
            None => reply.payload::<Value>().map(|answer| answer["profile"]["id"] != OWNER),
        });
        self.ask_at = self.is_filtered.is_none().then_some(now + RETRY_AFTER);
    }
}
