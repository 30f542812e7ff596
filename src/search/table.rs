//! What a search knows of the positions that it has met, by their keys.

use std::ops::{Index, IndexMut};

use hashbrown::HashTable;

use super::key::Key;

pub type EntryId = u32;

/// With what a search keeps for each, so many entries take 64 MiB at most.
const MAX_ENTRIES: usize = 1 << 20;
/// Most searches end within this many.
const FIRST_ENTRIES: usize = 512;

/// Nothing is ever dropped from it, so a search must stop when it is full.
pub struct Table<T> {
    entries: Vec<(Key, T)>,
    /// The latest entry for each key.
    index: HashTable<EntryId>,
}

impl<T> Table<T> {
    pub fn new() -> Self {
        Self { entries: Vec::with_capacity(FIRST_ENTRIES), index: HashTable::with_capacity(FIRST_ENTRIES) }
    }

    pub fn has_room_for(&self, entries: usize) -> bool {
        self.entries.len() + entries <= MAX_ENTRIES
    }

    pub fn find(&self, key: Key) -> Option<EntryId> {
        self.index.find(key.short(), |&id| self.entries[id as usize].0 == key).copied()
    }

    /// From now on, `find` gives this entry for its key.
    pub fn add(&mut self, key: Key, entry: T) -> EntryId {
        let id = self.entries.len() as EntryId;
        self.entries.push((key, entry));
        let key_of = |id: &EntryId| self.entries[*id as usize].0;
        self.index.entry(key.short(), |other| key_of(other) == key, |other| key_of(other).short()).insert(id);
        id
    }
}

impl<T> Index<EntryId> for Table<T> {
    type Output = T;

    fn index(&self, id: EntryId) -> &T {
        &self.entries[id as usize].1
    }
}

impl<T> IndexMut<EntryId> for Table<T> {
    fn index_mut(&mut self, id: EntryId) -> &mut T {
        &mut self.entries[id as usize].1
    }
}
