//! Saves the whole report, whatever the filters show.

use js_sys::Date;
use leptos::html;
use leptos::prelude::*;
use runvitals_status::{Export, Millis, Report, to_csv};

use super::Reports;
use crate::text::Text;
use crate::{clock, files};

struct Format {
    label: &'static str,
    name_ends: &'static str,
    media_type: &'static str,
    write: fn(&Report) -> String,
}

static FORMATS: [Format; 3] = [
    Format {
        label: "export-snapshot",
        name_ends: ".json",
        media_type: "application/json",
        write: |report| Export::of(report, clock::wall()).to_json(),
    },
    Format {
        label: "export-redacted",
        name_ends: "-redacted.json",
        media_type: "application/json",
        write: |report| Export::of(report, clock::wall()).redacted().to_json(),
    },
    Format {
        label: "export-csv",
        name_ends: ".csv",
        media_type: "text/csv",
        write: |report| to_csv(&report.projection.sessions, rfc_3339),
    },
];

#[component]
pub fn ExportMenu(report: Reports) -> impl IntoView {
    let text = Text::get();
    let menu = NodeRef::<html::Details>::new();
    let item = move |format: &'static Format| {
        let save = move |_| {
            let report = report.get();
            let name = format!(
                "runvitals-{}{}",
                rfc_3339(report.projection.ts).replace([':', '.'], "-"),
                format.name_ends
            );
            if let Err(error) = files::download(&name, format.media_type, &(format.write)(&report)) {
                leptos::logging::error!("{error:?}");
            }
            menu.get().inspect(|menu| menu.set_open(false));
        };
        view! { <button type="button" on:click=save>{text.of(format.label)}</button> }
    };
    view! {
        <details class="export" node_ref=menu>
            <summary>{text.of("export-menu")}</summary>
            <div class="card">{FORMATS.iter().map(item).collect_view()}</div>
        </details>
    }
}

fn rfc_3339(time: Millis) -> String {
    Date::new(&(time as f64).into()).to_iso_string().into()
}
