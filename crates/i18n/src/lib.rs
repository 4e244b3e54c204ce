//! Turns verdicts and problems, which are data, into sentences. The words are in `locales/`.

mod doctor;
mod messages;
mod reasons;
mod trust;

pub use doctor::{Diagnosis, Place};
pub use messages::{Formats, Messages};
pub use reasons::Reason;
pub use trust::Caution;
