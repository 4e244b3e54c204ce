//! `Endpoint::parse` and `Device::decode`. What they accept survives being stored.

#![no_main]

use runvitals_gateway::connection::device::Device;
use runvitals_gateway::connection::endpoint::Endpoint;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(endpoint) = Endpoint::parse(text) {
        assert_eq!(Endpoint::parse(&endpoint.to_string()), Ok(endpoint));
    }
    if let Ok(device) = Device::decode(text) {
        assert_eq!(Device::decode(&device.encode()).unwrap().encode(), device.encode());
    }
});
