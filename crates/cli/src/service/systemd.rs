//! What service-manager lacks for systemd: quoting, and starting before the user logs in.

use std::process::{Command, Stdio};

use super::launch::ServiceLaunch;

pub fn unit(ServiceLaunch { command, variables }: &ServiceLaunch) -> String {
    // systemd expands `$NAME` in the arguments, but not in the program's path.
    let word = |(nth, word): (usize, &String)| quoted(&word.replace('$', if nth == 0 { "$" } else { "$$" }));
    let command = command.iter().enumerate().map(word).collect::<Vec<_>>().join(" ");
    let variable =
        |(name, value): &(String, String)| format!("Environment={}\n", quoted(&format!("{name}={value}")));
    let variables: String = variables.iter().map(variable).collect();
    format!(
        "# Written by `runvitals service install`, which replaces it each time.\n\
         [Unit]\n\
         Description=runvitals\n\
         StartLimitIntervalSec=0\n\
         \n\
         [Service]\n\
         ExecStart={command}\n\
         {variables}\
         Restart=always\n\
         RestartSec=5\n\
         \n\
         [Install]\n\
         WantedBy=default.target\n"
    )
}

/// Whether it worked. Without it, a user's services run only while that user is logged in.
pub fn start_at_boot() -> bool {
    succeeds("loginctl", &["--no-ask-password", "enable-linger"])
}

/// Until then systemd goes on listing a unit whose file is gone.
pub fn forget_removed_units() {
    succeeds("systemctl", &["--user", "daemon-reload"]);
}

fn succeeds(program: &str, args: &[&str]) -> bool {
    Command::new(program).args(args).stdin(Stdio::null()).output().is_ok_and(|it| it.status.success())
}

/// One word, by the rules of systemd.syntax(7) and with no `%` specifier.
fn quoted(word: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '%' => "%%".to_owned(),
        c if c.is_ascii_control() => format!("\\x{:02x}", u32::from(c)),
        c => c.to_string(),
    };
    format!("\"{}\"", word.chars().map(escaped).collect::<String>())
}
