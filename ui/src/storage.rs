//! What the browser keeps for direct connections: a device for each gateway, and which was used last.
//! Storage can be full or denied, which costs only the convenience.

use leptos::prelude::window;
use runvitals_gateway::{Device, DeviceError, Endpoint};
use runvitals_status::{Limits, Policy, duration};
use serde::{Deserialize, Serialize};
use web_sys::Storage;

const LAST_GATEWAY: &str = "runvitals.gateway";
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct LastGateway {
    version: u32,
    url: String,
    grace_ms: f64,
}

pub fn last_gateway() -> Option<(Endpoint, Policy)> {
    let last = serde_json::from_str(&read(LAST_GATEWAY)?)
        .ok()
        .filter(|it: &LastGateway| it.version == FORMAT_VERSION)?;
    Some((Endpoint::parse(&last.url).ok()?, Limits::grace(duration(last.grace_ms)).over(None)))
}

pub fn remember_gateway(endpoint: &Endpoint, policy: &Policy) {
    let last =
        LastGateway { version: FORMAT_VERSION, url: endpoint.to_string(), grace_ms: policy.grace as f64 };
    _ = serde_json::to_string(&last).map(|json| write(LAST_GATEWAY, &json));
}

pub fn device(endpoint: &Endpoint) -> Option<Device> {
    Device::decode(&read(&device_key(endpoint))?).ok()
}

/// Leaves alone a device that a newer release stored.
pub fn save_device(endpoint: &Endpoint, device: &Device) {
    let key = device_key(endpoint);
    if !read(&key).is_some_and(|stored| matches!(Device::decode(&stored), Err(DeviceError::Newer(_)))) {
        write(&key, &device.encode());
    }
}

/// Keeps the key, so that connecting again needs the secret but no new pairing.
pub fn forget_token(endpoint: &Endpoint) {
    if let Some(mut device) = device(endpoint) {
        device.token = None;
        save_device(endpoint, &device);
    }
}

fn device_key(endpoint: &Endpoint) -> String {
    format!("runvitals.device.{endpoint}")
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn write(key: &str, value: &str) {
    _ = storage().map(|storage| storage.set_item(key, value));
}
