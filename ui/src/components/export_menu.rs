//! Saves the whole report, whatever the filters show.

use js_sys::Date;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_formats::csv::to_csv;
use runvitals_formats::export;
use runvitals_formats::redact::redacted;
use runvitals_status::report::{Report, Snapshot};
use runvitals_status::time::Millis;

use super::controls::Button;
use super::icon;
use super::overlay::Popover;
use crate::browser::{clock, files};
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::host::Host;
use crate::state::opener::Opener;
use crate::state::text::t;

struct Format {
    label: &'static str,
    name_ends: &'static str,
    media_type: &'static str,
    /// Also takes whether the report is for a time that the operator chose.
    write: fn(&Report, bool) -> String,
}

static FORMATS: [Format; 3] = [
    Format {
        label: "export-snapshot",
        name_ends: ".json",
        media_type: "application/json",
        write: |report, is_time_moved| export::encode(&snapshot(report, is_time_moved)),
    },
    Format {
        label: "export-redacted",
        name_ends: "-redacted.json",
        media_type: "application/json",
        write: |report, is_time_moved| export::encode(&redacted(&snapshot(report, is_time_moved))),
    },
    Format {
        label: "export-csv",
        name_ends: ".csv",
        media_type: "text/csv",
        write: |report, _| to_csv(&report.sorted_sessions(), rfc_3339),
    },
];

#[component]
pub fn ExportMenu() -> impl IntoView {
    let (host, report, opener) = (Host::get(), Board::get().report, Opener::get());
    let connection = Connection::get();
    let item = move |format: &'static Format| {
        let save = move || {
            let (report, is_time_moved) = (report.get_untracked(), opener.is_time_moved.get_untracked());
            let time = rfc_3339(report.ts()).replace([':', '.'], "-");
            let what_if = if is_time_moved { "what-if-" } else { "" };
            let name = format!("runvitals-{what_if}{time}{}", format.name_ends);
            let content = (format.write)(&report, is_time_moved);
            if let Err(error) = files::download(&name, format.media_type, &content) {
                web_sys::console::error_1(&error);
            }
            _ = host.find("#export").map(|menu| menu.hide_popover());
        };
        let presses = RwSignal::new(());
        let fetch_and_save = move |_: &(), _: Option<&()>, _| {
            spawn_local_scoped_with_cancellation(async move {
                connection.fetch_all_rows().await;
                save();
            });
        };
        Effect::watch(move || presses.get(), fetch_and_save, false);
        view! { <Button label=t(format.label) class="quiet item" on_press=move || presses.set(()) /> }
    };
    view! { <Popover id="export" label=t("export-menu") path=icon::DOWNLOAD>{FORMATS.iter().map(item).collect_view()}</Popover> }
}

fn snapshot(report: &Report, is_time_moved: bool) -> Snapshot {
    let snapshot = report.snapshot(clock::wall());
    if is_time_moved { export::with_time_moved(snapshot) } else { snapshot }
}

fn rfc_3339(time: Millis) -> String {
    Date::new(&(time as f64).into()).to_iso_string().into()
}
