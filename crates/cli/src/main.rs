//! The `runvitals` command.

mod access;
mod alerts;
mod args;
mod clock;
mod commands;
mod config;
mod errors;
mod exit_code;
mod gateway;
mod history;
mod language;
mod limits;
mod openclaw;
mod own_paths;
mod parse_args;
mod prune;
mod serve;
mod serve_config;
mod service;
mod sources;
mod subcommands;
mod terminal;

use std::process::ExitCode;

use clap::CommandFactory;

use crate::subcommands::{Cli, CliCommand};

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let language = language::choose(parse_args::language().as_deref());
    let Cli { command, lang } = parse_args::or_exit();
    let outcome = match command {
        CliCommand::Serve(args) => serve::run(args, lang.map(|_| language)).await.map(|()| ExitCode::SUCCESS),
        CliCommand::List(args) => commands::list(args).await,
        CliCommand::Check(args) => commands::check(args).await,
        CliCommand::Export(args) => commands::export(args).await,
        CliCommand::History(args) => history::run(args),
        CliCommand::Alerts(args) => alerts::run(args).await,
        CliCommand::Access(args) => access::run(args),
        CliCommand::Service(args) => service::run(args),
        CliCommand::Prune(args) => prune::run(args),
        CliCommand::Completions { shell } => commands::completions(shell, Cli::command()),
    };
    outcome.unwrap_or_else(|error| {
        terminal::say_error(&errors::describe(error.as_ref()));
        ExitCode::from(exit_code::CANNOT_TELL)
    })
}
