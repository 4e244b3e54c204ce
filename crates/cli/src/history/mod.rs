//! The history: `serve` records it, and `runvitals history` prints it.

mod backfill;
mod config;
mod recorder;
mod text;
mod worker;

use std::process::ExitCode;

use anyhow::{Context, Result};
use runvitals_history::read::{HistoryExport, HistoryReader};

pub use self::recorder::Recorder;
use crate::limits::Length;
use crate::terminal::{self, print};
use crate::{clock, own_paths};

/// In the text. The JSON has all.
const MOST_EVENTS: usize = 100;

#[derive(clap::Args)]
pub struct HistoryArgs {
    /// Only what happened this recently, such as 12h or 7d
    #[arg(long, value_name = "AGE")]
    since: Option<Length>,
    /// Print every finding, run, gap and action as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: HistoryArgs) -> Result<ExitCode> {
    let (data_dir, now) = (own_paths::data_dir()?, clock::wall());
    let path = HistoryReader::path(&data_dir).display().to_string();
    let since = args.since.map_or(0, |Length(age)| (now - age).max(0));
    let read = || -> Result<Option<String>> {
        let Some(reader) = HistoryReader::open(&data_dir)? else {
            terminal::say(&terminal::text("terminal-history-none", &[("path", &path)]));
            return Ok(args.json.then(|| serde_json::to_string(&HistoryExport::default())).transpose()?);
        };
        Ok(Some(match args.json {
            true => serde_json::to_string(&reader.export(since, now)?)?,
            false => text::render(&reader.view(since, MOST_EVENTS, now)?, &terminal::messages()),
        }))
    };
    let output = read().with_context(|| terminal::text("terminal-history-unreadable", &[("path", &path)]))?;
    output.iter().try_for_each(|output| print(output))?;
    Ok(ExitCode::SUCCESS)
}
