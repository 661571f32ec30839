//! `sets with max n`: every set with a given largest move, as masks in increasing order.

use std::ops::RangeInclusive;

use bricks_syntax::expression::Expression;

use crate::measure::Measure;

#[derive(Clone, Debug)]
pub(crate) struct Census {
    pub(super) largest: RangeInclusive<u32>,
    /// No member has more moves. `where size=4` then costs only the sets that small.
    most_moves: u32,
    /// `subsets[n][k]`: how many subsets of n things have at most k of them.
    subsets: Vec<Vec<u64>>,
}

impl Census {
    pub fn new(largest: RangeInclusive<u32>, filter: Option<&Expression>) -> Self {
        let ceiling = filter.and_then(|filter| filter.ceiling_on(Measure::SIZE.slot()));
        let most_moves = ceiling.map_or(64, |size| size.clamp(1, 64) as u32);
        let mut subsets = vec![vec![1u64; 65]];
        for things in 0..64 {
            let fewer = &subsets[things];
            let row = (0..=64).map(|most| {
                if most == 0 { 1 } else { fewer[most].saturating_add(fewer[most - 1]) }
            });
            subsets.push(row.collect());
        }
        Self { largest, most_moves, subsets }
    }

    fn with_largest(&self, largest: u32) -> u64 {
        self.subsets[largest as usize - 1][self.most_moves as usize - 1]
    }

    pub(super) fn len(&self) -> u64 {
        self.largest
            .clone()
            .fold(0, |total, largest| total.saturating_add(self.with_largest(largest)))
    }

    /// The masks from the one at `index`, which is below [`len`](Self::len), onwards.
    pub(super) fn masks_from(&self, mut index: u64) -> impl Iterator<Item = u64> {
        let mut largest = *self.largest.start();
        while index >= self.with_largest(largest) {
            index -= self.with_largest(largest);
            largest += 1;
        }
        let mut mask = 1u64 << (largest - 1);
        for bit in (0..largest as usize - 1).rev() {
            let without = self.subsets[bit][(self.most_moves - mask.count_ones()) as usize];
            if index >= without {
                index -= without;
                mask |= 1 << bit;
            }
        }
        std::iter::successors(Some(mask), |mask| {
            let mut next = mask.checked_add(1)?;
            while self.most_moves < 64 && next.count_ones() > self.most_moves {
                next = next.checked_add(next & next.wrapping_neg())?;
            }
            Some(next)
        })
    }
}
