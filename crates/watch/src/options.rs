//! The options of `watch`. No error repeats a value, which may be a secret.

use runvitals_gateway::connection::config::ClientConfig;
use runvitals_gateway::connection::device::Device;
use runvitals_gateway::connection::endpoint::Endpoint;
use runvitals_gateway::connection::handshake::{Credentials, Profile};
use runvitals_status::session::Policy;
use serde_json::{Map, Value, json};

pub fn config(options: &str, jitter_seed: u64) -> Result<ClientConfig, String> {
    let mut options: Map<String, Value> =
        serde_json::from_str(options).map_err(|_| "they are not an object")?;
    let mut text = |name: &str| match options.remove(name) {
        Some(Value::String(text)) => Ok(Some(text)),
        None | Some(Value::Null) => Ok(None),
        Some(_) => Err(format!("`{name}` must be a string")),
    };
    let (url, secret, device_key) = (text("url")?, text("secret")?, text("deviceKey")?);

    let endpoint = Endpoint::parse(&url.unwrap_or_default()).map_err(|error| format!("`url`: {error}"))?;
    if endpoint.is_exposed() {
        return Err("`url` would send the secret over the internet unencrypted; use wss://".to_owned());
    }
    let mut seed = [0; 32];
    if let Some(key) = &device_key {
        hex::decode_to_slice(key.trim(), &mut seed)
            .map_err(|_| "`deviceKey` must be 64 hexadecimal digits")?;
    } else if !is_on_this_machine(&endpoint) {
        return Err("a gateway on another machine needs a `deviceKey`".to_owned());
    }
    Ok(ClientConfig {
        endpoint,
        profile: if device_key.is_some() { Profile::Program } else { Profile::Local },
        credentials: Credentials::either(&secret.unwrap_or_default()),
        device: Device::from_seed(seed),
        policy: policy(options)?,
        may_act: false,
        jitter_seed,
    })
}

fn is_on_this_machine(endpoint: &Endpoint) -> bool {
    let url = endpoint.to_string();
    let rest = url.split_once("://").map_or("", |(_, rest)| rest);
    ["localhost", "127.0.0.1", "[::1]"]
        .iter()
        .filter_map(|host| rest.strip_prefix(host))
        .any(|after| after.is_empty() || after.starts_with([':', '/']))
}

/// A misspelt limit must not silently become the default.
fn policy(limits: Map<String, Value>) -> Result<Policy, String> {
    let (mut all, mut policy) = (json!(Policy::default()), Policy::default());
    for (name, value) in limits {
        *all.get_mut(&name).ok_or_else(|| format!("there is no option `{name}`"))? = value;
        policy =
            serde_json::from_value(all.clone()).map_err(|_| format!("`{name}` must be a positive number"))?;
    }
    Ok(policy)
}
