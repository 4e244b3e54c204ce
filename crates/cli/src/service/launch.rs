//! The command and the variables that the service starts with. Other users can read them, so none is a secret.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use runvitals_gateway::connection::endpoint::Endpoint;

use crate::config::Config;
use crate::openclaw::{Env, URL_VAR};
use crate::serve_config::ServeConfig;
use crate::terminal::{self, say_note};

/// They lead to the files that this shell uses. The service starts in another directory.
const PATH_VARIABLES: [&str; 6] = [
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "OPENCLAW_HOME",
    "OPENCLAW_STATE_DIR",
    "OPENCLAW_CONFIG_PATH",
    "SSL_CERT_FILE",
];
const PLAIN_VARIABLES: [&str; 4] =
    ["PATH", "OPENCLAW_PROFILE", "OPENCLAW_GATEWAY_PORT", "OPENCLAW_ALLOW_INSECURE_PRIVATE_WS"];
const SECRET_VARIABLES: [&str; 2] = ["OPENCLAW_GATEWAY_TOKEN", "OPENCLAW_GATEWAY_PASSWORD"];

pub struct ServiceLaunch {
    /// The program, then its arguments.
    pub command: Vec<String>,
    pub variables: Vec<(String, String)>,
}

impl ServiceLaunch {
    /// Fails if the service could not read the config, and warns of what else would stop it.
    pub fn new(config: Option<PathBuf>) -> Result<Self> {
        let shell = Env::of_process();
        let variables = variables_of(&shell)?;
        Config::load(config.as_deref(), &Env::default().or(variables.clone()))
            .and_then(|mut config| config.take_metrics_token().and(ServeConfig::of(&config)))
            .with_context(|| terminal::text("service-bad-config", &[]))?;
        for name in SECRET_VARIABLES.into_iter().filter(|name| shell.get(name).is_some()) {
            say_note(&terminal::text("service-secret-left-out", &[("name", name)]));
        }
        let program = std::env::current_exe()?;
        if program.iter().any(|part| part == "_npx") {
            say_note(&terminal::text("service-from-npx", &[]));
        }
        let language = terminal::messages().language().tag();
        let mut command = vec![absolute(&program)?];
        command.extend(["serve", "--service", "--lang", language].map(str::to_owned));
        if let Some(config) = config {
            command.extend(["--config".to_owned(), absolute(&config)?]);
        }
        Ok(Self { command, variables })
    }
}

fn variables_of(shell: &Env) -> Result<Vec<(String, String)>> {
    let mut variables = vec![];
    for name in PATH_VARIABLES.into_iter().chain(PLAIN_VARIABLES).chain([URL_VAR]) {
        let value = match shell.get(name) {
            None => continue,
            // This drops a token in its query or fragment.
            Some(url) if name == URL_VAR => Endpoint::parse(url).context(URL_VAR)?.to_string(),
            Some(path) if PATH_VARIABLES.contains(&name) && !path.starts_with('~') => {
                absolute(path.as_ref())?
            }
            Some(value) => value.to_owned(),
        };
        variables.push((name.to_owned(), value));
    }
    Ok(variables)
}

fn absolute(path: &Path) -> Result<String> {
    let path = path::absolute(path)?;
    let text = path.to_str().map(str::to_owned);
    text.with_context(|| terminal::text("service-bad-path", &[("path", &path.to_string_lossy())]))
}
