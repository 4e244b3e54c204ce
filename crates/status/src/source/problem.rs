//! Why a source gives no live data.

use serde::{Deserialize, Serialize};

/// Why there is no live data. Each has its own message and fix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Problem {
    Unreachable {
        detail: Option<String>,
    },
    UntrustedCertificate {
        detail: String,
    },
    /// Something answered, but not with OpenClaw's challenge.
    NotAGateway,
    ConnectionLost,
    Unresponsive,
    Starting,
    /// It turned us away for now, as while it drains for a restart.
    Busy {
        message: String,
    },
    TokenMissing,
    TokenRejected,
    PasswordMissing,
    PasswordRejected,
    DeviceTokenRejected,
    /// The device's token is good, but not for the scopes that we ask for.
    ScopeMismatch,
    /// The gateway wants a token or a password, and has none of its own to compare it with.
    SecretNotConfigured,
    /// The gateway's catch-all, mostly for a proxy that it does not trust.
    Unauthorized {
        message: String,
    },
    VerifiedUserRequired,
    IdentityHeaderRequired,
    TailscaleRejected {
        message: String,
    },
    SignatureRejected {
        message: String,
    },
    /// An HTTP answer that asks for a sign-in, before any WebSocket was open.
    ProxyRefused {
        message: String,
    },
    RateLimited,
    PairingRequired {
        request_id: Option<String>,
    },
    OriginRefused {
        origin: String,
    },
    MissingScope,
    ProtocolMismatch {
        ours: u32,
        theirs: Option<u32>,
    },
    /// A refusal that we have no advice for, in the gateway's words.
    Refused {
        message: String,
    },
    ListFailed {
        message: String,
    },
    /// A file or directory that could be read before.
    Unreadable {
        detail: String,
    },
    /// The page cannot reach `runvitals serve`.
    ServerGone,
    /// The page does not have the token of this launch of `runvitals serve`.
    LinkExpired,
}

impl Problem {
    /// Whether it lies between a page and `runvitals serve`, and so with no one source.
    pub fn is_with_server(&self) -> bool {
        matches!(self, Self::ServerGone | Self::LinkExpired)
    }

    /// Whether the gateway is not there, as opposed to turning us away.
    pub fn is_outage(&self) -> bool {
        matches!(
            self,
            Self::Unreachable { .. }
                | Self::ConnectionLost
                | Self::Unresponsive
                | Self::Starting
                | Self::Busy { .. }
        )
    }
}
