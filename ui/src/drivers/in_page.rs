//! Follows the feeds that the page judges for itself: a gateway, or a host's listings.

use std::sync::Arc;

use futures_channel::mpsc;
use runvitals_gateway::connection::endpoint::{Endpoint, EndpointError};
use runvitals_gateway::connection::handshake::Credentials;
use runvitals_status::report::Report;
use runvitals_status::session::Limits;
use runvitals_status::source::Problem;

use super::direct::{self, Attempt};
use super::listing;
use crate::connection::Connection;
use crate::last_snapshot::LastSnapshot;
use crate::reactive::*;
use crate::sign_out::{self, SignIn};
use crate::text::Text;
use crate::{Feed, storage};

/// Until the effect that calls it runs again. `last` is the report on screen.
pub fn follow(connection: Connection, feed: &Feed, limits: Limits, last: &Report) {
    let show = |report| connection.show(Arc::new(report));
    match feed {
        Feed::Listing { name, json } => return show(listing::judge(name, Ok(json), limits, last)),
        Feed::Failed { detail } => return show(listing::judge("", Err(detail), limits, last)),
        Feed::Waiting | Feed::Served { .. } => return,
        Feed::Form => {
            sign_out::follow_other_tabs(connection);
            connection.attempt.set(resumed());
        }
        Feed::Gateway { url, secret, allow_actions } => match endpoint(url) {
            Ok(endpoint) => connection.attempt.set(Some(Attempt {
                endpoint,
                credentials: Credentials::either(secret),
                policy: limits.policy(),
                may_act: *allow_actions,
                sign_in: None,
            })),
            Err(id) => show(last.down(Problem::Unreachable { detail: Some(Text::get().of(id)) }, None)),
        },
    }
    effect(move || {
        if let Some(attempt) = connection.attempt.get() {
            let (sender, orders) = mpsc::unbounded();
            connection.orders.set(Some(sender));
            connection.clear();
            let last_snapshot = LastSnapshot::get();
            spawn_scoped(async move {
                direct::run(attempt, orders, &|report| connection.show(report)).await;
                sign_out::leave_if_signed_out(connection, last_snapshot);
            });
        }
    });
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

/// The last gateway, if it gave this browser a device token.
fn resumed() -> Option<Attempt> {
    let sign_in = Some(SignIn::now());
    let (endpoint, policy) = storage::last_gateway()?;
    storage::device(&endpoint, false)?.token?;
    Some(Attempt { endpoint, credentials: Credentials::default(), policy, may_act: false, sign_in })
}
