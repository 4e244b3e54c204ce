//! What a page sends after its token.

use runvitals_status::time::{Millis, duration};

const ALL_ROWS: &str = "rows";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageMessage {
    /// How long ago it sent the token.
    Clock(Millis),
    /// It wants every session from now on.
    AllRows,
}

impl PageMessage {
    pub fn encode(self) -> String {
        match self {
            Self::Clock(elapsed) => elapsed.to_string(),
            Self::AllRows => ALL_ROWS.to_owned(),
        }
    }

    pub fn decode(text: &str) -> Option<Self> {
        if text == ALL_ROWS { Some(Self::AllRows) } else { duration(text.parse().ok()?).map(Self::Clock) }
    }
}
