//! A gateway's address, from what an operator types or pastes.

use std::fmt;
use std::net::IpAddr;

use http::Uri;

const PRIVATE_SUFFIXES: &[&str] =
    &[".localhost", ".local", ".lan", ".internal", ".home.arpa", ".test", ".ts.net"];
/// The stock UI's pages that have others below them, as `/chat/main` and `/settings/agents`.
const STOCK_SECTIONS: &str = "approve ask chat dashboard settings skills workboard";
const STOCK_PAGES: &str = "activity agents ai-agents appearance apps automation automations channels communications \
    config cron custodian dashboards debug dreaming infrastructure instances lobsterdex logs mcp meetings \
    memory-import model-providers model-setup new nodes overview plugin plugins portals profile sessions systems \
    tasks terminal usage worktrees";

/// Holds no query, fragment or user name, so it is safe to show and to log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    tls: bool,
    host: String,
    port: Option<u16>,
    path: String,
}

/// Never repeats the input, which may hold a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndpointError {
    #[error("not a gateway URL; it should look like ws://127.0.0.1:18789")]
    Malformed,
    #[error("a gateway URL cannot hold a user name or password")]
    HasCredentials,
}

impl Endpoint {
    /// Takes `ws(s)://`, the `http(s)://` address of the stock UI, or a bare `host:port`. Only the first keeps
    /// its path whole: the others lose the stock UI's page, and keep what a proxy puts before it.
    pub fn parse(text: &str) -> Result<Self, EndpointError> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let uri: Uri = format!("ws://{rest}").parse().map_err(|_| EndpointError::Malformed)?;
        let authority = uri.authority().filter(|it| !it.host().is_empty()).ok_or(EndpointError::Malformed)?;
        if authority.as_str().contains('@') {
            return Err(EndpointError::HasCredentials);
        }
        let is_port =
            |rest: &str| authority.port().is_some_and(|port| rest.strip_prefix(':') == Some(port.as_str()));
        if !authority
            .as_str()
            .strip_prefix(authority.host())
            .is_some_and(|rest| rest.is_empty() || is_port(rest))
        {
            return Err(EndpointError::Malformed);
        }
        // `Uri` refuses only ASCII spaces.
        if uri.path().contains(char::is_whitespace) || Self::names_a_secret(uri.path()) {
            return Err(EndpointError::Malformed);
        }
        let (scheme, path) = (scheme.to_ascii_lowercase(), uri.path().trim_end_matches('/'));
        let path = if scheme.starts_with("ws") { path } else { without_stock_page(path) };
        let mut endpoint = Self {
            tls: false,
            host: authority.host().to_ascii_lowercase(),
            port: authority.port_u16(),
            path: path.trim_end_matches('/').to_owned(),
        };
        endpoint.tls = match &*scheme {
            "ws" | "http" => false,
            "wss" | "https" => true,
            "" => endpoint.is_exposed(),
            _ => return Err(EndpointError::Malformed),
        };
        Ok(endpoint)
    }

    /// Whether the text has a link's `token=…` in it, as when the `#` before that was lost or escaped.
    pub fn names_a_secret(text: &str) -> bool {
        let text = text.to_ascii_lowercase().replace("%3d", "=");
        text.contains("token=") || text.contains("password=")
    }

    pub fn is_encrypted(&self) -> bool {
        self.tls
    }

    /// Whether a secret sent here would cross the public internet unencrypted.
    pub fn is_exposed(&self) -> bool {
        let is_private = match self.ip() {
            Some(IpAddr::V4(ip)) => {
                let is_tailscale = matches!(ip.octets(), [100, 64..128, ..]);
                ip.is_loopback()
                    || ip.is_private()
                    || ip.is_link_local()
                    || ip.is_unspecified()
                    || is_tailscale
            }
            Some(IpAddr::V6(ip)) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
            None => !self.host.contains('.') || PRIVATE_SUFFIXES.iter().any(|end| self.host.ends_with(end)),
        };
        !self.tls && !is_private
    }

    /// Whether `other` leads to this gateway, so that a secret meant for this one may go there.
    pub fn is_reached_by(&self, other: &Self) -> bool {
        let is_local = |it: &Self| matches!(&*it.host, "localhost" | "127.0.0.1" | "[::1]");
        let port = |it: &Self| it.port.unwrap_or(if it.tls { 443 } else { 80 });
        // Behind a proxy the path can pick another gateway. On the gateway's own port it is a page of the stock UI.
        let same_path = self.path == other.path || (is_local(self) && self.path.is_empty());
        let same_host = self.host == other.host || (is_local(self) && is_local(other));
        same_host && same_path && self.tls == other.tls && port(self) == port(other)
    }

    fn ip(&self) -> Option<IpAddr> {
        self.host.trim_matches(['[', ']']).parse().ok()
    }
}

fn without_stock_page(path: &str) -> &str {
    let is_among = |names: &str, name: &str| names.split(' ').any(|it| it == name);
    let starts_page = |&at: &usize| {
        let rest = &path[at + 1..];
        is_among(STOCK_PAGES, rest) || is_among(STOCK_SECTIONS, rest.split('/').next().unwrap_or(rest))
    };
    &path[..path.match_indices('/').map(|(at, _)| at).find(starts_page).unwrap_or(path.len())]
}

impl fmt::Display for Endpoint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let port = self.port.map(|port| format!(":{port}")).unwrap_or_default();
        write!(out, "{}://{}{port}{}", if self.tls { "wss" } else { "ws" }, self.host, self.path)
    }
}
