//! The config's `alerts` and `heartbeat`. No error repeats a value, since any may be a secret.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use runvitals_alerts::payload::AlertFormat;
use runvitals_alerts::rules::AlertRules;
use runvitals_alerts::trouble::SOURCE_DOWN;
use runvitals_i18n::{Language, Messages};
use runvitals_status::finding::FindingKind;
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde::Deserialize;
use serde_json::Value;

use super::delivery::{Destination, HttpDestination, TokenUse};
use crate::config::{ConfigSection, Resolver, SecretEntry};
use crate::limits::Length;
use crate::openclaw::Env;
use crate::terminal::{self, text};

const TELEGRAM_API: &str = "https://api.telegram.org";
const MOST_FINDINGS: usize = 1000;

pub struct AlertTarget {
    /// For the log, the page and the metrics.
    pub name: String,
    /// The same for this target in every config and process, whatever it is called. It holds secrets.
    pub identity: String,
    pub language: Language,
    pub rules: AlertRules,
    pub format: AlertFormat,
    pub destination: Destination,
}

pub struct Heartbeat {
    pub destination: Destination,
    pub every: Millis,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "an object")]
struct TargetEntry {
    r#type: String,
    name: Option<String>,
    url: Option<SecretEntry>,
    token: Option<SecretEntry>,
    chat_id: Option<Value>,
    command: Option<Vec<String>>,
    language: Option<String>,
    kinds: Option<Vec<String>>,
    r#for: Option<Length>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct HeartbeatEntry {
    url: SecretEntry,
    every: Option<Length>,
}

impl AlertTarget {
    pub fn messages(&self) -> Messages {
        Messages::translated(self.language, self.language.source()).for_terminal()
    }
}

pub fn targets(section: &ConfigSection, env: &Env) -> Result<Vec<AlertTarget>> {
    let unusable = |name: &str| text("error-cannot-use", &[("name", name)]);
    let entries: Option<Vec<TargetEntry>> = section.decode().with_context(|| unusable("alerts"))?;
    let mut targets: Vec<AlertTarget> = vec![];
    for (index, entry) in entries.into_iter().flatten().enumerate() {
        let mut target =
            target(entry, &section.resolver(env)).with_context(|| unusable(&format!("alerts[{index}]")))?;
        target.name = distinct(&target.name, |name| targets.iter().any(|it| it.name == name));
        target.identity =
            distinct(&target.identity, |identity| targets.iter().any(|it| it.identity == identity));
        targets.push(target);
    }
    Ok(targets)
}

pub fn heartbeat(section: &ConfigSection, env: &Env) -> Result<Option<Heartbeat>> {
    let read = || -> Result<_> {
        let Some(HeartbeatEntry { url, every }) = section.decode()? else { return Ok(None) };
        let url = section.resolver(env).secret(url).context("url")?;
        let destination = HttpDestination::new(url, None)?.into();
        Ok(Some(Heartbeat { destination, every: every.map_or(MINUTE, |Length(every)| every.max(SECOND)) }))
    };
    read().with_context(|| text("error-cannot-use", &[("name", "heartbeat")]))
}

fn target(entry: TargetEntry, resolver: &Resolver) -> Result<AlertTarget> {
    let TargetEntry { r#type, name, mut url, mut token, mut chat_id, mut command, language, kinds, r#for } =
        entry;
    let mut http = |token_use: Option<TokenUse>| -> Result<Destination> {
        let is_telegram = token_use == Some(TokenUse::TelegramPath);
        let usual = is_telegram.then(|| SecretEntry::Text(TELEGRAM_API.to_owned()));
        let url = resolver.secret(required(url.take().or(usual), "url")?).context("url")?;
        let token = token.take_if(|_| token_use.is_some());
        let token = if is_telegram { Some(required(token, "token")?) } else { token };
        let token = token.map(|token| resolver.secret(token)).transpose().context("token")?;
        Ok(HttpDestination::new(url, token.zip(token_use))?.into())
    };
    let json = AlertFormat::Json { most_findings: MOST_FINDINGS };
    let (format, destination) = match r#type.as_str() {
        "webhook" => (json, http(Some(TokenUse::Bearer))?),
        "ntfy" => (AlertFormat::Ntfy, http(Some(TokenUse::Bearer))?),
        "slack" => (AlertFormat::Slack, http(None)?),
        "discord" => (AlertFormat::Discord, http(None)?),
        "telegram" => {
            let chat_id = chat(required(chat_id.take(), "chatId")?).context("chatId")?;
            (AlertFormat::Telegram { chat_id }, http(Some(TokenUse::TelegramPath))?)
        }
        "command" => (json, program(required(command.take(), "command")?, resolver).context("command")?),
        _ => {
            return Err(
                one_of(&["webhook", "ntfy", "slack", "discord", "telegram", "command"]).context("type")
            );
        }
    };
    let left = [
        ("url", url.is_some()),
        ("token", token.is_some()),
        ("chatId", chat_id.is_some()),
        ("command", command.is_some()),
    ];
    if let Some((field, _)) = left.into_iter().find(|(_, is_given)| *is_given) {
        bail!(text("alerts-error-field", &[("type", &r#type), ("name", field)]));
    }
    let chat_id = if let AlertFormat::Telegram { chat_id } = &format { chat_id } else { "" };
    Ok(AlertTarget {
        identity: format!("{} {} {chat_id}", r#type, destination.address()?),
        name: name.map_or(Ok(r#type), |name| checked_name(&name)).context("name")?,
        language: language
            .map_or(Ok(terminal::messages().language()), checked_language)
            .context("language")?,
        rules: AlertRules::new(
            r#for.map(|Length(wait)| wait),
            kinds.map(checked_kinds).transpose().context("kinds")?,
        ),
        format,
        destination,
    })
}

/// A bare name is looked for on `PATH`, and any other path starts at the config.
fn program(mut words: Vec<String>, resolver: &Resolver) -> Result<Destination> {
    ensure!(words.first().is_some_and(|word| !word.trim().is_empty()), text("error-empty", &[]));
    let name = words.remove(0);
    let program =
        if name.contains(std::path::is_separator) { resolver.path(&name)? } else { PathBuf::from(name) };
    Ok(Destination::Command { program, arguments: words })
}

fn chat(id: Value) -> Result<String> {
    match id {
        Value::String(id) if !id.trim().is_empty() => Ok(id.trim().to_owned()),
        Value::Number(id) => Ok(id.to_string()),
        _ => bail!(text("error-not-text", &[])),
    }
}

fn checked_name(name: &str) -> Result<String> {
    ensure!(!name.trim().is_empty(), text("error-empty", &[]));
    // Also keeps out an address that was put in the wrong field.
    ensure!(!name.contains(|it: char| it.is_control() || it == '/'), text("error-bad-name", &[]));
    Ok(name.trim().to_owned())
}

fn checked_language(tag: String) -> Result<Language> {
    let is_english = tag.trim().split(['-', '_']).next().is_some_and(|it| it.eq_ignore_ascii_case("en"));
    let language = Some(Language::for_program(&[tag])).filter(|&it| it != Language::ENGLISH || is_english);
    language.ok_or_else(|| one_of(&Vec::from_iter(Language::all().map(Language::tag))))
}

/// Every target hears of a source that is down, so that kind only says "and nothing else".
fn checked_kinds(ids: Vec<String>) -> Result<Vec<FindingKind>> {
    ensure!(!ids.is_empty(), text("error-empty", &[]));
    let choices = Vec::from_iter(FindingKind::ALL.iter().map(|kind| kind.id()).chain([SOURCE_DOWN]));
    let ids = ids.iter().map(|id| id.trim().to_lowercase()).filter(|id| id != SOURCE_DOWN);
    ids.map(|id| FindingKind::from_id(&id).ok_or_else(|| one_of(&choices))).collect()
}

fn required<T>(value: Option<T>, name: &str) -> Result<T> {
    value.with_context(|| text("error-missing-field", &[("name", name)]))
}

fn one_of(choices: &[&str]) -> anyhow::Error {
    let (last, first) = choices.split_last().unwrap_or((&"", &[]));
    anyhow!(text("error-either", &[("first", &first.join(", ")), ("last", last)]))
}

/// `name`, else `name-2`, and so on.
fn distinct(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    [name.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
