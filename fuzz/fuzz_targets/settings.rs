//! The decoders of short texts. What they accept survives being stored.

#![no_main]

use runvitals_gateway::connection::device::Device;
use runvitals_gateway::connection::endpoint::Endpoint;
use runvitals_protocol::page_message::PageMessage;
use runvitals_view::address::ViewState;
use runvitals_view::marks::Marks;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(endpoint) = Endpoint::parse(text) {
        assert_eq!(Endpoint::parse(&endpoint.to_string()), Ok(endpoint));
    }
    if let Some(message) = PageMessage::decode(text) {
        assert_eq!(PageMessage::decode(&message.encode()), Some(message));
    }
    if let Some(marks) = Marks::decode(text) {
        assert_eq!(Marks::decode(&marks.encode()), Some(marks));
    }
    let query = ViewState::from_query(text).to_query();
    assert_eq!(ViewState::from_query(&query).to_query(), query);
    if let Ok(device) = Device::decode(text) {
        assert_eq!(Device::decode(&device.encode()).unwrap().encode(), device.encode());
    }
});
