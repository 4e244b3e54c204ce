//! Tells the operator of each new finding, once, if they have asked for that.

use std::sync::Arc;

use leptos::prelude::*;
use runvitals_i18n::FindingText;
use runvitals_status::finding::Finding;
use runvitals_view::findings::FindingPlace;
use runvitals_view::marks::MarkTarget;

use super::attention::Attention;
use super::preferences::Preferences;
use super::text::Text;
use super::ticking::Ticking;
use crate::browser::notifications::{is_allowed, show};

/// More than this at once become one notification.
const MOST_AT_ONCE: usize = 3;

pub fn notify() {
    let (attention, text, preferences) = (Attention::get(), Text::get(), Preferences::get().chosen);
    let list = attention.findings_of(attention.live, Memo::new(|_| true));
    let clock = Ticking::get();
    let current = Memo::new(move |_| {
        let report = attention.live.read();
        let sources = report.sources().iter().filter(|source| source.is_current(clock.now()));
        sources.map(|source| source.name().map(str::to_owned)).collect::<Vec<_>>()
    });
    // The list's edition when it was last looked at, and the sources that were current then.
    let mut seen = (0, vec![]);
    Effect::new(move || {
        if !preferences.read().notify || !is_allowed() {
            return;
        }
        let (list, current) = (list.read(), current.get());
        let (report, now) = (attention.live.get_untracked(), attention.now.get_untracked());
        let fresh = list.open_since(if current == seen.1 { seen.0 } else { 0 });
        let fresh = fresh.filter(|finding| current.contains(&finding.subject.source));
        let mut news: Vec<_> =
            fresh.filter_map(|it| Some((Arc::clone(it), MarkTarget::of_finding(it, &report)?))).collect();
        seen = (list.edition(), current);
        if news.is_empty() {
            return;
        }
        let body = |finding: &Finding| {
            let effects = list.findings(&FindingPlace::EffectOf(finding.id.clone())).map(|effect| &**effect);
            text.messages(|messages, intl| {
                let FindingText { title, next_step, .. } = messages.finding(finding, &report, intl);
                let lines = [title].into_iter().chain(messages.affected(effects, intl)).chain([next_step]);
                lines.collect::<Vec<_>>().join("\n")
            })
        };
        attention.change(&mut |marks| news.retain(|(_, target)| marks.take_news(target, now)));
        if news.len() > MOST_AT_ONCE {
            return show(&text.counted("outlook-findings", news.len()), &report.title, "");
        }
        for (finding, target) in news {
            let kind = text.messages(|messages, _| messages.finding_kind(finding.kind));
            let title =
                text.with("notification-title", &[("status", &kind), ("name", &finding.subject.label)]);
            show(&title, &body(&finding), &format!("{} {now}", target.identity));
        }
    });
}
