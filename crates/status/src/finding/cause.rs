//! Why a run failed.

use crate::ids;

ids! {
    Cause {
        Auth = "auth",
        Billing = "billing",
        RateLimit = "rate-limit",
        ContextOverflow = "context-overflow",
        Timeout = "timeout",
        Restart = "restart",
        ProviderError = "provider-error",
        Unknown = "unknown",
    }
}

/// In lower case. The first match wins, so a status code loses to a word that says more.
const PHRASES: &[(Cause, &[&str])] = &[
    (Cause::Restart, &["gateway restart", "gateway res ...", "restart recovery", "gateway shut"]),
    (
        Cause::ContextOverflow,
        &["context overflow", "context length", "context window", "prompt is too l", "prompt too l"],
    ),
    // A cooldown does not say which of the two began it.
    (Cause::Auth, &["auth/billing"]),
    (
        Cause::Billing,
        &[
            "billing",
            "insufficient credit",
            "out of credits",
            "credit balance",
            "insufficient balance",
            "insufficient_quota",
            "payment required",
            "http 402",
        ],
    ),
    (
        Cause::RateLimit,
        &["rate limit", "rate-limit", "rate_limit", "quota", "usage limit", "too many requests", "http 429"],
    ),
    (
        Cause::Auth,
        &[
            "authentication failed",
            "authentication_error",
            "api key",
            "api-key",
            "re-authenticate",
            "oauth token",
            "http 401",
            "http 403",
        ],
    ),
    (Cause::Timeout, &["timed out", "timeout"]),
    (
        Cause::ProviderError,
        &["llm request", "provider", "overloaded", "ai service", "unknown model", "all models failed"],
    ),
];

impl Cause {
    /// From OpenClaw's `failoverReason`, or a job's `lastErrorReason`. `None` for one that says nothing.
    pub fn of_reason(reason: &str) -> Option<Self> {
        Some(match reason {
            "auth" | "auth_permanent" => Self::Auth,
            "billing" => Self::Billing,
            "rate_limit" => Self::RateLimit,
            "context_overflow" => Self::ContextOverflow,
            "timeout" => Self::Timeout,
            "format" | "overloaded" | "server_error" | "model_not_found" | "empty_response" => {
                Self::ProviderError
            }
            _ => return None,
        })
    }

    /// A guess, for when no structured field says.
    pub fn of_error(error: &str) -> Self {
        let error = error.to_ascii_lowercase();
        let found = PHRASES.iter().find(|(_, phrases)| phrases.iter().any(|phrase| error.contains(phrase)));
        found.map_or(Self::Unknown, |(cause, _)| *cause)
    }

    /// Whether every run on the provider is likely to fail in the same way.
    pub fn is_refusal(self) -> bool {
        matches!(self, Self::Auth | Self::Billing | Self::RateLimit)
    }
}

/// OpenClaw's errors quote a provider's name after the word.
pub fn provider_named_in(error: &str) -> Option<&str> {
    let (name, _) = error.split_once("provider \"")?.1.split_once('"')?;
    Some(name).filter(|name| !name.is_empty() && !name.contains(char::is_whitespace))
}
