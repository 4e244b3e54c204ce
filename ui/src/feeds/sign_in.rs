//! Signing out leaves a mark in storage. A tab that signed in under another mark stores nothing more.

use crate::browser::{clock, storage};

pub const MARK: &str = "runvitals.signed-out";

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

    pub fn end_all() {
        // Dropping the tokens first makes room for the mark.
        storage::forget_tokens();
        storage::write(MARK, &format!(r#"{{"version":{},"at":{}}}"#, storage::FORMAT_VERSION, clock::wall()));
    }
}
