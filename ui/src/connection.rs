//! Turns the host's feed into reports, and carries commands back to the source.

use std::sync::Arc;

use futures_channel::{mpsc, oneshot};
use runvitals_status::action::{Command, Ending, Outcome};
use runvitals_status::report::Report;
use runvitals_status::session::Limits;
use runvitals_status::time::duration;

use crate::Feed;
use crate::drivers::direct::{Attempt, Order};
use crate::drivers::http::Server;
use crate::drivers::served;
use crate::host::Host;
use crate::reactive::*;
use crate::rest::Later;
use crate::sign_out::SignIn;

pub type Reports = Memo<Arc<Report>>;

#[derive(Clone, Copy)]
pub struct Connection {
    report: RwSignal<Arc<Report>>,
    /// For a direct connection. A new one cancels the one before.
    pub attempt: RwSignal<Option<Attempt>>,
    pub server: RwSignal<Option<Server>>,
    pub has_form: Memo<bool>,
    pub orders: RwSignal<Option<mpsc::UnboundedSender<Order>>>,
    shown: Reports,
}

impl Connection {
    pub fn provide(feed: Memo<Arc<Feed>>) -> Self {
        let (host, later, report) = (Host::get(), Later::get(), RwSignal::new(nothing_yet()));
        let connection = Self {
            report,
            attempt: RwSignal::new(None),
            server: RwSignal::new(None),
            has_form: Memo::new(move |_| matches!(**feed.read(), Feed::Form)),
            orders: RwSignal::new(None),
            shown: Memo::always_new(move || report.get()),
        };
        provide_context(connection);
        let limits = host.setting(|it| Limits::grace(it.grace_ms.and_then(duration)));
        effect(move || {
            let (feed, limits) = (feed.get(), limits.get());
            let last = untrack(|| connection.disconnect(&feed));
            if let Feed::Served { base_url, token } = &*feed {
                return connection
                    .follow_server(Server { base_url: base_url.clone(), token: token.clone() }, later);
            }
            match later.rest() {
                Some(rest) => untrack(|| (rest.follow_in_page)(connection, &feed, limits, &last)),
                None => later.fetch(),
            }
        });
        connection
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn report(self) -> Reports {
        self.shown
    }

    pub fn show(self, report: Arc<Report>) {
        self.report.set(report);
    }

    pub fn clear(self) {
        self.show(nothing_yet());
    }

    pub fn sign_in(self) -> Option<SignIn> {
        self.attempt.read_untracked().as_ref()?.sign_in.clone()
    }

    pub async fn run(self, command: Command) -> Outcome {
        if let Some(server) = self.server.try_get_untracked().flatten() {
            return served::command(&server, &command).await;
        }
        let (reply, outcome) = oneshot::channel();
        match self.orders.try_get_untracked().flatten().map(|orders| orders.unbounded_send((command, reply)))
        {
            Some(Ok(())) => outcome.await.unwrap_or(Ending::Unanswered.into()),
            _ => Ending::NotSent.into(),
        }
    }

    /// Returns the report that stays on screen: only a listing outlasts the feed that it came in.
    fn disconnect(self, next: &Feed) -> Arc<Report> {
        let was_connected = self.attempt.write().take().is_some() | self.server.write().take().is_some();
        if was_connected || !matches!(next, Feed::Listing { .. } | Feed::Failed { .. }) {
            self.clear();
        }
        self.report.get()
    }

    fn follow_server(self, server: Server, later: Later) {
        self.server.set(Some(server.clone()));
        let show = move |report| {
            self.show(report);
            later.fetch();
        };
        spawn_scoped(async move { served::run(&server, &show).await });
    }
}

fn nothing_yet() -> Arc<Report> {
    Arc::new(Report::default())
}
