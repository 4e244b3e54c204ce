//! Whether a host that holds no lease has stopped.

use std::path::Path;

/// A running host keeps both, and a clean stop removes both. A copy of a checkout lacks only the socket.
pub(super) const FILES: [&str; 2] = ["ncl.sock", "circuit-breaker.json"];
/// From the data directory: the code that writes the second of those.
const WRITER: &str = "../src/circuit-breaker.ts";

/// Older releases write neither file, so their absence counts only with a sign of a release that does.
pub(super) fn has_left(data: &Path, has_recent_layout: bool) -> bool {
    let is_absent = |name| data.join(name).try_exists().is_ok_and(|exists| !exists);
    FILES.into_iter().all(is_absent) && (has_recent_layout || data.join(WRITER).is_file())
}
