//! NanoClaw's columns: they come and go with its releases, and its times have several spellings.

use jiff::tz::Offset;
use jiff::{Timestamp, civil};
use runvitals_status::time::{Millis, timestamp};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OptionalExtension, Row};

use crate::Error;

/// A table, and the columns that it has. One that does not exist has none.
pub(super) struct Table<'a> {
    database: &'a Connection,
    name: &'static str,
    columns: Vec<String>,
}

impl<'a> Table<'a> {
    pub fn probe(database: &'a Connection, name: &'static str) -> Result<Self, Error> {
        let mut query = database.prepare("SELECT name FROM pragma_table_info(?1)")?;
        let columns = query.query_map([name], |row| row.get(0))?.collect::<Result<_, _>>()?;
        Ok(Self { database, name, columns })
    }

    /// Without these a verdict would be a guess.
    pub fn require(self, columns: &[&str]) -> Result<Self, Error> {
        match columns.iter().find(|column| !self.has(column)) {
            Some(column) => Err(Error::NotNanoClaw(format!("{}.{column}", self.name))),
            None => Ok(self),
        }
    }

    pub fn has(&self, column: &str) -> bool {
        self.columns.iter().any(|known| known == column)
    }

    /// For a query. A column that the table lacks reads as null.
    pub fn list(&self, columns: &[&str]) -> String {
        let or_null =
            |column: &&str| if self.has(column) { format!("\"{column}\"") } else { "NULL".to_owned() };
        columns.iter().map(or_null).collect::<Vec<_>>().join(", ")
    }

    pub fn select<T>(
        &self,
        columns: &[&str],
        clauses: &str,
        read: impl Fn(&Row) -> T,
    ) -> Result<Vec<T>, Error> {
        self.select_list(&self.list(columns), clauses, read)
    }

    /// A table that is absent has no rows.
    pub fn select_list<T>(
        &self,
        list: &str,
        clauses: &str,
        read: impl Fn(&Row) -> T,
    ) -> Result<Vec<T>, Error> {
        if self.columns.is_empty() {
            return Ok(vec![]);
        }
        let mut query = self.database.prepare(&format!("SELECT {list} FROM {} {clauses}", self.name))?;
        Ok(query.query_map([], |row| Ok(read(row)))?.collect::<Result<_, _>>()?)
    }

    /// The row that has `id` in the column `key`, which the table must have.
    pub fn find<T>(
        &self,
        key: &str,
        id: &str,
        columns: &[&str],
        read: impl FnOnce(&Row) -> T,
    ) -> Result<Option<T>, Error> {
        let query = format!("SELECT {} FROM {} WHERE {key} = ?1", self.list(columns), self.name);
        Ok(self.database.prepare_cached(&query)?.query_row([id], |row| Ok(read(row))).optional()?)
    }
}

pub(super) fn text(row: &Row, column: usize) -> Option<String> {
    let bytes = row.get_ref(column).ok()?.as_bytes().ok()?;
    (!bytes.is_empty()).then(|| String::from_utf8_lossy(bytes).into_owned())
}

pub(super) fn number(row: &Row, column: usize) -> Option<i64> {
    match row.get_ref(column).ok()? {
        ValueRef::Integer(number) => Some(number),
        ValueRef::Real(number) => Some(number as i64),
        _ => None,
    }
}

pub(super) fn time(row: &Row, column: usize) -> Option<Millis> {
    parse_time(&text(row, column)?)
}

/// A time as NanoClaw stores it. With no zone it is UTC, and never local.
pub fn parse_time(text: &str) -> Option<Millis> {
    let in_utc = || Offset::UTC.to_timestamp(text.parse::<civil::DateTime>().ok()?).ok();
    timestamp(text.parse::<Timestamp>().ok().or_else(in_utc)?.as_millisecond() as f64).ok()?
}
