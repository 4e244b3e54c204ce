//! Questions about one word: a status as shown or as stored, or a flag. It is empty for a row with no status.

use std::sync::Arc;

use runvitals_status::session::{Facet, ReportedStatus, Row, Tone};
use wasm_bindgen::prelude::*;

use crate::judge_alone;

#[wasm_bindgen(js_name = isTerminal)]
pub fn is_terminal(word: &str) -> bool {
    ReportedStatus::from_word(word).stored().is_terminal()
}

#[wasm_bindgen(js_name = isFailure)]
pub fn is_failure(word: &str) -> bool {
    facet(word).tone() == Tone::Failure
}

#[wasm_bindgen(js_name = needsAttention)]
pub fn needs_attention(word: &str) -> bool {
    facet(word).calls_for_attention()
}

#[wasm_bindgen]
pub fn tone(word: &str) -> String {
    facet(word).tone().id().to_owned()
}

#[wasm_bindgen(js_name = isAcpKey)]
pub fn is_acp_key(key: &str) -> bool {
    runvitals_status::openclaw::is_acp_key(key)
}

/// A word that is never shown, such as `interrupted`, counts as the status that a row with it would get.
fn facet(word: &str) -> Facet {
    Facet::from_id(word).unwrap_or_else(|| {
        let row =
            Row { status: (!word.is_empty()).then(|| ReportedStatus::from_word(word)), ..Row::default() };
        Facet::Status(judge_alone(&Arc::new(row)).verdict.status)
    })
}
