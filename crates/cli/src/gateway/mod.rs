//! Drives the sans-IO gateway client with tokio.

mod commander;
mod device_file;
mod secrets;
mod tls;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use runvitals_gateway::client::{Client, Effect};
use runvitals_gateway::connection::config::ClientConfig;
use runvitals_gateway::connection::endpoint::Endpoint;
use runvitals_gateway::connection::handshake::{Credentials, Profile};
use runvitals_status::report::Report;
use runvitals_status::session::Policy;
use runvitals_status::source::{Origin, Problem};
use runvitals_status::time::{Millis, SECOND};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_tls_with_config};

pub use self::commander::Commander;
use self::commander::Orders;
use self::device_file::DeviceFile;
use self::secrets::LatestSecrets;
pub use self::secrets::{ReadSecrets, Secrets};
pub use self::tls::Fingerprint;
use crate::{clock, terminal};

/// Above the gateway's own limit of 25 MiB.
const LARGEST_FRAME: usize = 32 << 20;
const SEND_PATIENCE: Millis = SECOND;
const LOOK_FOR_SECRET_EVERY: Millis = SECOND;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A gateway, and what it takes to get in.
pub struct Target {
    pub endpoint: Endpoint,
    pub secrets: ReadSecrets,
    pub fingerprint: Option<Fingerprint>,
    /// Where to read its sessions while it is down.
    pub state_dir: Option<PathBuf>,
    /// Its state directory, if it runs on this machine, even where that is not read in its place.
    pub storage_dir: Option<PathBuf>,
    /// Said once, if nothing answers at the endpoint.
    pub port_note: Option<String>,
}

/// A gateway that is being watched.
pub struct WatchedGateway {
    pub reports: watch::Sender<Arc<Report>>,
    pub commander: Commander,
}

struct Driver {
    client: Client,
    endpoint: Endpoint,
    fingerprint: Option<Fingerprint>,
    secrets: LatestSecrets,
    port_note: Option<String>,
    device_file: DeviceFile,
    socket: Option<Socket>,
}

/// Connects in the background, and keeps the channel up to date.
pub fn watch(target: Target, policy: Policy, may_act: bool) -> Result<WatchedGateway> {
    let reports =
        watch::Sender::new(Arc::new(Report::connecting(Origin::gateway(target.endpoint.to_string()))));
    let (commander, orders) = Commander::new();
    tokio::spawn(Driver::new(target, policy, may_act)?.run(reports.clone(), orders));
    Ok(WatchedGateway { reports, commander })
}

impl Driver {
    fn new(
        Target { endpoint, secrets, fingerprint, port_note, .. }: Target,
        policy: Policy,
        may_act: bool,
    ) -> Result<Self> {
        let device_file = DeviceFile::of(&endpoint, may_act)?;
        let config = ClientConfig {
            endpoint: endpoint.clone(),
            profile: Profile::Program,
            // Read before each login.
            credentials: Credentials::default(),
            device: device_file.load_or_create()?,
            policy,
            may_act,
            jitter_seed: getrandom::u64()?,
        };
        Ok(Self {
            client: Client::new(config, clock::now()),
            endpoint,
            fingerprint,
            secrets: LatestSecrets::new(secrets),
            port_note,
            device_file,
            socket: None,
        })
    }

    async fn run(mut self, reports: watch::Sender<Arc<Report>>, mut orders: Orders) {
        loop {
            while let Some(effect) = self.client.poll_effect() {
                match effect {
                    Effect::Open => self.open().await,
                    Effect::Send(text) => self.send(text).await,
                    Effect::Close => self.socket = None,
                    Effect::SaveDevice(device) => self.device_file.save_or_warn(&device),
                    Effect::Publish(report) => _ = reports.send_replace(report),
                    Effect::Answer(ticket, outcome) => orders.answer(ticket, outcome),
                }
            }
            if self.client.deadline().is_none() {
                self.read_secrets();
            }
            let wait = self.client.next_wait(clock::now()).unwrap_or(LOOK_FOR_SECRET_EVERY);
            tokio::select! {
                heard = timeout(clock::length(wait), self.receive()) => match heard {
                    Ok(Some(text)) => self.client.handle_text(&text, clock::now()),
                    Ok(None) => self.client.handle_closed(Problem::Unreachable { detail: None }, clock::now()),
                    Err(_) => self.client.handle_timeout(clock::now()),
                },
                Some((ticket, command)) = orders.next() => self.client.handle_command(ticket, command, clock::now()),
            }
        }
    }

    fn read_secrets(&mut self) {
        self.secrets.read();
        self.client.handle_credentials(self.secrets.credentials.clone(), clock::now());
    }

    async fn open(&mut self) {
        self.read_secrets();
        let opening = async {
            let mut request = self.endpoint.to_string().into_client_request()?;
            for (name, value) in &self.secrets.headers {
                request.headers_mut().entry(name).or_insert_with(|| value.clone());
            }
            let limit = Some(LARGEST_FRAME);
            let config = WebSocketConfig::default().max_frame_size(limit).max_message_size(limit);
            let connector = self.fingerprint.map(Fingerprint::connector);
            connect_async_tls_with_config(request, Some(config), true, connector).await
        };
        let wait = clock::length(self.client.deadline().map_or(0, |deadline| deadline - clock::now()));
        let port_note = self.port_note.take();
        match timeout(wait, opening).await {
            Ok(Ok((socket, _))) => self.socket = Some(socket),
            Ok(Err(error)) => {
                port_note.inspect(|note| terminal::say_note(note));
                self.client.handle_closed(why_not_opened(&error), clock::now());
            }
            Err(_) => self.client.handle_timeout(clock::now()),
        }
    }

    async fn send(&mut self, text: String) {
        if let Some(socket) = &mut self.socket {
            // A broken socket shows itself at the next read, and a stuck one when the call times out.
            _ = timeout(clock::length(SEND_PATIENCE), socket.send(Message::text(text))).await;
        }
    }

    /// `None` when the socket has closed. With no socket it waits for ever.
    async fn receive(&mut self) -> Option<Utf8Bytes> {
        let Some(socket) = &mut self.socket else { return std::future::pending().await };
        loop {
            match socket.next().await?.ok()? {
                Message::Text(text) => return Some(text),
                Message::Close(_) => return None,
                _ => {}
            }
        }
    }
}

fn why_not_opened(error: &Error) -> Problem {
    let unreachable = |detail: String| Problem::Unreachable { detail: Some(detail) };
    match error {
        Error::Io(error) => match error.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(cause)) => {
                Problem::UntrustedCertificate { detail: cause.to_string() }
            }
            _ => unreachable(error.to_string()),
        },
        Error::Http(response) => match response.status().as_u16() {
            // A proxy that wants a sign-in may send us to its page.
            302 | 303 | 401 | 403 => Problem::ProxyRefused { message: format!("HTTP {}", response.status()) },
            429 => Problem::RateLimited,
            500.. => unreachable(format!("HTTP {}", response.status())),
            _ => Problem::NotAGateway,
        },
        Error::HttpFormat(_) => Problem::NotAGateway,
        _ => unreachable(error.to_string()),
    }
}
