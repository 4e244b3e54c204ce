//! How a console arranges verdicts for an operator.
