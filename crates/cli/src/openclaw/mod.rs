//! Finds the local OpenClaw's gateway and sessions directories as OpenClaw's own CLI does.

mod config;
mod env;
mod maintenance;
mod paths;
mod places;

use anyhow::{Context, Result, bail};
use runvitals_gateway::{Credentials, Endpoint};

use self::config::Config;
pub use self::env::Env;
pub use self::paths::real;
use self::paths::{Paths, is_absent};
pub use self::places::{Located, locate};
use crate::gateway::{Fingerprint, Target};

pub const TOKEN_VAR: &str = "OPENCLAW_GATEWAY_TOKEN";
pub const PASSWORD_VAR: &str = "OPENCLAW_GATEWAY_PASSWORD";
const PORT_VAR: &str = "OPENCLAW_GATEWAY_PORT";
const DEFAULT_PORT: &str = "18789";

/// The gateway that OpenClaw's config describes, with the secrets that belong to it.
/// `None` when there is no trace of an OpenClaw.
pub fn configured_gateway(env: &Env) -> Result<Option<Target>> {
    let paths = Paths::find(env);
    let is_named = [TOKEN_VAR, PASSWORD_VAR, PORT_VAR].iter().any(|name| env.get(name).is_some());
    if !paths.is_chosen && !is_named && is_absent(&paths.state_dir) {
        return Ok(None);
    }
    let context = || format!("cannot use OpenClaw's config {}", paths.config.display());
    let config = Config::load(&paths, env).with_context(context)?;
    let is_remote = config.text("/gateway/mode").with_context(context)?.as_deref() == Some("remote");
    let target = if is_remote { remote_gateway(&config) } else { local_gateway(&config, &paths) };
    target.with_context(context).map(Some)
}

fn remote_gateway(config: &Config) -> Result<Target> {
    let Some(url) = config.text("/gateway/remote/url")? else {
        bail!("gateway.mode is \"remote\", but gateway.remote.url is not set");
    };
    let fingerprint = config.text("/gateway/remote/tlsFingerprint")?.map(|text| text.parse());
    Ok(Target {
        endpoint: Endpoint::parse(&url).context("gateway.remote.url")?,
        credentials: credentials(config, "/gateway/remote"),
        fingerprint: fingerprint.transpose().context("gateway.remote.tlsFingerprint")?,
        state_dir: None,
    })
}

fn local_gateway(config: &Config, paths: &Paths) -> Result<Target> {
    // Docker Compose sets the variable to `host:port`.
    let from_env = config.env.get(PORT_VAR).and_then(|text| text.rsplit(':').next()).map(str::to_owned);
    let port = from_env.or(config.text("/gateway/port")?).unwrap_or_else(|| DEFAULT_PORT.to_owned());
    let port: u16 =
        port.parse().ok().with_context(|| format!("gateway.port or {PORT_VAR} is not a port number"))?;

    let has_tls = config.text("/gateway/tls/enabled")?.as_deref() == Some("true");
    let certificate = match config.text("/gateway/tls/certPath")? {
        Some(path) => paths.expand(&path),
        None => paths.state_dir.join("gateway/tls/gateway-cert.pem"),
    };
    Ok(Target {
        endpoint: Endpoint::parse(&format!("{}://127.0.0.1:{port}", if has_tls { "wss" } else { "ws" }))?,
        credentials: credentials(config, "/gateway/auth"),
        // The gateway's own certificate is self-signed or made out to another name.
        fingerprint: has_tls.then(|| Fingerprint::of_pem_file(&certificate)).flatten(),
        state_dir: Some(paths.state_dir.clone()),
    })
}

fn credentials(config: &Config, section: &str) -> Credentials {
    let secret = |field: &str, variable: &str| {
        config.secret(&format!("{section}/{field}")).or_else(|| config.env.get(variable).map(str::to_owned))
    };
    Credentials { token: secret("token", TOKEN_VAR), password: secret("password", PASSWORD_VAR) }
}
