//! The plain solver: the definitions, written out. Tests hold every fast path equal to it.

use std::collections::BTreeMap;

use bricks_syntax::Set;

use crate::{Cycle, mex};

/// The nimbers of the heaps below `count`.
pub fn nimbers(set: &Set, count: usize) -> Vec<u32> {
    let mut nimbers = Vec::with_capacity(count);
    for heap in 0..count {
        let options = set.moves().iter().filter_map(|&take| heap.checked_sub(take as usize));
        let reached: Vec<u32> = options.map(|option| nimbers[option]).collect();
        nimbers.push(mex(&reached));
    }
    nimbers
}

/// The cycle of the nimbers, if the heaps below `count` prove it.
pub fn nimber_cycle(set: &Set, count: usize) -> Option<Cycle> {
    first_repeated_window(set, &nimbers(set, count))
}

/// The cycle of wins and losses, if the heaps below `count` prove it.
pub fn outcome_cycle(set: &Set, count: usize) -> Option<Cycle> {
    let wins: Vec<u32> = nimbers(set, count).into_iter().map(|nimber| nimber.min(1)).collect();
    first_repeated_window(set, &wins)
}

/// Each window fixes the next, so the first to come twice marks the least preperiod and period.
fn first_repeated_window(set: &Set, values: &[u32]) -> Option<Cycle> {
    let mut starts = BTreeMap::new();
    values.windows(set.largest() as usize).zip(0..).find_map(|(window, start)| {
        starts.insert(window, start).map(|first| Cycle::new(first, start - first))
    })
}
