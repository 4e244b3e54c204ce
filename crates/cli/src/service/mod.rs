//! `runvitals service`: has the user's own service manager keep `serve` running.

mod launch;
mod systemd;

use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use service_manager::{
    RestartPolicy, ServiceInstallCtx, ServiceLabel, ServiceManager, ServiceStartCtx, ServiceStatus,
    ServiceStatusCtx, ServiceStopCtx, ServiceUninstallCtx, TypedServiceManager,
};

use self::launch::ServiceLaunch;
use crate::access::files::AccessFiles;
use crate::terminal::{self, say_note};

const NAME: &str = "runvitals";
/// launchd keeps no log of its own.
const LAUNCHD_LOG: &str = "~/Library/Logs/runvitals.log";
/// Long enough for `serve` to fail on its config or its port.
const SETTLING: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct ServiceArgs {
    #[command(subcommand)]
    command: ServiceCommand,
}

#[derive(clap::Subcommand)]
enum ServiceCommand {
    /// Start `serve` now and at each boot, for this user. Its settings come from the config.
    Install {
        /// The config that the service reads [default: ~/.config/runvitals/config.json5, if it exists]
        #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
        config: Option<PathBuf>,
    },
    /// Say whether the service is running. The exit status is 0 if it is, and 1 if not.
    Status,
    /// Stop the service and remove it. The config, the history and the links stay.
    Uninstall,
}

pub fn run(ServiceArgs { command }: ServiceArgs) -> Result<ExitCode> {
    let manager = users_manager().with_context(|| terminal::text("service-unsupported", &[]))?;
    match command {
        ServiceCommand::Install { config } => install(&manager, ServiceLaunch::new(config)?),
        ServiceCommand::Status => report(&manager),
        ServiceCommand::Uninstall => uninstall(&manager),
    }
}

fn users_manager() -> Option<TypedServiceManager> {
    match TypedServiceManager::native().ok()? {
        TypedServiceManager::Systemd(manager) => Some(manager.into_user().into()),
        TypedServiceManager::Launchd(manager) => Some(manager.into_user().into()),
        _ => None,
    }
}

fn install(manager: &TypedServiceManager, launch: ServiceLaunch) -> Result<ExitCode> {
    // A shell does nothing but redirect the log: the arguments pass through it untouched.
    let script = format!(r#"exec "$0" "$@" 2>>{LAUNCHD_LOG}"#);
    let service = ServiceInstallCtx {
        label: label(),
        // In place of all the rest, where there is one.
        contents: manager.is_systemd().then(|| systemd::unit(&launch)),
        program: "/bin/sh".into(),
        args: ["-c".to_owned(), script].into_iter().chain(launch.command).map(Into::into).collect(),
        environment: Some(launch.variables),
        username: None,
        working_directory: None,
        autostart: true,
        restart_policy: RestartPolicy::Always { delay_secs: None },
    };
    manager.install(service).with_context(failed)?;
    if manager.is_systemd() {
        // One that is running would go on with its old settings. launchd has stopped it already.
        manager.stop(ServiceStopCtx { label: label() }).with_context(failed)?;
        if !systemd::start_at_boot() {
            say_note(&terminal::text(
                "service-no-linger",
                &[("command", "sudo loginctl enable-linger $USER")],
            ));
        }
    }
    manager.start(ServiceStartCtx { label: label() }).with_context(failed)?;
    thread::sleep(SETTLING);
    report(manager)
}

fn report(manager: &TypedServiceManager) -> Result<ExitCode> {
    let status = status(manager)?;
    let log = match manager.is_systemd() {
        true => format!("journalctl --user -u {NAME}"),
        false => format!("tail {LAUNCHD_LOG}"),
    };
    let log = terminal::text("service-log", &[("command", &log)]);
    let lines = match status {
        ServiceStatus::NotInstalled => vec![terminal::text("service-not-installed", &[])],
        ServiceStatus::Stopped(_) => vec![terminal::text("service-stopped", &[]), log],
        ServiceStatus::Running => {
            let page = AccessFiles::of_user()?.published_address();
            let address = page.map(|page| terminal::text("serve-address", &[("url", page.as_str())]));
            [terminal::text("service-running", &[])].into_iter().chain(address).chain([log]).collect()
        }
    };
    terminal::print(&lines.join("\n"))?;
    Ok(if status == ServiceStatus::Running { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn uninstall(manager: &TypedServiceManager) -> Result<ExitCode> {
    if manager.is_systemd() && status(manager)? != ServiceStatus::NotInstalled {
        manager.stop(ServiceStopCtx { label: label() }).with_context(failed)?;
        manager.uninstall(ServiceUninstallCtx { label: label() }).with_context(failed)?;
        systemd::forget_removed_units();
    } else if manager.is_launchd() {
        // This stops it too, and does not mind if it is not there.
        manager.uninstall(ServiceUninstallCtx { label: label() }).with_context(failed)?;
    }
    terminal::print(&terminal::text("service-removed", &[]))?;
    Ok(ExitCode::SUCCESS)
}

fn status(manager: &TypedServiceManager) -> Result<ServiceStatus> {
    manager.status(ServiceStatusCtx { label: label() }).with_context(failed)
}

fn label() -> ServiceLabel {
    ServiceLabel { qualifier: None, organization: None, application: NAME.to_owned() }
}

fn failed() -> String {
    terminal::text("service-manager-failed", &[])
}
