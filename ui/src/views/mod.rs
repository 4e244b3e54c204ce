//! The components. They lay out what the status and i18n crates decide, and decide nothing themselves.

mod answers;
mod as_of;
mod badge;
mod batch;
mod chart;
mod connect_form;
mod controls;
mod deferred;
mod detail;
mod export_menu;
mod filters;
mod flow;
mod frame;
mod header;
pub mod icon;
mod keys;
mod narrowings;
mod notices;
mod opener;
mod overlay;
mod requests;
mod selection;
mod settings;
mod snapshot_offer;
mod storage;
mod table;
mod toast;

use runvitals_status::time::{Millis, SECOND, duration};

pub use self::badge::lone_badge;
pub use self::deferred::{DEFERRED, Views};
pub use self::frame::console;

/// A length that was typed in seconds.
fn from_seconds(text: &str) -> Option<Millis> {
    duration(text.parse::<f64>().ok()? * SECOND as f64)
}
