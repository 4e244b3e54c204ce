//! Finds a record's field by its name. A row has forty names to look up, and most are of fields that we do not read.

const SLOTS: usize = 64;

pub(crate) struct Keys {
    pub names: &'static [&'static str],
    /// A hash table of positions in `names`, counted from one.
    slots: [u8; SLOTS],
}

impl Keys {
    pub const fn of(names: &'static [&'static str]) -> Self {
        assert!(names.len() < SLOTS, "a search ends at an empty slot");
        let (mut slots, mut position) = ([0; SLOTS], 0);
        while position < names.len() {
            let mut slot = first_slot(names[position]);
            while slots[slot] != 0 {
                slot = (slot + 1) % SLOTS;
            }
            position += 1;
            slots[slot] = position as u8;
        }
        Self { names, slots }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        let mut slot = first_slot(name);
        loop {
            let position = usize::from(self.slots[slot]).checked_sub(1)?;
            if self.names[position] == name {
                return Some(position);
            }
            slot = (slot + 1) % SLOTS;
        }
    }
}

const fn first_slot(name: &str) -> usize {
    match *name.as_bytes() {
        [first, .., last] => (name.len() + 7 * first as usize + 19 * last as usize) % SLOTS,
        _ => 0,
    }
}
