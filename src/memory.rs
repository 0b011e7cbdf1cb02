//! A small cache of the latest results of a function that a poster calls millions of times.

use std::cell::Cell;
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

const PLACES: usize = 512;

/// A cache for one thread. Each key hashes to a bucket that holds the last two results stored there. With one
/// result per bucket, two alternating keys could evict each other for ever.
pub(crate) struct Memory<K, V>([[Slot<K, V>; 2]; PLACES]);

type Slot<K, V> = Cell<Option<(K, V)>>;

impl<K: Copy + Eq + Hash, V: Copy> Memory<K, V> {
    pub const fn new() -> Self {
        Self([const { [const { Cell::new(None) }; 2] }; PLACES])
    }

    /// `work_out` must depend on the key alone. It may use this memory too.
    #[inline]
    pub fn recall(&self, key: K, work_out: impl FnOnce() -> V) -> V {
        let place @ [newer, older] = &self.0[FxBuildHasher.hash_one(key) as usize % PLACES];
        if let Some((_, value)) = place.iter().find_map(|slot| slot.get().filter(|(known, _)| *known == key))
        {
            return value;
        }
        let value = work_out();
        older.set(newer.replace(Some((key, value))));
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_keys_can_take_turns() {
        let memory = Memory::new();
        for other in 1..20 * PLACES {
            let mut asked = 0;
            for key in [0, other].repeat(4) {
                let triple = || {
                    asked += 1;
                    3 * key
                };
                assert_eq!(memory.recall(key, triple), 3 * key);
            }
            assert!(asked <= 3, "{other}");
        }
    }
}
