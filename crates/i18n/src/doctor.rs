//! The connection doctor: what went wrong, and the fix.

use runvitals_formats::error::{DecodeError, INPUT_LIMIT};
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::source::Problem;

use crate::Messages;

const GATEWAY_STATUS: &str = "openclaw gateway status";
const EXPORT_STATE: &str = "runvitals export ~/.openclaw > runvitals-export.json";
const GATEWAY_LOG: &str = "openclaw logs";
const LIST_DEVICES: &str = "openclaw devices list";
const PRINT_FINGERPRINT: &str =
    "openssl x509 -noout -fingerprint -sha256 -in ~/.openclaw/gateway/tls/gateway-cert.pem";

/// Who holds the gateway's secret, and so where a fix is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Page,
    Server,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub title: String,
    /// The gateway's or the system's own words, untranslated.
    pub quote: Option<String>,
    pub fix: String,
    /// A command or setting to copy. Built outside Fluent, so that it holds no invisible marks.
    pub snippet: Option<String>,
}

impl Messages {
    /// One for each source that is down, with the source, whose link says when it is tried again.
    /// A page that has lost its server gets that diagnosis alone.
    pub fn diagnoses<'a>(&self, report: &'a Report, place: Place) -> Vec<(&'a SourceReport, Diagnosis)> {
        let down =
            report.sources().iter().filter_map(|source| Some((source, self.diagnosis_of(source, place)?)));
        down.take(if report.problem().is_some_and(Problem::is_with_server) { 1 } else { usize::MAX })
            .collect()
    }

    /// The title holds the source's name, if it has one.
    pub fn diagnosis_of(&self, source: &SourceReport, place: Place) -> Option<Diagnosis> {
        let problem = source.problem()?;
        let diagnosis = self.diagnosis(problem, place);
        if source.name().is_none() || problem.is_with_server() {
            return Some(diagnosis);
        }
        // The variables and options that the usual fixes name are for a single gateway.
        let fix = match message_names(problem).1 {
            "give-token" | "give-password" | "device-token-rejected" => self.text("source-secret-fix"),
            "untrusted-certificate" => self.text("source-certificate-fix"),
            _ => diagnosis.fix,
        };
        Some(Diagnosis { title: self.about(source, diagnosis.title), fix, ..diagnosis })
    }

    pub fn diagnosis(&self, problem: &Problem, place: Place) -> Diagnosis {
        let (title, fix) = message_names(problem);
        let (origin, ours, theirs) = match problem {
            Problem::OriginRefused { origin } => (origin.as_str(), 0, 0),
            Problem::ProtocolMismatch { ours, theirs } => ("", *ours, theirs.unwrap_or(0)),
            _ => ("", 0, 0),
        };
        let values = [
            ("place", if place == Place::Page { "page" } else { "server" }),
            ("origin", origin),
            ("ours", &ours.to_string()),
            ("theirs", &theirs.to_string()),
        ];
        Diagnosis {
            title: self.text(&format!("{title}-title")),
            quote: quote(problem).filter(|quote| !quote.is_empty()).cloned(),
            fix: self.with(&format!("{fix}-fix"), &values),
            snippet: snippet(problem),
        }
    }

    /// `error` is `None` when the file's bytes could not be had at all.
    pub fn file_diagnosis(&self, name: &str, error: Option<&DecodeError>) -> Diagnosis {
        use DecodeError::{CutShort, Database, NotJson, NotSessions, Refusal};
        let fix = format!("file-{}-fix", error.map_or("unreadable", DecodeError::code));
        Diagnosis {
            title: self.with("file-error-title", &[("name", name)]),
            quote: match error {
                Some(CutShort(detail) | NotJson(detail) | NotSessions(detail) | Refusal(detail)) => {
                    Some(detail.clone())
                }
                _ => None,
            },
            fix: self.with(&fix, &[("megabytes", &(INPUT_LIMIT >> 20).to_string())]),
            snippet: (error == Some(&Database)).then(|| EXPORT_STATE.to_owned()),
        }
    }
}

fn message_names(problem: &Problem) -> (&'static str, &'static str) {
    let both = |name| (name, name);
    match problem {
        Problem::Unreachable { .. } => both("unreachable"),
        Problem::UntrustedCertificate { .. } => both("untrusted-certificate"),
        Problem::NotAGateway => both("not-a-gateway"),
        Problem::ConnectionLost => both("connection-lost"),
        Problem::Unresponsive => both("unresponsive"),
        Problem::Starting => both("starting"),
        Problem::Busy { .. } => ("gateway-busy", "starting"),
        Problem::TokenMissing => ("token-missing", "give-token"),
        Problem::TokenRejected => ("token-rejected", "give-token"),
        Problem::PasswordMissing => ("password-missing", "give-password"),
        Problem::PasswordRejected => ("password-rejected", "give-password"),
        Problem::DeviceTokenRejected => both("device-token-rejected"),
        Problem::ScopeMismatch => both("scope-mismatch"),
        Problem::SecretNotConfigured => both("secret-not-configured"),
        Problem::Unauthorized { .. } => both("unauthorized"),
        Problem::VerifiedUserRequired => both("verified-user-required"),
        Problem::IdentityHeaderRequired => both("identity-header-required"),
        Problem::TailscaleRejected { .. } => both("tailscale-rejected"),
        Problem::SignatureRejected { .. } => both("signature-rejected"),
        Problem::ProxyRefused { .. } => both("proxy-refused"),
        Problem::RateLimited => both("rate-limited"),
        Problem::PairingRequired { .. } => both("pairing-required"),
        Problem::OriginRefused { .. } => both("origin-refused"),
        Problem::MissingScope => both("missing-scope"),
        Problem::ProtocolMismatch { theirs: Some(_), .. } => both("protocol-mismatch"),
        Problem::ProtocolMismatch { theirs: None, .. } => ("protocol-mismatch", "protocol-unknown"),
        Problem::Refused { .. } => ("refused", "see-gateway-log"),
        Problem::ListFailed { .. } => ("list-failed", "see-gateway-log"),
        Problem::Unreadable { .. } => both("unreadable"),
        Problem::ServerGone => both("server-gone"),
        Problem::LinkExpired => both("link-expired"),
    }
}

fn quote(problem: &Problem) -> Option<&String> {
    match problem {
        Problem::Unreachable { detail } => detail.as_ref(),
        Problem::UntrustedCertificate { detail } | Problem::Unreadable { detail } => Some(detail),
        Problem::Busy { message }
        | Problem::Unauthorized { message }
        | Problem::TailscaleRejected { message }
        | Problem::SignatureRejected { message }
        | Problem::ProxyRefused { message }
        | Problem::Refused { message }
        | Problem::ListFailed { message } => Some(message),
        _ => None,
    }
}

fn snippet(problem: &Problem) -> Option<String> {
    // The id comes from the other end, and the operator will paste it into a shell.
    let is_plain_word = |id: &str| {
        id.starts_with(|c: char| c.is_ascii_alphanumeric())
            && id.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
    };
    let fixed = match problem {
        Problem::PairingRequired { request_id: Some(id) } if is_plain_word(id) => {
            return Some(format!("openclaw devices approve {id}"));
        }
        Problem::OriginRefused { origin } => {
            return Some(format!("gateway: {{ controlUi: {{ allowedOrigins: [{origin:?}] }} }}"));
        }
        Problem::PairingRequired { .. } | Problem::MissingScope | Problem::ScopeMismatch => LIST_DEVICES,
        Problem::Unreachable { .. } | Problem::ConnectionLost | Problem::Unresponsive => GATEWAY_STATUS,
        Problem::Unauthorized { .. }
        | Problem::SignatureRejected { .. }
        | Problem::Refused { .. }
        | Problem::ListFailed { .. } => GATEWAY_LOG,
        Problem::TailscaleRejected { .. } => "tailscale status",
        Problem::UntrustedCertificate { .. } => PRINT_FINGERPRINT,
        Problem::ServerGone => "runvitals serve",
        _ => return None,
    };
    Some(fixed.to_owned())
}
