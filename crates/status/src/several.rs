//! Several sources as one report, in which each keeps its own rows, clock and health.

use crate::{Controls, Link, Part, Projection, Report, Request, Row, Session, Source};

impl Report {
    /// The names must differ. A report that is itself merged brings each of its parts, as `name/part`.
    pub fn merge<'a>(named: impl IntoIterator<Item = (&'a str, &'a Self)>) -> Self {
        let (mut parts, mut sessions, mut controls) = (vec![], vec![], Controls::default());
        for (name, report) in named {
            let within =
                |inner: Option<&str>| inner.map_or_else(|| name.to_owned(), |it| format!("{name}/{it}"));
            parts.extend(report.standings().map(|standing| Part::of(within(standing.name), standing)));
            sessions.extend(report.projection.sessions.iter().map(|session| Session {
                row: Row::with_source(&session.row, Some(within(session.row.source.as_deref()))),
                ..session.clone()
            }));
            let requests = report.controls.requests.iter();
            controls.requests.extend(
                requests.map(|it| Request { source: Some(within(it.source.as_deref())), ..it.clone() }),
            );
            for &action in &report.controls.actions {
                if !controls.actions.contains(&action) {
                    controls.actions.push(action);
                }
            }
        }

        let link = parts.iter().map(|part| &part.link).min_by_key(|link| rank(link));
        let link = link.cloned().unwrap_or(Link::Connecting);
        let in_step = parts.iter().filter(|part| rank(&part.link) == rank(&link));
        let ts = parts.iter().map(|part| part.ts).max().unwrap_or(0);
        let warnings = parts.iter().flat_map(|part| part.warnings.iter().cloned()).collect();
        Self {
            source: Source::together(parts.iter().map(|part| (&*part.name, &part.source))),
            read_at: in_step.filter_map(|part| part.read_at).min(),
            link,
            policy: parts.first().map(|part| part.policy).unwrap_or_default(),
            projection: Projection::new(ts, sessions, warnings).covering(&parts),
            controls,
            parts,
        }
    }
}

/// The whole has the link of its liveliest part, so that one source down does not stop the others.
fn rank(link: &Link) -> u8 {
    match link {
        Link::Live => 0,
        Link::OnDisk => 1,
        Link::Loading | Link::Connecting => 2,
        Link::Down { .. } => 3,
        Link::Demo => 4,
        Link::Saved => 5,
    }
}
