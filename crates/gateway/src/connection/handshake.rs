//! Answering the gateway's challenge, and naming the reason when it refuses.

use runvitals_status::field::timestamp;
use runvitals_status::source::Problem;
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde_json::{Value, json};

use super::config::ClientConfig;
use super::frame::CallError;

const PROTOCOL: u32 = 4;
const ROLE: &str = "operator";
const READ: &str = "operator.read";
/// The only scope that shows the approvals of other devices, and that can reset a session.
pub(crate) const ADMIN: &str = "operator.admin";

/// What kind of client we are. The gateway takes only ids from its own list, so our name goes in `displayName`.
#[derive(Clone, Debug)]
pub enum Profile {
    /// A page that connects straight to the gateway.
    Browser { origin: String },
    /// A program, which sends no `Origin` header.
    Program,
    /// A program on the gateway's machine. It shows no device, and so leaves none in the list of paired ones.
    Local,
}

/// The gateway's shared secret. Not `Debug`, so that it is never logged.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Credentials {
    pub token: Option<String>,
    pub password: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct Challenge {
    nonce: String,
    #[serde(default, deserialize_with = "timestamp")]
    pub ts: Option<Millis>,
}

impl Credentials {
    /// For a secret that may be a token or a password: 2026.6.6 reads only the field of its own mode.
    pub fn either(secret: &str) -> Self {
        let secret = Some(secret.trim().to_owned()).filter(|secret| !secret.is_empty());
        Self { token: secret.clone(), password: secret }
    }

    /// Takes from `other` what this lacks.
    pub fn or(self, other: Self) -> Self {
        Self { token: self.token.or(other.token), password: self.password.or(other.password) }
    }

    pub fn is_empty(&self) -> bool {
        self.token.is_none() && self.password.is_none()
    }
}

impl Profile {
    /// The id that gets in with no approval on loopback, and a fixed platform: a change asks for approval again.
    fn id_and_platform(&self) -> (&'static str, &'static str) {
        match self {
            Self::Browser { .. } => ("webchat-ui", "web"),
            // Wasm knows no operating system, and the gateway refuses an empty name.
            Self::Program | Self::Local if cfg!(target_family = "wasm") => ("gateway-client", "web"),
            Self::Program | Self::Local => ("gateway-client", std::env::consts::OS),
        }
    }

    fn mode(&self) -> &'static str {
        if matches!(self, Self::Local) { "backend" } else { "ui" }
    }
}

/// Sends no `caps`: a client that advertises approvals makes commands wait that the gateway would deny at once.
pub(crate) fn connect_params(
    ClientConfig { profile, credentials, device, may_act, .. }: &ClientConfig,
    adds_device_token: bool,
    challenge: &Challenge,
    now: Millis,
) -> Value {
    let ((id, platform), mode) = (profile.id_and_platform(), profile.mode());
    let device_token = device.token.as_ref().filter(|_| credentials.is_empty() || adds_device_token);
    let secrets = [
        ("token", credentials.token.as_ref()),
        ("password", credentials.password.as_ref()),
        ("deviceToken", device_token),
    ];
    let auth: Value =
        secrets.into_iter().filter_map(|(field, secret)| Some((field, secret?.as_str()))).collect();

    // The gateway's own time, so that a wrong clock here cannot expire the signature.
    let signed_at = challenge.ts.unwrap_or(now);
    let token = credentials.token.as_ref().or(device_token).map_or("", String::as_str);
    let (device_id, nonce) = (device.id(), &challenge.nonce);
    let scopes: &[&str] = if *may_act { &[READ, ADMIN] } else { &[READ] };
    let joined = scopes.join(",");
    let signed =
        format!("v3|{device_id}|{id}|{mode}|{ROLE}|{joined}|{signed_at}|{token}|{nonce}|{platform}|");
    let mut params = json!({
        "minProtocol": PROTOCOL,
        "maxProtocol": PROTOCOL,
        "client": {
            "id": id,
            "mode": mode,
            "platform": platform,
            "version": env!("CARGO_PKG_VERSION"),
            "displayName": "runvitals",
        },
        "role": ROLE,
        "scopes": scopes,
        "auth": auth,
    });
    if !matches!(profile, Profile::Local) {
        params["device"] = json!({
            "id": device_id,
            "publicKey": device.public_key(),
            "signature": device.sign(&signed),
            "signedAt": signed_at,
            "nonce": nonce,
        });
    }
    params
}

/// The problem behind a refused `connect`.
pub(crate) fn diagnose_connect(refusal: CallError, profile: &Profile) -> Problem {
    if refusal.code.as_deref() == Some("UNAVAILABLE") {
        diagnose(refusal, profile, |message| Problem::Busy { message })
    } else {
        diagnose(refusal, profile, |message| Problem::Refused { message })
    }
}

/// The problem behind a refusal. `otherwise` wraps the gateway's own words when we know no better.
pub(crate) fn diagnose(refusal: CallError, profile: &Profile, otherwise: fn(String) -> Problem) -> Problem {
    let is_missing_scope = refusal.is_missing_scope();
    let details = refusal.details.unwrap_or_default();
    let message = refusal.message.unwrap_or_default();
    match (details.code.as_deref().or(refusal.code.as_deref()).unwrap_or_default(), profile) {
        ("AUTH_TOKEN_MISSING" | "AUTH_REQUIRED", _) => Problem::TokenMissing,
        ("AUTH_TOKEN_MISMATCH", _) => Problem::TokenRejected,
        ("AUTH_PASSWORD_MISSING", _) => Problem::PasswordMissing,
        ("AUTH_PASSWORD_MISMATCH", _) => Problem::PasswordRejected,
        ("AUTH_DEVICE_TOKEN_MISMATCH", _) => Problem::DeviceTokenRejected,
        ("AUTH_SCOPE_MISMATCH", _) => Problem::ScopeMismatch,
        ("AUTH_TOKEN_NOT_CONFIGURED" | "AUTH_PASSWORD_NOT_CONFIGURED", _) => Problem::SecretNotConfigured,
        ("AUTH_UNAUTHORIZED", _) => Problem::Unauthorized { message },
        ("AUTH_VERIFIED_USER_REQUIRED", _) => Problem::VerifiedUserRequired,
        ("AUTH_IDENTITY_HEADER_REQUIRED", _) => Problem::IdentityHeaderRequired,
        (code, _) if code.starts_with("AUTH_TAILSCALE_") => Problem::TailscaleRejected { message },
        (code, _) if code.starts_with("DEVICE_AUTH_") => Problem::SignatureRejected { message },
        ("AUTH_RATE_LIMITED", _) => Problem::RateLimited,
        ("PAIRING_REQUIRED" | "NOT_PAIRED", _) => Problem::PairingRequired { request_id: details.request_id },
        ("CONTROL_UI_ORIGIN_NOT_ALLOWED", Profile::Browser { origin }) => {
            Problem::OriginRefused { origin: origin.clone() }
        }
        ("PROTOCOL_MISMATCH", _) => {
            Problem::ProtocolMismatch { ours: PROTOCOL, theirs: details.expected_protocol }
        }
        _ if is_missing_scope => Problem::MissingScope,
        _ if refusal.code.as_deref() == Some("UNAVAILABLE") && message.contains("start") => Problem::Starting,
        _ => otherwise(message),
    }
}
