//! The operator's own settings, kept by the browser.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::host::{Host, Theme};
use crate::browser::storage;

const SHARED_KEY: &str = "runvitals.preferences";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferred {
    version: u32,
    pub language: Option<String>,
    pub theme: Option<Theme>,
    pub utc: bool,
    pub notify: bool,
}

/// A console with an `instance` starts from the shared settings, and keeps its changes to itself.
#[derive(Clone, Copy)]
pub struct Preferences {
    pub chosen: RwSignal<Preferred>,
    key: StoredValue<String>,
}

impl Preferences {
    pub fn provide() -> Self {
        let key = match &*Host::get().settings.read_untracked().instance {
            "" => SHARED_KEY.to_owned(),
            instance => format!("{SHARED_KEY}.{instance}"),
        };
        let chosen = RwSignal::new(stored(&key).or_else(|| stored(SHARED_KEY)).unwrap_or_default());
        let preferences = Self { chosen, key: StoredValue::new(key) };
        provide_context(preferences);
        preferences
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Starts from what is stored, so as not to undo what another tab has chosen.
    pub fn change(self, change: &dyn Fn(&mut Preferred)) {
        let Some((ours, key)) = self.chosen.try_get_untracked().zip(self.key.try_get_value()) else { return };
        let mut stored = Preferred { version: storage::FORMAT_VERSION, ..stored(&key).unwrap_or(ours) };
        change(&mut stored);
        _ = serde_json::to_string(&stored).map(|json| storage::write(&key, &json));
        self.chosen.update(change);
    }
}

fn stored(key: &str) -> Option<Preferred> {
    serde_json::from_str(&storage::read(key)?).ok()
}
