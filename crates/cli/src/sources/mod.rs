//! The kinds of source, behind one trait.

mod commanders;
mod demo;
mod files;
mod gateway;
mod muted;
pub mod once;
mod owed_replies;
mod resolve;
mod several;
mod target;
#[cfg(test)]
mod tests;
mod watched_files;

use std::any::Any;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use indicatif::ProgressBar;
use runvitals_status::report::Report;
use runvitals_status::session::Limits;
use runvitals_status::time::Millis;
use tokio::sync::watch;

pub use self::commanders::Commanders;
pub use self::demo::Demo;
pub use self::muted::muted;
pub use self::resolve::{is_url, resolve};

pub type ReportSender = watch::Sender<Arc<Report>>;

/// Something that has sessions. `serve` follows its reports, and the other commands wait for one.
pub trait Source: Any {
    /// Its address or path. Holds no secret.
    fn id(&self) -> String;

    /// The directories on this machine that may hold its archives.
    fn directories(&self) -> Vec<PathBuf>;

    /// Keeps its report up to date from now on, in the background.
    fn start(self: Box<Self>, options: &SourceOptions) -> Result<RunningSource>;
}

#[derive(Clone)]
pub struct SourceOptions {
    pub limits: Limits,
    /// The time to judge files at, in place of their own or the present.
    pub chosen_time: Option<Millis>,
    pub may_act: bool,
    /// Among others, files that cannot be read are only a source that is down, since the others must go on.
    pub is_alone: bool,
    /// Counts the rows of a slow read.
    pub progress: ProgressBar,
}

pub struct RunningSource {
    pub reports: ReportSender,
    pub commanders: Commanders,
}

impl SourceOptions {
    pub fn new(limits: Limits) -> Self {
        Self { limits, chosen_time: None, may_act: false, is_alone: true, progress: ProgressBar::hidden() }
    }
}

impl RunningSource {
    fn read_only(reports: ReportSender) -> Self {
        Self { reports, commanders: Commanders::default() }
    }
}
