//! The code in the link that the browser is opened with. Every local user can read a command's arguments,
//! so that link holds no token, only a code that the page trades for it: once, and soon.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use runvitals_status::time::{MINUTE, Millis};

use super::App;
use crate::access::secret::{is_same, random_secret};
use crate::{clock, terminal};

/// Long enough for a browser's cold start on a slow machine.
const LIFETIME: Millis = 2 * MINUTE;

pub struct OpeningCode {
    code: String,
    expires_at: Millis,
    is_used: AtomicBool,
}

#[derive(Debug, PartialEq)]
enum Refusal {
    Used,
    /// Wrong, or expired.
    Invalid,
}

impl OpeningCode {
    pub fn new(now: Millis) -> Result<Self> {
        Ok(Self { code: random_secret()?, expires_at: now + LIFETIME, is_used: AtomicBool::new(false) })
    }

    pub fn as_str(&self) -> &str {
        &self.code
    }

    fn redeem(&self, given: &str, now: Millis) -> Result<(), Refusal> {
        if now >= self.expires_at || !is_same(&self.code, given) {
            return Err(Refusal::Invalid);
        }
        if self.is_used.swap(true, Ordering::Relaxed) { Err(Refusal::Used) } else { Ok(()) }
    }
}

/// Answers the code, which is the request's body, with the token.
pub async fn trade(State(app): State<Arc<App>>, given: String) -> Response {
    match app.opening_code.as_ref().map_or(Err(Refusal::Invalid), |code| code.redeem(&given, clock::now())) {
        Ok(()) => {
            ([(header::CACHE_CONTROL, "no-store")], app.guard.tokens.printed().to_owned()).into_response()
        }
        Err(Refusal::Used) => {
            terminal::say(&terminal::messages().text("opening-code-used"));
            (StatusCode::GONE, "This code was already used.").into_response()
        }
        Err(Refusal::Invalid) => {
            (StatusCode::FORBIDDEN, "This code is wrong or has expired.").into_response()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_works_once_and_only_until_it_expires() {
        let code = OpeningCode::new(0).unwrap();
        assert_eq!(code.redeem("", 0), Err(Refusal::Invalid));
        assert_eq!(code.redeem(code.as_str(), LIFETIME), Err(Refusal::Invalid));
        assert_eq!(code.redeem(code.as_str(), LIFETIME - 1), Ok(()));
        assert_eq!(code.redeem(code.as_str(), LIFETIME - 1), Err(Refusal::Used));
    }
}
