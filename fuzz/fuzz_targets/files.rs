//! `Snapshot::decode`. Whatever opens can be judged and exported, and its export opens with the same counts.

#![no_main]

use runvitals_status::{Export, Limits, Millis, Snapshot, to_csv};

const NOW: Millis = 1_798_746_900_000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(snapshot) = Snapshot::decode(text, "") else { return };
    let report = snapshot.judge(Limits::default(), None, NOW);
    serde_json::to_string(&report.projection).unwrap();
    to_csv(&report.projection.sessions, |time| time.to_string());
    let reopen = |export: Export| Snapshot::decode(&export.to_json(), "").unwrap();
    reopen(Export::of(&report, NOW).redacted());
    let reopened = reopen(Export::of(&report, NOW)).judge(Limits::default(), None, NOW);
    assert_eq!(reopened.projection.counts, report.projection.counts);
});
