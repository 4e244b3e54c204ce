//! `cargo xtask`: sets up what is missing, then builds, serves or tests.

mod build;
mod check;
mod job;
mod npm;
mod plugin;
mod program_package;
mod setup;
mod shell;
mod stages;
mod translations;
mod web;

use std::process::ExitCode;

use anyhow::{Result, bail};

const USAGE: &str = "usage: cargo xtask <command>

  serve [ARGS]   build, and run `runvitals serve ARGS`
  build          fill dist/ with the program, the static site, the npm packages and the plugin
  build --quick  the same in a fraction of the time, but larger and slower
  pack PROGRAM   put a program that was built for this machine into its npm package, in dist/
  bench [NAME…]  run every benchmark, or those named: changes, console, history, keystroke, project, prune, scale, watch
  test [STAGE…]  run every stage, or those named: node, browser, gateways, lint, rust, package
  test firefox   run the browser stage in Firefox
  test releases  run the gateways stage against the older releases of OpenClaw
  translations   keep the languages in step with English; it lists its own commands";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    run(&args).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(args: &[String]) -> Result<ExitCode> {
    match args.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("serve", rest)) => return build::serve(rest),
        Some(("build", [])) => build::dist(&setup::Node::for_building()?)?,
        Some(("build", [option])) if option == "--quick" => build::quick(&setup::Node::for_building()?)?,
        Some(("pack", [program])) => program_package::pack(program.as_ref(), &setup::Node::for_building()?)?,
        Some(("bench", names)) => check::bench(names)?,
        Some(("test", stages)) => check::run(stages)?,
        Some(("translations", rest)) => return translations::run(rest),
        Some(("help" | "--help" | "-h", _)) => println!("{USAGE}"),
        _ => bail!("{USAGE}"),
    }
    Ok(ExitCode::SUCCESS)
}
