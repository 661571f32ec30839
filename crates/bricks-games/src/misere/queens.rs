//! The misère P-positions of k-Wythoff. For k ≥ 2 they are its positions of nimber 1:
//! (e, e + kn + 1) with e = ⌊nα + 1/α⌋, where α is as in normal play.

use num_bigint::BigUint;

use super::law::is_mirror;
use crate::ruleset::{Ruleset, Sizes};
use crate::wythoff::Wythoff;

/// The n-th pair, for k ≥ 2.
fn pair(game: Wythoff, n: &BigUint) -> [BigUint; 2] {
    let k = u64::from(game.k());
    let gap = n * k + 1u64;
    let root = (&gap * &gap * (k * k + 4)).sqrt();
    let lower = (root + (k - 2) - n * k * (k - 2)) / (2 * k);
    [lower.clone(), lower + gap]
}

/// The one heap that makes a pair with `heap`.
fn partner(game: Wythoff, heap: &BigUint) -> BigUint {
    let k = u64::from(game.k());
    // About heap/α of the numbers below `heap` are lower heaps, and the rest are upper.
    let lowers = ((heap * heap * (k * k + 4)).sqrt() + heap * (k - 2)) / (2 * k);
    let near = |n: BigUint| {
        let first = n.max(1u64.into()) - 1u64;
        (0..3u64).map(move |step| &first + step)
    };
    let mut pairs = near(heap - &lowers).chain(near(lowers)).map(|n| pair(game, &n));
    let [lower, upper] = pairs.find(|pair| pair.contains(heap)).expect("each heap is in a pair");
    if lower == *heap { upper } else { lower }
}

pub(crate) fn has_nimber_one(game: Wythoff, part: &[BigUint]) -> bool {
    partner(game, &part[0]) == part[1]
}

pub(crate) fn options_to_one(game: Wythoff, rules: &dyn Ruleset, part: &[BigUint]) -> Vec<Sizes> {
    let [x, y] = [&part[0], &part[1]];
    let mut candidates = vec![vec![partner(game, y), y.clone()], vec![x.clone(), partner(game, x)]];
    // Taking from both changes the gap by less than k, which may also change its sign.
    let middle = (x.max(y) - x.min(y)) / game.k();
    for step in 0..3u64 {
        let n = middle.clone().max(1u64.into()) - 1u64 + step;
        let [lower, upper] = pair(game, &n);
        candidates.extend([vec![lower.clone(), upper.clone()], vec![upper, lower]]);
    }
    let mut options = Vec::new();
    for to in candidates {
        if rules.allows(part, &to) && !is_mirror(rules, part, &to) && !options.contains(&to) {
            options.push(to);
        }
    }
    options
}

/// The P-positions with heaps of up to `most`, each in one order, given those of normal play.
pub(crate) fn p_positions(game: Wythoff, most: u32, normal: Vec<[u32; 3]>) -> Vec<[u32; 3]> {
    let pairs: Vec<_> = if game.k() == 1 {
        [[0, 1, 0], [2, 2, 0]].into_iter().chain(normal.into_iter().skip(2)).collect()
    } else {
        let small = |size: BigUint| u32::try_from(size).unwrap_or(u32::MAX);
        let pairs = (0..=most / game.k()).map(|n| pair(game, &n.into()).map(small));
        pairs.map(|[lower, upper]| [lower, upper, 0]).collect()
    };
    pairs.into_iter().filter(|pair| pair[1] <= most).collect()
}
