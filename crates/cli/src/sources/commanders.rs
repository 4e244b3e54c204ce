//! Finds the gateway that a command is for.

use crate::gateway::Commander;

/// Each under the name that its rows have as their `source`.
#[derive(Default)]
pub struct Commanders(Vec<(Option<String>, Commander)>);

impl Commanders {
    pub fn sole(commander: Commander) -> Self {
        Self(vec![(None, commander)])
    }

    pub fn add(&mut self, name: &str, others: Self) {
        self.0.extend(others.0.into_iter().map(|(_, commander)| (Some(name.to_owned()), commander)));
    }

    /// There is no default: two gateways can have the same key.
    pub fn of(&self, source: Option<&str>) -> Option<&Commander> {
        self.0.iter().find(|(name, _)| name.as_deref() == source).map(|(_, commander)| commander)
    }
}
