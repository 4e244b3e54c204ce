//! Run events that the driver relays, as the plugin does from inside the gateway.

mod sim;

use runvitals_status::session::Status;
use runvitals_status::time::{DAY, MINUTE, SECOND};
use serde_json::{Value, json};
use sim::*;

const KEY: &str = "agent:main:a";

fn gateway() -> Sim {
    let mut sim = Sim::new([idle_row(KEY, "done", START - DAY)]);
    sim.run_until_live();
    sim
}

fn lifecycle(sim: &Sim, seq: u64, data: Value) -> Value {
    json!({"sessionKey": KEY, "runId": "r", "stream": "lifecycle", "ts": sim.ts, "seq": seq, "data": data})
}

#[test]
fn a_hidden_run_is_alive_while_its_events_come_though_they_name_no_session() {
    let mut sim = gateway();
    sim.relay(&lifecycle(&sim, 1, json!({"phase": "start", "startedAt": sim.ts})));
    sim.change(idle_row(KEY, "running", sim.ts));
    for seq in 2..20 {
        sim.run_for(MINUTE);
        sim.relay(
            &json!({"runId": "r", "stream": "assistant", "ts": sim.ts, "seq": seq, "data": {"delta": "a"}}),
        );
    }
    assert_eq!((sim.verdict(KEY).status, sim.ids_ever_found()), (Status::Running, [].into()));
    sim.run_for(3 * GRACE);
    assert_eq!(sim.verdict(KEY).status, Status::Stale);
}

#[test]
fn the_late_copy_of_an_event_changes_nothing_but_a_run_id_may_be_used_again() {
    let mut sim = gateway();
    let open_runs = |sim: &mut Sim| {
        sim.run_for(2 * SECOND);
        sim.report().session(KEY).unwrap().observed.openclaw().unwrap().open_run_ids.len()
    };
    let start = lifecycle(&sim, 1, json!({"phase": "start", "startedAt": sim.ts}));
    sim.change(idle_row(KEY, "running", sim.ts));
    sim.relay(&start);
    assert_eq!(open_runs(&mut sim), 1);
    sim.relay(&lifecycle(&sim, 2, json!({"phase": "end"})));
    sim.emit("agent", start);
    assert_eq!(open_runs(&mut sim), 0);
    sim.emit("agent", lifecycle(&sim, 1, json!({"phase": "start", "startedAt": sim.ts})));
    assert_eq!(open_runs(&mut sim), 1);
}

#[test]
fn an_unreadable_event_does_not_have_every_row_read_again() {
    let (mut quiet, mut garbled) = (gateway(), gateway());
    garbled.relay(&json!("noise"));
    [&mut quiet, &mut garbled].into_iter().for_each(|sim| sim.run_for(10 * SECOND));
    assert_eq!(garbled.calls.len(), quiet.calls.len());
}
