//! Turns the host's feed into reports, and carries commands back to the source.

use std::sync::Arc;

use futures_channel::{mpsc, oneshot};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_gateway::{Credentials, Endpoint, EndpointError};
use runvitals_status::{Command, Ending, Limits, Outcome, Problem, Report, duration};

use crate::drivers::direct::{self, Attempt, Order};
use crate::drivers::http::Server;
use crate::drivers::{listing, served};
use crate::host::Host;
use crate::text::Text;
use crate::{Feed, storage};

pub type Reports = Signal<Arc<Report>>;

#[derive(Clone, Copy)]
pub struct Connection {
    report: RwSignal<Arc<Report>>,
    /// For a direct connection. A new one cancels the one before.
    pub attempt: RwSignal<Option<Attempt>>,
    pub server: RwSignal<Option<Server>>,
    pub has_form: Memo<bool>,
    orders: StoredValue<Option<mpsc::UnboundedSender<Order>>>,
}

impl Connection {
    pub fn provide(feed: Signal<Feed>) -> Self {
        let (host, text) = (Host::get(), Text::get());
        let connection = Self {
            report: RwSignal::new(nothing_yet()),
            attempt: RwSignal::new(None),
            server: RwSignal::new(None),
            has_form: Memo::new(move |_| *feed.read() == Feed::Form),
            orders: StoredValue::new(None),
        };
        provide_context(connection);
        let limits = host.setting(|it| Limits::grace(it.grace_ms.and_then(duration)));
        Effect::new(move || {
            let (feed, limits) = (feed.read(), limits.get());
            untrack(|| connection.follow(&feed, limits, text));
        });
        Effect::new(move || {
            if let Some(attempt) = connection.attempt.get() {
                let (sender, orders) = mpsc::unbounded();
                connection.orders.set_value(Some(sender));
                connection.report.set(nothing_yet());
                spawn_local_scoped_with_cancellation(async move {
                    direct::run(attempt, orders, &|report| connection.report.set(report)).await;
                });
            }
        });
        connection
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn report(self) -> Reports {
        self.report.into()
    }

    pub fn sign_out(self) {
        if let Some(attempt) = self.attempt.write().take() {
            storage::forget_token(&attempt.endpoint);
        }
        self.report.set(nothing_yet());
    }

    pub async fn run(self, command: Command) -> Outcome {
        if let Some(server) = self.server.try_get_untracked().flatten() {
            return served::command(&server, &command).await;
        }
        let (reply, outcome) = oneshot::channel();
        match self.orders.try_get_value().flatten().map(|orders| orders.unbounded_send((command, reply))) {
            Some(Ok(())) => outcome.await.unwrap_or(Ending::Unanswered.into()),
            _ => Ending::NotSent.into(),
        }
    }

    fn follow(self, feed: &Feed, limits: Limits, text: Text) {
        let was_connected = self.attempt.write().take().is_some() | self.server.write().take().is_some();
        let is_listing = matches!(feed, Feed::Listing { .. } | Feed::Failed { .. });
        let last = if is_listing && !was_connected { self.report.get() } else { nothing_yet() };
        self.report.set(match feed {
            Feed::Listing { name, json } => Arc::new(listing::judge(name, Ok(json), limits, &last)),
            Feed::Failed { detail } => Arc::new(listing::judge("", Err(detail), limits, &last)),
            _ => Arc::clone(&last),
        });
        match feed {
            Feed::Form => self.attempt.set(resumed()),
            Feed::Gateway { url, secret, allow_actions } => match endpoint(url) {
                Ok(endpoint) => {
                    let (credentials, policy) = (Credentials::either(secret), limits.over(None));
                    let may_act = *allow_actions;
                    self.attempt.set(Some(Attempt {
                        endpoint,
                        credentials,
                        policy,
                        may_act,
                        keeps_token: false,
                    }));
                }
                Err(id) => {
                    self.report
                        .set(Arc::new(last.down(Problem::Unreachable { detail: Some(text.of(id)) }, None)));
                }
            },
            Feed::Served { base_url, token } => {
                let server = Server { base_url: base_url.clone(), token: token.clone() };
                self.server.set(Some(server.clone()));
                spawn_local_scoped_with_cancellation(async move {
                    served::run(&server, &|report| self.report.set(report)).await;
                });
            }
            Feed::Waiting | Feed::Listing { .. } | Feed::Failed { .. } => {}
        }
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

fn nothing_yet() -> Arc<Report> {
    Arc::new(Report::connecting(String::new()))
}

/// The last gateway, if it gave this browser a device token.
fn resumed() -> Option<Attempt> {
    let (endpoint, policy) = storage::last_gateway()?;
    storage::device(&endpoint, false)?.token?;
    Some(Attempt { endpoint, credentials: Credentials::default(), policy, may_act: false, keeps_token: true })
}
