//! The latest [patches](super::patch), each painted by one thread for all.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashSet;

use super::assign::Moves;
use super::patch::{Painted, SIDE};
use super::{Painter, TileColor};
use crate::tiling::{Ell, Vertex};

/// At least so many patches are kept, of 32 to 192 KB each.
const KEPT_PATCHES: usize = 128;
/// On a wide picture so many whole rows of them are kept, and one more for each thread.
const KEPT_ROWS: usize = 3;

#[derive(Default)]
struct Shared {
    is_begun: AtomicBool,
    painted: OnceLock<Painted>,
}

impl Shared {
    /// Whether this thread is the first to ask.
    fn begin(&self) -> bool {
        !self.is_begun.swap(true, Ordering::Relaxed)
    }
}

/// The latest patches by their top-left vertices.
#[derive(Default)]
pub(super) struct Patches {
    known: Mutex<VecDeque<(Vertex, Arc<Shared>)>>,
    /// How many threads use them.
    threads: AtomicUsize,
}

/// The patch that one thread used last.
#[derive(Default)]
pub(super) struct PatchInHand(Option<(Vertex, Arc<Shared>)>);

impl PatchInHand {
    pub fn is_held(&self) -> bool {
        self.0.is_some()
    }

    /// None where the contrast could not be reached.
    #[inline]
    pub fn color(&mut self, painter: &Painter, ell: Ell, moves: &mut Moves) -> Option<TileColor> {
        let corner = Vertex::new(ell.notch.row & !(SIDE - 1), ell.notch.col & !(SIDE - 1));
        let (_, patch) = match &mut self.0 {
            Some(patch) if patch.0 == corner => patch,
            other => {
                if other.is_none() {
                    painter.patches.threads.fetch_add(1, Ordering::Relaxed);
                }
                other.insert((corner, painter.patches.painted(painter, corner, moves)))
            }
        };
        patch.painted.get()?.color(ell)
    }
}

impl Patches {
    fn painted(&self, painter: &Painter, corner: Vertex, moves: &mut Moves) -> Arc<Shared> {
        let mut paint = |patch: &Shared, corner| {
            patch.painted.get_or_init(|| Painted::new(painter, corner, moves));
        };
        let patch = self.find(corner);
        // Threads on neighboring bands want the same row of patches. Rather than wait, take the next.
        let next = Vertex::new(corner.row, corner.col + SIDE);
        if !patch.begin() && patch.painted.get().is_none() && next.col < painter.tiling.board.region().right {
            let ahead = self.find(next);
            if ahead.begin() {
                paint(&ahead, next);
            }
        }
        paint(&patch, corner);
        patch
    }

    fn find(&self, corner: Vertex) -> Arc<Shared> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, patch)) = known.iter().rfind(|(known, _)| *known == corner) {
            return patch.clone();
        }
        // Each band of a wide picture comes back to every patch in its row.
        let in_a_row = known.iter().map(|(known, _)| known.col).collect::<FxHashSet<_>>().len();
        if known.len() >= KEPT_PATCHES.max((KEPT_ROWS + self.threads.load(Ordering::Relaxed)) * in_a_row) {
            known.pop_front();
        }
        let patch = Arc::<Shared>::default();
        known.push_back((corner, patch.clone()));
        patch
    }
}
