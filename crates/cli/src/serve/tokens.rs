//! Tells whose a token is: this launch's, a named link's, or a signed-in browser's.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;

use super::caller::Caller;
use crate::access::files::AccessFiles;
use crate::access::list::{AccessList, AccessRole, OWNER};
use crate::access::secret::{TokenHash, is_same, random_secret};
use crate::terminal;

pub struct Tokens {
    /// It is never stored, and so works even if the files do not.
    printed: String,
    owner_revocations_at_launch: u64,
    files: AccessFiles,
    is_list_unreadable: AtomicBool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenRefusal {
    /// Wrong, or revoked.
    Unknown,
    /// The list cannot be read. The token may be good, so a browser must keep it.
    CannotCheck,
}

impl Tokens {
    pub fn new(files: AccessFiles) -> Result<Self> {
        let mut tokens = Self {
            printed: random_secret()?,
            owner_revocations_at_launch: 0,
            files,
            is_list_unreadable: AtomicBool::new(false),
        };
        tokens.owner_revocations_at_launch = tokens.list().unwrap_or_default().owner_revocations();
        Ok(tokens)
    }

    pub fn printed(&self) -> &str {
        &self.printed
    }

    /// Reads the list each time, so that a revocation holds from the next request on.
    pub fn identify(&self, token: &str) -> Result<Caller, TokenRefusal> {
        match self.list() {
            Some(list) => self.caller_in(&list, token).ok_or(TokenRefusal::Unknown),
            None => self.caller_in(&AccessList::default(), token).ok_or(TokenRefusal::CannotCheck),
        }
    }

    /// Trades a link's token for one that is a browser's own. `held` is the one that the browser has so far.
    /// `None` if the link has just been revoked. It blocks.
    pub fn sign_in(&self, token: &str, held: &str) -> Result<Option<String>> {
        let fresh = random_secret()?;
        self.files.change(|list| {
            let Caller { name, .. } = self.caller_in(list, token)?;
            // Or a browser could make itself a second token, which would outlast its signing out.
            if list.browser_name(&TokenHash::of(token)).is_some() {
                return Some(token.to_owned());
            }
            if list.browser_name(&TokenHash::of(held)) == Some(&name) {
                return Some(held.to_owned());
            }
            list.sign_out(&TokenHash::of(held));
            list.sign_in(&name, TokenHash::of(&fresh));
            Some(fresh)
        })
    }

    /// It blocks.
    pub fn sign_out(&self, token: &str) -> Result<()> {
        self.files.change(|list| list.sign_out(&TokenHash::of(token)))
    }

    fn caller_in(&self, list: &AccessList, token: &str) -> Option<Caller> {
        let is_printed =
            is_same(&self.printed, token) && list.owner_revocations() <= self.owner_revocations_at_launch;
        let (name, role) =
            if is_printed { (OWNER, AccessRole::Operator) } else { list.holder(&TokenHash::of(token))? };
        Some(Caller { name: name.to_owned(), is_viewer: role == AccessRole::Viewer })
    }

    /// Logs a fault once, however many requests meet it.
    fn list(&self) -> Option<AccessList> {
        let list = self.files.list();
        let was_unreadable = self.is_list_unreadable.swap(list.is_err(), Ordering::Relaxed);
        if let (Err(error), false) = (&list, was_unreadable) {
            terminal::say_error(&format!("{error:#}"));
        }
        list.ok()
    }
}
