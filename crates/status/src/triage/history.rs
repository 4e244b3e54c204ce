//! The changes of badge that a console has seen.

use std::collections::HashMap;

use crate::{Facet, Millis, Projection};

const KEPT_PER_SESSION: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transition {
    /// When it was seen, on the source's clock.
    pub at: Millis,
    pub from: Vec<Facet>,
    pub to: Vec<Facet>,
}

#[derive(Debug, Default)]
pub struct History(HashMap<String, Vec<Transition>>);

impl History {
    /// Forgets the sessions that are gone.
    pub fn record(&mut self, before: &Projection, after: &Projection) {
        // Most changes move one row, so the lists begin and end alike.
        let is_same = |(a, b): &(_, _)| a == b;
        let head = before.sessions.iter().zip(&after.sessions).take_while(is_same).count();
        let (old, new) = (&before.sessions[head..], &after.sessions[head..]);
        let tail = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();

        let mut known: HashMap<_, _> =
            old[..old.len() - tail].iter().map(|it| (it.row.identity(), it)).collect();
        for session in &new[..new.len() - tail] {
            let identity = session.row.identity();
            let Some(was) = known.remove(&identity) else { continue };
            if !Facet::of(&was.verdict).eq(Facet::of(&session.verdict)) {
                let (from, to) = (Facet::of(&was.verdict).collect(), Facet::of(&session.verdict).collect());
                let transitions = self.0.entry(identity.into_owned()).or_default();
                transitions.insert(0, Transition { at: after.ts, from, to });
                transitions.truncate(KEPT_PER_SESSION);
            }
        }
        known.keys().for_each(|gone| _ = self.0.remove(&**gone));
    }

    /// Newest first.
    pub fn of(&self, identity: &str) -> &[Transition] {
        self.0.get(identity).map_or(&[], Vec::as_slice)
    }
}
