//! Errors in the user's language. Those that can also end up in JSON stay data, and English, until they are printed.

use std::error::Error;
use std::{fmt, io, iter};

use runvitals_disk::Error as DiskError;
use runvitals_formats::error::{DecodeError, INPUT_LIMIT};
use runvitals_gateway::connection::device::DeviceError;
use runvitals_gateway::connection::endpoint::EndpointError;
use runvitals_i18n::{Diagnosis, Messages};
use runvitals_retention::api::ThresholdError;

use crate::terminal::{self, text};

const STORES: &str = "agents/*/agent/openclaw-agent.sqlite, agents/*/sessions/sessions.json, data/v2.db";

thread_local! {
    static ENGLISH: Messages = Messages::english().for_terminal();
}

/// A message as an error. It displays in English, and [`describe`] translates it.
#[derive(Debug)]
pub struct Translatable {
    id: &'static str,
    values: Vec<(&'static str, String)>,
    cause: Option<anyhow::Error>,
}

pub fn error(id: &'static str, values: &[(&'static str, &str)]) -> Translatable {
    let values = values.iter().map(|&(name, value)| (name, value.to_owned())).collect();
    Translatable { id, values, cause: None }
}

impl Translatable {
    /// In place of anyhow's `context`, which would hide the message from [`describe`].
    pub fn because(self, cause: impl Into<anyhow::Error>) -> Self {
        Self { cause: Some(cause.into()), ..self }
    }

    fn values(&self) -> Vec<(&str, &str)> {
        self.values.iter().map(|(name, value)| (*name, value.as_str())).collect()
    }
}

impl fmt::Display for Translatable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&ENGLISH.with(|english| english.with(self.id, &self.values())))
    }
}

impl Error for Translatable {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.cause.as_ref().map(AsRef::as_ref)
    }
}

/// The error and its causes on one line. The words of the system and of libraries stay as they are.
pub fn describe(error: &(dyn Error + 'static)) -> String {
    let chain = iter::successors(Some(error), |&error| error.source());
    chain.map(|link| translated(link).unwrap_or_else(|| link.to_string())).collect::<Vec<_>>().join(": ")
}

fn translated(error: &(dyn Error + 'static)) -> Option<String> {
    (error.downcast_ref().map(|it: &Translatable| text(it.id, &it.values())))
        .or_else(|| error.downcast_ref().and_then(of_disk))
        .or_else(|| error.downcast_ref().map(of_decoding))
        .or_else(|| error.downcast_ref().map(of_endpoint))
        .or_else(|| error.downcast_ref().map(of_device))
        .or_else(|| error.downcast_ref().map(|it: &ThresholdError| text(it.message_id(), &[])))
        .or_else(|| translated(error.downcast_ref::<io::Error>()?.get_ref()?))
}

fn of_disk(error: &DiskError) -> Option<String> {
    let unknown = |detail: &str| format!("{} ({detail})", text("error-unknown-database", &[]));
    Some(match error {
        DiskError::Decode(error) => of_decoding(error),
        DiskError::In { path, cause } => {
            format!("{}: {}", path.display(), of_disk(cause).unwrap_or_else(|| cause.to_string()))
        }
        DiskError::UnknownSchema(detail) | DiskError::NotNanoClaw(detail) => unknown(detail),
        DiskError::NotAnAgentDatabase(version) => unknown(&format!("user_version {version}")),
        DiskError::NewerSchema(version) => newer_version(version),
        DiskError::NoStore => text("error-no-store", &[("paths", STORES)]),
        DiskError::NotAFile => text("error-not-a-file", &[]),
        DiskError::DanglingLink { link, target } => text(
            "error-broken-link",
            &[("link", &link.to_string_lossy()), ("target", &target.to_string_lossy())],
        ),
        DiskError::MissingStore => text("error-missing-store", &[]),
        DiskError::OutsideCopy => text("error-outside-copy", &[]),
        DiskError::UnreadableConfig => text("error-json5-or-includes", &[]),
        DiskError::UnknownStorePath => text("error-unknown-store-path", &[]),
        // The rest are the system's words, or only ever the `detail` of a warning.
        _ => return None,
    })
}

fn of_decoding(error: &DecodeError) -> String {
    match error {
        // The page's advice for these two is to use this program.
        DecodeError::TooLarge => text("error-too-large", &[("megabytes", &(INPUT_LIMIT >> 20).to_string())]),
        DecodeError::Database => text("error-database", &[]),
        _ => {
            let Diagnosis { fix, quote, .. } = terminal::messages().file_diagnosis("", Some(error));
            let quote =
                if let DecodeError::Compressed(format) = error { Some(*format) } else { quote.as_deref() };
            quote.map(|quote| format!("{fix} ({quote})")).unwrap_or(fix)
        }
    }
}

fn of_endpoint(error: &EndpointError) -> String {
    match error {
        EndpointError::Malformed => text("error-not-an-address", &[]),
        EndpointError::HasCredentials => text("error-address-has-login", &[]),
    }
}

fn of_device(error: &DeviceError) -> String {
    match error {
        DeviceError::Newer(version) => newer_version(version),
        DeviceError::Damaged => text("error-damaged", &[]),
    }
}

pub fn newer_version(version: &dyn fmt::Display) -> String {
    text("error-newer-version", &[("version", &version.to_string())])
}

/// `name` is a setting or a path.
pub fn cannot_use(name: &str, cause: &anyhow::Error) -> String {
    format!("{}: {}", text("error-cannot-use", &[("name", name)]), describe(cause.as_ref()))
}
