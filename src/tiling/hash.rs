//! The source of all randomness: a hash of the seed and a position.
//!
//! Any region can therefore be drawn alone, and no upgrade of a dependency changes a picture. Any change to
//! the output of these functions changes the pictures of stored recipes.

/// What a random number is for. Each use has its own stream.
#[derive(Clone, Copy)]
pub(crate) enum Channel {
    Drift = 1,
    Jitter = 2,
    Hole = 3,
    Pick = 4,
    Sample = 5,
    Construction = 6,
    Motif = 7,
    Dither = 8,
    Vary = 9,
}

/// The output of a SplitMix64 generator whose state is `state`.
fn splitmix(state: u64) -> u64 {
    let z = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

pub(crate) fn hash<const N: usize>(seed: u64, channel: Channel, words: [i64; N]) -> u64 {
    extend(splitmix(splitmix(seed).wrapping_add(channel as u64)), words)
}

/// Continues a hash with more words. The result equals that of hashing all the words at once.
pub(crate) fn extend<const N: usize>(hash: u64, words: [i64; N]) -> u64 {
    words.into_iter().fold(hash, |state, word| splitmix(state.wrapping_add(word as u64)))
}

/// Maps a hash to a number from −1 to 1.
pub(crate) fn signed(hash: u64) -> f64 {
    hash as f64 / 2f64.powi(63) - 1.0
}

/// Maps a hash to a whole number below `count`.
pub(crate) fn below(hash: u64, count: u64) -> u64 {
    ((u128::from(hash) * u128::from(count)) >> 64) as u64
}

/// The card dealt on a given turn from a pack of `count` cards, which is reshuffled by `key` whenever it runs
/// out. Consecutive turns therefore seldom get the same card.
pub(crate) fn dealt(turn: u64, count: u64, key: u64) -> u64 {
    shuffled((turn % count).into(), count.into(), extend(key, [(turn / count) as i64])) as u64
}

/// Maps an index through a permutation of `0..count` that `key` selects.
pub(crate) fn shuffled(index: u128, count: u128, key: u64) -> u128 {
    // Cycle walking: a Feistel network permutes a power-of-two range, and is reapplied until the result is
    // below `count`.
    let bits = (count.next_power_of_two().ilog2().div_ceil(2)).max(2);
    let mask = (1 << bits) - 1;
    let once = |number: u128| {
        let round = |(left, right): (u128, u128), round| {
            (right, left ^ (u128::from(extend(key, [round, right as i64])) & mask))
        };
        let (left, right) = (0..8).fold((number >> bits, number & mask), round);
        left << bits | right
    };
    std::iter::successors(Some(once(index)), |&number| Some(once(number)))
        .find(|&number| number < count)
        .unwrap_or(0)
}

/// A hash of bytes that is the same on every machine.
pub(crate) fn of_bytes(bytes: impl IntoIterator<Item = u8>) -> u64 {
    // FNV-1a, with its bits spread at the end.
    splitmix(
        bytes
            .into_iter()
            .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_splitmix64_sequence() {
        assert_eq!(splitmix(0), 0xe220_a839_7b1d_cdaf);
        assert_eq!(splitmix(0x9e37_79b9_7f4a_7c15), 0x6e78_9e6a_a1b9_65f4);
    }
}
