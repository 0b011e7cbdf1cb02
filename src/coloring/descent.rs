//! What an L of a 2^k board inherits from the supertiles that hold it.

use crate::tiling::hash::Channel;
use crate::tiling::{Dyadic, Ell, Noise, SmallCache};

/// Totals over the path of supertiles from a ring down to an L.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Descent {
    /// How many of its steps lead into an inner child.
    pub inward_steps: u32,
    /// The sum of one random number for each L on the path.
    pub drift: f64,
}

impl Descent {
    pub fn to(ell: Ell, board: Dyadic, noise: Noise) -> Self {
        thread_local!(static RECENT: SmallCache<(Ell, Dyadic, Noise), Descent> = const { SmallCache::new() });
        let parent = board.parent(ell);
        let above = parent.map_or(Self::default(), |parent| {
            RECENT
                .with(|recent| recent.get_or_make((parent, board, noise), || Self::to(parent, board, noise)))
        });
        Self {
            inward_steps: above.inward_steps
                + u32::from(parent.is_some_and(|parent| parent.notch == ell.notch)),
            drift: above.drift + noise.of(Channel::Drift, ell),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiling::Square;

    #[test]
    fn each_l_inherits_what_a_plain_recursion_hands_down() {
        fn check(ell: Ell, steps: u32, above: f64, board: Dyadic, noise: Noise) {
            let (found, drift) = (Descent::to(ell, board, noise), above + noise.of(Channel::Drift, ell));
            assert_eq!((found.inward_steps, found.drift), (steps, drift), "{ell:?}");
            for (index, child) in (ell.size > 0).then(|| ell.children()).into_iter().flatten().enumerate() {
                check(child, steps + u32::from(index == 0), drift, board, noise);
            }
        }
        // One board after another, so that what is remembered of one could be mistaken for the next.
        for (col, seed) in [(20, 1), (20, 2), (3, 2)] {
            let board = Dyadic { order: 5, hole: Square::new(9, col) };
            (0..5)
                .for_each(|ring| check(board.ring(ring), 0, 0.0, board, Noise { seed, ..Noise::default() }));
        }
    }
}
