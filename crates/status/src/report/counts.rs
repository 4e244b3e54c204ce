//! How many sessions have each status, flag and kind of finding.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

use crate::finding::FindingKind;
use crate::session::{Facet, Flag, Rule, Status, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    statuses: [usize; Status::ALL.len()],
    flags: [usize; Flag::ALL.len()],
    findings: [usize; FindingKind::ALL.len()],
    pub needing_attention: usize,
    /// Findings, which are in no other count.
    pub muted: usize,
    /// Sessions whose stored status is a word that we do not know.
    pub not_understood: usize,
}

impl Counts {
    pub fn of(&self, facet: Facet) -> usize {
        match facet {
            Facet::Status(status) => self.statuses[status as usize],
            Facet::Flag(flag) => self.flags[flag as usize],
        }
    }

    pub fn findings_of(&self, kind: FindingKind) -> usize {
        self.findings[kind as usize]
    }

    pub fn findings(&self) -> usize {
        self.findings.iter().sum()
    }

    pub fn total(&self) -> usize {
        self.statuses.iter().sum()
    }

    pub fn add(&mut self, verdict: &Verdict) {
        self.for_each_of(verdict, |count| *count += 1);
    }

    pub fn remove(&mut self, verdict: &Verdict) {
        self.for_each_of(verdict, |count| *count -= 1);
    }

    fn for_each_of(&mut self, verdict: &Verdict, step: impl Fn(&mut usize)) {
        step(&mut self.statuses[verdict.status as usize]);
        verdict.flags.iter().for_each(|&flag| step(&mut self.flags[flag as usize]));
        for finding in &verdict.findings {
            step(if verdict.muted { &mut self.muted } else { &mut self.findings[finding.kind as usize] });
        }
        if verdict.needs_attention {
            step(&mut self.needing_attention);
        }
        if (verdict.status, verdict.rule) == (Status::Unknown, Rule::Stored) {
            step(&mut self.not_understood);
        }
    }
}

impl<'a> Sum<&'a Self> for Counts {
    fn sum<I: Iterator<Item = &'a Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, more| Self {
            statuses: std::array::from_fn(|at| sum.statuses[at] + more.statuses[at]),
            flags: std::array::from_fn(|at| sum.flags[at] + more.flags[at]),
            findings: std::array::from_fn(|at| sum.findings[at] + more.findings[at]),
            muted: sum.muted + more.muted,
            needing_attention: sum.needing_attention + more.needing_attention,
            not_understood: sum.not_understood + more.not_understood,
        })
    }
}
