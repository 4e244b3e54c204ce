//! Short forms for statements, each of which is prepared once.

use runvitals_status::time::Millis;
use rusqlite::types::Type;
use rusqlite::{Connection, Error, OptionalExtension, Params, Result, Row};
use serde::de::DeserializeOwned;

pub(crate) trait Statements {
    /// Returns how many rows it changed.
    fn change(&self, sql: &str, params: impl Params) -> Result<usize>;
    fn all<T>(&self, sql: &str, params: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>>;
    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> Result<T>,
    ) -> Result<Option<T>>;

    fn time(&self, sql: &str, params: impl Params) -> Result<Option<Millis>> {
        Ok(self.first(sql, params, |row| row.get(0))?.flatten())
    }
}

impl Statements for Connection {
    fn change(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.prepare_cached(sql)?.execute(params)
    }

    fn all<T>(&self, sql: &str, params: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.prepare_cached(sql)?.query_map(params, read)?.collect()
    }

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.prepare_cached(sql)?.query_row(params, read).optional()
    }
}

/// A column that holds the id of one of `T`'s variants.
pub(crate) fn variant<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    serde_json::from_value(row.get::<_, String>(column)?.into())
        .map_err(|error| Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}

/// A column that holds JSON. `None` if it is not understood, so that one such row costs no other.
pub(crate) fn json<T: DeserializeOwned>(row: &Row, column: usize) -> Option<T> {
    serde_json::from_str(row.get_ref(column).ok()?.as_str().ok()?).ok()
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it has only text keys")
}
