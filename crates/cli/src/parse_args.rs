//! Parses the command line without repeating any of it: a secret can be pasted anywhere, and errors end up in logs.

use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgMatches, Command, CommandFactory, Error, FromArgMatches, ValueHint};
use runvitals_gateway::connection::endpoint::Endpoint;

use crate::sources::is_url;
use crate::subcommands::Cli;
use crate::terminal;

const LONGEST_OPTION: usize = 20;
const FILE_TYPES: [&str; 5] = ["json", "json5", "jsonl", "sqlite", "db"];

/// `--lang`, which is needed first, for what is wrong with the other arguments.
pub fn language() -> Option<String> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    let option = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    option.strip_prefix("--lang=").map(str::to_owned).or_else(|| words.next())
}

pub fn or_exit() -> Cli {
    parse().unwrap_or_else(|error| without_input(error).exit())
}

fn parse() -> Result<Cli, Error> {
    let mut command = Cli::command();
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    if let Some((name, given)) = matches.subcommand() {
        command.find_subcommand(name).map_or(Ok(()), |subcommand| check_paths(subcommand, given))?;
    }
    Cli::from_arg_matches(&matches)
}

fn without_input(mut error: Error) -> Error {
    let place = match error.kind() {
        ErrorKind::UnknownArgument => ContextKind::InvalidArg,
        ErrorKind::InvalidSubcommand => ContextKind::InvalidSubcommand,
        _ => ContextKind::InvalidValue,
    };
    let is_option = |word: &str| {
        word.starts_with('-')
            && word.len() <= LONGEST_OPTION
            && word.chars().all(|c| c.is_ascii_lowercase() || c == '-')
    };
    if matches!(error.get(place), Some(ContextValue::String(word)) if !word.is_empty() && !is_option(word)) {
        error.insert(place, ContextValue::String("…".to_owned()));
        // These tips quote it too.
        error.remove(ContextKind::Suggested);
    }
    error
}

/// Every later error names its path, so a word that leads to no file and is not plainly a path stops here.
fn check_paths(command: &Command, given: &ArgMatches) -> Result<(), Error> {
    for arg in command.get_arguments() {
        let takes_urls = match arg.get_value_hint() {
            ValueHint::AnyPath => true,
            ValueHint::FilePath | ValueHint::DirPath => false,
            _ => continue,
        };
        for (index, word) in given.get_raw(arg.get_id().as_str()).into_iter().flatten().enumerate() {
            let text = word.to_string_lossy();
            let is_harmless = text == "-" || (takes_urls && is_url(&text)) || is_plainly_a_path(&text);
            if let (false, Err(cause)) = (is_harmless, Path::new(word).symlink_metadata()) {
                let name = if takes_urls { format!("SOURCE {}", index + 1) } else { arg.to_string() };
                let mut lines = vec![
                    format!("{}: {cause}", terminal::text("error-cannot-read", &[("name", &name)])),
                    terminal::text("error-not-shown", &[]),
                ];
                lines.extend(takes_urls.then(|| terminal::text("error-address-hint", &[])));
                return Err(Error::raw(ErrorKind::Io, lines.join("\n") + "\n"));
            }
        }
    }
    Ok(())
}

fn is_plainly_a_path(text: &str) -> bool {
    let path = Path::new(text);
    let is_link = text.contains(['?', '#', '@']) || text.contains("://") || Endpoint::names_a_secret(text);
    // Base64 has slashes too, so what comes before one must exist.
    let is_in_a_directory = path.ancestors().any(|dir| dir.file_name().is_some() && dir.is_dir());
    let has_file_type = path.extension().is_some_and(|end| FILE_TYPES.iter().any(|known| end == *known));
    !is_link && (is_in_a_directory || has_file_type || [".", "..", "~"].iter().any(|it| path.starts_with(it)))
}
