//! The rest of the console: all that the first rows from a server do not need.
//!
//! With the `split` feature it is a wasm module of its own, which holds whatever can be reached only through
//! [`Rest`]. So call these functions through it, and never by name.

use std::cell::Cell;

use runvitals_formats::error::DecodeError;
use runvitals_status::judge::Session;
use runvitals_status::report::{Report, Snapshot};
use runvitals_status::session::Limits;
use runvitals_status::time::{Millis, SECOND};

use crate::connection::{Connection, Reports};
use crate::reactive::*;
use crate::views::{self, Views};
use crate::{Feed, bindings, clock, drivers, last_snapshot, notifications};

const RETRY_AFTER: Millis = 3 * SECOND;

pub struct Rest {
    pub views: Views,
    pub follow_in_page: fn(Connection, &Feed, Limits, &Report),
    pub judge_file: fn(&Snapshot, Limits, Option<Millis>, Millis) -> Report,
    pub judge_row: fn(&str, Millis) -> Result<Session, DecodeError>,
    /// Starts what only our own page does with the live source's reports.
    pub start_page_duties: fn(Reports),
}

static REST: Rest = Rest {
    views: views::DEFERRED,
    follow_in_page: drivers::in_page::follow,
    judge_file: Snapshot::judge,
    judge_row: bindings::judged,
    start_page_duties: |live| {
        last_snapshot::keep(live);
        notifications::follow();
    },
};

thread_local! {
    static LOADED: Cell<Option<&'static Rest>> = const { Cell::new(None) };
}

/// One console's wait for the rest.
#[derive(Clone, Copy)]
pub struct Later {
    rest: RwSignal<Option<&'static Rest>>,
    is_wanted: RwSignal<bool>,
    has_failed: RwSignal<bool>,
}

impl Later {
    pub fn provide() -> Self {
        let (is_wanted, has_failed) = (RwSignal::new(false), RwSignal::new(false));
        let later = Self { rest: RwSignal::new(loaded()), is_wanted, has_failed };
        provide_context(later);
        effect(move || {
            if is_wanted.get() && later.rest.read_untracked().is_none() {
                spawn_scoped(later.keep_trying());
            }
        });
        later
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Whatever reads it runs again when the rest has come.
    pub fn rest(self) -> Option<&'static Rest> {
        self.rest.get()
    }

    pub fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    pub fn fetch(self) {
        if !self.is_wanted.get_untracked() {
            self.is_wanted.set(true);
        }
    }

    async fn keep_trying(self) {
        // What has just come is drawn first.
        clock::sleep(0).await;
        while load().await.is_none() {
            self.has_failed.set(true);
            clock::sleep(RETRY_AFTER).await;
        }
        self.has_failed.set(false);
        self.rest.set(loaded());
    }
}

pub fn loaded() -> Option<&'static Rest> {
    if cfg!(feature = "split") { LOADED.get() } else { Some(&REST) }
}

pub async fn load() -> Option<&'static Rest> {
    #[cfg(feature = "split")]
    LOADED.set(Some(split_off().await.ok()?));
    loaded()
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(rest, fallible)]
fn split_off() -> Result<&'static Rest, wasm_split_helpers::SplitLoaderError> {
    Ok(&REST)
}
