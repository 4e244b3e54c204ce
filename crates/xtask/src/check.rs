//! `cargo xtask test` and `cargo xtask bench`.

use anyhow::{Context, Result, ensure};

use crate::build;
use crate::setup::{self, Node, WasmRust};
use crate::shell::{Run, command};

type Stage = fn(&Node) -> Result<()>;

/// Quickest first.
const STAGES: [(&str, Stage); 5] =
    [("lint", lint), ("rust", rust), ("node", node), ("browser", browser), ("gateways", gateways)];

pub fn run(names: &[String]) -> Result<()> {
    for name in names {
        ensure!(
            STAGES.iter().any(|(known, _)| known == name),
            "there is no stage `{name}`; see `cargo xtask help`"
        );
    }
    let node = Node::for_testing()?;
    // The tests run what ships, and `tsc` needs the bindings' types.
    build::dist(&node)?;
    let is_chosen = |name: &str| names.is_empty() || names.iter().any(|chosen| chosen == name);
    for (name, stage) in STAGES.into_iter().filter(|(name, _)| is_chosen(name)) {
        stage(&node).with_context(|| format!("stage {name}"))?;
    }
    Ok(())
}

pub fn bench() -> Result<()> {
    let node = Node::for_testing()?;
    build::dist(&node)?;
    node.command("node", "tests/bench/scale.mjs").run_aloud()
}

fn lint(node: &Node) -> Result<()> {
    setup::rust_linters()?;
    command("cargo", "fmt --all --check").run()?;
    command("cargo", "clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    let for_wasm = "--workspace --exclude runvitals --exclude runvitals-disk --exclude runvitals-xtask -- --deny warnings";
    WasmRust::find()?.cargo("clippy", for_wasm).run()?;

    // Any dependency can turn it on, and it loses events that start in a shadow root.
    let features = command("cargo", "tree --locked --edges features --invert tachys").read();
    ensure!(
        !features.context("`cargo tree` failed")?.contains("delegation"),
        "Leptos's event delegation is on"
    );

    node.tool("eslint --max-warnings 0").run()?;
    node.tool("tsc").run()?;
    node.tool("tsc --project tsconfig.worker.json").run()
}

fn rust(_: &Node) -> Result<()> {
    // These two run only as wasm, where the later stages test them.
    command("cargo", "test --locked --workspace --exclude runvitals-ui --exclude runvitals-wasm").run_aloud()
}

fn node(node: &Node) -> Result<()> {
    node.command("node", "--test --test-reporter=spec tests/node/*.test.mjs").run_aloud()
}

fn browser(node: &Node) -> Result<()> {
    playwright(node, "--project=scripted")
}

fn gateways(node: &Node) -> Result<()> {
    node.install_gateways()?;
    playwright(node, "--project=2026.*")
}

fn playwright(node: &Node, projects: &str) -> Result<()> {
    let mut playwright =
        node.tool(&format!("playwright test --config tests/playwright.config.mjs {projects}"));
    playwright.envs(node.chromium()?.map(|path| ("CHROMIUM", path))).run_aloud()
}
