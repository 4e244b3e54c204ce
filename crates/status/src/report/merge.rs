//! Several reports as one, in which each source keeps its own rows, clock and health.

use std::collections::HashMap;

use super::mapped_table::MappedTable;
use crate::report::{Report, SourceReport};

/// Remembers what it last merged, so that merging again costs only as much as has changed.
#[derive(Debug, Default)]
pub struct Merger(HashMap<String, MappedTable>);

impl Merger {
    /// The names must differ. A report whose sources have names of their own brings each as `name/own`.
    /// `None` if there is no report.
    pub fn merge<'a>(&mut self, named: impl IntoIterator<Item = (&'a str, &'a Report)>) -> Option<Report> {
        let mut known = std::mem::take(&mut self.0);
        let sources =
            named.into_iter().flat_map(|(name, report)| report.sources().iter().map(move |it| (name, it)));
        Report::of_named(sources.map(|(name, source)| {
            let id = source.name().map_or_else(|| name.to_owned(), |own| format!("{name}/{own}"));
            let mut tables = known.remove(&id).unwrap_or_default();
            let mut source = SourceReport {
                id: id.clone(),
                ..source.with(tables.follow(&source.sessions, |it| it.in_source(Some(&id)).into()))
            };
            source.requests.iter_mut().for_each(|request| request.source = Some(id.clone()));
            self.0.insert(id, tables);
            source
        }))
    }
}
