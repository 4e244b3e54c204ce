//! Files and directories, read together as one source.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;
use runvitals_disk::{Reader, Stamp, text_file};
use runvitals_formats::input;
use runvitals_status::report::Snapshot;
use runvitals_status::time::Millis;

use crate::errors;

pub struct FileSet(Vec<Input>);

enum Input {
    Path(Reader),
    /// Standard input or a pipe, which can be read only once.
    Piped(Box<Snapshot>),
}

impl FileSet {
    pub fn open(sources: &[String]) -> Result<Self> {
        let open = |source: &str, name: &str| -> Result<Input> {
            let text = match source {
                "-" => text_file::read_from(std::io::stdin())?,
                path if is_pipe(Path::new(path))? => text_file::read_from(File::open(path)?)?,
                path => return Ok(Input::Path(Reader::new(path.into()))),
            };
            Ok(Input::Piped(Box::new(input::decode(&text, name)?)))
        };
        let files = sources.iter().map(|source| {
            let name = if source == "-" { "standard input" } else { source };
            open(source, name)
                .map_err(|cause| unreadable(if source == "-" { "stdin" } else { source }, cause))
        });
        files.collect::<Result<_>>().map(Self)
    }

    pub fn of_path(path: PathBuf) -> Self {
        Self(vec![Input::Path(Reader::new(path))])
    }

    pub fn name(&self) -> String {
        let name = |file: &Input| match file {
            Input::Path(reader) => reader.path().display().to_string(),
            Input::Piped(snapshot) => snapshot.title.clone(),
        };
        self.0.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    /// `now` is the time that the result will be judged at. `progress` hears how many more rows have been read.
    pub fn read(&mut self, now: Millis, progress: &dyn Fn(usize)) -> Result<Snapshot> {
        let read = |file: &mut Input| match file {
            Input::Path(reader) => reader
                .read(now, progress)
                .map_err(|cause| unreadable(&reader.path().to_string_lossy(), cause)),
            Input::Piped(snapshot) => Ok(Snapshot::clone(snapshot)),
        };
        let snapshots: Vec<_> = self.0.iter_mut().map(read).collect::<Result<_>>()?;
        Ok(snapshots
            .into_iter()
            .reduce(Snapshot::join)
            .ok_or_else(|| errors::error("error-all-down", &[]))?)
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0
            .iter()
            .filter_map(|input| if let Input::Path(reader) = input { Some(reader.path()) } else { None })
    }

    pub fn stamps(&self) -> Vec<Stamp> {
        let stamp = |file: &Input| match file {
            Input::Path(reader) => runvitals_disk::stamp(reader.path()),
            Input::Piped(_) => Stamp::default(),
        };
        self.0.iter().map(stamp).collect()
    }
}

fn unreadable(name: &str, cause: impl Into<anyhow::Error>) -> anyhow::Error {
    errors::error("error-cannot-read", &[("name", name)]).because(cause).into()
}

fn is_pipe(path: &Path) -> std::io::Result<bool> {
    path.metadata().map(|metadata| !metadata.is_file() && !metadata.is_dir())
}
