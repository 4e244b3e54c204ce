//! Which gateway a host's secret may go to. A host may set the two in either order, and in different tasks.

use runvitals_status::source::Problem;
use serde::{Deserialize, Serialize};

/// Not `Debug`, so that a secret is never logged.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SecretRouting {
    gateway: String,
    /// What to send to the present gateway.
    pub secret: String,
    /// Set alone, while a gateway was in place. It may be meant for one that is yet to be set.
    spare: String,
    was_refused: bool,
}

impl SecretRouting {
    /// Takes what the host changed in one task. `gateway` is empty while there is none.
    pub fn settle(&mut self, gateway: &str, new_secret: Option<&str>) {
        let is_first = self.gateway.is_empty();
        if gateway != self.gateway {
            let set_before = if is_first { self.secret.clone() } else { String::new() };
            self.adopt(new_secret.map_or(set_before, str::to_owned));
            (self.gateway, self.was_refused) = (gateway.to_owned(), false);
        } else if let Some(secret) = new_secret {
            if is_first || secret.is_empty() || self.was_refused {
                self.adopt(secret.to_owned());
            } else {
                self.spare = if secret == self.secret { String::new() } else { secret.to_owned() };
            }
        }
    }

    /// Takes the gateway's problem. A refusal brings in the spare secret, if there is one.
    pub fn note(&mut self, problem: &Problem) {
        use Problem::*;
        self.was_refused = matches!(
            problem,
            TokenMissing | TokenRejected | PasswordMissing | PasswordRejected | DeviceTokenRejected
        );
        if self.was_refused && !self.spare.is_empty() {
            self.adopt(self.spare.clone());
        }
    }

    fn adopt(&mut self, secret: String) {
        self.was_refused &= secret == self.secret;
        (self.secret, self.spare) = (secret, String::new());
    }
}
