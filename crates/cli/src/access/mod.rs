//! `runvitals access`: named links to the console.

pub mod files;
pub mod list;
pub mod qr_code;
pub mod secret;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use comfy_table::{Table, presets};
use runvitals_i18n::Formats;
use runvitals_status::time::Millis;
use serde::Serialize;

use self::files::AccessFiles;
use self::list::{AccessRole, NamedLink, OWNER};
use self::secret::{TokenHash, random_secret};
use crate::clock;
use crate::config::Config;
use crate::openclaw::Env;
use crate::serve_config::{ConsoleUrl, ServeConfig};
use crate::terminal::{self, say, spelled_out};

const LONGEST_NAME: usize = 40;

#[derive(clap::Args)]
pub struct AccessArgs {
    #[command(subcommand)]
    command: AccessCommand,
}

#[derive(clap::Subcommand)]
enum AccessCommand {
    /// Print a link that signs browsers in until you revoke it
    Add(AddArgs),
    /// Print who has access
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Stop a link, and sign out every browser that used it
    Revoke {
        /// A name from the list. `owner` is the link that `serve` prints.
        name: String,
    },
}

#[derive(clap::Args)]
struct AddArgs {
    /// Who or what the link is for. Actions are recorded under this name.
    name: String,
    /// What the link allows
    #[arg(long, value_enum, default_value = "viewer")]
    role: AccessRole,
    /// The console's address [default: the config's serve.url, else that of the running `serve`]
    #[arg(long)]
    url: Option<ConsoleUrl>,
    /// The config that `serve` uses, if it is not the default one
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    config: Option<PathBuf>,
    /// Always draw a QR code [default: in a terminal, if other machines can use the address]
    #[arg(long)]
    qr: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Holder<'a> {
    name: &'a str,
    role: AccessRole,
    created_at: Option<Millis>,
    browsers: usize,
}

pub fn run(AccessArgs { command }: AccessArgs) -> Result<ExitCode> {
    let files = AccessFiles::of_user()?;
    match command {
        AccessCommand::Add(args) => add(&files, args),
        AccessCommand::List { json } => list(&files, json),
        AccessCommand::Revoke { name } => revoke(&files, name.trim()),
    }?;
    Ok(ExitCode::SUCCESS)
}

fn add(files: &AccessFiles, AddArgs { name, role, url, config, qr }: AddArgs) -> Result<()> {
    let name = name.trim();
    ensure!(
        (1..=LONGEST_NAME).contains(&name.chars().count()) && spelled_out(name) == name,
        terminal::text("access-bad-name", &[("most", &LONGEST_NAME.to_string())])
    );
    let page = url.map_or_else(|| console_url(files, config), Ok)?;
    let token = random_secret()?;
    let link =
        NamedLink { name: name.to_owned(), role, created_at: clock::wall(), hash: TokenHash::of(&token) };
    ensure!(files.change(|list| list.add(link))?, terminal::text("access-name-taken", &[("name", name)]));

    let link = format!("{}#token={token}", page.as_str());
    terminal::print(&link)?;
    if qr || qr_code::is_useful(&page) {
        qr_code::show(&link);
    }
    say(&terminal::text("access-added", &[("name", name), ("role", &role_name(role))]));
    if page.is_loopback() {
        say(&terminal::text("access-only-here", &[]));
    }
    Ok(())
}

fn console_url(files: &AccessFiles, config: Option<PathBuf>) -> Result<ConsoleUrl> {
    let config = ServeConfig::of(&Config::load(config.as_deref(), &Env::of_process())?)?;
    let listener = ConsoleUrl::of_listener(config.address());
    Ok(config.url.or_else(|| files.published_address()).unwrap_or(listener))
}

fn list(files: &AccessFiles, as_json: bool) -> Result<()> {
    let list = files.list()?;
    let links = list.links().iter().map(|it| (&*it.name, it.role, Some(it.created_at)));
    let holders: Vec<_> = [(OWNER, AccessRole::Operator, None)]
        .into_iter()
        .chain(links)
        .map(|(name, role, created_at)| Holder { name, role, created_at, browsers: list.browsers_of(name) })
        .collect();
    if as_json {
        return terminal::print(&serde_json::to_string(&holders)?);
    }
    let (messages, mut table) = (terminal::messages(), Table::new());
    let columns =
        ["access-column-name", "access-column-role", "access-column-browsers", "access-column-added"];
    table.load_style(presets::NOTHING);
    table.set_header(columns.map(|id| messages.text(id)));
    for Holder { name, role, created_at, browsers } in holders {
        let age = created_at.map(|at| messages.ago(clock::wall().saturating_sub(at))).unwrap_or_default();
        table.add_row([spelled_out(name), role_name(role), browsers.to_string(), age]);
    }
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    terminal::print(&table.trim_fmt())
}

fn revoke(files: &AccessFiles, name: &str) -> Result<()> {
    // The error leaves the name out, in case the link was pasted in its place.
    let name = files
        .change(|list| list.revoke(name))?
        .with_context(|| terminal::text("access-no-such-name", &[]))?;
    say(&match &*name {
        OWNER => terminal::text("access-owner-revoked", &[]),
        name => terminal::text("access-revoked", &[("name", name)]),
    });
    Ok(())
}

/// As `--role` takes it, and so the same in every language.
fn role_name(role: AccessRole) -> String {
    clap::ValueEnum::to_possible_value(&role).map(|it| it.get_name().to_owned()).unwrap_or_default()
}
