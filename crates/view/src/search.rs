//! Finds the sessions that have every word of a search.

use std::sync::Arc;

use runvitals_status::finding::Finding;
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::{Facet, Row};

use crate::filter::Filter;
use crate::usage::channel;

/// A search as it is compared: in lower case, with one space between its words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(pub(crate) String);

/// What each badge says in the reader's language, so that a search finds that. It finds their ids too, so that a
/// script means the same in any locale.
#[derive(Debug)]
pub(crate) struct FacetNames(Vec<(Facet, String)>);

/// A session's searchable text, in lower case.
#[derive(Debug, Default)]
pub(crate) struct SearchText {
    text: Box<[u8]>,
    /// Rules most misses out without a look at the text.
    signature: Signature,
}

/// One word of a search.
pub(crate) struct Word<'a>(&'a [u8], Signature);

/// Which bytes, and which pairs of bytes, a text may hold.
#[derive(Debug, Default)]
struct Signature([u64; 8]);

/// The sessions that pass the filter and have every word, the most urgent first. For one look at a report.
pub fn select(
    report: &Report,
    filter: &Filter,
    search: &str,
    facet_name: impl Fn(Facet) -> String,
) -> Vec<Arc<Session>> {
    let (words, names) = (Words::new(search), FacetNames::new(facet_name));
    let is_found = |it: &Session| words.is_empty() || SearchText::of(it, &names).has_all(&words);
    let mut sessions: Vec<_> =
        report.sessions().filter(|it| filter.admits(it) && is_found(it)).cloned().collect();
    sessions.sort_unstable_by(|a, b| a.cmp_urgency(b));
    sessions
}

/// With its provider, as the details show it.
pub fn full_model(row: &Row) -> Option<String> {
    let model = row.model.as_ref()?;
    Some(row.model_provider.as_ref().map_or_else(|| model.clone(), |provider| format!("{provider}/{model}")))
}

impl Words {
    pub fn new(search: &str) -> Self {
        Self(folded(search).split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For a finding that is not a session's.
    pub fn are_in_finding(&self, Finding { kind, subject, .. }: &Finding) -> bool {
        let agent = subject.agent_id.as_deref().unwrap_or_default();
        let text = folded(&[kind.id(), &subject.id, &subject.label, agent].join("\n"));
        self.0.split_whitespace().all(|word| text.contains(word))
    }
}

impl FacetNames {
    pub fn new(name_of: impl Fn(Facet) -> String) -> Self {
        let named = |facet| (facet, format!("{}\n{}", folded(&name_of(facet)), facet.id()));
        Self(Facet::all().into_iter().map(named).collect())
    }
}

impl<'a> Word<'a> {
    pub fn new(word: &'a str) -> Self {
        Self(word.as_bytes(), Signature::of(word.as_bytes()))
    }
}

impl SearchText {
    pub fn of(Session { row, verdict, .. }: &Session, names: &FacetNames) -> Self {
        let mut text = folded(&row.key);
        let model = full_model(row);
        let fields =
            [&row.label, &row.display_name, &row.agent_id, &model, &row.session_id, &row.last_run_error];
        for field in fields.into_iter().filter_map(Option::as_deref).chain(channel(row)) {
            text.extend(["\n", &folded(field)]);
        }
        for (_, name) in names.0.iter().filter(|(facet, _)| facet.applies_to(verdict)) {
            text.extend(["\n", name]);
        }
        Self { signature: Signature::of(text.as_bytes()), text: text.into_bytes().into() }
    }

    pub fn has_all(&self, words: &Words) -> bool {
        words.0.split_whitespace().all(|word| self.find(&Word::new(word), 0).is_some())
    }

    /// Where the word is, at or after `from`.
    pub fn find(&self, Word(word, wanted): &Word, from: u32) -> Option<u32> {
        let text = &self.text[from as usize..];
        if text.starts_with(word) {
            return Some(from);
        }
        let may_match = wanted.0.iter().zip(&self.signature.0).all(|(wanted, held)| wanted & !held == 0);
        may_match.then(|| find(text, word)).flatten().map(|found| from + found as u32)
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
