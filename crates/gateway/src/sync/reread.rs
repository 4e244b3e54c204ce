//! The last look at a session before a destructive command: its row, and then the audit log.

use runvitals_status::time::Millis;

use super::scan::ListScan;
use super::unfinished::{Inquiry, InquiryStep, UnfinishedRuns};
use crate::connection::calls::{CallKind, Calls};
use crate::connection::frame::Frame;
use crate::replies::audit;
use crate::sessions::cache::SessionCache;

pub(super) struct Reread {
    identity: String,
    /// `None` until the row has been read.
    inquiry: Option<Inquiry>,
}

pub(super) enum RereadStep {
    GoesOn,
    /// The cache has the latest on the session with this identity.
    Read(String),
    Gone,
    Failed,
}

impl Reread {
    pub fn new(identity: String) -> Self {
        Self { identity, inquiry: None }
    }

    pub fn accept_scan(
        &mut self,
        scan: &ListScan,
        unfinished: Option<&UnfinishedRuns>,
        cache: &SessionCache,
        now: Millis,
        gateway_now: Millis,
    ) -> RereadStep {
        if !scan.saw(&self.identity) {
            return if scan.is_whole() { RereadStep::Gone } else { RereadStep::Failed };
        }
        self.inquiry = unfinished.and_then(|it| it.inquire([&self.identity], cache, now, gateway_now));
        if self.inquiry.is_some() { RereadStep::GoesOn } else { RereadStep::Read(self.identity.clone()) }
    }

    pub fn advance(&self, calls: &mut Calls, now: Millis) {
        if let Some(inquiry) = self.inquiry.as_ref().filter(|_| !calls.is_busy(CallKind::RunsBeforeCommand)) {
            calls.send(CallKind::RunsBeforeCommand, audit::METHOD, inquiry.params(), now);
        }
    }

    /// `answer` is `None` when the call failed.
    pub fn accept_audit(
        &mut self,
        answer: Option<&Frame>,
        unfinished: &mut UnfinishedRuns,
        cache: &mut SessionCache,
    ) -> RereadStep {
        let Some(inquiry) = &mut self.inquiry else { return RereadStep::Failed };
        match inquiry.accept(answer, cache) {
            InquiryStep::GoesOn => RereadStep::GoesOn,
            InquiryStep::Failed => RereadStep::Failed,
            InquiryStep::Answered => {
                unfinished.conclude(inquiry, cache);
                RereadStep::Read(self.identity.clone())
            }
        }
    }
}
