//! The lines of the table: sessions, and the groups that fold them.

use std::borrow::Cow;
use std::sync::Arc;

use super::Group;
use super::groups::repeats;
use crate::{Report, Session};

#[derive(Clone, Debug)]
pub struct Lines {
    report: Arc<Report>,
    matches: Vec<u32>,
    groups: Vec<Group>,
    /// `None` while nothing is folded, and the lines are just the matches.
    slots: Option<Vec<Slot>>,
}

#[derive(Clone, Copy, Debug)]
enum Slot {
    Session(u32),
    Member(u32),
    Group(usize),
}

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

impl Lines {
    /// `matches` are positions in the report's projection.
    pub fn new(report: Arc<Report>, matches: Vec<u32>) -> Self {
        Self { report, matches, groups: vec![], slots: None }
    }

    /// Each group takes the place of its first member. `is_open` says whose members follow it.
    pub fn folded(mut self, is_open: &dyn Fn(&Group) -> bool) -> Self {
        let groups = repeats(self.sessions(), self.findings());
        if groups.is_empty() {
            return self;
        }
        let mut group_of = vec![None; self.finding_count()];
        for (nth, group) in groups.iter().enumerate() {
            group.members.iter().for_each(|&member| group_of[member as usize] = Some(nth));
        }
        self.groups = groups.into_iter().map(|group| Group { is_open: is_open(&group), ..group }).collect();
        let mut slots = vec![];
        for &position in &self.matches {
            match group_of.get(position as usize).copied().flatten().map(|nth| (nth, &self.groups[nth])) {
                None => slots.push(Slot::Session(position)),
                Some((nth, group)) if group.members[0] == position => {
                    slots.push(Slot::Group(nth));
                    slots.extend(group.members.iter().filter(|_| group.is_open).copied().map(Slot::Member));
                }
                Some(_) => {}
            }
        }
        Self { slots: Some(slots), ..self }
    }

    pub fn count(&self) -> usize {
        self.slots.as_ref().map_or(self.matches.len(), Vec::len)
    }

    /// Every session that passes the filters, folded or not.
    pub fn matching(&self) -> impl ExactSizeIterator<Item = &Session> {
        self.matches.iter().map(|&position| &self.sessions()[position as usize])
    }

    pub fn members<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = &'a Session> {
        group.members.iter().filter_map(|&position| self.sessions().get(position as usize))
    }

    /// How many sessions that need attention the filters leave out.
    pub fn hidden_findings(&self) -> usize {
        self.finding_count() - self.findings().count()
    }

    pub fn get(&self, index: usize) -> Option<Line> {
        let slot = self.slot(index)?;
        let (position, group) = match slot {
            Slot::Session(position) | Slot::Member(position) => (position, None),
            Slot::Group(nth) => (self.groups[nth].members[0], Some(self.groups[nth].clone())),
        };
        let session = self.sessions()[position as usize].clone();
        Some(Line { id: self.id(index)?.into(), session, group, is_member: matches!(slot, Slot::Member(_)) })
    }

    pub fn id(&self, index: usize) -> Option<Cow<'_, str>> {
        Some(match self.slot(index)? {
            Slot::Session(position) | Slot::Member(position) => {
                self.sessions()[position as usize].row.identity()
            }
            Slot::Group(nth) => Cow::Borrowed(&*self.groups[nth].id),
        })
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        (0..self.count()).find(|&index| self.id(index).as_deref() == Some(id))
    }

    fn slot(&self, index: usize) -> Option<Slot> {
        match &self.slots {
            Some(slots) => slots.get(index).copied(),
            None => self.matches.get(index).copied().map(Slot::Session),
        }
    }

    fn sessions(&self) -> &[Session] {
        &self.report.projection.sessions
    }

    /// A projection starts with those that need attention, so a position alone tells whether one does.
    fn finding_count(&self) -> usize {
        self.sessions().partition_point(|session| session.verdict.needs_attention)
    }

    fn findings(&self) -> impl Iterator<Item = u32> {
        let count = self.finding_count() as u32;
        self.matches.iter().copied().filter(move |&position| position < count)
    }
}
