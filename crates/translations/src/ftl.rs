//! Reads and writes Fluent files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fluent_syntax::ast::{self, Resource};
use fluent_syntax::{parser, serializer};
use sha2::{Digest, Sha256};

pub(super) type Entry = ast::Entry<String>;
pub(super) type Message = ast::Message<String>;
/// By file name.
pub(super) type Folder = BTreeMap<String, Vec<Entry>>;

pub(super) fn read_file(path: &Path) -> Result<Vec<Entry>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let entries = parser::parse(text).unwrap_or_else(|(partial, _)| partial).body;
    for entry in &entries {
        match entry {
            Entry::Junk { content } => bail!("{} is malformed at: {}", path.display(), content.trim()),
            Entry::Term(term) => bail!("{}: write out the term -{}", path.display(), term.id.name),
            _ => {}
        }
    }
    Ok(entries)
}

/// Empty if there is no such folder.
pub(super) fn read_folder(dir: &Path) -> Result<Folder> {
    let mut folder = Folder::new();
    for entry in dir.exists().then(|| fs::read_dir(dir)).transpose()?.into_iter().flatten() {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".ftl") {
            folder.insert(name.clone(), read_file(&dir.join(name))?);
        }
    }
    Ok(folder)
}

pub(super) fn as_message(entry: &Entry) -> Option<&Message> {
    if let Entry::Message(message) = entry { Some(message) } else { None }
}

pub(super) fn by_id<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Result<BTreeMap<String, Message>> {
    let mut messages = BTreeMap::new();
    for message in entries.into_iter().filter_map(as_message) {
        let id = &message.id.name;
        ensure!(messages.insert(id.clone(), message.clone()).is_none(), "{id} is defined twice");
    }
    Ok(messages)
}

pub(super) fn text(entries: Vec<Entry>) -> String {
    serializer::serialize(&Resource { body: entries })
}

/// Of its wording alone, so that a new comment, layout or file changes nothing.
pub(super) fn digest(message: &Message) -> String {
    let wording = text(vec![Entry::Message(Message { comment: None, ..message.clone() })]);
    Sha256::digest(wording)[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}
