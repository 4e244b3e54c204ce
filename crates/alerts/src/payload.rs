//! An alert as each kind of target takes it: within its length, with no markup and no mention.

use serde_json::{Value, json};

use crate::alert::{Alert, AlertEvent, AlertText};

const WEBHOOK_VERSION: u32 = 1;
/// In bytes. ntfy makes an attachment of a longer message.
const NTFY_LIMIT: usize = 4095;
/// These three are in UTF-16 units, which is the strictest way to count.
const SLACK_LIMIT: usize = 4000;
const DISCORD_LIMIT: usize = 2000;
const TELEGRAM_LIMIT: usize = 4096;
const DISCORD_SUPPRESS_EMBEDS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AlertFormat {
    /// For a webhook or a command.
    Json {
        most_findings: usize,
    },
    Ntfy,
    Slack,
    Discord,
    Telegram {
        chat_id: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlertPayload {
    /// To add to the target's address.
    pub query: Vec<(&'static str, String)>,
    pub content_type: &'static str,
    pub body: String,
}

impl AlertFormat {
    /// `link` is a URL, and so holds no space or angle bracket.
    pub fn payload(&self, alert: &Alert, link: &str) -> AlertPayload {
        let fitted = |limit, compose: &dyn Fn(&AlertText) -> String| {
            compose(&alert.text(|text| utf16_length(&compose(text)) <= limit))
        };
        let (query, body) = match self {
            Self::Ntfy => return ntfy(alert, link),
            Self::Json { most_findings } => (vec![], webhook(alert, link, *most_findings)),
            Self::Slack => {
                let text = fitted(SLACK_LIMIT, &|text| slack_escaped(&format!("{}\n{link}", whole(text))));
                (
                    vec![],
                    json!({ "text": text, "mrkdwn": false, "unfurl_links": false, "unfurl_media": false }),
                )
            }
            Self::Discord => {
                let content =
                    fitted(DISCORD_LIMIT, &|text| format!("{}\n<{link}>", discord_escaped(&whole(text))));
                let body = json!({
                    "content": content,
                    "allowed_mentions": { "parse": [] },
                    "flags": DISCORD_SUPPRESS_EMBEDS,
                });
                // Without it, Discord does not say that a message was not saved.
                (vec![("wait", "true".to_owned())], body)
            }
            Self::Telegram { chat_id } => {
                let text = fitted(TELEGRAM_LIMIT - utf16_length(link) - 1, &whole);
                let body = json!({
                    "chat_id": chat_id,
                    "text": format!("{text}\n{link}"),
                    "entities": telegram_code_spans(&text),
                    "link_preview_options": { "is_disabled": true },
                });
                (vec![], body)
            }
        };
        AlertPayload { query, content_type: "application/json", body: body.to_string() }
    }
}

fn webhook(alert: &Alert, link: &str, most_findings: usize) -> Value {
    let AlertText { title, body } = alert.text(|_| true);
    // If some must be left out, let them be those that follow from another.
    let own = alert.items.iter().flat_map(|item| item.findings.first());
    let all = own.chain(alert.items.iter().flat_map(|item| item.findings.iter().skip(1)));
    let mut json = json!({
        "version": WEBHOOK_VERSION,
        "event": alert.event,
        "findings": Vec::from_iter(all.clone().take(most_findings)),
        "title": title,
        "text": body,
        "link": link,
    });
    if let omitted @ 1.. = all.skip(most_findings).count() {
        json["omitted"] = json!(omitted);
    }
    if alert.items.is_empty() {
        json["test"] = json!(true);
    }
    json
}

/// The title goes in the query, since ntfy decodes what looks like RFC 2047 in a header.
fn ntfy(alert: &Alert, link: &str) -> AlertPayload {
    let with_link = |text: &AlertText| format!("{}\n{link}", text.body).trim_start().to_owned();
    let text = alert.text(|text| with_link(text).len() <= NTFY_LIMIT);
    let (priority, tag) = match alert.event {
        AlertEvent::Opened => ("high", "warning"),
        AlertEvent::Resolved => ("default", "white_check_mark"),
    };
    let query = [("title", &*text.title), ("click", link), ("priority", priority), ("tags", tag)];
    let query = query.map(|(name, value)| (name, value.to_owned())).into();
    AlertPayload { query, content_type: "text/plain; charset=utf-8", body: with_link(&text) }
}

fn whole(AlertText { title, body }: &AlertText) -> String {
    format!("{title}\n{body}").trim_end().to_owned()
}

/// Slack's mentions and links all begin with `<`.
fn slack_escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Discord has no switch for its Markdown.
fn discord_escaped(text: &str) -> String {
    let mut escaped = String::new();
    for (at, character) in text.char_indices() {
        let starts_line = at == 0 || text[..at].ends_with('\n');
        if "\\*_~`|<>[]@:".contains(character) || starts_line && "#-".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// Even in plain text, Telegram makes mentions, commands and links of what looks like them, but not inside code.
/// One span to a line keeps within its limit of 100.
fn telegram_code_spans(text: &str) -> Vec<Value> {
    let (mut spans, mut offset) = (vec![], 0);
    for line in text.split('\n') {
        let mut span = None;
        for word in line.split(' ') {
            let end = offset + utf16_length(word);
            if word.contains(['@', '/', '#']) {
                span = Some((span.map_or(offset, |(start, _)| start), end));
            }
            offset = end + 1;
        }
        spans.extend(
            span.map(|(start, end)| json!({ "type": "code", "offset": start, "length": end - start })),
        );
    }
    spans
}

fn utf16_length(text: &str) -> usize {
    text.encode_utf16().count()
}
