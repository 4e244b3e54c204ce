//! Drives the sans-IO gateway client with gloo-net.

use std::pin::pin;
use std::sync::Arc;

use futures_channel::{mpsc, oneshot};
use futures_util::StreamExt;
use futures_util::future::{Either, select};
use gloo_net::websocket::futures::WebSocket;
use leptos::prelude::window;
use runvitals_gateway::client::{Client, Effect};
use runvitals_gateway::connection::config::ClientConfig;
use runvitals_gateway::connection::device::Device;
use runvitals_gateway::connection::endpoint::{Endpoint, EndpointError};
use runvitals_gateway::connection::handshake::{Credentials, Profile};
use runvitals_status::action::{Command, Outcome};
use runvitals_status::report::Report;
use runvitals_status::session::Policy;
use runvitals_status::source::Problem;

use super::sign_in::SignIn;
use super::{Heard, listen, send};
use crate::browser::{clock, storage};

pub type Order = (Command, oneshot::Sender<Outcome>);

/// What the operator or the host asked to connect to.
#[derive(Clone)]
pub struct Attempt {
    pub endpoint: Endpoint,
    pub credentials: Credentials,
    pub policy: Policy,
    pub may_act: bool,
    /// `None` if the host gave the secret, which signing out does not take back.
    pub sign_in: Option<SignIn>,
}

impl Attempt {
    /// The last gateway, if it gave this browser a device token.
    pub fn resumed() -> Option<Self> {
        let sign_in = Some(SignIn::now());
        let (endpoint, policy) = storage::last_gateway()?;
        storage::device(&endpoint, false)?.token?;
        Some(Self { endpoint, credentials: Credentials::default(), policy, may_act: false, sign_in })
    }
}

/// The error is a message id.
pub fn endpoint(url: &str) -> Result<Endpoint, &'static str> {
    match Endpoint::parse(url) {
        Ok(endpoint) if endpoint.is_exposed() => Err("connect-url-exposed"),
        Ok(endpoint) => Ok(endpoint),
        Err(EndpointError::Malformed) => Err("connect-url-malformed"),
        Err(EndpointError::HasCredentials) => Err("connect-url-has-credentials"),
    }
}

/// Returns only if the client gives up, or the operator has signed out.
pub async fn run(attempt: Attempt, mut orders: mpsc::UnboundedReceiver<Order>, show: &dyn Fn(Arc<Report>)) {
    let Attempt { endpoint, credentials, policy, may_act, sign_in } = attempt;
    // A token that can act is never stored, nor one that would outlast a host's own login.
    let keeps_token = sign_in.is_some() && !may_act;
    let is_signed_out = || sign_in.as_ref().is_some_and(SignIn::has_ended);
    let mut device = storage::device(&endpoint, may_act).unwrap_or_else(|| {
        let device = Device::from_seed(random());
        // Saved now, so that a pairing request still names this device after a reload.
        storage::save_device(&endpoint, may_act, &device);
        device
    });
    device.token.take_if(|_| !keeps_token);
    let config = ClientConfig {
        endpoint: endpoint.clone(),
        profile: Profile::Browser { origin: window().location().origin().unwrap_or_default() },
        credentials,
        device,
        policy,
        may_act,
        jitter_seed: u64::from_le_bytes(random()),
    };
    let mut client = Client::new(config, clock::now());
    let mut socket = None;
    // A ticket is a place in this list.
    let mut replies: Vec<Option<oneshot::Sender<Outcome>>> = vec![];
    loop {
        while let Some(effect) = client.poll_effect() {
            match (effect, &mut socket) {
                (Effect::Open | Effect::SaveDevice(_), _) if is_signed_out() => return,
                (Effect::Open, _) => match WebSocket::open(&endpoint.to_string()) {
                    Ok(opening) => socket = Some(opening),
                    Err(error) => client
                        .handle_closed(Problem::Unreachable { detail: Some(error.message) }, clock::now()),
                },
                (Effect::Send(text), Some(socket)) => send(socket, text).await,
                (Effect::Close, _) => socket = None,
                (Effect::SaveDevice(device), _) if keeps_token => {
                    storage::save_device(&endpoint, may_act, &device)
                }
                (Effect::Send(_) | Effect::SaveDevice(_), _) => {}
                (Effect::Answer(ticket, outcome), _) => {
                    _ = replies[ticket as usize].take().map(|it| it.send(outcome))
                }
                (Effect::Publish(report), _) => show(report),
            }
        }
        let Some(wait) = client.next_wait(clock::now()) else { return };
        let hearing = async {
            match &mut socket {
                Some(socket) => listen(socket, wait).await,
                None => {
                    clock::sleep(wait).await;
                    Heard::Nothing
                }
            }
        };
        match select(pin!(hearing), orders.next()).await {
            Either::Left((Heard::Text(text), _)) => client.handle_text(&text, clock::now()),
            // A browser does not tell a page why a socket failed.
            Either::Left((Heard::Closed { .. }, _)) => {
                client.handle_closed(Problem::Unreachable { detail: None }, clock::now());
            }
            Either::Left((Heard::Bytes(_) | Heard::Nothing, _)) => client.handle_timeout(clock::now()),
            Either::Right((Some((command, reply)), _)) => {
                client.handle_command(replies.len() as u64, command, clock::now());
                replies.push(Some(reply));
            }
            Either::Right((None, _)) => return,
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
