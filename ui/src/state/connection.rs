//! Turns the host's feed into reports, and carries commands back to the source.

use std::sync::Arc;

use futures_channel::{mpsc, oneshot};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_gateway::connection::handshake::Credentials;
use runvitals_i18n::Place;
use runvitals_protocol::update::ServerState;
use runvitals_status::action::{Command, Ending, Outcome};
use runvitals_status::report::Report;
use runvitals_status::session::Limits;
use runvitals_status::source::{Link, Problem};
use runvitals_status::time::duration;

use super::host::{Event, Host};
use super::last_snapshot::LastSnapshot;
use super::text::Text;
use super::until::until;
use crate::feeds::direct::{self, Attempt, Order};
use crate::feeds::served::ServedPage;
use crate::feeds::server::Server;
use crate::feeds::sign_in::SignIn;
use crate::feeds::{Feed, listing, served};

pub type Reports = Signal<Arc<Report>>;

#[derive(Clone, Copy)]
pub struct Connection {
    report: RwSignal<Arc<Report>>,
    /// For a direct connection. A new one cancels the one before.
    pub attempt: RwSignal<Option<Attempt>>,
    pub server: RwSignal<Option<Server>>,
    /// `None` until `serve` has said.
    pub server_state: RwSignal<Option<ServerState>>,
    pub has_form: Memo<bool>,
    /// A guest keeps none.
    pub last_snapshot: Option<LastSnapshot>,
    wants_all_rows: RwSignal<bool>,
    orders: RwSignal<Option<mpsc::UnboundedSender<Order>>>,
}

impl Connection {
    pub fn provide(feed: Signal<Arc<Feed>>) -> Self {
        let host = Host::get();
        let connection = Self {
            report: RwSignal::default(),
            attempt: RwSignal::new(None),
            server: RwSignal::new(None),
            server_state: RwSignal::new(None),
            has_form: Memo::new(move |_| matches!(**feed.read(), Feed::Form)),
            last_snapshot: host.owns_page().then(LastSnapshot::default),
            wants_all_rows: RwSignal::new(false),
            orders: RwSignal::new(None),
        };
        provide_context(connection);
        let limits = host.setting(|it| Limits::grace(it.grace_ms.and_then(duration)));
        Effect::new(move |earlier: Option<Arc<Feed>>| {
            let (feed, limits) = (feed.get(), limits.get());
            if !earlier.is_some_and(|earlier| feed.continues(&earlier)) {
                connection.clear();
            }
            untrack(|| connection.follow(&feed, limits));
            feed
        });
        Effect::new(move || {
            connection.attempt.get().into_iter().for_each(|attempt| connection.connect(attempt))
        });
        if let Some(last) = connection.last_snapshot {
            spawn_local_scoped_with_cancellation(
                last.keep(connection.report.into(), move || connection.sign_in()),
            );
        }
        connection.tell_host_of_problems();
        connection
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn report(self) -> Reports {
        self.report.into()
    }

    /// Who holds the gateway's secret.
    pub fn place(self) -> Place {
        if self.server.read().is_some() { Place::Server } else { Place::Page }
    }

    /// `serve` lets such a person neither act nor read messages.
    pub fn is_viewer(self) -> bool {
        self.server_state.read().as_ref().is_some_and(|state| state.is_viewer)
    }

    pub fn needs_form(self) -> bool {
        let report = self.report.read();
        let is_resumed = self.attempt.read().as_ref().is_some_and(|attempt| attempt.credentials.is_empty());
        self.has_form.get()
            && match report.link() {
                Link::Down { retry_at: None, .. } => true,
                link if link.is_loading() && is_resumed => false,
                _ => !report.has_read(),
            }
    }

    /// `serve` sends only the sessions that the overview shows, until then.
    pub fn want_all_rows(self) {
        self.wants_all_rows.set(true);
    }

    /// Returns when they have come, or the server has gone.
    pub async fn fetch_all_rows(self) {
        self.want_all_rows();
        until(move || {
            self.report.with(|it| it.left_out() == 0 || it.problem() == Some(&Problem::ServerGone))
        })
        .await;
    }

    pub async fn run(self, command: Command) -> Outcome {
        if let Some(server) = self.server.try_get_untracked().flatten() {
            return served::command(&server, &command).await;
        }
        let (reply, outcome) = oneshot::channel();
        let orders = self.orders.try_get_untracked().flatten();
        match orders.and_then(|orders| orders.unbounded_send((command, reply)).ok()) {
            Some(()) => outcome.await.unwrap_or(Ending::Unanswered.into()),
            _ => Ending::NotSent.into(),
        }
    }

    pub(super) fn clear(self) {
        self.report.set(Arc::default());
    }

    pub(super) fn sign_in(self) -> Option<SignIn> {
        self.attempt.read_untracked().as_ref()?.sign_in.clone()
    }

    /// Until the effect that calls it runs again.
    fn follow(self, feed: &Feed, limits: Limits) {
        self.attempt.set(None);
        self.server.set(None);
        self.server_state.set(None);
        let (last, show) = (self.report.get(), |report| self.report.set(Arc::new(report)));
        match feed {
            Feed::Waiting => {}
            Feed::Listing { name, json } => show(listing::judge(name, Ok(json), limits, &last)),
            Feed::Failed { detail } => show(listing::judge("", Err(detail), limits, &last)),
            Feed::Polled(polling) => {
                let (polling, host) = (polling.clone(), Host::get());
                spawn_local_scoped_with_cancellation(async move {
                    let deliver = |json: Result<String, String>| {
                        let (json, last) =
                            (json.as_deref().map_err(String::as_str), self.report.get_untracked());
                        self.report.set(Arc::new(listing::judge(polling.name(), json, limits, &last)));
                    };
                    polling.run(|| host.request(), deliver).await;
                });
            }
            Feed::Served { base_url, token } => {
                let server = Server { base_url: base_url.clone(), token: token.clone() };
                self.server.set(Some(server.clone()));
                spawn_local_scoped_with_cancellation(async move {
                    let page = ServedPage {
                        show: &|report| self.report.set(report),
                        tell: &|state| self.server_state.set(Some(state)),
                        until_rows_are_wanted: &|| Box::pin(until(move || self.wants_all_rows.get())),
                    };
                    served::run(&server, page).await;
                    self.lose_access();
                });
            }
            Feed::Form => {
                self.follow_sign_out_in_other_tabs();
                self.attempt.set(Attempt::resumed());
            }
            Feed::Gateway { url, secret, allow_actions } => match direct::endpoint(url) {
                Ok(endpoint) => self.attempt.set(Some(Attempt {
                    endpoint,
                    credentials: Credentials::either(secret),
                    policy: limits.policy(),
                    may_act: *allow_actions,
                    sign_in: None,
                })),
                Err(id) => show(last.down(Problem::Unreachable { detail: Some(Text::get().of(id)) }, None)),
            },
        }
    }

    /// Until the effect that calls it runs again.
    fn connect(self, attempt: Attempt) {
        let (sender, orders) = mpsc::unbounded();
        self.orders.set(Some(sender));
        self.clear();
        spawn_local_scoped_with_cancellation(async move {
            direct::run(attempt, orders, &|report| self.report.set(report)).await;
            self.leave_if_signed_out();
        });
    }

    fn tell_host_of_problems(self) {
        let (host, text) = (Host::get(), Text::get());
        let problem = Memo::new(move |_| self.report.read().problem().cloned());
        Effect::new(move || {
            if let Some(problem) = problem.get() {
                let diagnosis =
                    untrack(|| text.messages(|messages, _| messages.diagnosis(&problem, self.place())));
                host.emit(Event::Error { problem, message: diagnosis.title });
            }
        });
    }
}
