//! Finds the sessions that have every word of a search.
//!
//! A keystroke mostly adds a letter, so it looks only at the sessions that matched before, from where they matched.

use crate::{Facet, Session};

/// Each session's searchable text, in lower case.
#[derive(Debug, Default)]
pub struct Index {
    text: Vec<u8>,
    rows: Vec<Span>,
}

#[derive(Debug)]
struct Span {
    start: u32,
    end: u32,
    /// Rules most misses out without a look at the text.
    signature: Signature,
}

/// Which bytes, and which pairs of bytes, a text may hold.
#[derive(Debug, Default)]
struct Signature([u64; 8]);

/// The matches of the search so far, and of each start of it that was asked for.
#[derive(Debug)]
pub struct Search {
    candidates: Vec<u32>,
    levels: Vec<Level>,
}

#[derive(Debug)]
struct Level {
    search: String,
    positions: Vec<u32>,
    /// Where in the index each session has the last word.
    offsets: Vec<u32>,
}

impl Index {
    /// `name_of` gives a facet's name in the reader's language, so that the search finds what the badges say.
    /// It finds their ids too, so that a script means the same in any locale.
    pub fn new(sessions: &[Session], name_of: impl Fn(Facet) -> String) -> Self {
        let names: Vec<_> = Facet::all()
            .into_iter()
            .map(|facet| (facet, format!("{}\n{}", folded(&name_of(facet)), facet.id())))
            .collect();
        let mut index = Self::default();
        for Session { row, verdict, .. } in sessions {
            let start = index.text.len();
            let fields = [&row.label, &row.display_name, &row.agent_id, &row.model].into_iter().flatten();
            for field in [&row.key].into_iter().chain(fields) {
                index.push(&folded(field));
            }
            names
                .iter()
                .filter(|(facet, _)| facet.applies_to(verdict))
                .for_each(|(_, name)| index.push(name));
            let signature = Signature::of(&index.text[start..]);
            index.rows.push(Span { start: start as u32, end: index.text.len() as u32, signature });
        }
        index
    }

    fn push(&mut self, field: &str) {
        self.text.extend_from_slice(field.as_bytes());
        self.text.push(b'\n');
    }

    /// Narrows `level` to the sessions that have `word`. With `resumes`, no match lies before their offsets.
    fn narrow(&self, level: &mut Level, word: &[u8], resumes: bool) {
        let Signature(wanted) = Signature::of(word);
        let mut kept = 0;
        for at in 0..level.positions.len() {
            let position = level.positions[at];
            let span = &self.rows[position as usize];
            let from = if resumes { level.offsets[at] } else { span.start };
            let text = &self.text[from as usize..span.end as usize];
            let may_match = || wanted.iter().zip(&span.signature.0).all(|(wanted, held)| wanted & !held == 0);
            let found = if text.starts_with(word) {
                Some(0)
            } else {
                may_match().then(|| find(text, word)).flatten()
            };
            if let Some(found) = found {
                (level.positions[kept], level.offsets[kept]) = (position, from + found as u32);
                kept += 1;
            }
        }
        level.positions.truncate(kept);
        level.offsets.truncate(kept);
    }
}

impl Signature {
    fn of(text: &[u8]) -> Self {
        let mut bits = [0; 8];
        let mut previous = None;
        for byte in text.iter().map(|&byte| usize::from(byte)) {
            let pair = previous.replace(byte).map(|previous| 128 + (previous * 37 + byte) % 384);
            for bit in [byte % 128, pair.unwrap_or(byte % 128)] {
                bits[bit / 64] |= 1 << (bit % 64);
            }
        }
        Self(bits)
    }
}

impl Search {
    /// `candidates` are positions in the index's sessions. Their order is kept.
    pub fn among(candidates: Vec<u32>) -> Self {
        Self { candidates, levels: vec![] }
    }

    pub fn candidates(&self) -> &[u32] {
        &self.candidates
    }

    /// Give it the same index each time.
    pub fn find(&mut self, index: &Index, search: &str) -> &[u32] {
        let search = folded(search).split_whitespace().collect::<Vec<_>>().join(" ");
        self.levels.retain(|level| search.starts_with(&level.search));
        let known = self.levels.last();
        if known.map_or("", |level| &level.search) != search {
            let last_word_at = known.and_then(|level| level.search.rfind(' ')).map_or(0, |space| space + 1);
            let positions = known.map_or(&self.candidates, |level| &level.positions).clone();
            let offsets = known.map_or_else(|| vec![0; positions.len()], |level| level.offsets.clone());
            let mut level = Level { search: search.clone(), positions, offsets };
            for (nth, word) in search[last_word_at..].split(' ').enumerate() {
                index.narrow(&mut level, word.as_bytes(), nth == 0 && known.is_some());
            }
            self.levels.push(level);
        }
        self.levels.last().map_or(&self.candidates, |level| &level.positions)
    }
}

/// Lower case, with one form for the letters whose case depends on the language or on their place in a word.
fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let plain = |letter| match letter {
        'ı' => Some('i'),
        'ς' => Some('σ'),
        // The dot that the lower case of İ keeps.
        '\u{307}' => None,
        other => Some(other),
    };
    text.chars().flat_map(char::to_lowercase).filter_map(plain).collect()
}

/// For texts this short, setting up a clever search costs more than it saves.
fn find(text: &[u8], word: &[u8]) -> Option<usize> {
    let mut at = 0;
    while at + word.len() <= text.len() {
        if text[at] == word[0] && text[at..].starts_with(word) {
            return Some(at);
        }
        at += 1;
    }
    None
}
