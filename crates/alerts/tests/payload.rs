//! What each kind of target is given.

mod common;

use common::{LINK, Watch, row, with};
use runvitals_alerts::payload::AlertFormat;
use serde_json::{Value, json};

/// With an alert queued for so many failed sessions, each with this label and error.
fn queued(count: usize, text: &str) -> Watch {
    let failed =
        |nth: usize| with(row(&nth.to_string(), "failed"), json!({ "label": text, "lastRunError": text }));
    let mut watch = Watch::of(&Vec::from_iter((0..count).map(failed)));
    watch.is_receiving = false;
    watch.pass(31);
    watch
}

fn body(watch: &Watch, format: &AlertFormat, link: &str) -> Value {
    let body = format.payload(&watch.schedule.next_alert(watch.now).expect("an alert").0, link).body;
    serde_json::from_str(&body).unwrap_or(Value::String(body))
}

#[test]
fn every_message_is_within_its_limit_and_keeps_its_link() {
    let link = format!("{LINK}{}", "a".repeat(700 - LINK.len()));
    let limits = [
        (AlertFormat::Ntfy, "", 4095),
        (AlertFormat::Slack, "/text", 4000),
        (AlertFormat::Discord, "/content", 2000),
        (AlertFormat::Telegram { chat_id: "1".into() }, "/text", 4096),
    ];
    for (piece, count) in ["&", "*", "🦞", "\u{202e}", "a @b "].into_iter().flat_map(|it| [(it, 1), (it, 40)])
    {
        let watch = queued(count, &piece.repeat(3000));
        for (format, field, limit) in &limits {
            let body = body(&watch, format, &link);
            let text = body.pointer(field).unwrap().as_str().unwrap();
            let length = if field.is_empty() { text.len() } else { text.encode_utf16().count() };
            assert!(
                length <= *limit && text.contains(&link) && text.contains("Next"),
                "{format:?} {piece}: {text}"
            );
            assert_eq!(text.contains("more, which the console shows"), count > 1);
        }
    }
}

#[test]
fn a_webhook_says_how_many_findings_it_leaves_out() {
    let body = body(&queued(12, "a"), &AlertFormat::Json { most_findings: 5 }, LINK);
    assert_eq!((body["findings"].as_array().unwrap().len(), &body["omitted"]), (5, &json!(7)));
}

#[test]
fn what_an_agent_wrote_is_left_out() {
    let status =
        json!({ "agentStatus": { "attention": "hand", "note": "Is 4242 your PIN?", "expiresAt": 4e12 } });
    let mut watch = Watch::of(&[with(row("a", "done"), status)]);
    assert_eq!(watch.pass(31), ["a is waiting for you"]);
    assert!(!watch.bodies[0].to_string().contains("4242"));
}
