//! A link, drawn in the terminal for a phone's camera.

use std::io::{IsTerminal, Write, stderr};

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::serve_config::ConsoleUrl;

/// A camera wants dark on light, whatever the terminal's theme.
const BLACK_ON_WHITE: &str = "\x1b[38;5;16;48;5;231m";
const RESET: &str = "\x1b[0m";

/// Whether a phone could both see the code and reach the address.
pub fn is_useful(page: &ConsoleUrl) -> bool {
    stderr().is_terminal() && !page.is_loopback()
}

/// On standard error, so that standard output holds only the link. A link too long for a code gets none.
pub fn show(link: &str) {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return };
    let (start, end) = if stderr().is_terminal() { (BLACK_ON_WHITE, RESET) } else { ("", "") };
    for line in code.render::<Dense1x2>().build().lines() {
        _ = writeln!(stderr(), "{start}{line}{end}");
    }
}
