//! Files and directories, read together as one source.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use runvitals_disk::{Reader, Stamp, text_file};
use runvitals_status::{Millis, Problem, Snapshot};

pub struct Files(Vec<Part>);

enum Part {
    Path(Reader),
    /// Standard input or a pipe, which can be read only once.
    Piped(Box<Snapshot>),
}

impl Files {
    pub fn open(sources: &[String]) -> Result<Self> {
        let open = |source: &str, name: &str| -> Result<Part> {
            let text = match source {
                "-" => text_file::read_from(std::io::stdin())?,
                path if is_pipe(Path::new(path))? => text_file::read_from(File::open(path)?)?,
                path => return Ok(Part::Path(Reader::new(path.into()))),
            };
            Ok(Part::Piped(Box::new(Snapshot::decode(&text, name)?)))
        };
        let parts = sources.iter().map(|source| {
            let name = if source == "-" { "standard input" } else { source };
            open(source, name).with_context(|| format!("cannot read {name}"))
        });
        parts.collect::<Result<_>>().map(Self)
    }

    pub fn of_path(path: PathBuf) -> Self {
        Self(vec![Part::Path(Reader::new(path))])
    }

    pub fn name(&self) -> String {
        let name = |part: &Part| match part {
            Part::Path(reader) => reader.path().display().to_string(),
            Part::Piped(snapshot) => snapshot.source.name.clone(),
        };
        self.0.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    /// `now` is the time that the result will be judged at. `progress` hears how many more rows have been read.
    pub fn read(&mut self, now: Millis, progress: &dyn Fn(usize)) -> Result<Snapshot> {
        let read = |part: &mut Part| match part {
            Part::Path(reader) => {
                reader.read(now, progress).with_context(|| format!("cannot read {}", reader.path().display()))
            }
            Part::Piped(snapshot) => Ok(Snapshot::clone(snapshot)),
        };
        let snapshots: Vec<_> = self.0.iter_mut().map(read).collect::<Result<_>>()?;
        snapshots.into_iter().reduce(Snapshot::merge).context("no SOURCE was given")
    }

    pub fn directories(&self) -> Vec<PathBuf> {
        let directory = |part: &Part| match part {
            Part::Path(reader) => Some(reader.path().to_owned()),
            Part::Piped(_) => None,
        };
        self.0
            .iter()
            .filter_map(directory)
            .filter(|path| path.is_dir() && !runvitals_disk::is_nanoclaw(path))
            .collect()
    }

    pub fn stamps(&self) -> Vec<Stamp> {
        let stamp = |part: &Part| match part {
            Part::Path(reader) => runvitals_disk::stamp(reader.path()),
            Part::Piped(_) => Stamp::default(),
        };
        self.0.iter().map(stamp).collect()
    }
}

fn is_pipe(path: &Path) -> std::io::Result<bool> {
    path.metadata().map(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// Why files that are followed, or are one source of several, are down.
pub fn unreadable(error: &anyhow::Error) -> Problem {
    Problem::Unreadable { detail: format!("{error:#}") }
}
