//! The time, for whatever should follow it.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_status::time::{Millis, SECOND};

use crate::browser::clock;

#[derive(Clone, Copy)]
pub struct Ticking(Trigger);

impl Ticking {
    pub fn provide() {
        let trigger = Trigger::new();
        provide_context(Self(trigger));
        spawn_local_scoped_with_cancellation(async move {
            loop {
                clock::sleep(SECOND).await;
                trigger.notify();
            }
        });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The time. Whatever reads it runs again each second.
    pub fn now(self) -> Millis {
        self.0.track();
        clock::now()
    }

    /// The wall clock. Whatever reads it runs again each second.
    pub fn wall(self) -> Millis {
        self.0.track();
        clock::wall()
    }
}
