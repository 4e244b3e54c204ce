//! The exit codes other than success.

pub const NEEDS_ATTENTION: u8 = 1;
/// Also for any error.
pub const CANNOT_TELL: u8 = 2;
