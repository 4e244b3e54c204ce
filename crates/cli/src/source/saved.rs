//! A saved `sessions.list` result.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use runvitals_status::{Link, Listing, Millis, Observed, Policy, Projection, Report, Source};

use crate::text_file;

/// Judges it as of its own `ts`: against the present, every run that was healthy then would look Stale.
pub fn open(path: &str, policy: &Policy, now: Millis) -> Result<Report> {
    let name = if path == "-" { "standard input" } else { path };
    let listing = read(path).with_context(|| format!("cannot read {name}"))?;
    let made_at = listing.ts;
    let Projection { ts, sessions, warnings, .. } =
        listing.project(|_| Observed::default(), policy, made_at.unwrap_or(now));
    let source = Source { name: name.to_owned(), ..Source::default() };
    Ok(Report::new(source, Link::Saved, made_at, ts, sessions, warnings))
}

fn read(path: &str) -> Result<Listing> {
    ensure!(
        !Path::new(path).is_dir(),
        "it is a directory; give a gateway's URL or a saved sessions.list result"
    );
    let text = match path {
        "-" => text_file::read_from(std::io::stdin()),
        _ => text_file::read(Path::new(path)),
    };
    Ok(Listing::decode(&text?)?)
}
