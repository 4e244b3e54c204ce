//! Saves the whole report, whatever the filters show.

use js_sys::Date;
use runvitals_status::{Export, Millis, Report, to_csv};

use super::controls::button;
use crate::board::Board;
use crate::host::Host;
use crate::reactive::*;
use crate::text::t;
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

pub fn export_items() -> AnyView {
    let (host, report) = (Host::get(), Board::get().report);
    let item = move |format: &'static Format| {
        button(t(format.label), "quiet item", move || {
            let report = report.get_untracked();
            let time = rfc_3339(report.projection.ts).replace([':', '.'], "-");
            let name = format!("runvitals-{time}{}", format.name_ends);
            if let Err(error) = files::download(&name, format.media_type, &(format.write)(&report)) {
                web_sys::console::error_1(&error);
            }
            _ = host.find("#export").map(|menu| menu.hide_popover());
        })
    };
    FORMATS.iter().map(item).collect_view().into_any()
}

fn rfc_3339(time: Millis) -> String {
    Date::new(&(time as f64).into()).to_iso_string().into()
}
