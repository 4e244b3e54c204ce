//! What an operator asks of a gateway, and what its runs ask of an operator.

pub(crate) mod access;
pub(crate) mod audit;
mod dependents;
mod log_reads;
mod past_runs;
mod pending;
pub(crate) mod queue;

/// The driver's own number for a command, which comes back with its outcome.
pub type Ticket = u64;
