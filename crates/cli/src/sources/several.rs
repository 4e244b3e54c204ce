//! Several named sources: from a config file, or from more than one gateway or NanoClaw on the command line.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use futures_util::future::select_all;
use runvitals_status::report::{Merger, Report};
use tokio::sync::watch;

use super::files::FileSet;
use super::resolve::{endpoint, is_url, safe_gateway};
use super::target::{self, Among};
use super::{Commanders, ReportSender, RunningSource, Source, SourceOptions};
use crate::args::SourceArgs;
use crate::config::{OwnSecrets, SourceConfig};
use crate::openclaw::Env;
use crate::terminal::text;

/// Each under its name. Never empty.
pub struct Several(pub(super) Vec<(String, Box<dyn Source>)>);

/// A gateway and a NanoClaw are each a source of their own. All other files are read together as one.
pub fn stands_alone(source: &str) -> bool {
    is_url(source) || runvitals_disk::is_nanoclaw(Path::new(source))
}

pub fn of_args(args: &SourceArgs, env: &Env) -> Result<Box<dyn Source>> {
    let (alone, together): (Vec<_>, Vec<_>) = args.sources.iter().cloned().partition(|it| stands_alone(it));
    let gateways = alone.iter().filter(|source| is_url(source)).count();
    ensure!(gateways < 2 || args.tls_fingerprint.is_none(), text("error-one-fingerprint", &[]));
    let among = if gateways == 1 { Among::Alone } else { Among::Others };
    let open = |source: &String| -> Result<Box<dyn Source>> {
        match source {
            url if is_url(url) => {
                let target = target::named(endpoint(url)?, among, OwnSecrets::default(), env);
                safe_gateway(target, args.tls_fingerprint, env)
            }
            path => Ok(Box::new(FileSet::of_path(path.into()))),
        }
    };
    let files =
        (!together.is_empty()).then(|| FileSet::open(&together).map(|it| Box::new(it) as Box<dyn Source>));
    let sources: Vec<_> = alone.iter().map(open).chain(files).collect::<Result<_>>()?;
    distinct(sources.into_iter().map(|source| (source.id(), source)).collect())
}

pub fn of_config(sources: Vec<(String, SourceConfig)>, env: &Env) -> Result<Box<dyn Source>> {
    let open = |(name, source)| {
        let source: Box<dyn Source> = match source {
            SourceConfig::Path(path) => Box::new(FileSet::of_path(path)),
            SourceConfig::Gateway { endpoint, secrets, fingerprint } => {
                safe_gateway(target::named(endpoint, Among::Others, secrets, env), fingerprint, env)?
            }
        };
        Ok((name, source))
    };
    distinct(sources.into_iter().map(open).collect::<Result<_>>()?)
}

/// Rows are told apart by their source's name, and a gateway given twice would count each session twice.
fn distinct(sources: Vec<(String, Box<dyn Source>)>) -> Result<Box<dyn Source>> {
    for (index, (name, source)) in sources.iter().enumerate() {
        for (earlier_name, earlier) in &sources[..index] {
            ensure!(source.id() != earlier.id(), text("error-given-twice", &[("name", &source.id())]));
            ensure!(name != earlier_name, text("error-given-twice", &[("name", name)]));
        }
    }
    Ok(Box::new(Several(sources)))
}

impl Source for Several {
    fn id(&self) -> String {
        self.0.iter().map(|(name, _)| &**name).collect::<Vec<_>>().join(", ")
    }

    fn directories(&self) -> Vec<PathBuf> {
        self.0.iter().flat_map(|(_, source)| source.directories()).collect()
    }

    fn start(self: Box<Self>, options: &SourceOptions) -> Result<RunningSource> {
        let options = SourceOptions { is_alone: false, ..options.clone() };
        let (mut followed, mut commanders) = (vec![], Commanders::default());
        for (name, source) in self.0 {
            let running = source.start(&options)?;
            commanders.add(&name, running.commanders);
            followed.push((name, running.reports));
        }
        let reports = ReportSender::new(merge(&mut Merger::default(), &followed));
        tokio::spawn(keep_merged(followed, reports.clone()));
        Ok(RunningSource { reports, commanders })
    }
}

/// It holds the senders, so a channel stays open when its client gives up.
async fn keep_merged(followed: Vec<(String, ReportSender)>, merged: ReportSender) {
    let mut changes: Vec<_> = followed.iter().map(|(_, reports)| reports.subscribe()).collect();
    let mut merger = Merger::default();
    loop {
        changes.iter_mut().for_each(watch::Receiver::mark_unchanged);
        merged.send_replace(merge(&mut merger, &followed));
        _ = select_all(changes.iter_mut().map(|change| Box::pin(change.changed()))).await;
    }
}

fn merge(merger: &mut Merger, followed: &[(String, ReportSender)]) -> Arc<Report> {
    let latest: Vec<_> =
        followed.iter().map(|(name, reports)| (name, Arc::clone(&reports.borrow()))).collect();
    Arc::new(merger.merge(latest.iter().map(|(name, report)| (name.as_str(), &**report))).unwrap_or_default())
}
