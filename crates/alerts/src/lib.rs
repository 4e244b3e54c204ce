//! Decides which alerts are due, words them for each target, and queues them.
