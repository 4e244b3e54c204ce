//! The `runvitals` command.

mod args;
mod clock;
mod commands;
mod config;
mod gateway;
mod openclaw;
mod parse_args;
mod prune;
mod serve;
mod source;
mod terminal;

use std::process::ExitCode;

use crate::args::{Cli, Command};

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let Cli { command, lang } = parse_args::or_exit();
    let language = terminal::choose_language(lang.as_deref());
    let outcome = match command {
        Command::Serve(args) => serve::run(args, lang.map(|_| language)).await.map(|()| ExitCode::SUCCESS),
        Command::List(args) => commands::list(args).await,
        Command::Check(args) => commands::check(args).await,
        Command::Export(args) => commands::export(args).await,
        Command::Prune(args) => prune::run(args),
        Command::Completions { shell } => commands::completions(shell),
    };
    outcome.unwrap_or_else(|error| {
        terminal::say(&format!("error: {error:#}"));
        ExitCode::from(commands::CANNOT_TELL)
    })
}
