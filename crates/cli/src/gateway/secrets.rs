//! A gateway's secrets are read before each login, so that a rotated one needs no restart.

use std::collections::BTreeSet;

use runvitals_gateway::connection::handshake::Credentials;
use tokio_tungstenite::tungstenite::http::HeaderMap;

use crate::terminal;

pub type ReadSecrets = Box<dyn Fn() -> Secrets + Send + Sync>;

/// Not `Debug`, so that it is never logged.
pub struct Secrets {
    pub credentials: Credentials,
    /// For a proxy in front of the gateway.
    pub headers: HeaderMap,
    /// Why some could not be had.
    pub notes: Vec<String>,
}

pub(super) struct LatestSecrets {
    pub credentials: Credentials,
    pub headers: HeaderMap,
    read: ReadSecrets,
    told: BTreeSet<String>,
}

impl LatestSecrets {
    pub fn new(read: ReadSecrets) -> Self {
        Self { credentials: Credentials::default(), headers: HeaderMap::new(), read, told: BTreeSet::new() }
    }

    /// What is not found stays as it was, since its file may be half written.
    pub fn read(&mut self) {
        let Secrets { credentials, headers, notes } = (self.read)();
        if !credentials.is_empty() {
            self.credentials = credentials;
        }
        if !headers.is_empty() {
            self.headers = headers;
        }
        for note in notes.into_iter().filter(|note| self.told.insert(note.clone())) {
            terminal::say_note(&note);
        }
    }
}
