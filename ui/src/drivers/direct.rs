//! Drives the sans-IO gateway client with gloo-net.

use std::sync::Arc;

use gloo_net::websocket::futures::WebSocket;
use leptos::prelude::window;
use runvitals_gateway::{Client, Config, Credentials, Device, Effect, Endpoint, Profile};
use runvitals_status::{Policy, Problem, Report};

use super::{Heard, listen, send};
use crate::{clock, storage};

/// Returns only if the client gives up.
pub async fn run(endpoint: Endpoint, credentials: Credentials, policy: Policy, show: impl Fn(Arc<Report>)) {
    let device = storage::device(&endpoint).unwrap_or_else(|| Device::from_seed(random()));
    // Saved now, so that a pairing request still names this device after a reload.
    storage::save_device(&endpoint, &device);
    let config = Config {
        endpoint: endpoint.clone(),
        profile: Profile::Browser { origin: window().location().origin().unwrap_or_default() },
        credentials,
        device,
        policy,
        may_act: false,
        jitter_seed: u64::from_le_bytes(random()),
    };
    let mut client = Client::new(config, clock::now());
    let mut socket = None;
    loop {
        while let Some(effect) = client.poll_effect() {
            match (effect, &mut socket) {
                (Effect::Open, _) => match WebSocket::open(&endpoint.to_string()) {
                    Ok(opening) => socket = Some(opening),
                    Err(error) => client
                        .handle_closed(Problem::Unreachable { detail: Some(error.message) }, clock::now()),
                },
                (Effect::Send(text), Some(socket)) => send(socket, text).await,
                (Effect::Send(_), None) => {}
                (Effect::Close, _) => socket = None,
                (Effect::SaveDevice(device), _) => storage::save_device(&endpoint, &device),
                (Effect::Answer(..), _) => {}
                (Effect::Publish(report), _) => show(report),
            }
        }
        let Some(wait) = client.next_wait(clock::now()) else { return };
        let heard = match &mut socket {
            Some(socket) => listen(socket, wait).await,
            None => {
                clock::sleep(wait).await;
                Heard::Nothing
            }
        };
        match heard {
            Heard::Text(text) => client.handle_text(&text, clock::now()),
            // A browser does not tell a page why a socket failed.
            Heard::Closed { .. } => client.handle_closed(Problem::Unreachable { detail: None }, clock::now()),
            Heard::Nothing => client.handle_timeout(clock::now()),
        }
    }
}

/// Unlike `crypto.subtle`, this exists on plain HTTP too.
fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser with WebAssembly has crypto.getRandomValues");
    bytes
}
