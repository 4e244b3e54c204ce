//! Files and directories, read together as one source.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use runvitals_disk::{Stamp, text_file};
use runvitals_status::Snapshot;

pub struct Files(Vec<Part>);

enum Part {
    Path(PathBuf),
    /// Standard input or a pipe, which can be read only once.
    Piped(Box<Snapshot>),
}

impl Files {
    pub fn open(sources: &[String]) -> Result<Self> {
        let open = |source: &str, name: &str| -> Result<Part> {
            let text = match source {
                "-" => text_file::read_from(std::io::stdin())?,
                path if is_pipe(Path::new(path))? => text_file::read_from(File::open(path)?)?,
                path => return Ok(Part::Path(path.into())),
            };
            Ok(Part::Piped(Box::new(Snapshot::decode(&text, name)?)))
        };
        let parts = sources.iter().map(|source| {
            let name = if source == "-" { "standard input" } else { source };
            open(source, name).with_context(|| format!("cannot read {name}"))
        });
        parts.collect::<Result<_>>().map(Self)
    }

    pub fn of_dir(dir: PathBuf) -> Self {
        Self(vec![Part::Path(dir)])
    }

    pub fn name(&self) -> String {
        let name = |part: &Part| match part {
            Part::Path(path) => path.display().to_string(),
            Part::Piped(snapshot) => snapshot.source.name.clone(),
        };
        self.0.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    /// `progress` hears how many more rows have been read.
    pub fn read(&self, progress: &dyn Fn(usize)) -> Result<Snapshot> {
        let read = |part: &Part| match part {
            Part::Path(path) => runvitals_disk::read(path, progress)
                .with_context(|| format!("cannot read {}", path.display())),
            Part::Piped(snapshot) => Ok(Snapshot::clone(snapshot)),
        };
        let snapshots: Vec<_> = self.0.iter().map(read).collect::<Result<_>>()?;
        snapshots.into_iter().reduce(Snapshot::merge).context("no SOURCE was given")
    }

    pub fn directories(&self) -> Vec<PathBuf> {
        let directory = |part: &Part| match part {
            Part::Path(path) if path.is_dir() => Some(path.clone()),
            _ => None,
        };
        self.0.iter().filter_map(directory).collect()
    }

    pub fn stamps(&self) -> Vec<Stamp> {
        let stamp = |part: &Part| match part {
            Part::Path(path) => runvitals_disk::stamp(path),
            Part::Piped(_) => Stamp::default(),
        };
        self.0.iter().map(stamp).collect()
    }
}

fn is_pipe(path: &Path) -> std::io::Result<bool> {
    path.metadata().map(|metadata| !metadata.is_file() && !metadata.is_dir())
}
