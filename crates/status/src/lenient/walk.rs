//! Steps through the members of arrays and objects. `serde_json` checks each value and finds its end.
//!
//! Its `RawValue` would do the same, but scans every value twice and brings float printing into the wasm module.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use super::raw::Raw;
use crate::DecodeError;

/// An object's fields, in order.
pub(crate) type Fields<'a> = Vec<(Cow<'a, str>, Raw<'a>)>;

/// The input that is still to be read. A step gives `None` where that is not JSON.
pub(crate) struct Walk<'a>(pub(super) &'a str);

// The smallest steps are inlined by force: they run for every field, and the wasm profile would not inline them.
impl<'a> Walk<'a> {
    /// Runs `steps`, which must take all of `json`. If they cannot, `serde_json` says what is wrong and where.
    pub fn through<T>(json: &'a str, steps: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, DecodeError> {
        let mut walk = Self(json);
        steps(&mut walk).filter(|_| walk.peek().is_none()).ok_or_else(|| fault_in(json, walk.0))
    }

    /// The first byte of the next value.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.0.as_bytes().first()? {
                b' ' | b'\n' | b'\t' | b'\r' => self.advance(1)?,
                next => return Some(next),
            };
        }
    }

    pub fn value(&mut self) -> Option<Raw<'a>> {
        self.peek()?;
        let length = self.plain_string_length().or_else(|| {
            let mut values = serde_json::Deserializer::from_str(self.0).into_iter::<IgnoredAny>();
            values.next()?.ok().map(|_| values.byte_offset())
        })?;
        self.advance(length).map(Raw)
    }

    /// `read` must take one value.
    pub fn each_item(&mut self, read: &mut dyn FnMut(&mut Self) -> Option<()>) -> Option<()> {
        self.each_member(b'[', b']', read)
    }

    /// `read` is given a field's name, and must take its value.
    pub fn each_field(&mut self, read: &mut dyn FnMut(&mut Self, Cow<'a, str>) -> Option<()>) -> Option<()> {
        self.each_member(b'{', b'}', &mut |walk| {
            walk.peek()?;
            let name = match walk.plain_string_length() {
                Some(length) => walk.advance(length)?.get(1..length - 1)?.into(),
                None => walk.value()?.lossy_string()?,
            };
            walk.take(b':')?;
            read(walk, name)
        })
    }

    pub fn fields(&mut self) -> Option<Fields<'a>> {
        let mut fields = vec![];
        self.each_field(&mut |walk, name| walk.value().map(|value| fields.push((name, value))))?;
        Some(fields)
    }

    pub fn items(&mut self) -> Option<Vec<Raw<'a>>> {
        let mut items = vec![];
        self.each_item(&mut |walk| walk.value().map(|item| items.push(item)))?;
        Some(items)
    }

    fn each_member(
        &mut self,
        open: u8,
        close: u8,
        read: &mut dyn FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        self.take(open)?;
        if self.peek()? != close {
            read(self)?;
            while self.take(b',').is_some() {
                read(self)?;
            }
        }
        self.take(close)
    }

    #[inline(always)]
    fn take(&mut self, mark: u8) -> Option<()> {
        self.peek().filter(|&next| next == mark)?;
        self.advance(1).map(drop)
    }

    /// Most of a listing is short strings with no escape, for which starting a parser takes longer than reading.
    #[inline(always)]
    fn plain_string_length(&self) -> Option<usize> {
        let content = self.0.as_bytes().strip_prefix(b"\"")?;
        let end = content.iter().position(|&byte| byte == b'"' || byte == b'\\' || byte < b' ')?;
        (content[end] == b'"').then_some(end + 2)
    }

    #[inline(always)]
    fn advance(&mut self, length: usize) -> Option<&'a str> {
        let (taken, rest) = self.0.split_at_checked(length)?;
        self.0 = rest;
        Some(taken)
    }
}

/// `rest` is where the walk stopped.
fn fault_in(json: &str, rest: &str) -> DecodeError {
    let before = json.as_bytes()[..json.len() - rest.len()].trim_ascii_end();
    let is_trailing_comma = before.ends_with(b",") && matches!(rest.bytes().next(), Some(b']' | b'}'));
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
