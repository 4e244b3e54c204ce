//! Decides which secrets may go to a gateway.

use anyhow::Result;
use runvitals_gateway::connection::endpoint::Endpoint;
use runvitals_gateway::connection::handshake::Credentials;

use crate::config::OwnSecrets;
use crate::errors;
use crate::gateway::{Secrets, Target};
use crate::openclaw::{ConfiguredGateway, Env, PASSWORD_VAR, TOKEN_VAR, URL_VAR, credentials_in};

/// OpenClaw's variables do not say whose secret they hold. With one gateway there is no doubt, and with more they
/// go only where OpenClaw's own command would send them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Among {
    Alone,
    Others,
}

/// The gateway that OpenClaw's config describes. Only this one is read from disk while it is down.
pub fn configured(env: &Env) -> Result<Option<Target>> {
    Ok(ConfiguredGateway::find(env)?.map(|found| {
        let target = named(found.endpoint.clone(), Among::Alone, OwnSecrets::default(), env);
        Target { state_dir: found.state_dir(), port_note: found.port_note, ..target }
    }))
}

pub fn named(endpoint: Endpoint, among: Among, own: OwnSecrets, env: &Env) -> Target {
    let found = ConfiguredGateway::find(env).ok().flatten().filter(|it| it.endpoint.is_reached_by(&endpoint));
    let env = env.clone();
    Target {
        endpoint: endpoint.clone(),
        secrets: Box::new(move || secrets(&endpoint, among, &own, &env)),
        fingerprint: found.as_ref().and_then(|found| found.fingerprint),
        state_dir: None,
        storage_dir: found.and_then(|found| found.state_dir()),
        port_note: None,
    }
}

/// Whose gateway this is gets checked at each read, since the config may have moved on to another.
fn secrets(endpoint: &Endpoint, among: Among, own: &OwnSecrets, env: &Env) -> Secrets {
    let is_chosen =
        env.get(URL_VAR).map(|url| Endpoint::parse(url).is_ok_and(|it| it.is_reached_by(endpoint)));
    let env = match (among, is_chosen) {
        (Among::Others, Some(false)) => &env.clone().without(&[TOKEN_VAR, PASSWORD_VAR]),
        _ => env,
    };
    let mut notes = vec![];
    let found = ConfiguredGateway::find(env).unwrap_or_else(|error| {
        notes.push(errors::describe(error.as_ref()));
        None
    });
    let headers = found.as_ref().and_then(|found| {
        let note = |error| notes.push(errors::cannot_use("gateway.remote.edgeAuth", &error));
        found.edge_headers(endpoint).map_err(note).ok()
    });
    let is_chosen = is_chosen == Some(true);
    let credentials =
        own.read().unwrap_or_else(|| match found.filter(|it| it.endpoint.is_reached_by(endpoint)) {
            Some(found) if is_chosen => credentials_in(env).or(found.credentials(&mut notes)),
            Some(found) => found.credentials(&mut notes),
            None if is_chosen || among == Among::Alone => credentials_in(env),
            None => Credentials::default(),
        });
    Secrets { credentials, headers: headers.unwrap_or_default(), notes }
}
