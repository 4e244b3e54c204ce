//! Tells the operator of each new finding, once, if they have asked for that.

use js_sys::Reflect;
use runvitals_status::judge::Session;
use runvitals_status::session::Facet;
use runvitals_view::marks::findings;
use web_sys::{Notification, NotificationOptions, NotificationPermission};

use crate::attention::Attention;
use crate::clock;
use crate::preferences::Preferences;
use crate::reactive::*;
use crate::text::Text;

/// More than this at once become one notification.
const MOST_AT_ONCE: usize = 3;

pub fn is_allowed() -> bool {
    exists() && Notification::permission() == NotificationPermission::Granted
}

pub async fn ask() -> bool {
    if let Some(asking) = exists().then(Notification::request_permission).and_then(Result::ok) {
        _ = asking.await;
    }
    is_allowed()
}

pub fn follow() {
    let (attention, text, preferences) = (Attention::get(), Text::get(), Preferences::get());
    effect(move || {
        let (report, now) = (attention.live.get(), attention.now.get());
        if !preferences.read().notify || !is_allowed() {
            return;
        }
        let mut news = vec![];
        let current =
            || findings(&report).filter(|(_, it)| report.source_of(&it.row).is_current(clock::now()));
        attention.change(&mut |marks| news.extend(current().filter(|(it, _)| marks.take_news(it, now))));
        news.sort_unstable_by(|(_, a), (_, b)| a.cmp_urgency(b));
        if news.len() > MOST_AT_ONCE {
            return show(&text.counted("outlook-findings", news.len()), &report.title, "");
        }
        for (finding, session @ Session { row, verdict, .. }) in news {
            let badge = Facet::of(verdict).find(|facet| facet.calls_for_attention());
            let status = text.facet(badge.unwrap_or(Facet::Status(verdict.status)));
            let title = text
                .with("notification-title", &[("status", &status), ("name", row.name().unwrap_or(&row.key))]);
            let reason =
                text.messages(|messages, intl| messages.reason(session, report.source_of(row).ts, intl));
            show(&title, &reason.sentences.join(" "), &format!("{} {now}", finding.identity));
        }
    });
}

/// Two tabs that notice a finding at the same moment give it the same `tag`, and it shows once.
fn show(title: &str, body: &str, tag: &str) {
    let options = NotificationOptions::new();
    options.set_body(body);
    options.set_tag(tag);
    // A phone's browser may refuse to make one outside a service worker.
    _ = Notification::new_with_options(title, &options);
}

fn exists() -> bool {
    Reflect::has(&window(), &"Notification".into()).unwrap_or(false)
}
