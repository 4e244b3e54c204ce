//! Steps through the members of arrays and objects. `serde_json` checks each value and finds its end, unless it is plain.
//!
//! Its `RawValue` would do the same, but scans every value twice and brings float printing into the wasm module.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use super::plain;
use super::raw::Raw;
use crate::DecodeError;

/// About as many as 2026.9.6 sends.
const FIELDS_OF_A_ROW: usize = 48;

/// An object's fields, in order.
pub(crate) type Fields<'a> = Vec<(Cow<'a, str>, Raw<'a>)>;

/// A place in the input. A step gives `None` where that is not JSON.
pub(crate) struct Walk<'a> {
    json: &'a str,
    at: usize,
}

// The smallest steps are inlined by force: they run for every field, and the wasm profile would not inline them.
impl<'a> Walk<'a> {
    pub(super) fn new(json: &'a str) -> Self {
        Self { json, at: 0 }
    }

    /// Runs `steps`, which must take all of `json`. If they cannot, `serde_json` says what is wrong and where.
    pub fn through<T>(json: &'a str, steps: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, DecodeError> {
        let mut walk = Self::new(json);
        steps(&mut walk).filter(|_| walk.peek().is_none()).ok_or_else(|| fault_in(json, walk.at))
    }

    /// The first byte of the next value.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.json.as_bytes().get(self.at)? {
                next @ b'!'.. => return Some(next),
                b' ' | b'\n' | b'\t' | b'\r' => self.at += 1,
                next => return Some(next),
            }
        }
    }

    pub fn value(&mut self) -> Option<Raw<'a>> {
        self.peek()?;
        let rest = self.json.as_bytes().get(self.at..)?;
        let length = plain::value_length(rest).or_else(|| {
            let mut values =
                serde_json::Deserializer::from_str(self.json.get(self.at..)?).into_iter::<IgnoredAny>();
            values.next()?.ok().map(|_| values.byte_offset())
        })?;
        self.at += length;
        self.json.get(self.at - length..self.at).map(Raw)
    }

    /// `read` must take one value.
    pub fn each_item(&mut self, read: &mut dyn FnMut(&mut Self) -> Option<()>) -> Option<()> {
        let mut has_next = self.open(b'[', b']')?;
        while has_next {
            read(self)?;
            has_next = self.go_on(b']')?;
        }
        Some(())
    }

    /// `read` is given a field's name, and must take its value.
    #[inline(always)]
    pub fn each_field(&mut self, mut read: impl FnMut(&mut Self, Cow<'a, str>) -> Option<()>) -> Option<()> {
        let mut has_next = self.open(b'{', b'}')?;
        while has_next {
            let name = self.name()?;
            read(self, name)?;
            has_next = self.go_on(b'}')?;
        }
        Some(())
    }

    pub fn fields(&mut self) -> Option<Fields<'a>> {
        let mut fields = Vec::with_capacity(FIELDS_OF_A_ROW);
        self.each_field(|walk, name| walk.value().map(|value| fields.push((name, value))))?;
        Some(fields)
    }

    pub fn items(&mut self) -> Option<Vec<Raw<'a>>> {
        let mut items = vec![];
        self.each_item(&mut |walk| walk.value().map(|item| items.push(item)))?;
        Some(items)
    }

    /// Whether there is a first member.
    fn open(&mut self, open: u8, close: u8) -> Option<bool> {
        self.take(open)?;
        Some(self.take(close).is_none())
    }

    /// Whether there is another member.
    #[inline(always)]
    fn go_on(&mut self, close: u8) -> Option<bool> {
        let mark = self.peek().filter(|&mark| mark == b',' || mark == close)?;
        self.at += 1;
        Some(mark == b',')
    }

    #[inline(always)]
    fn name(&mut self) -> Option<Cow<'a, str>> {
        self.peek()?;
        let name = match plain::string_length(self.json.as_bytes().get(self.at..)?) {
            Some(length) => {
                self.at += length;
                self.json.get(self.at - length + 1..self.at - 1)?.into()
            }
            None => self.value()?.lossy_string()?,
        };
        self.take(b':').map(|()| name)
    }

    #[inline(always)]
    fn take(&mut self, mark: u8) -> Option<()> {
        self.peek().filter(|&next| next == mark).map(|_| self.at += 1)
    }
}

fn fault_in(json: &str, stopped_at: usize) -> DecodeError {
    let (before, rest) = json.as_bytes().split_at(stopped_at);
    let is_trailing_comma = before.trim_ascii_end().ends_with(b",") && matches!(rest, [b']' | b'}', ..]);
    match serde_json::from_str::<IgnoredAny>(json) {
        Ok(_) => DecodeError::NotSessions("it is not an object".to_owned()),
        // `serde_json` has no word for it in a value that it only skips.
        Err(fault) if is_trailing_comma => {
            DecodeError::NotJson(format!("trailing comma at line {} column {}", fault.line(), fault.column()))
        }
        Err(fault) => fault.into(),
    }
}

pub(crate) fn field<'a>(fields: &Fields<'a>, name: &str) -> Option<Raw<'a>> {
    Some(fields.iter().find(|(its, _)| its == name)?.1)
}
