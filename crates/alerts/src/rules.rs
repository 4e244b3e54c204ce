//! What a target wants to hear of, and when.

use std::collections::BTreeSet;

use runvitals_status::finding::FindingKind;
use runvitals_status::report::Report;
use runvitals_status::time::{HOUR, MINUTE, Millis, SECOND};

const DEFAULT_WAIT: Millis = 30 * SECOND;
/// A burst and its cause come in several reports, so even `for: "0s"` waits this long.
const SHORTEST_WAIT: Millis = SECOND;
/// How long what is due may wait for the rest of its burst.
pub(crate) const BURST: Millis = 10 * SECOND;
/// Trouble that is alerted this often within [`FLAP_WINDOW`] is flapping.
pub(crate) const FLAP_COUNT: usize = 3;
pub(crate) const FLAP_WINDOW: Millis = HOUR;
/// How long flapping trouble must stay away to be resolved.
const FLAP_WAIT: Millis = 30 * MINUTE;

#[derive(Clone, Debug)]
pub struct AlertRules {
    /// How long trouble must last to be alerted, and stay away to be resolved.
    pub(crate) wait: Millis,
    kinds: Option<Vec<FindingKind>>,
}

/// What is known when alerts are decided.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub report: &'a Report,
    /// The ids of the findings that are acknowledged or snoozed.
    pub set_aside: &'a BTreeSet<String>,
    /// On the reporter's clock.
    pub now: Millis,
}

impl AlertRules {
    /// With no `kinds`, all of them.
    pub fn new(wait: Option<Millis>, kinds: Option<Vec<FindingKind>>) -> Self {
        Self { wait: wait.unwrap_or(DEFAULT_WAIT).max(SHORTEST_WAIT), kinds }
    }

    pub(crate) fn wants(&self, kind: FindingKind) -> bool {
        self.kinds.as_ref().is_none_or(|kinds| kinds.contains(&kind))
    }

    pub(crate) fn wait_to_resolve(&self, is_flapping: bool) -> Millis {
        if is_flapping { self.wait.max(FLAP_WAIT) } else { self.wait }
    }
}
