//! The components of the first screen. They call nothing in a browser, so `serve` can draw them before the wasm has
//! come. What they need of their surroundings is in [`context::Screen`] and [`text::Text`].

pub mod badge;
pub mod context;
pub mod controls;
pub mod findings;
pub mod icon;
pub mod summary;
pub mod text;
