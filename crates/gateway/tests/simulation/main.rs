//! Random schedules of work and faults. `SEEDS=5000..9000` runs others than the usual ones.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod checks;
#[path = "../sim/mod.rs"]
mod sim;
mod world;

use std::ops::Range;

use checks::{Check, Tally};
use runvitals_gateway::connection::config::ClientConfig;
use runvitals_status::action::{Action, Command};
use runvitals_status::session::{Policy, Row, Status};
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde_json::json;
use sim::{Call, START, Sim, config};
use world::{BEAT_EVERY, Later, Origin, STARTUP, World};

const USUAL_SEEDS: Range<u64> = 0..2000;
/// Each of these once found a fault.
const KEPT_SEEDS: [u64; 4] = [796, 1161, 2337, 7307];
const STEPS: usize = 24;
const SESSIONS: usize = 6;
/// Short, so that a schedule crosses it often.
const GRACE: Millis = MINUTE;
const SIDE_METHODS: [&str; 5] = [
    "sessions.subscribe",
    "sessions.messages.subscribe",
    "audit.list",
    "exec.approval.list",
    "sessions.reset",
];
const COMMAND_METHODS: [&str; 5] =
    ["sessions.reset", "sessions.delete", "sessions.abort", "chat.send", "exec.approval.resolve"];

struct Schedule {
    world: World,
    commands: u64,
    /// Whether something happened that only the periodic full listing is sure to mend.
    needs_full_listing: bool,
    calls_seen: usize,
    reports_seen: usize,
    tally: Tally,
}

fn client_at(ts: Millis) -> Sim {
    Sim::with(
        ClientConfig { may_act: true, policy: Policy { grace: GRACE, ..Policy::default() }, ..config() },
        ts,
    )
}

impl Schedule {
    fn play(seed: u64, is_new: bool) -> Tally {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut sim = client_at(START);
        sim.gateway.answers.extend(COMMAND_METHODS.map(|method| (method, json!({"ok": true}))));
        sim.gateway.page_cap = (random.u8(..3) == 0).then_some(4);
        let world = World::new(sim, random, is_new);
        let mut schedule = Self {
            world,
            commands: 0,
            needs_full_listing: false,
            calls_seen: 0,
            reports_seen: 0,
            tally: Tally::default(),
        };
        schedule.pass(0);
        for _ in 0..STEPS {
            let is_fault = schedule.world.random.u8(..3) == 0;
            if is_fault {
                schedule.fault()
            } else {
                schedule.work()
            }
            let longest = [0, 50, 500, 500, 3000, 3000, 3000, 2 * GRACE][schedule.world.random.usize(..8)];
            let pause = schedule.world.random.i64(0..=longest);
            schedule.pass(pause);
        }
        schedule.settle()
    }

    fn work(&mut self) {
        let world = &mut self.world;
        // Each key is the start of the next, so that a search finds several.
        let key = &format!("agent:main:s{}", "1".repeat(world.random.usize(..SESSIONS)));
        let origin = [Origin::Chat, Origin::Tool, Origin::Channel][world.random.usize(..3)];
        match world.random.u8(..16) {
            _ if !world.sim.is_up => {}
            0..2 => self.command(),
            _ if !world.sim.gateway.rows.contains_key(key) => world.start(key, origin),
            2 => world.delete(key),
            3 => world.reset(key),
            4 => {
                world.reset(key);
                world.start(key, origin);
            }
            5 => world.label(key),
            6 => world.resolve(|_| true),
            _ if !world.runs.contains_key(key) => world.start(key, origin),
            7..9 => world.ask_approval(key),
            9..12 => self.flap(key),
            outcome => {
                world.end(key, [Status::Done, Status::Failed, Status::Blocked][usize::from(outcome % 3)])
            }
        }
    }

    fn fault(&mut self) {
        let world = &mut self.world;
        let length = world.random.i64(0..40 * SECOND);
        match world.random.u8(..12) {
            0..2 => world.sim.drop_connection(),
            2..4 if world.sim.is_up => {
                world.crash();
                world.after(if world.is_new { length.max(STARTUP) } else { length + 1 }, Later::Restart);
            }
            4 => world.sim.ts += 17 * MINUTE,
            5 => world.sim.send_frame("{\"event\":"),
            6 => {
                world.sim.hung = SIDE_METHODS.into_iter().filter(|_| world.random.bool()).collect();
                world.after(length, Later::Unhang);
            }
            7 => (world.loses_events_until, self.needs_full_listing) = (world.sim.ts + length / 4, true),
            8 => (world.sim.list_time, self.needs_full_listing) = (|_| 11 * SECOND, true),
            9 => world.sim.latency = length / 8,
            _ => (world.sim.latency, world.sim.list_time) = (length / 100, |_| 0),
        }
    }

    /// Only a run that the client has seen live: at first sight, nothing tells a flap from an orphan.
    fn flap(&mut self, key: &str) {
        let world = &mut self.world;
        let run = world.runs.get_mut(key).unwrap();
        let is_it =
            |row: &Row| row.key == key && row.started_at == Some(run.started_at) && row.has_live_run();
        if world.sim.report().sessions().any(|it| is_it(&it.row)) && !run.has_flapped {
            run.has_flapped = true;
            world.list_as_active(key, false);
            let length = world.random.i64(0..3 * SECOND);
            world.after(length, Later::Unflap(key.to_owned()));
        }
    }

    /// Any that the page would offer.
    fn command(&mut self) {
        let World { sim, random, .. } = &mut self.world;
        let source = sim.source();
        let on_sessions = source.sessions.iter().flat_map(|session| {
            let suited = source.actions.iter().filter(|action| action.suits(session));
            suited.map(|&action| Command::on_session(action, &session.row))
        });
        let on_requests = source.requests.iter().map(|it| Command::on_request(Action::Approve, it));
        if let Some(command) = random.choice(on_sessions.chain(on_requests).collect::<Vec<_>>()) {
            sim.command(self.commands, command);
            self.commands += 1;
        }
    }

    fn pass(&mut self, length: Millis) {
        let end = self.world.sim.ts + length;
        loop {
            let World { sim, timers, .. } = &mut self.world;
            let due = (0..timers.len()).min_by_key(|&index| timers[index].0).unwrap();
            if timers[due].0 <= sim.ts {
                let (_, later) = timers.remove(due);
                self.happen(later);
                continue;
            }
            let seen = (self.calls_seen, self.reports_seen);
            let has_news = |sim: &Sim| (sim.calls.len(), sim.reports.len()) != seen;
            sim.run_until(end.min(timers[due].0), has_news);
            let is_over = sim.ts >= end && !has_news(sim);
            (self.calls_seen, self.reports_seen) = (sim.calls.len(), sim.reports.len());
            for report in &self.world.sim.reports[seen.1..] {
                checks::no_healthy_run_is_stale(&self.world, report, &mut self.tally);
            }
            checks::a_trusted_report_hides_nothing(&self.world, &mut self.tally);
            (seen.0..self.calls_seen).for_each(|index| self.obey(index));
            if is_over {
                return;
            }
        }
    }

    fn obey(&mut self, index: usize) {
        let world = &mut self.world;
        let Call { method, params, .. } = &world.sim.calls[index];
        let target = ["key", "sessionKey", "id"].into_iter().find_map(|name| params[name].as_str());
        let target = target.unwrap_or_default().to_owned();
        match &*method.clone() {
            "connect" => {
                world.followed.clear();
                world.timers.retain(|(_, later)| !matches!(later, Later::Follow(_)));
            }
            method if world.sim.hung.contains(&method) => {}
            "sessions.messages.subscribe" => world.after(world.sim.latency, Later::Follow(target)),
            "sessions.messages.unsubscribe" => _ = world.followed.remove(&target),
            "sessions.reset" => world.reset(&target),
            "sessions.delete" => world.delete(&target),
            "sessions.abort" => world.end(&target, Status::Killed),
            "chat.send" => world.start(&target, Origin::Chat),
            "exec.approval.resolve" => world.resolve(|approval| approval["id"] == target),
            _ => {}
        }
    }

    fn happen(&mut self, later: Later) {
        let world = &mut self.world;
        match later {
            Later::Store(key) => world.store(&key),
            Later::Audit(record) => {
                world.sim.gateway.audit.iter_mut().for_each(|log| log.push(record.clone()))
            }
            Later::Beat => {
                world.runs.keys().cloned().collect::<Vec<_>>().iter().for_each(|key| world.beat(key));
                world.after(BEAT_EVERY, Later::Beat);
            }
            Later::Follow(key) => {
                world.followed.insert(key.clone());
                let wait = world.random.i64(0..2500);
                world.after(wait, Later::FirstBeat(key));
            }
            // With this one lost too, nothing would tell the run from an orphan.
            Later::FirstBeat(key) => {
                let lossy_until = std::mem::take(&mut world.loses_events_until);
                world.beat(&key);
                world.loses_events_until = lossy_until;
            }
            Later::Unflap(key) if world.runs.get(&key).is_some_and(|run| run.has_flapped) => {
                world.list_as_active(&key, true);
            }
            Later::Unflap(_) => {}
            Later::Restart => world.sim.is_up = true,
            Later::Unhang => world.sim.hung.clear(),
        }
    }

    fn settle(mut self) -> Tally {
        (self.world.sim.latency, self.world.sim.list_time) = (20, |_| 0);
        self.pass(if self.needs_full_listing { 7 * MINUTE } else { 3 * MINUTE });
        let sim = &self.world.sim;
        let last_minute = sim.calls.iter().filter(|call| call.at > sim.ts - MINUTE).count();
        assert!(last_minute <= 20, "a storm of {last_minute} calls");
        let mut tickets: Vec<_> = sim.outcomes.iter().map(|(ticket, _)| *ticket).collect();
        tickets.sort_unstable();
        assert_eq!(tickets, Vec::from_iter(0..self.commands), "one answer to each command");

        let fresh = client_at(sim.ts);
        let old = std::mem::replace(&mut self.world.sim, fresh);
        let (watched, is_current) = (checks::essence(old.report()), old.report().is_current(old.now()));
        (self.world.sim.gateway, self.calls_seen, self.reports_seen) = (old.gateway, 0, 0);
        // It listens for 5 s to a live run that the audit log shows as silent.
        self.pass(7 * SECOND);
        assert_eq!(watched, checks::essence(self.world.sim.report()), "differs from a fresh connection");
        assert!(is_current && self.world.sim.report().is_whole());
        self.tally.count(Check::EqualsFreshConnection, 1);
        self.tally.count(Check::CommandIsAnswered, self.commands);
        self.tally
    }
}

#[allow(clippy::disallowed_methods, reason = "a test may read its environment")]
fn play_all(is_new: bool) {
    let seeds = std::env::var("SEEDS").map_or(USUAL_SEEDS, |range| {
        let (first, end) = range.split_once("..").expect("SEEDS looks like 5000..9000");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let mut tally = Tally::default();
    let fails = |&seed: &u64| {
        std::panic::catch_unwind(|| Schedule::play(seed, is_new)).map(|it| tally.add(&it)).is_err()
    };
    assert_eq!(
        seeds.chain(KEPT_SEEDS).filter(fails).take(5).collect::<Vec<_>>(),
        [0; 0],
        "the first seeds that fail"
    );
    println!("how often each check ran: {tally:?}");
    assert_eq!(tally.never_run(is_new), [], "checks that no schedule put to the test");
}

#[test]
fn on_2026_6_6_no_schedule_gives_a_wrong_verdict() {
    play_all(false);
}

#[test]
fn on_2026_9_6_no_schedule_gives_a_wrong_verdict() {
    play_all(true);
}
