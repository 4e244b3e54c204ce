//! What a gateway says of itself when it lets us in.

use runvitals_status::field::length;
use runvitals_status::time::Millis;
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Hello {
    pub server: HelloServer,
    pub features: HelloFeatures,
    pub auth: HelloAuth,
    pub policy: HelloPolicy,
    pub snapshot: HelloSnapshot,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct HelloSnapshot {
    #[serde(deserialize_with = "length")]
    pub uptime_ms: Option<Millis>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct HelloServer {
    pub version: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct HelloFeatures {
    methods: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct HelloAuth {
    pub device_token: Option<String>,
    pub scopes: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct HelloPolicy {
    pub tick_interval_ms: Option<u32>,
}

impl HelloFeatures {
    pub fn offers(&self, method: &str) -> bool {
        self.methods.iter().any(|offered| offered == method)
    }
}
