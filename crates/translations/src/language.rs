//! One language's messages, beside the English that they must keep up with.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fluent_syntax::ast::Comment;

use super::digests::{self, Digests};
use super::ftl::{self, Entry, Folder, Message, as_message, by_id, digest};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    Missing,
    /// Its English has changed since it was translated.
    Outdated,
    /// It has been edited. Unless that is recorded now, the edit would pass for an answer to the next change of English.
    Unrecorded,
    /// English no longer has it.
    Obsolete,
}

pub(super) struct Translation {
    dir: PathBuf,
    english_files: Folder,
    english: BTreeMap<String, Message>,
    files: Folder,
    messages: BTreeMap<String, Message>,
    recorded: BTreeMap<String, Digests>,
}

impl Translation {
    /// A language that has no folder yet lacks every message.
    pub fn read(locales: &Path, tag: &str) -> Result<Self> {
        let is_tag = tag.split('-').all(|it| it.len() > 1 && it.chars().all(|c| c.is_ascii_alphanumeric()));
        ensure!(is_tag && tag != "en", "`{tag}` is not the tag of a translation, such as de or pt-BR");
        let dir = locales.join(tag);
        let (english_files, files) = (ftl::read_folder(&locales.join("en"))?, ftl::read_folder(&dir)?);
        Ok(Self {
            english: by_id(english_files.values().flatten()).context("en")?,
            messages: by_id(files.values().flatten()).context(tag.to_owned())?,
            recorded: digests::read(&dir)?,
            dir,
            english_files,
            files,
        })
    }

    /// The ids that have each fault.
    pub fn faults(&self) -> BTreeMap<Fault, Vec<&str>> {
        let mut faults = BTreeMap::<_, Vec<_>>::new();
        for id in self.english.keys().chain(self.messages.keys()).collect::<BTreeSet<_>>() {
            if let Some(fault) = self.fault(id) {
                faults.entry(fault).or_default().push(id.as_str());
            }
        }
        faults
    }

    fn fault(&self, id: &str) -> Option<Fault> {
        let Some(english) = self.english.get(id) else { return Some(Fault::Obsolete) };
        let Some(own) = self.messages.get(id) else { return Some(Fault::Missing) };
        match self.recorded.get(id).filter(|it| it.translation == digest(own)) {
            None => Some(Fault::Unrecorded),
            Some(recorded) => (recorded.english != digest(english)).then_some(Fault::Outdated),
        }
    }

    /// The English of what is missing or outdated, with its file's name and the comments that bear on it.
    pub fn todo(&self) -> String {
        let mut todo = vec![];
        for (name, entries) in &self.english_files {
            let mut headers =
                vec![Entry::ResourceComment(Comment { content: vec![format!("File: {name}")] })];
            let mut group = None;
            for entry in entries {
                match entry {
                    Entry::GroupComment(_) => group = Some(entry.clone()),
                    Entry::Message(message) => {
                        if matches!(self.fault(&message.id.name), Some(Fault::Missing | Fault::Outdated)) {
                            todo.extend(headers.drain(..).chain(group.take()).chain([entry.clone()]));
                        }
                    }
                    _ => headers.push(entry.clone()),
                }
            }
        }
        ftl::text(todo)
    }

    /// Records each message that has been edited, and those in `still_right`, as translations of today's English.
    pub fn record(&mut self, still_right: &[String]) -> Result<()> {
        for id in still_right {
            ensure!(self.english.contains_key(id), "English has no message {id}");
            ensure!(self.messages.contains_key(id), "{id} has no translation");
        }
        ensure!(self.dir.is_dir(), "there is no folder {}", self.dir.display());
        for (id, own) in &self.messages {
            if self.fault(id) == Some(Fault::Unrecorded) || still_right.contains(id) {
                let digests = Digests { english: digest(&self.english[id]), translation: digest(own) };
                self.recorded.insert(id.clone(), digests);
            }
        }
        self.recorded.retain(|id, _| self.messages.contains_key(id));
        digests::write(&self.dir, &self.recorded)
    }

    /// Takes in a translator's messages, and records them as translations of `todo`, else of today's English.
    pub fn merge(&mut self, delivered: &[Entry], todo: Option<&[Entry]>) -> Result<()> {
        let originals = todo.map_or_else(|| Ok(self.english.clone()), by_id)?;
        for (id, message) in by_id(delivered)? {
            let original = originals.get(&id).with_context(|| format!("the English has no message {id}"))?;
            let digests = Digests { english: digest(original), translation: digest(&message) };
            self.recorded.insert(id.clone(), digests);
            // Those that come with it are copies of English's, and would go out of date.
            let comment = self.messages.get(&id).and_then(|old| old.comment.clone());
            self.messages.insert(id, Message { comment, ..message });
        }
        self.messages.retain(|id, _| self.english.contains_key(id));
        self.recorded.retain(|id, _| self.messages.contains_key(id));
        self.write_files()?;
        digests::write(&self.dir, &self.recorded)
    }

    /// Each message goes where English has it, since a file's name decides whether the page loads it.
    fn write_files(&self) -> Result<()> {
        fs::create_dir_all(&self.dir)?;
        for name in self.english_files.keys().chain(self.files.keys()).collect::<BTreeSet<_>>() {
            let notes = self.files.get(name).into_iter().flatten().filter(|it| as_message(it).is_none());
            let english = self.english_files.get(name).into_iter().flatten().filter_map(as_message);
            let messages = english.filter_map(|it| self.messages.get(&it.id.name).cloned());
            let entries: Vec<_> = notes.cloned().chain(messages.map(Entry::Message)).collect();
            if !entries.is_empty() {
                fs::write(self.dir.join(name), ftl::text(entries))?;
            } else if self.files.contains_key(name) {
                fs::remove_file(self.dir.join(name))?;
            }
        }
        Ok(())
    }
}
