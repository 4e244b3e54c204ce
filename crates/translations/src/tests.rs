use std::fs;

use anyhow::Result;
use tempfile::TempDir;

use super::language::{Fault, Translation};
use super::run_in;

struct Locales(TempDir);

impl Locales {
    /// German is up to date.
    fn new() -> Self {
        let locales = Self(tempfile::tempdir().unwrap());
        locales.write("en/a.ftl", "### About a\n\nopen = Open\n# A verb.\nclose = Close\nold = Old\n");
        locales.write("de/a.ftl", "### Glossar\n\nopen = Öffnen\nclose = Schließen\nold = Alt\n");
        locales.run("record de").unwrap();
        locales
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, words: &str) -> Result<()> {
        let in_full = |word: &str| match word.ends_with(".ftl") {
            true => self.0.path().join(word).display().to_string(),
            false => word.to_owned(),
        };
        run_in(self.0.path(), &words.split(' ').map(in_full).collect::<Vec<_>>())
    }

    fn german(&self) -> Translation {
        Translation::read(self.0.path(), "de").unwrap()
    }

    #[track_caller]
    fn assert_faults(&self, expected: &[(Fault, &str)]) {
        let expected = expected.iter().map(|&(fault, ids)| (fault, ids.split(' ').collect())).collect();
        assert_eq!(self.german().faults(), expected);
        assert_eq!(self.run("check").is_ok(), self.german().faults().is_empty());
    }

    fn change_english(&self) {
        self.write("en/a.ftl", "### About a\n\nopen = Open\n# A verb.\nclose = Shut\n");
        self.write("en/terminal.ftl", "new = New\n");
    }
}

#[test]
fn only_a_change_of_wording_outdates_a_translation() {
    let locales = Locales::new();
    locales.write("en/a.ftl", "\u{feff}# Another comment.\r\nclose=Close\r\nopen =\r\n    Open\r\n");
    locales.write("en/b.ftl", "old = Old");
    locales.assert_faults(&[]);

    fs::remove_file(locales.0.path().join("en/b.ftl")).unwrap();
    locales.change_english();
    locales.assert_faults(&[(Fault::Missing, "new"), (Fault::Outdated, "close"), (Fault::Obsolete, "old")]);
    assert_eq!(
        locales.german().todo(),
        "### File: a.ftl\n\n\n### About a\n\n# A verb.\nclose = Shut\n\n### File: terminal.ftl\n\nnew = New\n"
    );
}

#[test]
fn recording_passes_over_an_untouched_translation_unless_it_is_named() {
    let locales = Locales::new();
    locales.write("en/a.ftl", "open = Open it\nclose = Close it\nold = Older\n");
    locales.write("de/a.ftl", "open = Öffne es\nclose = Schließen\nold = Alt\n");
    locales.assert_faults(&[(Fault::Outdated, "close old"), (Fault::Unrecorded, "open")]);
    locales.run("record de").unwrap();
    locales.assert_faults(&[(Fault::Outdated, "close old")]);
    assert!(locales.run("record de close colse").is_err());
    locales.run("record de old").unwrap();
    locales.assert_faults(&[(Fault::Outdated, "close")]);
}

#[test]
fn merging_puts_each_message_where_english_has_it_and_drops_the_obsolete() {
    let locales = Locales::new();
    locales.change_english();
    locales.write("done.ftl", "### File: terminal.ftl\n\n# A note.\nnew = Neu\n");
    locales.run("merge de done.ftl").unwrap();
    assert_eq!(locales.read("de/a.ftl"), "### Glossar\n\nopen = Öffnen\nclose = Schließen\n");
    assert_eq!(locales.read("de/terminal.ftl"), "new = Neu\n");
    locales.assert_faults(&[(Fault::Outdated, "close")]);
}

#[test]
fn english_that_changed_during_the_translation_stays_outdated() {
    let locales = Locales::new();
    locales.change_english();
    locales.write("todo.ftl", &locales.german().todo());
    locales.write("en/terminal.ftl", "new = Newer\n");
    locales.write("done.ftl", "close = Schließen\nnew = Neu\n");
    locales.run("merge de done.ftl todo.ftl").unwrap();
    locales.assert_faults(&[(Fault::Outdated, "new")]);
}

#[test]
fn a_faulty_file_is_refused_and_changes_nothing() {
    let locales = Locales::new();
    let files = || ["de/a.ftl", "de/digests.txt"].map(|name| locales.read(name));
    let before = files();
    for (rest, fault) in [("close = {", "malformed"), ("typo = x", "no message typo"), ("open = x", "twice")]
    {
        locales.write("done.ftl", &format!("open = Auf\n{rest}\n"));
        assert!(locales.run("merge de done.ftl").unwrap_err().to_string().contains(fault), "{fault}");
        assert_eq!(files(), before);
    }
}
