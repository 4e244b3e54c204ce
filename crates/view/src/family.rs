//! A session's parent and children.

use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::{Row, Status, identity_in};

use crate::tally::Grouping;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Relative {
    pub label: String,
    /// Its identity and status, if the report has it.
    pub found: Option<(String, Status)>,
}

/// The sessions by their source and their parent's key.
#[derive(Debug, Default)]
pub struct Families(Grouping<(Option<String>, String)>);

impl Families {
    pub fn follow(&mut self, report: &Report) {
        self.0.follow(report, |it| Some((it.row.source.clone(), it.row.spawned_by.clone()?)));
    }

    /// A parent lists only its recent children, and a store's row none.
    pub fn children(&self, Session { row, .. }: &Session, report: &Report) -> Vec<Relative> {
        let listed = row.child_sessions.as_deref().unwrap_or_default();
        let others = self.0.sessions(&(row.source.clone(), row.key.clone())).map(|child| &child.row.key);
        listed
            .iter()
            .chain(others.filter(|key| !listed.contains(key)))
            .map(|key| relative(key, row, report))
            .collect()
    }
}

pub fn parent(Session { row, .. }: &Session, report: &Report) -> Option<Relative> {
    Some(relative(row.spawned_by.as_ref()?, row, report))
}

fn relative(key: &str, of: &Row, report: &Report) -> Relative {
    let find = |agent| report.session(&identity_in(of.source.as_deref(), key, agent));
    let found = find(of.agent()).or_else(|| find(None));
    Relative {
        label: found.and_then(|it| it.row.name()).unwrap_or(key).to_owned(),
        found: found.map(|it| (it.row.identity().into_owned(), it.verdict.status)),
    }
}
