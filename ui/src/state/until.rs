//! Waiting for signals.

use futures_channel::oneshot;
use leptos::prelude::*;

pub async fn until(holds: impl Fn() -> bool + 'static) {
    let (sender, receiver) = oneshot::channel();
    let mut sender = Some(sender);
    let _watching = RenderEffect::new(move |_| _ = sender.take_if(|_| holds()).map(|sender| sender.send(())));
    _ = receiver.await;
}
