//! Our Ed25519 identity towards one gateway, and the token that the gateway issued to it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ed25519_dalek::{Signer, SigningKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const FORMAT_VERSION: u32 = 1;

/// Signs in Rust, because a page on plain HTTP has no `crypto.subtle`. Not `Debug`, so that it is never logged.
#[derive(Clone)]
pub struct Device {
    key: SigningKey,
    pub token: Option<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeviceError {
    #[error("it has format version {0}, which needs a newer runvitals")]
    Newer(u32),
    #[error("it is damaged")]
    Damaged,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    version: u32,
    private_key: String,
    device_token: Option<String>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Device {
    /// `seed` must come from a secure random source.
    pub fn from_seed(seed: [u8; 32]) -> Self {
        Self { key: SigningKey::from_bytes(&seed), token: None }
    }

    pub fn decode(json: &str) -> Result<Self, DeviceError> {
        let Versioned { version } = serde_json::from_str(json).map_err(|_| DeviceError::Damaged)?;
        if version > FORMAT_VERSION {
            return Err(DeviceError::Newer(version));
        }
        let stored: Stored = serde_json::from_str(json).map_err(|_| DeviceError::Damaged)?;
        let seed = URL_SAFE_NO_PAD.decode(stored.private_key).ok().and_then(|bytes| bytes.try_into().ok());
        Ok(Self { token: stored.device_token, ..Self::from_seed(seed.ok_or(DeviceError::Damaged)?) })
    }

    pub fn encode(&self) -> String {
        let private_key = URL_SAFE_NO_PAD.encode(self.key.as_bytes());
        let stored = Stored { version: FORMAT_VERSION, private_key, device_token: self.token.clone() };
        serde_json::to_string(&stored).expect("a struct of strings serialises")
    }

    pub fn id(&self) -> String {
        hex::encode(Sha256::digest(self.key.verifying_key().as_bytes()))
    }

    pub(crate) fn public_key(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.key.verifying_key().as_bytes())
    }

    pub(crate) fn sign(&self, text: &str) -> String {
        URL_SAFE_NO_PAD.encode(self.key.sign(text.as_bytes()).to_bytes())
    }
}
