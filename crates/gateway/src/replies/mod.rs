//! The gateway's answers that both `sync` and `commands` read.

pub(crate) mod audit;
pub(crate) mod channels;
