//! The components of the first screen. They call nothing in a browser, so `serve` can draw them before the wasm has
//! come. What they need of their surroundings is in [`context::Screen`] and [`text::Text`].

pub mod badge;
pub mod bar;
pub mod context;
pub mod controls;
pub mod findings;
pub mod icon;
pub mod notices;
#[cfg(feature = "server")]
pub mod server;
pub mod summary;
pub mod text;

/// The styles that these components need.
pub const STYLES: &str = concat!(
    include_str!("../../../ui/styles/theme.css"),
    include_str!("../../../ui/styles/controls.css"),
    include_str!("../../../ui/styles/frame.css"),
    include_str!("../../../ui/styles/overview.css"),
    include_str!("../../../ui/styles/findings.css"),
);
