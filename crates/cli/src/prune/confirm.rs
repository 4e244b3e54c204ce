//! Asks a person at a terminal before anything is removed.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};

use crate::terminal;

/// False for a script or a scheduled job, and wherever the question could not be seen.
pub fn can_ask() -> bool {
    io::stdin().is_terminal() && (io::stderr().is_terminal() || io::stdout().is_terminal())
}

/// Anything but a yes is a no, and so is the end of input.
pub fn ask(question: &str) -> Result<bool> {
    let mut screen: Box<dyn Write> =
        if io::stderr().is_terminal() { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    let mut answer = String::new();
    write!(screen, "{question} [y/N] ")
        .and_then(|()| screen.flush())
        .and_then(|()| io::stdin().read_line(&mut answer))
        .with_context(|| terminal::text("pruning-cannot-ask", &[]))?;
    Ok(matches!(answer.trim().to_ascii_lowercase().as_str(), "y" | "yes"))
}
