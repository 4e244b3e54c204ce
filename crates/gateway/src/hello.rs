//! What a gateway says of itself when it lets us in.

use runvitals_status::Millis;
use runvitals_status::field::length;
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Hello {
    pub server: Server,
    pub features: Features,
    pub auth: Auth,
    pub policy: Limits,
    pub snapshot: Snapshot,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Snapshot {
    #[serde(deserialize_with = "length")]
    pub uptime_ms: Option<Millis>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Server {
    pub version: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Features {
    methods: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Auth {
    pub device_token: Option<String>,
    pub scopes: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Limits {
    pub tick_interval_ms: Option<u32>,
}

impl Features {
    pub fn offers(&self, method: &str) -> bool {
        self.methods.iter().any(|offered| offered == method)
    }
}
