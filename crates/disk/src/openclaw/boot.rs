//! What the record of the gateway's starts and stops proves, from 2026.7.

use runvitals_status::time::Millis;
use rusqlite::{Connection, OptionalExtension};

use crate::sqlite;

const OPEN_BOOT: &str = "SELECT max(started_at_ms) FROM gateway_boot_lifecycle
    WHERE pid = ?1 AND completed_at_ms IS NULL";
const LATEST_BOOT: &str = "SELECT started_at_ms, completed_at_ms FROM gateway_boot_lifecycle
    ORDER BY started_at_ms DESC LIMIT 1";

/// The default proves nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Boot {
    /// Since when a gateway is known to have been running on this very directory.
    pub running_since: Option<Millis>,
    /// Nothing that was under way before this is alive.
    ended_all_at: Option<Millis>,
}

impl Boot {
    /// `holder` is a process that has the database open. `is_in_use` says that one may, here or on another machine.
    pub fn read(database: &Connection, holder: Option<i32>, is_in_use: bool) -> rusqlite::Result<Self> {
        if !sqlite::has_table(database, "gateway_boot_lifecycle")? {
            return Ok(Self::default());
        }
        // A killed gateway leaves its boot open, and so does a copy. Only a running one holds this very file.
        let running_since: Option<Millis> = database.query_row(OPEN_BOOT, [holder], |it| it.get(0))?;
        let ended_all_at = match database.query_row(LATEST_BOOT, [], |it| it.try_into()).optional()? {
            _ if running_since.is_some() => running_since,
            Some((started_at, None)) => Some(started_at),
            // A second gateway can fail to start while the first goes on.
            Some((_, Some(stopped_at))) => Some(stopped_at).filter(|_| !is_in_use),
            None => None,
        };
        Ok(Self { running_since, ended_all_at })
    }

    /// Whether something that last showed life at this time is certainly over.
    pub fn has_ended(self, last_sign: Option<Millis>) -> bool {
        last_sign.is_some() && last_sign < self.ended_all_at
    }

    /// Whether something that began at this time belongs to a gateway that is still running.
    pub fn is_current(self, began_at: Option<Millis>) -> bool {
        self.running_since.is_some() && began_at >= self.running_since
    }
}
