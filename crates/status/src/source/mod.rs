//! The words for a source's health.

mod link;
mod origin;
mod problem;
mod warning;

pub use self::link::Link;
pub use self::origin::{BlindSpot, Origin, OriginKind};
pub use self::problem::Problem;
pub use self::warning::Warning;
