//! Finds the sessions in text that is not one JSON value: among log lines, under a heading, in a Markdown fence, or
//! one row a line. Whatever may be a piece of more sessions is an error, so that a part never passes for the whole.

use runvitals_status::field::{text, value};
use runvitals_status::session::{bounded, split_agent_key};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::error::{DecodeError, ROW_LIMIT};
use crate::json::{decode_object, is_object, malformed};
use crate::store::holds_sessions;

const SPACE: [char; 4] = [' ', '\t', '\r', '\n'];
const OPENERS: [char; 2] = ['{', '['];
const CLOSERS: [char; 2] = ['}', ']'];
const KEY_FIELD: &str = "\"key\":";
const SESSIONS_FIELD: &str = "\"sessions\":";
const ROW_FIELDS: [&str; 3] = [KEY_FIELD, "\"sessionId\":", "\"updatedAt\":"];

pub(super) enum Content<'a> {
    Json(&'a str),
    Rows(Vec<&'a str>),
}

/// What one JSON value in the text is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A listing, an export or a refusal, which is never a part of something larger.
    Result,
    /// A store or an array of rows.
    Collection,
    Row,
    /// Among rows, this is a row that cannot be read.
    OtherObject,
    Log,
}

/// The fields that tell the kinds of object apart.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Marks<'a> {
    #[serde(borrow)]
    sessions: Option<&'a RawValue>,
    payload: Option<&'a RawValue>,
    #[serde(deserialize_with = "text")]
    format: Option<String>,
    #[serde(deserialize_with = "value")]
    ok: Option<bool>,
    key: Option<&'a RawValue>,
    session_id: Option<IgnoredAny>,
    status: Option<IgnoredAny>,
    updated_at: Option<IgnoredAny>,
    level: Option<IgnoredAny>,
    msg: Option<IgnoredAny>,
    /// OpenClaw's own logger writes this.
    #[serde(rename = "_meta")]
    meta: Option<IgnoredAny>,
}

#[derive(Default)]
struct Scan<'a> {
    text: &'a str,
    whole: Option<(Kind, &'a str)>,
    objects: Vec<&'a str>,
    has_rows: bool,
    /// Where the first line is that holds some JSON which does not start a line.
    piece_at: Option<usize>,
    piece_has_rows: bool,
}

/// `fault` says why the text is not JSON. It is the answer if the text holds no sessions either.
pub(super) fn unwrap(text: &str, fault: DecodeError) -> Result<Content<'_>, DecodeError> {
    let mut scan = Scan { text, ..Scan::default() };
    let first = text.trim_start_matches(SPACE);
    let mut rest = first;
    while !rest.is_empty() {
        rest = match scan.step(rest) {
            Ok(after) => after.trim_start_matches(SPACE),
            Err(DecodeError::NotJson(_) | DecodeError::CutShort(_)) if rest.len() == first.len() => {
                return Err(fault);
            }
            Err(error) => return Err(error),
        };
    }
    let content = match scan.whole {
        Some(_) if scan.has_rows => return Err(DecodeError::SeveralListings),
        Some((Kind::Result, json)) if !scan.piece_has_rows => return Ok(Content::Json(json)),
        Some((_, json)) => Content::Json(json),
        None if scan.has_rows => Content::Rows(std::mem::take(&mut scan.objects)),
        None => return Err(fault),
    };
    scan.piece_at.map_or(Ok(content), |at| Err(scan.piece(&text[at..])))
}

pub(super) fn is_row(json: &str) -> bool {
    Kind::of(json) == Kind::Row
}

impl<'a> Scan<'a> {
    /// Reads the line or the value that `rest` starts with, and returns what follows it.
    fn step(&mut self, rest: &'a str) -> Result<&'a str, DecodeError> {
        if rest.starts_with(OPENERS)
            && let Some(after) = self.read_value(rest, false)?
        {
            return Ok(after);
        }
        let (line, after) = split_line(rest);
        let line = line.trim_end_matches(SPACE);
        if is_piece(line) {
            self.piece_at.get_or_insert(self.text.len() - rest.len());
            self.piece_has_rows |= ROW_FIELDS.iter().any(|field| line.contains(field));
        } else if let Some(words) = line.strip_suffix(OPENERS) {
            // A log line can end in the start of an indented value.
            return Ok(self.read_value(&rest[words.len()..], true)?.unwrap_or(after));
        } else if line.contains(KEY_FIELD) {
            // Perhaps a row or a listing that a log line has run into.
            self.piece_at.get_or_insert(self.text.len() - rest.len());
            self.piece_has_rows |= line.contains(SESSIONS_FIELD);
        }
        Ok(after)
    }

    /// `None` if its bracket is only part of a line of text, as in `[plugins] ready`.
    fn read_value(&mut self, start: &'a str, follows_words: bool) -> Result<Option<&'a str>, DecodeError> {
        let mut values = serde_json::Deserializer::from_str(start).into_iter::<IgnoredAny>();
        if let Some(Err(error)) = values.next() {
            if error.is_eof() || starts_like_data(start) {
                return Err(malformed(&error, self.lines_before(start)));
            }
            // On from the line of the error, so that no stretch is parsed again and again.
            return Ok(start.splitn(error.line(), '\n').last().filter(|rest| rest.len() < start.len()));
        }
        let (json, after) = start.split_at(values.byte_offset());
        let after = after.trim_start_matches([' ', '\t', '\r']);
        let ends_line = after.is_empty() || after.starts_with('\n');
        let kind = Kind::of(json);
        match kind {
            Kind::Log => return Ok(Some(split_line(after).1)),
            Kind::OtherObject if follows_words || (!ends_line && !self.has_rows) => {
                return Ok(Some(split_line(after).1));
            }
            _ if !ends_line && !after.starts_with(OPENERS) => return Err(self.piece(after)),
            Kind::Result | Kind::Collection if self.whole.is_some() => {
                return Err(DecodeError::SeveralListings);
            }
            Kind::Result | Kind::Collection => self.whole = Some((kind, json)),
            _ if self.objects.len() == ROW_LIMIT => return Err(DecodeError::TooManyRows),
            Kind::Row | Kind::OtherObject => self.objects.push(json),
        }
        self.has_rows |= kind == Kind::Row;
        Ok(Some(after))
    }

    fn piece(&self, rest: &str) -> DecodeError {
        let line = self.lines_before(rest) + 1;
        DecodeError::NotJson(format!("line {line} has JSON that is incomplete, or mixed with other text"))
    }

    fn lines_before(&self, rest: &str) -> usize {
        self.text[..self.text.len() - rest.len()].matches('\n').count()
    }
}

impl Kind {
    fn of(json: &str) -> Self {
        if !is_object(json) {
            return if starts_like_data(json) && json.contains("\"key\"") {
                Self::Collection
            } else {
                Self::Log
            };
        }
        let marks: Marks = decode_object(json).unwrap_or_default();
        let is_logged = marks.level.or(marks.msg).or(marks.meta).is_some();
        let has_row_fields = marks.updated_at.or(marks.session_id).or(marks.status).is_some();
        let is_session_key = |key| bounded::key_of(key).is_some_and(|key| split_agent_key(&key).is_some());
        let in_frame = || marks.payload.and_then(|payload| decode_object::<Marks>(payload.get()).ok());
        if is_logged && marks.updated_at.is_none() {
            Self::Log
        } else if marks.has_sessions()
            || in_frame().is_some_and(|payload| payload.has_sessions())
            || marks.format.as_deref() == Some(crate::export::FORMAT)
            || marks.ok == Some(false)
        {
            Self::Result
        } else if marks.key.is_some_and(|key| has_row_fields || is_session_key(key)) {
            Self::Row
        } else if holds_sessions(json) {
            Self::Collection
        } else {
            Self::OtherObject
        }
    }
}

impl Marks<'_> {
    fn has_sessions(&self) -> bool {
        self.sessions.is_some_and(|sessions| sessions.get().starts_with('['))
    }
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// As an object does, or an array of objects.
fn starts_like_data(text: &str) -> bool {
    let item = text.strip_prefix('[').unwrap_or(text).trim_start_matches(SPACE);
    item.strip_prefix('{').is_some_and(|fields| fields.trim_start_matches(SPACE).starts_with('"'))
}

/// A field on a line of its own, or a line that closes what it did not open.
fn is_piece(line: &str) -> bool {
    // The escape that starts a terminal's colour opens nothing.
    let opened = line.matches(OPENERS).count() - line.matches("\u{1b}[").count();
    (line.starts_with('"') && line.contains("\":")) || line.matches(CLOSERS).count() > opened
}
