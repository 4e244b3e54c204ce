//! What was looked at, which is all that "All clear" may claim.

use std::collections::BTreeMap;

use crate::ids;

ids! {
    Check {
        Sessions = "sessions",
        Jobs = "jobs",
        Channels = "channels",
        Deliveries = "deliveries",
        Agents = "agents",
        Approvals = "approvals",
    }
}

ids! {
    /// Of several sources, the state is the last of theirs in this order.
    CheckState {
        /// This source, release or scope cannot show it.
        NotOffered = "not-offered",
        Done = "done",
        /// The source offers it, and it could not be made or is old.
        Failed = "failed",
    }
}

pub type Checks = BTreeMap<Check, CheckState>;
