//! Acknowledging or snoozing a finding, or all of a fold.

use leptos::prelude::*;
use runvitals_status::time::{HOUR, Millis};
use runvitals_view::findings::{FindingItem, FindingList};
use runvitals_view::marks::{Mark, MarkTarget};

use crate::context::Screen;
use crate::controls::Button;
use crate::text::{say, t};

pub const SNOOZES: [Millis; 2] = [HOUR, 24 * HOUR];

#[component]
pub fn FindingMarks(list: Signal<FindingList>, item: Memo<FindingItem>) -> impl IntoView {
    let screen = Screen::get();
    // An effect is not counted, and goes with its cause.
    let target = Memo::new(move |_| {
        let finding = &item.read().finding;
        MarkTarget::of_finding(finding, &screen.report.read())
            .filter(|_| screen.may_mark.get() && finding.caused_by.is_none())
    });
    let mark = Memo::new(move |_| screen.mark_of.run(target.get()?));
    let set = move |mark: Option<Mark>| {
        let (item, list, live) = (item.get_untracked(), list.read_untracked(), screen.report.get_untracked());
        let findings =
            if item.is_fold() { list.findings(&item.inner).collect() } else { vec![&item.finding] };
        let targets: Vec<_> =
            findings.into_iter().filter_map(|it| MarkTarget::of_finding(it, &live)).collect();
        drop(list);
        screen.set_mark.run((targets, mark));
    };
    let marked = say(move |text| mark.get().map(|mark| text.mark(mark)).unwrap_or_default());
    let snooze = move |length| {
        let label = say(move |text| text.with("mark-snooze", &[("duration", &text.duration(length))]));
        view! { <Button label class="quiet small snooze" on_press=move || set(Some(Mark::SnoozedUntil((screen.wall_clock)() + length))) /> }
    };
    view! {
        <div class="marks">
            <Show when=move || target.read().is_some() && mark.read().is_none()>
                <Button label=t("mark-acknowledge") class="quiet small acknowledge" on_press=move || set(Some(Mark::Acknowledged)) />
                {SNOOZES.map(snooze)}
            </Show>
            <Show when=move || mark.read().is_some()>
                <span class="help">{marked}</span>
                <Button label=t("mark-undo") class="small acknowledge snooze" on_press=move || set(None) />
            </Show>
        </div>
    }
    .into_any()
}
