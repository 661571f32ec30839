//! Finds where the end of a table of nimbers has come before.

use serde::Serialize;

/// From heap `preperiod` on, g(n + `period`) = g(n) + `saltus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Repeat {
    /// The first heap of the repeating part, counted from 0.
    pub preperiod: u64,
    /// The length of the repeating block.
    pub period: u64,
    /// How much the nimbers rise from one block to the next.
    pub saltus: u64,
}

impl Repeat {
    /// The least shift, up to `longest`, after which the last `window` nimbers are earlier ones
    /// plus a constant. By itself that proves nothing.
    pub(super) fn at_end(nimbers: &[u32], window: usize, longest: usize) -> Option<Self> {
        const FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;
        let start = nimbers.len().checked_sub(window)?;
        let rise = |heap: usize| u64::from(nimbers[heap + 1].wrapping_sub(nimbers[heap]));
        // A rolling hash of the window's rises spares comparing it at every shift.
        let (mut wanted, mut weight) = (0u64, 1u64);
        for heap in (start..start + window - 1).rev() {
            wanted = wanted.wrapping_mul(FACTOR).wrapping_add(rise(heap));
            weight = weight.wrapping_mul(FACTOR);
        }
        let mut hash = wanted;
        (1..=longest.min(start)).find_map(|period| {
            let first = start - period;
            hash = hash.wrapping_mul(FACTOR).wrapping_add(rise(first));
            hash = hash.wrapping_sub(rise(first + window - 1).wrapping_mul(weight));
            let saltus = (hash == wanted).then(|| nimbers[start].checked_sub(nimbers[first]))??;
            let mut pairs = nimbers.iter().zip(&nimbers[period..]);
            let last_break = pairs.rposition(|(earlier, later)| earlier + saltus != *later);
            let preperiod = last_break.map_or(0, |heap| heap + 1);
            (preperiod <= first).then_some(Self {
                preperiod: preperiod as u64,
                period: period as u64,
                saltus: saltus.into(),
            })
        })
    }

    /// The heap after the first repeating block.
    pub(super) fn end(self) -> usize {
        (self.preperiod + self.period) as usize
    }

    /// The heap before [`end`](Self::end) that is a whole number of periods below `heap`, and that number.
    pub(super) fn fold<N>(self, heap: N) -> (usize, N)
    where
        N: num_integer::Integer + From<u64> + TryInto<usize>,
    {
        let small = |number: N| number.try_into().unwrap_or_default();
        if heap < self.preperiod.into() {
            return (small(heap), 0.into());
        }
        let (periods, place) = (heap - self.preperiod.into()).div_rem(&self.period.into());
        (self.preperiod as usize + small(place), periods)
    }
}
