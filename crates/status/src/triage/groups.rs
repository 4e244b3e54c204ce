//! Folds findings that repeat, such as the orphans of one cron job, so that they do not bury the others.

use std::collections::HashMap;

use crate::{Facet, Flag, Session, listed_key};

const SMALLEST: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// Stays the same while members come and go, and is no session's identity.
    pub id: String,
    /// The members' key, with `*` for the parts that may differ.
    pub pattern: String,
    /// The name that every member has, if there is one.
    pub name: Option<String>,
    /// Positions in the projection.
    pub members: Vec<u32>,
    /// Whether its members are shown.
    pub is_open: bool,
}

/// Groups those of `findings` that have the same source and badges, and differ in their keys only by ids.
pub(super) fn repeats(sessions: &[Session], findings: impl Iterator<Item = u32>) -> Vec<Group> {
    let (mut groups, mut places) = (Vec::<Group>::new(), HashMap::<String, usize>::new());
    for position in findings {
        let Session { row, verdict, .. } = &sessions[position as usize];
        // Each of these asks its own question.
        if verdict.flags.contains(&Flag::Waiting) {
            continue;
        }
        let pattern = pattern(&row.key);
        let badges: Vec<_> = Facet::of(verdict).map(Facet::id).collect();
        let id = format!("\0{pattern} {:?} {} {}", row.source, badges.join(" "), verdict.confidence.id());
        let name = row.name().map(str::to_owned);
        let place = *places.entry(id.clone()).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Group { id, pattern, name, members: vec![], is_open: false });
        }
        let group = &mut groups[place];
        group.name.take_if(|name| Some(&**name) != row.name());
        group.members.push(position);
    }
    groups.into_iter().filter(|group| group.members.len() >= SMALLEST).collect()
}

fn pattern(key: &str) -> String {
    if listed_key(key) != key {
        return format!("{}:run:*", listed_key(key));
    }
    let is_id = |word: &str| {
        word.contains(|letter: char| letter.is_ascii_digit())
            || (word.len() >= 4 && word.bytes().all(|byte| byte.is_ascii_hexdigit()))
    };
    let blank = |(nth, part): (usize, &str)| {
        let is_agent = nth == 1 && key.starts_with("agent:");
        let mut words: Vec<_> =
            part.split('-').map(|word| if is_id(word) && !is_agent { "*" } else { word }).collect();
        words.dedup_by(|a, b| (*a, *b) == ("*", "*"));
        words.join("-")
    };
    key.split(':').enumerate().map(blank).collect::<Vec<_>>().join(":")
}
