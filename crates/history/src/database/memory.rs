//! Stands in for the file, and notes which rows the file lacks.

use rusqlite::types::Value;
use rusqlite::{Connection, Result, Transaction, TransactionBehavior, params_from_iter};
use rusqlite_migration::Migrations;

pub(super) struct Memory {
    pub connection: Connection,
    /// The file that its rows came from is gone, so the unchanged ones are owed too.
    pub is_sole_copy: bool,
}

#[derive(PartialEq)]
pub(super) struct Table {
    pub name: String,
    columns: Vec<String>,
    key: Vec<String>,
}

impl Memory {
    pub fn empty(migrations: &Migrations) -> Self {
        Self::copy_of(None, migrations)
    }

    /// Takes as much of each table as can be read.
    pub fn copy_of(file: Option<&Connection>, migrations: &Migrations) -> Self {
        let mut connection = Connection::open_in_memory().expect("memory can be opened");
        migrations.to_latest(&mut connection).expect("the migrations are valid");
        let fill = || {
            connection.execute_batch(
                "PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY; BEGIN;
                 CREATE TEMP TABLE owed (row TEXT NOT NULL UNIQUE, statement TEXT NOT NULL);",
            )?;
            for table in tables(&connection)? {
                if let Some(file) = file {
                    _ = table.copy(file, &connection);
                }
                connection.execute_batch(&table.triggers())?;
            }
            connection.execute_batch("COMMIT; PRAGMA foreign_keys = ON;")
        };
        fill().expect("memory can be written");
        Self { connection, is_sole_copy: false }
    }

    /// Rows that only another process has changed meanwhile stay as they are.
    pub fn write_to(&self, file: &Connection) -> Result<()> {
        // Replacing a row must not delete those that refer to it.
        file.pragma_update(None, "foreign_keys", false)?;
        let transaction = Transaction::new_unchecked(file, TransactionBehavior::Immediate)?;
        if self.is_sole_copy {
            tables(&self.connection)?.iter().try_for_each(|table| table.copy(&self.connection, file))?;
        }
        let mut owed = self.connection.prepare("SELECT statement FROM temp.owed ORDER BY rowid")?;
        for statement in owed.query_map([], |row| row.get::<_, String>(0))? {
            file.execute(&statement?, [])?;
        }
        transaction.commit()?;
        file.pragma_update(None, "foreign_keys", true)
    }
}

pub(super) fn tables(connection: &Connection) -> Result<Vec<Table>> {
    let list = |query: &str, name: Option<&str>| -> Result<Vec<String>> {
        connection.prepare(query)?.query_map(params_from_iter(name), |row| row.get(0))?.collect()
    };
    let table = |name: String| {
        let names = r#"SELECT '"' || name || '"' FROM pragma_table_info(?)"#;
        let mut columns = list(names, Some(&name))?;
        let mut key = list(&format!("{names} WHERE pk > 0"), Some(&name))?;
        if key.is_empty() {
            key.push("rowid".to_owned());
            columns.push("rowid".to_owned());
        }
        Ok(Table { name, columns, key })
    };
    let query = "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    list(query, None)?.into_iter().map(table).collect()
}

impl Table {
    fn copy(&self, from: &Connection, to: &Connection) -> Result<()> {
        let (name, columns) = (&self.name, self.columns.join(", "));
        let places = vec!["?"; self.columns.len()].join(", ");
        let mut insert =
            to.prepare(&format!(r#"INSERT OR IGNORE INTO "{name}" ({columns}) VALUES ({places})"#))?;
        let mut select = from.prepare(&format!(r#"SELECT {columns} FROM "{name}""#))?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            let values: Result<Vec<Value>> = (0..self.columns.len()).map(|index| row.get(index)).collect();
            insert.execute(params_from_iter(values?))?;
        }
        Ok(())
    }

    /// They keep, for each changed row, the one statement that makes the same change in the file.
    fn triggers(&self) -> String {
        let (name, columns, key) = (&self.name, self.columns.join(", "), self.key.join(", "));
        let quoted = |row: &str, columns: &[String]| {
            columns
                .iter()
                .map(|column| format!("quote({row}.{column})"))
                .collect::<Vec<_>>()
                .join(" || ',' || ")
        };
        let owe = |row: &str, statement: String| {
            let id = format!("'{name} ' || {}", quoted(row, &self.key));
            format!("DELETE FROM owed WHERE row = {id}; INSERT INTO owed VALUES ({id}, {statement} || ')');")
        };
        let put =
            format!(r#"'REPLACE INTO "{name}" ({columns}) VALUES (' || {}"#, quoted("new", &self.columns));
        let delete = format!(r#"'DELETE FROM "{name}" WHERE ({key}) = (' || {}"#, quoted("old", &self.key));
        let (put, delete) = (owe("new", put), owe("old", delete));
        format!(
            r#"CREATE TEMP TRIGGER "{name} insert" AFTER INSERT ON "{name}" BEGIN {put} END;
               CREATE TEMP TRIGGER "{name} update" AFTER UPDATE ON "{name}" BEGIN {delete} {put} END;
               CREATE TEMP TRIGGER "{name} delete" AFTER DELETE ON "{name}" BEGIN {delete} END;"#
        )
    }
}
