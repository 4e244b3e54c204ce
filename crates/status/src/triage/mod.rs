//! How a console arranges verdicts for an operator: what is shown, in what order, and what has been set aside.

mod chart;
mod checklist;
mod groups;
mod history;
mod lines;
mod marks;
mod search;
mod view;

pub use chart::{Chart, Series};
pub use checklist::{Clue, checklist};
pub use groups::Group;
pub use history::{History, Transition};
pub use lines::{Line, Lines};
pub use marks::{Finding, Headline, Mark, Marks, findings};
pub use search::{Index, Search};
pub use view::{Dimension, Filter, Narrowing, Sort, SortKey, View};
