//! The stages of `cargo xtask test`.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Context, Result, ensure};
use runvitals_page::Toolchain;

use crate::job::yield_to_others;
use crate::setup::{self, NEWEST_OPENCLAW, Node, OLDER_OPENCLAW};
use crate::shell::{Run, command, path};
use crate::translations;
use crate::web::{self, MODULES, TARGET_DIR};

/// All but the build tools and those that run only as wasm. These ask for the same features as the program alone,
/// so the tests and clippy reuse what its build compiled.
const NATIVE: &str = "--locked --workspace --exclude runvitals-module --exclude runvitals-ui \
    --exclude runvitals-wasm --exclude runvitals-watch --exclude runvitals-plugin \
    --exclude runvitals-page --exclude runvitals-xtask";
const BUILD_TOOLS: &str = "--locked --package runvitals-page --package runvitals-xtask";

const PLAYWRIGHT: &str = "node_modules/@playwright/test/cli.js test --config tests/playwright.config.mjs";

/// Held by whoever writes to the wasm target directory, or copies it.
static WASM_DIR: Mutex<()> = Mutex::new(());

type Step = fn(&Tools) -> Result<()>;

pub struct Stage {
    pub name: &'static str,
    /// What can be done in the background beforehand.
    pub preparations: &'static [(Start, &'static str, Step)],
    pub run: Step,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    AtOnce,
    WithNode,
    AfterBuild,
}

pub struct Tools {
    pub rust: Toolchain,
    pub node: OnceLock<Node>,
    /// What [`Node::chromium`] found. Locked, since several stages may ask at once.
    pub chromium: Mutex<Option<Option<PathBuf>>>,
}

const CHROMIUM: (Start, &str, Step) =
    (Start::WithNode, "Chromium", |tools| tools.with_chromium("").map(drop));

/// Those that wait come before those that need the compiling to be done.
pub static STAGES: [Stage; 6] = [
    Stage {
        name: "node",
        preparations: &[(Start::AtOnce, "Prometheus", |_| setup::prometheus().map(drop))],
        run: node,
    },
    Stage { name: "browser", preparations: &[CHROMIUM], run: browser },
    Stage {
        name: "gateways",
        preparations: &[
            CHROMIUM,
            (Start::WithNode, "OpenClaw", |tools| tools.node().install_openclaw(NEWEST_OPENCLAW)),
            (Start::AtOnce, "ntfy", |_| setup::ntfy().map(drop)),
        ],
        run: gateways,
    },
    Stage {
        name: "lint",
        preparations: &[
            (Start::AfterBuild, "native", lint_native),
            (Start::AfterBuild, "translations", |_| translations::check()),
            (Start::WithNode, "workflow", lint_workflow),
            (Start::AfterBuild, "fuzz targets", check_fuzz_targets),
            (Start::AfterBuild, "wasm and JavaScript", lint_web),
        ],
        run: features,
    },
    Stage { name: "rust", preparations: &[(Start::AfterBuild, "tests", rust_tests)], run: |_| Ok(()) },
    Stage {
        name: "package",
        preparations: &[
            CHROMIUM,
            (Start::AfterBuild, "cargo install", install),
            (Start::AfterBuild, "Leptos app", leptos_app),
        ],
        run: package,
    },
];

/// Run only when named, since a whole run has no time to spare.
pub static EXTRA_STAGES: [Stage; 2] = [
    Stage { name: "firefox", preparations: &[], run: firefox },
    Stage {
        name: "releases",
        preparations: &[
            CHROMIUM,
            (Start::WithNode, "OpenClaw", |tools| {
                OLDER_OPENCLAW.into_iter().try_for_each(|version| tools.node().install_openclaw(version))
            }),
        ],
        run: |tools| tools.playwright("--project=2026.*"),
    },
];

impl Tools {
    fn node(&self) -> &Node {
        self.node.get().expect("only a step that starts at once comes before Node.js")
    }

    /// Node.js, told where Chromium is.
    fn with_chromium(&self, words: &str) -> Result<Command> {
        let mut found = self.chromium.lock().unwrap_or_else(PoisonError::into_inner);
        if found.is_none() {
            *found = Some(self.node().chromium()?);
        }
        let mut node = self.node().command("node", words);
        node.envs(found.iter().flatten().map(|path| ("CHROMIUM", path)));
        Ok(node)
    }

    fn playwright(&self, words: &str) -> Result<()> {
        self.with_chromium(&format!("{PLAYWRIGHT} {words}"))?.run_aloud()
    }
}

fn node(tools: &Tools) -> Result<()> {
    let mut tests = tools.node().command("node", "--test --test-reporter=spec tests/node/*.test.mjs");
    tests.env("PROMETHEUS_BIN", setup::prometheus()?).run_aloud()
}

fn browser(tools: &Tools) -> Result<()> {
    tools.playwright("--project=scripted")
}

fn firefox(tools: &Tools) -> Result<()> {
    tools
        .node()
        .command("node", &format!("{PLAYWRIGHT} --project=firefox"))
        .env("FIREFOX", setup::firefox()?)
        .run_aloud()
}

fn gateways(tools: &Tools) -> Result<()> {
    tools.playwright("--project=newest*")
}

fn lint_native(_: &Tools) -> Result<()> {
    yield_to_others();
    setup::rust_linters()?;
    command("cargo", "fmt --all --check").run()?;
    let clippy =
        |words: &str| command("cargo", &format!("clippy {words} --all-targets -- --deny warnings")).run();
    clippy(&format!("{NATIVE} --features runvitals-view/typescript"))?;
    clippy(BUILD_TOOLS)
}

/// They are outside the workspace, so nothing else would notice that they no longer compile.
fn check_fuzz_targets(_: &Tools) -> Result<()> {
    yield_to_others();
    command(
        "cargo",
        "check --locked --manifest-path fuzz/Cargo.toml --no-default-features --target-dir target",
    )
    .run()
}

fn lint_workflow(_: &Tools) -> Result<()> {
    command(setup::actionlint()?, ".github/workflows/release.yml").run()
}

fn lint_web(tools: &Tools) -> Result<()> {
    yield_to_others();
    let node = tools.node();
    node.tool("eslint --max-warnings 0").run()?;
    node.tool("tsc").run()?;
    node.tool("tsc --project tsconfig.worker.json").run()?;
    node.tool("tsc --project tsconfig.node.json").run()?;

    // With the build's profile and packages, so that its macros are not compiled again.
    setup::rust_linters()?;
    let _turn = WASM_DIR.lock();
    let mut clippy = tools.rust.cargo("clippy", &path(""), &path(TARGET_DIR));
    clippy.args(["--profile", "wasm", "--package", "runvitals-ui"]);
    clippy.args(MODULES.iter().flat_map(|name| ["--package", name]));
    clippy.args(["--lib", "--examples", "--", "--deny", "warnings"]).run()
}

/// Any dependency can turn delegation on, and it loses events that start in a shadow root.
fn features(_: &Tools) -> Result<()> {
    let features = command("cargo", "tree --locked --edges features --invert tachys").read();
    ensure!(
        !features.context("`cargo tree` failed")?.contains("delegation"),
        "Leptos's event delegation is on"
    );
    Ok(())
}

fn rust_tests(_: &Tools) -> Result<()> {
    yield_to_others();
    command("cargo", &format!("test --no-fail-fast {NATIVE}")).run()?;
    command("cargo", &format!("test {BUILD_TOOLS}")).run()
}

fn install(tools: &Tools) -> Result<()> {
    yield_to_others();
    let _turn = WASM_DIR.lock();
    let mut install = tools.node().command("node", "tests/package/install.mjs");
    install.envs(tools.rust.bin.iter().map(|bin| ("RUNVITALS_WASM_RUST_BIN", bin))).run()
}

fn leptos_app(tools: &Tools) -> Result<()> {
    yield_to_others();
    let _turn = WASM_DIR.lock();
    web::leptos_app(&tools.rust, "wasm")
}

fn package(tools: &Tools) -> Result<()> {
    tools.with_chromium("--test --test-reporter=spec tests/package/*.test.mjs")?.run_aloud()
}
