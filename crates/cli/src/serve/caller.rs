//! Who sent a request. `guard::require_token` puts it in the request's extensions.

#[derive(Clone, Debug)]
pub struct Caller {
    pub name: String,
    /// A viewer sees no messages, and can change nothing.
    pub is_viewer: bool,
}
