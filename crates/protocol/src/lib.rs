//! What `runvitals serve` and its page say to each other. Both ends ship in one binary, so this is no public format.
//!
//! The page opens a WebSocket and sends its token. The server answers with updates, each the net change from the one
//! before. Now and then the page sends how long ago it sent the token, and every time in an update counts from that
//! moment. So the two clocks need not agree, and the time that an update spends on its way counts as its age.
//!
//! At first a page gets the counts, and only the sessions that the overview shows. It asks for the rest.

pub mod alerts;
pub mod compression;
pub mod history;
pub mod page_message;
pub mod receiver;
pub mod sender;
pub mod update;

use runvitals_status::time::{Millis, SECOND};

pub const LIVE_PATH: &str = "api/live";
/// Where a page posts a command.
pub const COMMAND_PATH: &str = "api/command";
/// The server sends an update at least this often, so that a page can notice its absence.
pub const HEARTBEAT: Millis = 10 * SECOND;
/// The close code for a wrong token.
pub const UNAUTHORIZED: u16 = 4401;
