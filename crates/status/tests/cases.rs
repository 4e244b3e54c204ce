//! The shared case files. `tests/node/wasm.test.mjs` runs the same files through wasm.

mod common;

use common::*;
use runvitals_status::openclaw::lifecycle_status;
use serde_json::{Value, json};

#[test]
fn verdict_cases() {
    let file: Value = serde_json::from_str(include_str!("../../../tests/fixtures/verdicts.json")).unwrap();
    assert_eq!(file["now"], NOW);
    let cases = file["cases"].as_array().unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let session = json!(project(&json!([case["row"]])).sessions[0]);
        for (field, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(&session[field], expected, "{}: {field}", case["name"]);
        }
    }
}

#[test]
fn lifecycle_cases() {
    let file: Value = serde_json::from_str(include_str!("../../../tests/fixtures/lifecycle.json")).unwrap();
    let cases = file["cases"].as_array().unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        assert_eq!(json!(lifecycle_status(&parse(&case["event"]))), case["status"], "{}", case["event"]);
    }
}
