//! What a client is started with.

use runvitals_status::session::Policy;

use super::device::Device;
use super::endpoint::Endpoint;
use super::handshake::{Credentials, Profile};

pub struct ClientConfig {
    pub endpoint: Endpoint,
    pub profile: Profile,
    /// With none, the device's stored token is used.
    pub credentials: Credentials,
    pub device: Device,
    pub policy: Policy,
    /// Asks for the admin scope. Use a device of its own for that: a paired one cannot widen its scopes without
    /// approval, and its token would stop being read-only.
    pub may_act: bool,
    /// Any random number.
    pub jitter_seed: u64,
}
