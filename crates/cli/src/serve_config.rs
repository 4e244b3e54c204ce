//! The config's `serve` key.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use anyhow::{Context, Result};
use reqwest::Url;
use serde::Deserialize;

use crate::config::Config;
use crate::terminal;

/// Clear of the range above 18789 that OpenClaw derives its own ports from.
const DEFAULT_PORT: u16 = 8484;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "an object")]
pub struct ServeConfig {
    pub port: u16,
    pub bind: IpAddr,
    pub allow_host: Vec<String>,
    pub allow_actions: bool,
    /// Where browsers find the console, if that is not where it listens.
    pub url: Option<ConsoleUrl>,
}

/// The console's address. It ends in a slash, and has no part that could hold a secret.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct ConsoleUrl(Url);

impl Default for ServeConfig {
    fn default() -> Self {
        let bind = Ipv4Addr::LOCALHOST.into();
        Self { port: DEFAULT_PORT, bind, allow_host: vec![], allow_actions: false, url: None }
    }
}

impl ServeConfig {
    pub fn of(config: &Config) -> Result<Self> {
        Ok(config
            .serve
            .decode()
            .with_context(|| terminal::text("serve-bad-config", &[]))?
            .unwrap_or_default())
    }

    pub fn address(&self) -> SocketAddr {
        SocketAddr::new(self.bind, self.port)
    }
}

impl ConsoleUrl {
    /// Where a browser on this machine finds a listener.
    pub fn of_listener(address: SocketAddr) -> Self {
        let ip = match address.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        let url = format!("http://{}/", SocketAddr::new(ip, address.port()));
        Self(url.parse().expect("an IP address and a port make a URL"))
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub fn authority(&self) -> &str {
        self.0.authority()
    }

    pub fn is_loopback(&self) -> bool {
        let host = self.0.host_str().unwrap_or_default();
        host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }
}

impl FromStr for ConsoleUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_plain = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.username().is_empty()
                && url.password().or(url.query()).or(url.fragment()).is_none()
        };
        let mut url =
            Url::parse(text).ok().filter(is_plain).ok_or_else(|| terminal::text("serve-bad-url", &[]))?;
        // The page finds its files beside itself.
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Self(url))
    }
}

impl TryFrom<String> for ConsoleUrl {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
