//! Finds the local OpenClaw's gateway and sessions directories as OpenClaw's own CLI does.

mod config;
mod dotenv;
mod env;
mod gateway;
mod maintenance;
mod paths;
mod places;
mod secret;

use self::config::OpenClawConfig;
pub use self::env::Env;
pub use self::gateway::{ConfiguredGateway, PASSWORD_VAR, TOKEN_VAR, URL_VAR, credentials_in};
pub use self::paths::real;
use self::paths::{Paths, is_absent};
pub use self::places::{Located, locate};
