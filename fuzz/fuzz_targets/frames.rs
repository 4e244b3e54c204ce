//! `Client::handle_text`. Each line is a frame, and an empty one lets time pass.

#![no_main]

use runvitals_gateway::client::{Client, Effect};
use runvitals_gateway::connection::config::ClientConfig;
use runvitals_gateway::connection::device::Device;
use runvitals_gateway::connection::endpoint::Endpoint;
use runvitals_gateway::connection::handshake::{Credentials, Profile};
use runvitals_protocol::compression::{UpdateDecoder, UpdateEncoder};
use runvitals_protocol::receiver::UpdateReceiver;
use runvitals_protocol::sender::{ClockOffset, UpdateSender};
use runvitals_status::session::Policy;
use runvitals_status::time::{Millis, SECOND};

fn settle(client: &mut Client, now: Millis) {
    for _ in 0..100 {
        while let Some(effect) = client.poll_effect() {
            if let Effect::Publish(report) = effect {
                report.outlook(now);
                let mut receiver = UpdateReceiver::new(now);
                let updates = UpdateSender::default().updates(&report, ClockOffset::new(0, now));
                let (mut encoder, mut decoder) = (UpdateEncoder::default(), UpdateDecoder::default());
                let pushed = updates.map(|update| decoder.decode(&encoder.encode(&update)).unwrap());
                let received = pushed.filter_map(|update| receiver.receive(update));
                assert_eq!(received.last().unwrap().counts(), report.counts());
            }
        }
        if client.deadline().is_none_or(|deadline| deadline > now) {
            return;
        }
        client.handle_timeout(now);
    }
    panic!("the client spins without letting time pass");
}

libfuzzer_sys::fuzz_target!(|frames: &str| {
    static DEVICE: std::sync::LazyLock<Device> = std::sync::LazyLock::new(|| Device::from_seed([7; 32]));
    let config = ClientConfig {
        endpoint: Endpoint::parse("ws://127.0.0.1:18789").unwrap(),
        profile: Profile::Program,
        credentials: Credentials::either("secret"),
        device: DEVICE.clone(),
        policy: Policy::default(),
        may_act: true,
        jitter_seed: 1,
    };
    let mut now = 1_798_746_900_000;
    let mut client = Client::new(config, now);
    for frame in frames.lines() {
        if frame.is_empty() {
            now += 4 * SECOND;
        } else {
            now += 100;
            client.handle_text(frame, now);
        }
        settle(&mut client, now);
    }
});
