//! Work goes on whatever happens to the file.
#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs;
use std::path::{Path, PathBuf};

use runvitals_history::database::Database;
use runvitals_protocol::history::DatabaseFault;
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};
use tempfile::TempDir;

const STEPS: &[M] =
    &[M::up("CREATE TABLE notes (name TEXT PRIMARY KEY, body TEXT); CREATE TABLE log (line)")];
const MIGRATIONS: Migrations = Migrations::from_slice(STEPS);

fn place() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("data/test.sqlite");
    (folder, path)
}

fn put(database: &Database, name: &str, body: &str) {
    database.write(|it| it.execute("REPLACE INTO notes VALUES (?, ?)", [name, body])).unwrap();
}

fn names_in(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    connection.prepare("SELECT name FROM notes ORDER BY 1")?.query_map([], |row| row.get(0))?.collect()
}

fn on_disk(path: &Path) -> Vec<String> {
    names_in(&Connection::open(path).unwrap()).unwrap()
}

#[test]
fn a_full_disk_loses_nothing_of_either_process() {
    let (_folder, path) = place();
    let (database, other) = (Database::open(&path, &MIGRATIONS), Database::open(&path, &MIGRATIONS));
    put(&database, "before", "");
    put(&database, "removed", "");
    database.write(|it| it.pragma_update(None, "max_page_count", 1)).unwrap();
    put(&database, "it's large", &"x".repeat(100_000));
    database
        .write(|it| it.execute_batch("DELETE FROM notes WHERE name = 'removed'; INSERT INTO log VALUES (1)"))
        .unwrap();
    assert!(matches!(database.fault(), Some(DatabaseFault::DiskFull { .. })));
    assert_eq!(database.read(names_in).unwrap(), ["before", "it's large"]);
    put(&other, "other", "");

    database.flush();
    assert_eq!(database.fault(), None);
    assert_eq!(on_disk(&path), ["before", "it's large", "other"]);
    assert_eq!(other.read(|it| it.query_row("SELECT line FROM log", [], |row| row.get(0))), Ok(1));
}

#[test]
fn a_damaged_file_is_kept_as_it_was() {
    let (_folder, path) = place();
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "not a database ".repeat(100)).unwrap();
    let database = Database::open(&path, &MIGRATIONS);
    put(&database, "after", "");
    let Some(DatabaseFault::Damaged { kept_as }) = database.fault() else { panic!("no fault") };
    assert_eq!(fs::read_to_string(&kept_as).unwrap(), "not a database ".repeat(100));
    assert_eq!(on_disk(&path), ["after"]);
    fs::remove_file(kept_as).unwrap();
    assert_eq!(database.fault(), None);
}

#[test]
fn damage_under_two_processes_leaves_both_on_one_new_file_with_what_could_be_read() {
    let (_folder, path) = place();
    put(&Database::open(&path, &MIGRATIONS), "before", "");
    let (database, other) = (Database::open(&path, &MIGRATIONS), Database::open(&path, &MIGRATIONS));
    let mut bytes = fs::read(&path).unwrap();
    let log_page = bytes.len() - 4096;
    bytes[log_page..].fill(0xff);
    fs::write(&path, bytes).unwrap();
    put(&other, "other", "");

    database.write(|it| it.execute("INSERT INTO log VALUES (1)", [])).unwrap();
    assert!(matches!(database.fault(), Some(DatabaseFault::Damaged { .. })));
    put(&other, "then", "");
    put(&database, "ultimately", "");
    assert_eq!(on_disk(&path), ["before", "other", "then", "ultimately"]);
}

#[test]
fn a_newer_version_s_file_is_left_alone() {
    let (_folder, path) = place();
    let newer = Migrations::new([STEPS, &[M::up("CREATE TABLE more (x)")]].concat());
    put(&Database::open(&path, &newer), "newer", "");
    let before = fs::read(&path).unwrap();
    let database = Database::open(&path, &MIGRATIONS);
    put(&database, "older", "");
    database.flush();
    assert!(matches!(database.fault(), Some(DatabaseFault::NewerVersion { .. })));
    assert_eq!(database.read(names_in).unwrap(), ["older"]);
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_folder_that_cannot_be_made_is_used_once_it_can() {
    let (_folder, path) = place();
    fs::write(path.parent().unwrap(), "").unwrap();
    let database = Database::open(&path, &MIGRATIONS);
    put(&database, "early", "");
    assert!(matches!(database.fault(), Some(DatabaseFault::Unusable { .. })));
    fs::remove_file(path.parent().unwrap()).unwrap();
    database.flush();
    assert_eq!((database.fault(), on_disk(&path)), (None, vec!["early".to_owned()]));
    #[cfg(unix)]
    for (path, mode) in [(&*path, 0o600), (path.parent().unwrap(), 0o700)] {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(path).unwrap()) & 0o777, mode);
    }
}
