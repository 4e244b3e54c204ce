//! Finds the rows of a listing, and decodes each as the one pass over the input reaches it.

use super::NOT_AN_OBJECT;
use crate::lenient::mismatch::Mismatch;
use crate::lenient::object::decode_fields;
use crate::lenient::text_of;
use crate::lenient::walk::{Fields, Walk, field};
use crate::{Row, Verdict};

/// A response frame has one `payload`. The limit keeps a file of nothing else from overflowing the stack.
const DEEPEST_PAYLOAD: u8 = 8;

pub(super) enum Outline<'a> {
    Array(Items),
    Object(Object<'a>),
    Other,
}

#[derive(Default)]
pub(super) struct Object<'a> {
    /// Each `sessions` that is an array.
    pub sessions: Vec<Items>,
    /// Each `payload` that is an object.
    pub payloads: Vec<Object<'a>>,
    pub others: Fields<'a>,
}

#[derive(Default)]
pub(super) struct Items {
    pub rows: Vec<Row>,
    /// One for each row.
    pub verdicts: Vec<Option<Box<Verdict>>>,
    pub unreadable: Vec<Unreadable>,
}

pub(super) struct Unreadable {
    pub position: usize,
    pub key: Option<String>,
    pub detail: String,
}

impl<'a> Outline<'a> {
    pub fn read(walk: &mut Walk<'a>) -> Option<Self> {
        match walk.peek()? {
            b'[' => Items::read(walk).map(Self::Array),
            b'{' => Object::read(walk, 0).map(Self::Object),
            _ => walk.value().map(|_| Self::Other),
        }
    }
}

impl<'a> Object<'a> {
    fn read(walk: &mut Walk<'a>, depth: u8) -> Option<Self> {
        let mut object = Self::default();
        walk.each_field(|walk, name| {
            match (&*name, walk.peek()?) {
                ("sessions", b'[') => object.sessions.push(Items::read(walk)?),
                ("payload", b'{') if depth < DEEPEST_PAYLOAD => {
                    object.payloads.push(Self::read(walk, depth + 1)?)
                }
                _ => object.others.push((name, walk.value()?)),
            }
            Some(())
        })?;
        Some(object)
    }
}

impl Items {
    fn read(walk: &mut Walk) -> Option<Self> {
        let mut items = Self::default();
        walk.each_item(&mut |walk| match walk.peek()? {
            b'{' => walk.fields().map(|fields| items.add(&fields)),
            _ => walk.value().map(|_| items.leave_out(None, NOT_AN_OBJECT.to_owned())),
        })?;
        Some(items)
    }

    fn add(&mut self, fields: &Fields) {
        let detail = match row_and_verdict(fields) {
            Ok((row, verdict)) if !row.key.trim().is_empty() => {
                self.verdicts.push(verdict);
                return self.rows.push(row);
            }
            Ok(_) => "no `key`".to_owned(),
            Err(mismatch) => mismatch.cause(),
        };
        self.leave_out(field(fields, "key").and_then(text_of), detail);
    }

    fn leave_out(&mut self, key: Option<String>, detail: String) {
        self.unreadable.push(Unreadable { position: self.rows.len() + self.unreadable.len(), key, detail });
    }
}

/// A row of our own projection has a verdict. One that cannot be read is not skipped: it may be all that shows a live run.
fn row_and_verdict(fields: &Fields) -> Result<(Row, Option<Box<Verdict>>), Mismatch> {
    let row: Row = decode_fields(fields)?;
    if field(fields, "evidence").and_then(|evidence| evidence.field("liveRun")).is_none() {
        return Ok((row, None));
    }
    let source = field(fields, "source").and_then(text_of);
    Ok((Row { source, ..row }, Some(Box::new(decode_fields(fields)?))))
}
