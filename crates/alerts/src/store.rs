//! The queue, and what each target has been told, in SQLite. Every call blocks.

use std::path::Path;

use runvitals_history::database::Database;
use runvitals_protocol::history::DatabaseFault;
use runvitals_status::time::Millis;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Result, ToSql, params};
use rusqlite_migration::{M, Migrations};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::outbox::KEPT_FOR;
use crate::schedule::{AlertSchedule, SavedRoute};

/// Each `value` is JSON, so a change to what it holds needs a migration too.
const SCHEMA: &str = "
    CREATE TABLE routes (route TEXT PRIMARY KEY, followed_at INTEGER NOT NULL) STRICT;
    CREATE TABLE records (route TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (route, key)) STRICT;
    CREATE TABLE queue (route TEXT, key INTEGER, value TEXT NOT NULL, PRIMARY KEY (route, key)) STRICT;";

pub struct AlertStore {
    database: Database,
}

impl AlertStore {
    pub fn open(path: &Path) -> Self {
        Self { database: Database::open(path, &Migrations::new(vec![M::up(SCHEMA)])) }
    }

    pub fn load(&self, route: &str) -> Result<SavedRoute> {
        self.database.read(|connection| {
            let records = rows(connection, "records", route)?.into_iter().collect();
            Ok(SavedRoute { records, queue: rows(connection, "queue", route)? })
        })
    }

    /// Writes what has changed in one transaction, so that nothing counts as told unless it is queued or sent.
    pub fn save(&self, schedule: &mut AlertSchedule) -> Result<()> {
        let AlertSchedule { routes, outbox, .. } = schedule;
        let records =
            || routes.iter().flat_map(|route| route.tracker.unsaved().map(move |it| (&route.id, it)));
        if records().next().is_none() && outbox.unsaved().next().is_none() {
            return Ok(());
        }
        self.database.write(|transaction| {
            for (route, (key, record)) in records() {
                put(transaction, "records", route, key, record)?;
            }
            outbox
                .unsaved()
                .try_for_each(|((key, route), queued)| put(transaction, "queue", route, key, queued))
        })?;
        routes.iter_mut().for_each(|route| route.tracker.mark_saved());
        outbox.mark_saved();
        Ok(())
    }

    pub fn fault(&self) -> Option<DatabaseFault> {
        // Any use has the database try its file again, and alerts can be days apart.
        if self.database.fault()?.is_in_memory() {
            _ = self.database.write(|_| Ok(()));
        }
        self.database.fault()
    }

    /// Moves to the file what only memory holds, if that can now be done.
    pub fn flush(&self) {
        self.database.flush();
    }

    /// Notes that these routes are in use, and drops those of targets and sources that have long left the config.
    pub fn tidy(&self, followed: &[&str], now: Millis) -> Result<()> {
        self.database.write(|transaction| {
            for route in followed {
                transaction.execute("REPLACE INTO routes VALUES (?, ?)", params![route, now])?;
            }
            for table in ["records", "queue", "routes"] {
                let unused = "SELECT route FROM routes WHERE followed_at < ?";
                transaction
                    .execute(&format!("DELETE FROM {table} WHERE route IN ({unused})"), [now - KEPT_FOR])?;
            }
            Ok(())
        })
    }
}

/// A row that cannot be understood costs no other.
fn rows<K: FromSql, V: DeserializeOwned>(
    connection: &Connection,
    table: &str,
    route: &str,
) -> Result<Vec<(K, V)>> {
    let mut select = connection.prepare(&format!("SELECT key, value FROM {table} WHERE route = ?"))?;
    let decoded = select.query_map([route], |row| {
        let value = row.get::<_, String>(1).ok().and_then(|json| serde_json::from_str(&json).ok());
        Ok(row.get(0).ok().zip(value))
    })?;
    decoded.filter_map(Result::transpose).collect()
}

fn put(
    connection: &Connection,
    table: &str,
    route: &str,
    key: impl ToSql,
    value: Option<impl Serialize>,
) -> Result<()> {
    let statement = |sql: String| connection.prepare_cached(&sql);
    match value.map(|value| serde_json::to_string(&value).expect("it has only text keys")) {
        Some(json) => {
            statement(format!("REPLACE INTO {table} VALUES (?, ?, ?)"))?.execute(params![route, key, json])
        }
        None => statement(format!("DELETE FROM {table} WHERE route = ? AND key = ?"))?
            .execute(params![route, key]),
    }
    .map(drop)
}
