//! The operator's own settings, kept by the browser.

use serde::{Deserialize, Serialize};

use crate::reactive::*;
use crate::{Theme, storage};

const KEY: &str = "runvitals.preferences";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    version: u32,
    pub language: Option<String>,
    pub theme: Option<Theme>,
    pub utc: bool,
    pub notify: bool,
}

impl Preferences {
    pub fn provide() -> RwSignal<Self> {
        let preferences = RwSignal::new(Self::stored().unwrap_or_default());
        provide_context(preferences);
        preferences
    }

    pub fn get() -> RwSignal<Self> {
        expect_context()
    }

    /// Starts from what is stored, so as not to undo what another tab has chosen.
    pub fn change(preferences: RwSignal<Self>, change: &dyn Fn(&mut Self)) {
        let Some(ours) = preferences.try_get_untracked() else { return };
        let mut stored = Self { version: storage::FORMAT_VERSION, ..Self::stored().unwrap_or(ours) };
        change(&mut stored);
        _ = serde_json::to_string(&stored).map(|json| storage::write(KEY, &json));
        preferences.try_update(change);
    }

    fn stored() -> Option<Self> {
        serde_json::from_str(&storage::read(KEY)?).ok()
    }
}
