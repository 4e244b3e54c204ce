//! What an operator asks of a gateway, and what its runs ask of an operator.

pub(crate) mod access;
mod dependents;
mod log_reads;
mod past_runs;
mod pending;
pub(crate) mod queue;
mod reply;
mod run_errors;
mod services;

/// The driver's own number for a command, which comes back with its outcome.
pub type Ticket = u64;
