//! Turns verdicts and problems, which are data, into sentences. The words are in `locales/`.

mod doctor;
mod findings;
mod formats;
mod history;
mod invisible;
mod language;
mod messages;
mod nanoclaw;
mod reasons;
mod trust;

pub use doctor::{Diagnosis, Place};
pub use findings::FindingText;
pub use formats::{Formats, UNITS, in_largest_unit};
pub use history::EventText;
pub use invisible::spelled_out;
pub use language::Language;
pub use messages::Messages;
pub use reasons::Reason;
pub use trust::Caution;
