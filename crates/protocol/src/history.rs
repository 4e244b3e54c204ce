//! What a page is told of the history.

use std::sync::Arc;

use runvitals_view::marks::Marks;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HistoryState {
    /// Those that all browsers share. `None` where nothing is recorded, as for the demo.
    pub marks: Option<Arc<Marks>>,
}
