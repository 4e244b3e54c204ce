//! `input::decode`. Whatever opens can be judged and exported, and its export opens with the same counts.

#![no_main]

use runvitals_formats::csv::to_csv;
use runvitals_formats::projection::Projection;
use runvitals_formats::redact::redacted;
use runvitals_formats::{export, input};
use runvitals_status::report::Snapshot;
use runvitals_status::session::Limits;
use runvitals_status::time::Millis;

const NOW: Millis = 1_798_746_900_000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(snapshot) = input::decode(text, "") else { return };
    let report = snapshot.judge(Limits::default(), None, NOW);
    serde_json::to_string(&Projection::of(&report)).unwrap();
    to_csv(&report.sorted_sessions(), |time| time.to_string());
    let reopen = |snapshot: Snapshot| input::decode(&export::encode(&snapshot), "").unwrap();
    reopen(redacted(&report.snapshot(NOW)));
    let reopened = reopen(report.snapshot(NOW)).judge(Limits::default(), None, NOW);
    assert_eq!(reopened.counts(), report.counts());
});
