//! One finding: what is wrong, since when, and what to do.

use std::sync::Arc;

use leptos::prelude::*;
use runvitals_status::finding::{Confidence, Finding};
use runvitals_status::session::Tone;
use runvitals_view::findings::{FindingItem, FindingList, session_to_open};

use super::Fold;
use super::marks::FindingMarks;
use crate::badge::KindBadge;
use crate::context::Screen;
use crate::controls::{Button, Code, CopyButton, Name, Quotes};
use crate::text::{Text, say, t};

#[component]
pub fn FindingCard(list: Signal<FindingList>, item: Memo<FindingItem>) -> AnyView {
    let (screen, text) = (Screen::get(), Text::get());
    let finding = Memo::new(move |_| Arc::clone(&item.read().finding));
    let words = Memo::new(move |_| {
        text.messages(|it, intl| it.finding(&finding.read(), &screen.report.read(), intl))
    });
    let session = Memo::new(move |_| {
        let report = screen.report.read();
        session_to_open(&finding.read(), &report).map(|it| it.row.identity().into_owned())
    });
    let command = say(move |_| words.read().snippet.clone().unwrap_or_default());
    let has_command = move || !command.read().is_empty();
    let inner_count = Memo::new(move |_| item.read().inner_count);
    let inner = item.read_untracked().inner.clone();
    let inner_label = say(move |text| {
        let (count, item) = (inner_count.get(), item.read_untracked());
        if item.is_fold() {
            return text.counted("finding-similar", count);
        }
        let list = list.read_untracked();
        let effects = list.findings(&item.inner).map(|effect| &**effect);
        text.messages(|it, intl| it.affected(effects, intl))
            .unwrap_or_else(|| text.counted("finding-follow", count))
    });
    let open = move || session.get_untracked().into_iter().for_each(|identity| screen.open.run(identity));
    let (fix, has_fix) = screen.fix.run(finding);
    let open_button = move || {
        let class = if has_fix.get() { "small" } else { "primary small" };
        view! { <Button label=t("finding-open") class on_press=open /> }
    };
    view! {
        <li
            class="finding-card" part="finding" tabindex="-1" data-id=move || finding.read().id.clone()
            class:linked=move || screen.view.read().finding.as_ref() == Some(&item.read().id)
            data-finding=move || finding.read().kind.id() data-tone=move || Tone::from(finding.read().kind).id()
        >
            <FindingHeading finding title=say(move |_| words.read().title.clone()) />
            <p>{say(move |_| words.read().reason.sentences.join(" "))}</p>
            <Quotes texts=Signal::derive(move || words.read().reason.quotes.clone()) />
            <p class="next-step">{say(move |_| words.read().next_step.clone())}</p>
            <div class="buttons">
                {fix}
                <Show when=move || session.read().is_some()>{open_button}</Show>
                <Show when=has_command>
                    <div class="snippet">
                        <Code text=command />
                        <Show when=move || session.read().is_none() && !has_fix.get() fallback=move || view! { <CopyButton text=command /> }>
                            <CopyButton text=command label=t("finding-copy") class="primary small" />
                        </Show>
                    </div>
                </Show>
                <FindingMarks list item />
            </div>
            <Show when=move || inner_count.get() != 0><Fold label=inner_label list place=inner.clone() /></Show>
        </li>
    }
    .into_any()
}

#[component]
fn FindingHeading(finding: Memo<Arc<Finding>>, title: Signal<String>) -> impl IntoView {
    let Screen { report, now, .. } = Screen::get();
    let source = say(move |_| finding.read().subject.source.clone().unwrap_or_default());
    let age = move || {
        let (finding, report) = (finding.read(), report.read());
        Some(report.source_named(finding.subject.source.as_deref())?.ages_as_of(now.get()) - finding.since?)
    };
    let since = say(move |text| {
        age().map(|age| text.with("finding-since", &[("ago", &text.ago(age.max(0)))])).unwrap_or_default()
    });
    let exact = say(move |text| finding.read().since.map(|at| text.time(at)).unwrap_or_default());
    view! {
        <div class="finding-heading">
            <KindBadge kind=Signal::derive(move || finding.read().kind) />
            <Show when=move || finding.read().confidence == Confidence::Probable><span class="qualifier">{t("confidence-probable")}</span></Show>
            <h3>{title}</h3>
            <span class="finding-facts">
                <Name text=source />
                <span title=exact>{since}</span>
            </span>
        </div>
    }
    .into_any()
}
