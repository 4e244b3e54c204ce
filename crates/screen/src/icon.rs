//! Line icons on a 16-unit grid, so that colour is never the only sign of a status.

use runvitals_status::finding::FindingKind;
use runvitals_status::session::{Facet, Flag, Status};

macro_rules! ringed {
    ($path:literal) => {
        concat!("M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8", $path)
    };
}

pub const PULSE: &str = "M1.5 8.5h3l2-5.5 3 10 2-4.5h3";
pub const ALERT: &str = "M8 2.5 14.5 13.5h-13zM8 6.5v3M8 11.5v.01";
pub const CHECK: &str = ringed!("M5.5 8.2l1.7 1.7 3.3-3.6");
pub const CLOCK: &str = ringed!("M8 4.8V8l2.2 1.4");
pub const QUESTION: &str = ringed!("M6.4 6.5a1.6 1.6 0 1 1 2.4 1.4c-.5.3-.8.6-.8 1.1M8 11v.01");

pub const TICK: &str = "M3.5 8.5l3 3 6-7";
pub const DASH: &str = "M4.5 8h7";
pub const CLOSE: &str = "M4 4l8 8M12 4l-8 8";
pub const CHEVRON: &str = "M4 6l4 4 4-4";
pub const ARROW: &str = "M3 8h10M9 4l4 4-4 4";
pub const FILTER: &str = "M2.5 4h11M4.5 8h7M6.5 12h3";
pub const SEARCH: &str = "M2.5 7a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M10.3 10.3l3.2 3.2";
pub const DOWNLOAD: &str = "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10";
pub const FILE: &str = "M4 2h5l3 3v9H4zM9 2v3h3";
pub const SLIDERS: &str = "M2.5 5h11M2.5 11h11M6 3v4M10 9v4";
pub const KEYBOARD: &str = "M1.5 4h13v8h-13zM4.5 6.7v.01M8 6.7v.01M11.5 6.7v.01M5.5 9.5h5";

pub fn of(facet: Facet) -> &'static str {
    match facet {
        Facet::Status(Status::Stale) => "M4 2.5h8M4 13.5h8M5 2.5c0 5 6 6 6 11M11 2.5c0 5-6 6-6 11",
        Facet::Status(Status::Blocked) => ringed!("M3.8 3.8l8.4 8.4"),
        Facet::Status(Status::Running) | Facet::Flag(Flag::Live) => "M5 3.2v9.6L12.5 8z",
        Facet::Status(Status::Queued) => "M3 4.5h10M3 8h10M3 11.5h6",
        Facet::Status(Status::Failed) => ringed!("M6 6l4 4M10 6l-4 4"),
        Facet::Status(Status::Timeout) | Facet::Flag(Flag::ClockSkew) => CLOCK,
        Facet::Status(Status::Killed) => "M4 4h8v8H4z",
        Facet::Status(Status::Done) => CHECK,
        Facet::Status(Status::Idle) => ringed!(""),
        Facet::Status(Status::Unknown) | Facet::Flag(Flag::Unverified) => QUESTION,
        Facet::Flag(Flag::Waiting) => "M5.5 5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M3 13.5a5 4 0 0 1 10 0",
        Facet::Flag(Flag::Silent) => "M2 6v4h2.5L8 13V3L4.5 6zM11 6.5l3 3M14 6.5l-3 3",
        Facet::Flag(Flag::Starting) => "M8 2v5.5M4.8 4.2a5 5 0 1 0 6.4 0",
        Facet::Flag(Flag::Recovering) => "M13 8a5 5 0 1 1-1.7-3.8L13 5.5M13 2.5v3h-3",
    }
}

pub fn of_kind(kind: FindingKind) -> &'static str {
    match kind {
        FindingKind::Looping => of(Facet::Flag(Flag::Recovering)),
        FindingKind::Overrun | FindingKind::JobOverdue | FindingKind::JobStuck => CLOCK,
        kind => Facet::from_id(kind.id()).map_or(ALERT, of),
    }
}
