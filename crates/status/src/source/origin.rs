//! Where rows come from, and what that cannot show.

use serde::{Deserialize, Serialize};

use crate::ids;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    pub kind: OriginKind,
    /// A gateway's URL or a file's name. Never holds a secret.
    pub name: String,
    pub version: Option<String>,
    pub blind_spots: Vec<BlindSpot>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum OriginKind {
    Gateway,
    #[default]
    Files,
}

ids! {
    /// Something that a healthy source still cannot show us.
    BlindSpot {
        /// With no audit log, a run is known as Blocked only from its lifecycle event, which we may not get.
        PastBlocked = "past-blocked",
        /// Pending approvals and questions are not listed, as with the read scope.
        Approvals = "approvals",
        /// A file that does not say which runs were live can only make Stale probable.
        LiveRuns = "live-runs",
        /// A file holds `failed` for a blocked run too.
        Blocked = "blocked",
        /// Early releases of NanoClaw do not record whether the host is alive.
        Host = "host",
    }
}

impl Origin {
    pub fn gateway(address: String) -> Self {
        Self { kind: OriginKind::Gateway, name: address, ..Self::default() }
    }

    pub fn files(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    /// Several as one, under this name.
    pub fn together<'a>(name: String, origins: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let is_in_any = |spot: &BlindSpot| origins.clone().any(|origin| origin.is_blind_to(*spot));
        Self { blind_spots: BlindSpot::ALL.iter().copied().filter(is_in_any).collect(), ..Self::files(name) }
    }

    pub fn is_gateway(&self) -> bool {
        self.kind == OriginKind::Gateway
    }

    pub fn is_blind_to(&self, spot: BlindSpot) -> bool {
        self.blind_spots.contains(&spot)
    }

    /// Whether finding no approval or question means that there is none.
    pub fn sees_requests(&self) -> bool {
        self.is_gateway() && !self.is_blind_to(BlindSpot::Approvals)
    }
}
