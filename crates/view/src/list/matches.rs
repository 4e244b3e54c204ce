//! The search index of a list, and the matches of the search so far.
//!
//! A keystroke mostly adds a letter, so it looks only at the sessions that matched before, from where they matched.

use runvitals_status::judge::Session;

use super::slots::{Order, Slot, Slots};
use crate::search::{FacetNames, SearchText, Word, Words};
use crate::sort::Locale;

#[derive(Debug)]
pub(super) struct Matches {
    names: FacetNames,
    /// By slot.
    texts: Vec<SearchText>,
    /// One for each start of the search that was asked for.
    levels: Vec<Level>,
}

#[derive(Debug)]
struct Level {
    words: Words,
    slots: Vec<Slot>,
    /// For each, a place in its text before which the last word does not occur.
    offsets: Vec<u32>,
}

impl Matches {
    pub fn new(slots: &Slots, locale: &dyn Locale) -> Self {
        let names = FacetNames::new(|facet| locale.facet_name(facet));
        let texts =
            (0..slots.capacity()).map(|slot| SearchText::of(slots.session(slot as Slot), &names)).collect();
        Self { names, texts, levels: vec![] }
    }

    /// `None` if there is no search.
    pub fn found(&self) -> Option<&[Slot]> {
        self.levels.last().map(|level| &*level.slots)
    }

    /// For when the candidates or their order are new.
    pub fn start_over(&mut self) {
        self.levels.clear();
    }

    pub fn search(&mut self, words: &Words, candidates: &[Slot]) {
        self.levels.retain(|level| words.0.starts_with(&level.words.0));
        let known = self.levels.last();
        if known.map_or("", |level| &level.words.0) == words.0 {
            return;
        }
        let last_word_at = known.and_then(|level| level.words.0.rfind(' ')).map_or(0, |space| space + 1);
        let slots = known.map_or(candidates, |level| &level.slots).to_vec();
        let offsets = known.map_or_else(|| vec![0; slots.len()], |level| level.offsets.clone());
        let mut level = Level { words: words.clone(), slots, offsets };
        for (nth, word) in words.0[last_word_at..].split(' ').enumerate() {
            self.narrow(&mut level, &Word::new(word), nth == 0);
        }
        self.levels.push(level);
    }

    pub fn index(&mut self, slot: Slot, session: &Session) {
        self.texts.resize_with(self.texts.len().max(slot as usize + 1), SearchText::default);
        self.texts[slot as usize] = SearchText::of(session, &self.names);
    }

    /// For a slot that has been indexed, and has become a candidate.
    pub fn insert(&mut self, slot: Slot, order: &Order) {
        let text = &self.texts[slot as usize];
        for level in self.levels.iter_mut().take_while(|level| text.has_all(&level.words)) {
            if let Err(at) = order.position(&level.slots, slot) {
                level.slots.insert(at, slot);
                level.offsets.insert(at, 0);
            }
        }
    }

    pub fn remove(&mut self, slot: Slot, order: &Order) {
        for level in &mut self.levels {
            let Ok(at) = order.position(&level.slots, slot) else { return };
            level.slots.remove(at);
            level.offsets.remove(at);
        }
    }

    fn narrow(&self, level: &mut Level, word: &Word, resumes: bool) {
        let mut kept = 0;
        for at in 0..level.slots.len() {
            let (slot, from) = (level.slots[at], if resumes { level.offsets[at] } else { 0 });
            if let Some(found) = self.texts[slot as usize].find(word, from) {
                (level.slots[kept], level.offsets[kept]) = (slot, found);
                kept += 1;
            }
        }
        level.slots.truncate(kept);
        level.offsets.truncate(kept);
    }
}
