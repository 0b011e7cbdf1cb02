//! A small cache of the latest results of a function that a poster calls millions of times.

use std::cell::Cell;
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

const BUCKETS: usize = 512;

/// A cache for one thread. Each key hashes to a bucket that holds the last two results stored there. With one
/// result per bucket, two alternating keys could evict each other for ever.
pub(crate) struct SmallCache<K, V>([[Slot<K, V>; 2]; BUCKETS]);

type Slot<K, V> = Cell<Option<(K, V)>>;

impl<K: Copy + Eq + Hash, V: Copy> SmallCache<K, V> {
    pub const fn new() -> Self {
        Self([const { [const { Cell::new(None) }; 2] }; BUCKETS])
    }

    /// `make` must depend on the key alone. It may use this cache too.
    #[inline]
    pub fn get_or_make(&self, key: K, make: impl FnOnce() -> V) -> V {
        let bucket @ [newer, older] = &self.0[FxBuildHasher.hash_one(key) as usize % BUCKETS];
        if let Some((_, value)) = bucket.iter().find_map(|slot| slot.get().filter(|(known, _)| *known == key))
        {
            return value;
        }
        let value = make();
        older.set(newer.replace(Some((key, value))));
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_keys_can_take_turns() {
        let cache = SmallCache::new();
        for other in 1..20 * BUCKETS {
            let mut asked = 0;
            for key in [0, other].repeat(4) {
                let triple = || {
                    asked += 1;
                    3 * key
                };
                assert_eq!(cache.get_or_make(key, triple), 3 * key);
            }
            assert!(asked <= 3, "{other}");
        }
    }
}
