//! Remembers the last few results of slow work.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub(crate) struct Recent<K, V> {
    capacity: usize,
    /// The most recently used comes first.
    slots: Mutex<VecDeque<(K, Arc<OnceLock<V>>)>>,
}

impl<K: PartialEq + Clone, V: Clone> Recent<K, V> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, slots: Mutex::default() }
    }

    /// If another thread is already making the value, this waits for it.
    pub fn get_or_make(&self, key: &K, make: impl FnOnce() -> V) -> V {
        self.slot(key).get_or_init(make).clone()
    }

    fn slot(&self, key: &K) -> Arc<OnceLock<V>> {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        let known = slots.iter().position(|(other, _)| other == key).and_then(|at| slots.remove(at));
        let (key, slot) = known.unwrap_or_else(|| (key.clone(), Arc::default()));
        slots.push_front((key, slot.clone()));
        slots.truncate(self.capacity);
        slot
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_recently_used_is_forgotten() {
        let recent = Recent::new(2);
        let asked = [('a', 1), ('b', 2), ('a', 3), ('c', 4), ('a', 5), ('b', 6)];
        assert_eq!(asked.map(|(key, fresh)| recent.get_or_make(&key, || fresh)), [1, 2, 1, 4, 1, 6]);
    }
}
