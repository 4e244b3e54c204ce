//! Where rows come from, and how the connection to it stands.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::verdict::ids;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    /// A gateway's URL or a file's name. Never holds a secret.
    pub name: String,
    pub version: Option<String>,
    pub blind_spots: Vec<BlindSpot>,
}

impl Source {
    /// Several as one, under the names given.
    pub(crate) fn together<'a>(named: impl IntoIterator<Item = (&'a str, &'a Self)>) -> Self {
        let (names, sources): (Vec<_>, Vec<_>) = named.into_iter().unzip();
        let is_in_any = |spot: &BlindSpot| sources.iter().any(|source| source.blind_spots.contains(spot));
        let blind_spots = BlindSpot::ALL.iter().copied().filter(is_in_any).collect();
        Self { name: names.join(", "), version: None, blind_spots }
    }
}

ids! {
    /// Something that a healthy source still cannot show us.
    BlindSpot {
        /// With no audit log, a run is known as Blocked only from its lifecycle event, which we may not get.
        PastBlocked = "past-blocked",
        /// Pending approvals and questions are not listed, as with the read scope.
        Approvals = "approvals",
        /// A file that does not say which runs were live can only make Stale probable.
        LiveRuns = "live-runs",
        /// A file holds `failed` for a blocked run too.
        Blocked = "blocked",
        /// Early releases of NanoClaw do not record whether the host is alive.
        Host = "host",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Link {
    Connecting,
    Loading,
    Live,
    /// A state directory or database, read again as it changes.
    OnDisk,
    /// `retry_at` is on the reporter's clock, and absent when trying again cannot help.
    Down {
        problem: Problem,
        retry_at: Option<Millis>,
    },
    Saved,
    Demo,
}

impl Link {
    /// A picture of one moment, which no source keeps up to date.
    pub fn is_still(&self) -> bool {
        matches!(self, Self::Saved | Self::Demo)
    }

    pub fn is_loading(&self) -> bool {
        matches!(self, Self::Connecting | Self::Loading)
    }
}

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
