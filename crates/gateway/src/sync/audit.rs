//! The pages of `audit.list`, which commands read too.

pub(super) use crate::commands::audit::{AuditPage, MAX_PAGES, METHOD, PAGE, params};
