//! The components. They lay out what the status, view and i18n crates decide, and decide nothing themselves.

mod access;
mod alert_notices;
mod answers;
mod as_of;
pub mod badge;
mod batch;
mod chart;
mod code_used;
mod connect_form;
mod controls;
mod detail;
mod export_menu;
mod filter_menu;
mod filters;
mod finding_link;
mod findings;
mod focus;
pub mod frame;
mod header;
mod history;
mod jobs;
mod keys;
mod opener;
mod overlay;
mod requests;
mod run_strip;
mod running;
mod selection;
mod settings;
mod snapshot_offer;
mod storage;
mod table;
mod usage;

use runvitals_screen::{icon, notices, summary};
