//! The lines of the table: sessions, and the groups that fold them.

use std::collections::HashSet;

use runvitals_status::judge::Session;

use super::SessionList;
use super::groups::{Group, Members, group_id};
use super::slots::Slot;

/// How many lines are searched for the next finding.
const LOOK_AHEAD: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// A session's identity, or a group's id.
    pub id: String,
    /// For a group, its first member.
    pub session: Session,
    /// The group that this line heads.
    pub group: Option<Group>,
    pub is_member: bool,
}

/// A group takes the place of its first member, and if it is open, all its members follow.
impl SessionList {
    pub fn count(&self) -> usize {
        self.top().len() + self.open_groups().iter().map(|(_, members)| members.len()).sum::<usize>()
    }

    pub fn get(&self, mut index: usize) -> Option<Line> {
        for (at, members) in self.open_groups() {
            match index.checked_sub(at + 1) {
                None => break,
                Some(nth) if nth < members.len() => return Some(self.line(members[nth], None, true)),
                Some(_) => index -= members.len(),
            }
        }
        let slot = *self.top().get(index)?;
        let describe = |(id, members): (String, &Members)| {
            let is_open = self.choices.unfolded.contains(&id);
            members.describe(id, self.slots.session(slot), is_open)
        };
        Some(self.line(slot, self.group_of(slot).map(describe), false))
    }

    /// `None` also for a session that is folded away.
    pub fn index_of(&self, id: &str) -> Option<usize> {
        let order = self.order();
        let (on_top, below) = match self.group(id) {
            Some(members) => (members.slots[0], 0),
            None => {
                let slot = self.slots.find(id)?;
                match self.group_of(slot) {
                    Some((id, _)) if !self.choices.unfolded.contains(&id) => return None,
                    Some((_, members)) => (members.slots[0], order.position(&members.slots, slot).ok()? + 1),
                    None => (slot, 0),
                }
            }
        };
        let at = order.position(self.top(), on_top).ok()?;
        let above = self.open_groups().into_iter().filter(|(head, _)| *head < at);
        Some(at + above.map(|(_, members)| members.len()).sum::<usize>() + below)
    }

    /// The first line from this one on whose session is not among these. One that `is_open` comes before any other.
    pub fn next_apart_from(
        &self,
        id: &str,
        sessions: &[Session],
        is_open: impl Fn(&Session) -> bool,
    ) -> Option<Line> {
        let passed: HashSet<_> = sessions.iter().map(|session| session.row.identity()).collect();
        let mut others = (self.index_of(id)?..)
            .map_while(|index| self.get(index))
            .filter(|line| !passed.contains(&line.session.row.identity()))
            .peekable();
        let nearest = others.peek().cloned();
        others.take(LOOK_AHEAD).find(|line| is_open(&line.session)).or(nearest)
    }

    pub fn members(&self, group: &Group) -> impl Iterator<Item = &Session> {
        let slots = self.group(&group.id).into_iter().flat_map(|members| &members.slots);
        slots.map(|&slot| &**self.slots.session(slot))
    }

    fn top(&self) -> &[Slot] {
        self.found().unwrap_or(&self.folding.top)
    }

    /// Whoever searches wants the rows themselves.
    fn group(&self, id: &str) -> Option<&Members> {
        self.folding.group(id).filter(|_| self.found().is_none())
    }

    fn group_of(&self, slot: Slot) -> Option<(String, &Members)> {
        let id = group_id(self.slots.session(slot))?;
        self.group(&id).map(|members| (id, members))
    }

    /// Each with its place among the top lines, in that order.
    fn open_groups(&self) -> Vec<(usize, &[Slot])> {
        let place = |id: &String| {
            let slots = &*self.group(id)?.slots;
            Some((self.order().position(self.top(), slots[0]).ok()?, slots))
        };
        let mut groups: Vec<_> = self.choices.unfolded.iter().filter_map(place).collect();
        groups.sort_unstable_by_key(|(at, _)| *at);
        groups
    }

    fn line(&self, slot: Slot, group: Option<Group>, is_member: bool) -> Line {
        let session = Session::clone(self.slots.session(slot));
        let id = group.as_ref().map_or_else(|| session.row.identity().into_owned(), |group| group.id.clone());
        Line { id, session, group, is_member }
    }
}
