//! Any source, with the findings that the config mutes marked as such.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use runvitals_status::report::{Mute, Muter};

use super::{ReportSender, RunningSource, Source, SourceOptions};

struct Muted(Box<dyn Source>, Vec<Mute>);

pub fn muted(source: Box<dyn Source>, mutes: Vec<Mute>) -> Box<dyn Source> {
    if mutes.is_empty() { source } else { Box::new(Muted(source, mutes)) }
}

impl Source for Muted {
    fn id(&self) -> String {
        self.0.id()
    }

    fn directories(&self) -> Vec<PathBuf> {
        self.0.directories()
    }

    fn start(self: Box<Self>, options: &SourceOptions) -> Result<RunningSource> {
        let RunningSource { reports: given, commanders } = self.0.start(options)?;
        let (mut muter, mut changes) = (Muter::new(&self.1), given.subscribe());
        let reports = ReportSender::new(Arc::new(muter.mute(&changes.borrow_and_update())));
        let muted = reports.clone();
        tokio::spawn(async move {
            while changes.changed().await.is_ok() {
                muted.send_replace(Arc::new(muter.mute(&changes.borrow_and_update())));
            }
        });
        Ok(RunningSource { reports, commanders })
    }
}
