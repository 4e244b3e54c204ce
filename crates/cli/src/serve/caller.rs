//! Who sent a request, and what they may see and do. `guard::require_token` puts it in the request's extensions.

use std::sync::Arc;

use axum::http::Method;
use runvitals_protocol::COMMAND_PATH;
use runvitals_retention::api::{FILES_PATH, PREVIEW_PATH, STORAGE_PATH};
use runvitals_status::action::{Action, Request};
use runvitals_status::report::Report;

use super::sign_in::{SIGN_IN_PATH, SIGN_OUT_PATH};

/// A viewer may post nowhere else, so a new route is closed to them until it is listed.
const VIEWER_POSTS: &[&str] =
    &[SIGN_IN_PATH, SIGN_OUT_PATH, COMMAND_PATH, STORAGE_PATH, PREVIEW_PATH, FILES_PATH];

#[derive(Clone, Debug)]
pub struct Caller {
    pub name: String,
    /// A viewer sees no messages, and can change nothing.
    pub is_viewer: bool,
}

impl Caller {
    pub fn may_request(&self, method: &Method, path: &str) -> bool {
        !self.is_viewer || method.is_safe() || VIEWER_POSTS.contains(&path.trim_start_matches('/'))
    }

    pub fn may_run(&self, action: Action) -> bool {
        !self.is_viewer || !(action.changes_something() || action == Action::Messages)
    }

    /// The report as this caller may see it.
    pub fn visible(&self, report: &Arc<Report>) -> Arc<Report> {
        let mut report = Arc::clone(report);
        if self.is_viewer {
            for source in Arc::make_mut(&mut report).sources_mut() {
                source.actions.retain(|&action| self.may_run(action));
                source.requests = source.requests.drain(..).map(without_text).collect();
            }
        }
        report
    }
}

/// What an agent asks is a message of its own, and a command can hold a secret.
fn without_text(Request { id, kind, source, key, agent_id, created_at, expires_at, .. }: Request) -> Request {
    Request {
        id,
        kind,
        source,
        key,
        agent_id,
        created_at,
        expires_at,
        subject: None,
        detail: None,
        host: None,
        node_id: None,
        warnings: vec![],
        actions: vec![],
        questions: vec![],
    }
}
