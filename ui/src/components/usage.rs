//! A session's run length, tokens and cost, as one line.

use leptos::prelude::*;
use runvitals_status::judge::Session;
use runvitals_status::time::Millis;
use runvitals_view::usage::{RunLength, dollars, run_length, tokens};

use crate::browser::intl;
use crate::state::text::say;

/// Empty if its row has none of them.
pub fn usage_line(session: Memo<Session>, now: Memo<Millis>) -> Signal<String> {
    let length = Memo::new(move |_| run_length(&session.read(), now.get()));
    say(move |text| {
        let row = &session.read().row;
        let length = length.get().map(|length| match length {
            RunLength::SoFar(length) => text.with("usage-running", &[("duration", &text.duration(length))]),
            RunLength::Whole(length) => text.with("usage-ran", &[("duration", &text.duration(length))]),
        });
        let tokens = tokens(row).map(|count| text.counted("usage-tokens", count));
        let cost = dollars(row).map(|cost| intl::dollars(text.language().tag(), cost));
        Vec::from_iter([length, tokens, cost].into_iter().flatten()).join(" · ")
    })
}
