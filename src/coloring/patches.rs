//! A cache of recent [patches](super::patch), each painted once and shared by all threads.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashSet;

use super::patch::Painted;
use crate::tiling::Vertex;

/// The least number of patches that are kept. Each takes 32 to 192 KB.
const KEPT_PATCHES: usize = 128;
/// On a wide picture this many whole rows of patches are kept, which is enough for four threads.
const KEPT_ROWS: usize = 7;

/// The first thread to ask for a patch paints it, and the others wait.
pub(super) type SharedPatch = Arc<OnceLock<Painted>>;

/// Patches by their top-left vertices, the oldest first.
#[derive(Default)]
pub(super) struct Patches(Mutex<VecDeque<(Vertex, SharedPatch)>>);

impl Patches {
    pub fn at(&self, corner: Vertex) -> SharedPatch {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, patch)) = known.iter().rfind(|(known, _)| *known == corner) {
            return patch.clone();
        }
        // Each band of pixels uses a whole row of patches again, so the cache grows with the picture's width.
        let in_a_row = known.iter().map(|(known, _)| known.col).collect::<FxHashSet<_>>().len();
        if known.len() >= KEPT_PATCHES.max(KEPT_ROWS * in_a_row) {
            known.pop_front();
        }
        let patch = SharedPatch::default();
        known.push_back((corner, patch.clone()));
        patch
    }
}
