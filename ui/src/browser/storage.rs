//! What the browser keeps, such as a device for each gateway and which was used last.
//! Storage can be full or denied, which costs only the convenience.

use leptos::prelude::window;
use runvitals_gateway::connection::device::Device;
use runvitals_gateway::connection::endpoint::Endpoint;
use runvitals_status::session::{Limits, Policy};
use runvitals_status::time::duration;
use serde::{Deserialize, Serialize};
use web_sys::Storage;

const LAST_GATEWAY: &str = "runvitals.gateway";
const DEVICE: &str = "runvitals.device.";
/// Its token is never stored.
const ACTING_DEVICE: &str = "runvitals.acting-device.";
/// Of each thing that is stored.
pub const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct LastGateway {
    version: u32,
    url: String,
    grace_ms: f64,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

pub fn last_gateway() -> Option<(Endpoint, Policy)> {
    let last = serde_json::from_str(&read(LAST_GATEWAY)?)
        .ok()
        .filter(|it: &LastGateway| it.version == FORMAT_VERSION)?;
    Some((Endpoint::parse(&last.url).ok()?, Limits::grace(duration(last.grace_ms)).policy()))
}

pub fn remember_gateway(endpoint: &Endpoint, policy: &Policy) {
    let last =
        LastGateway { version: FORMAT_VERSION, url: endpoint.to_string(), grace_ms: policy.grace as f64 };
    _ = serde_json::to_string(&last).map(|json| write(LAST_GATEWAY, &json));
}

/// Acting has a key of its own, so that the one for watching stays read-only.
pub fn device(endpoint: &Endpoint, may_act: bool) -> Option<Device> {
    Device::decode(&read(&device_key(endpoint, may_act))?).ok()
}

pub fn save_device(endpoint: &Endpoint, may_act: bool, device: &Device) {
    write(&device_key(endpoint, may_act), &device.encode());
}

/// Of every gateway. Keeps the devices' keys, so that connecting again needs the secret but no new pairing.
pub fn forget_tokens() {
    let Some(storage) = storage() else { return };
    // Listed first, since a write may change their order.
    let keys: Vec<_> = (0..).map_while(|index| storage.key(index).ok()?).collect();
    for key in keys.iter().filter(|key| key.starts_with(DEVICE)) {
        if let Some(mut device) = read(key).and_then(|json| Device::decode(&json).ok())
            && device.token.take().is_some()
        {
            write(key, &device.encode());
        }
    }
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Leaves alone what a newer release stored. Returns whether it was written.
pub fn write(key: &str, json: &str) -> bool {
    let stored = read(key).and_then(|stored| serde_json::from_str(&stored).ok());
    stored.is_none_or(|Versioned { version }| version <= FORMAT_VERSION)
        && storage().is_some_and(|storage| storage.set_item(key, json).is_ok())
}

fn device_key(endpoint: &Endpoint, may_act: bool) -> String {
    format!("{}{endpoint}", if may_act { ACTING_DEVICE } else { DEVICE })
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
