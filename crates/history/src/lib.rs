//! The record of findings, runs and outages, in SQLite.

pub mod database;
