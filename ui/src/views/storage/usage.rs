//! Usage by agent and kind, as a bar for each directory.

use runvitals_retention::api::{Directory, Kind, Tally, Usage, total_bytes};

use super::failure;
use crate::reactive::*;
use crate::text::{say, t};
use crate::views::controls::{code, name, paragraph, stack};

pub fn chart(directories: &[Directory]) -> AnyView {
    let largest = directories.iter().map(|directory| total_bytes(&directory.usage)).max().unwrap_or(0).max(1);
    let title = view! { <h3>{t("storage-usage")}</h3> }.into_any();
    stack("card", [title].into_iter().chain(directories.iter().map(|directory| bar(directory, largest))))
}

/// It gives every figure, so a screen reader can do without the bar.
pub fn legend(usage: &Usage) -> AnyView {
    let key = |(&kind, &Tally { bytes, .. }): (&Kind, &Tally)| {
        let label = say(move |text| text.of(&format!("kind-{}", id(kind))));
        view! { <li data-kind=id(kind)>{label}" "<b>{say(move |text| text.bytes(bytes))}</b></li> }
    };
    view! { <ul class="legend">{usage.iter().map(key).collect_view()}</ul> }.into_any()
}

fn bar(Directory { path, agents, usage, hold, error }: &Directory, largest: u64) -> AnyView {
    let part = |(&kind, tally): (&Kind, &Tally)| {
        let share = tally.bytes.saturating_mul(1000) / largest;
        view! { <span data-kind=id(kind) style:inline-size=format!("{}.{}%", share / 10, share % 10) /> }
    };
    let (bytes, is_known) = (total_bytes(usage), error.is_none());
    let size = say(move |text| if is_known { text.bytes(bytes) } else { "?".to_owned() });
    let figures = match error {
        Some(error) => [paragraph("error", t("storage-failed")), failure(error)],
        None => [
            view! { <div class="meter" aria-hidden="true">{usage.iter().map(part).collect_view()}</div> }
                .into_any(),
            legend(usage),
        ],
    };
    view! {
        <div class="usage">
            <div class="inline"><b>{name(agents.join(", "))}</b>{code(path.clone())}<b>{size}</b></div>
            {figures}
            {hold.map(|_| paragraph("help", t("storage-held")))}
        </div>
    }
    .into_any()
}

fn id(kind: Kind) -> &'static str {
    match kind {
        Kind::Deleted => "deleted",
        Kind::Reset => "reset",
        Kind::Bak => "bak",
        Kind::Unpublished => "unpublished",
        Kind::Transcripts => "transcripts",
        Kind::Store => "store",
        Kind::Database => "database",
        Kind::Cold => "cold",
        Kind::Prompts => "prompts",
        Kind::Leftovers => "leftovers",
        Kind::Other => "other",
    }
}
