//! Tokens, and the hashes that are stored in their place.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// A token is 192 random bits, so its hash needs no salt and no stretching.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }
}

pub fn random_secret() -> Result<String> {
    let mut random = [0; 24];
    getrandom::fill(&mut random)?;
    Ok(hex::encode(random))
}

pub fn is_same(ours: &str, given: &str) -> bool {
    ours.as_bytes().ct_eq(given.as_bytes()).into()
}
