//! `cargo xtask test` and `cargo xtask bench`.
//!
//! The browser and gateway tests mostly wait, so downloads and compiling go on beside them.

use std::sync::OnceLock;
use std::thread::{self, Scope};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::build;
use crate::job::{self, BackgroundJob};
use crate::setup::{self, Node};
use crate::shell::Run;
use crate::stages::{EXTRA_STAGES, STAGES, Stage, Start, Tools};

const BENCHMARKS: [&str; 8] =
    ["changes", "console", "history", "keystroke", "project", "prune", "scale", "watch"];

pub fn run(names: &[String]) -> Result<()> {
    let known = || STAGES.iter().chain(&EXTRA_STAGES);
    for name in names {
        ensure!(
            known().any(|stage| stage.name == name),
            "there is no stage `{name}`; see `cargo xtask help`"
        );
    }
    let named = known().filter(|stage| names.iter().any(|name| name == stage.name));
    let stages: Vec<_> = if names.is_empty() { STAGES.iter().collect() } else { named.collect() };
    let tools = Tools { rust: setup::wasm_rust()?, node: OnceLock::new(), chromium: Default::default() };
    thread::scope(|scope| run_stages(scope, &stages, &tools).inspect_err(|_| job::call_off()))
}

pub fn bench(names: &[String]) -> Result<()> {
    for name in names {
        ensure!(BENCHMARKS.contains(&&**name), "there is no benchmark `{name}`; see `cargo xtask help`");
    }
    let node = Node::for_testing()?;
    build::dist(&node)?;
    node.install_openclaw(setup::NEWEST_OPENCLAW)?;
    let chromium = node.chromium()?;
    let mut failed = vec![];
    for name in
        BENCHMARKS.into_iter().filter(|name| names.is_empty() || names.iter().any(|chosen| chosen == name))
    {
        let mut script = node.command("node", &format!("tests/bench/{name}.mjs"));
        let outcome = script.envs(chromium.iter().map(|path| ("CHROMIUM", path))).run_aloud();
        failed.extend(outcome.err().map(|error| format!("{name}: {error}")));
    }
    ensure!(failed.is_empty(), "some benchmarks failed:\n{}", failed.join("\n"));
    Ok(())
}

fn run_stages<'scope>(
    scope: &'scope Scope<'scope, '_>,
    stages: &[&'static Stage],
    tools: &'scope Tools,
) -> Result<()> {
    let began = Instant::now();
    let announce = |name: &str| eprintln!("\n== {name} (at {} s)", began.elapsed().as_secs());
    let mut jobs = vec![];
    let mut start_jobs = |now: Start| -> Result<()> {
        for stage in stages {
            for &(_, what, prepare) in stage.preparations.iter().filter(|(start, ..)| *start == now) {
                jobs.push((
                    stage.name,
                    BackgroundJob::start(scope, &format!("{}: {what}", stage.name), move || prepare(tools))?,
                ));
            }
        }
        Ok(())
    };

    // The tests run the wasm that ships, and `tsc` needs the bindings' types.
    announce("build");
    let node = BackgroundJob::start(scope, "Node.js and its packages", Node::for_testing)?;
    let program = BackgroundJob::start(scope, "the program's dependencies", build::prepare_for_tests)?;
    start_jobs(Start::AtOnce)?;
    let modules = build::modules(&tools.rust)?;
    let node = node.finish()?;
    let node = tools.node.get_or_init(|| node);
    start_jobs(Start::WithNode)?;
    build::for_tests(modules, node)?;
    program.finish()?;
    start_jobs(Start::AfterBuild)?;

    // A whole run is long, so it goes on after a failure, and names them all.
    let mut failures = vec![];
    for stage in stages {
        for (_, job) in jobs.extract_if(.., |(name, job)| *name == stage.name || job.is_finished()) {
            failures.extend(job.finish().err());
        }
        announce(stage.name);
        failures.extend((stage.run)(tools).with_context(|| format!("stage {}", stage.name)).err());
    }
    let failures: Vec<_> = failures.iter().map(|error| format!("{error:#}")).collect();
    ensure!(failures.is_empty(), "after {} s:\n{}", began.elapsed().as_secs(), failures.join("\n"));
    announce("passed");
    Ok(())
}
