//! Lets each thread remember the latest results of a function that a poster calls millions of times.

use std::cell::Cell;
use std::hash::{BuildHasher, Hash};
use std::thread::LocalKey;

use rustc_hash::FxBuildHasher;

const PLACES: usize = 512;

/// A key has one place, which holds the last two results that came to it. With one, two keys that
/// take turns could each drive the other out for ever.
pub(super) struct Memory<K, V>([[Slot<K, V>; 2]; PLACES]);

type Slot<K, V> = Cell<Option<(K, V)>>;

impl<K, V> Memory<K, V> {
    pub const fn new() -> Self {
        Self([const { [const { Cell::new(None) }; 2] }; PLACES])
    }
}

/// `work_out` must depend on the key alone. It may use the same memory.
#[inline]
pub(super) fn remembered<K: Copy + Eq + Hash, V: Copy>(
    memory: &'static LocalKey<Memory<K, V>>,
    key: K,
    work_out: impl FnOnce() -> V,
) -> V {
    let place = FxBuildHasher.hash_one(key) as usize % PLACES;
    let recall = |slot: &Slot<K, V>| slot.get().filter(|(known, _)| *known == key);
    if let Some((_, value)) = memory.with(|memory| memory.0[place].iter().find_map(recall)) {
        return value;
    }
    let value = work_out();
    memory.with(|memory| {
        let [newer, older] = &memory.0[place];
        older.set(newer.replace(Some((key, value))));
    });
    value
}
