//! Finds where the end of a table of nimbers has come before.

use bricks_kernel::{Cycle, Periodicity};
use serde::Serialize;

/// From the preperiod on, g(n + period) = g(n) + `saltus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ArithmeticPeriod {
    /// The preperiod and the period.
    #[serde(flatten)]
    pub cycle: Cycle,
    /// How much the nimbers rise from one block to the next.
    pub saltus: u64,
}

impl ArithmeticPeriod {
    /// The least shift, up to `longest`, after which the last `window` nimbers are earlier ones
    /// plus a constant of at most `most_saltus`. By itself that proves nothing.
    pub(crate) fn at_end(
        nimbers: &[u32],
        window: usize,
        longest: usize,
        most_saltus: u32,
    ) -> Option<Self> {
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
            (saltus <= most_saltus).then_some(())?;
            let mut pairs = nimbers.iter().zip(&nimbers[period..]);
            let last_break = pairs.rposition(|(earlier, later)| earlier + saltus != *later);
            let preperiod = last_break.map_or(0, |heap| heap + 1);
            (preperiod <= first).then_some(Self {
                cycle: Cycle::new(preperiod as u64, period as u64),
                saltus: saltus.into(),
            })
        })
    }

    /// A repeat that is worth a mention: it fills the later half of the nimbers, with three blocks or more.
    pub(crate) fn seen_in(nimbers: &[u32]) -> Option<Self> {
        let half = nimbers.len().div_ceil(2).max(1);
        Self::at_end(nimbers, half, half / 3, u32::MAX)
    }

    /// The heap after the first repeating block.
    pub(crate) fn end(self) -> usize {
        self.cycle.end() as usize
    }

    /// The heap before [`end`](Self::end) that is a whole number of periods below `heap`, and that number.
    pub(crate) fn fold<N>(self, heap: N) -> (usize, N)
    where
        N: num_integer::Integer + From<u64> + TryInto<usize>,
    {
        let small = |number: N| number.try_into().unwrap_or_default();
        if heap < self.cycle.preperiod.into() {
            return (small(heap), 0.into());
        }
        let (periods, place) =
            (heap - self.cycle.preperiod.into()).div_rem(&self.cycle.period.into());
        (self.cycle.preperiod as usize + small(place), periods)
    }

    /// All the figures of a table that is proved to repeat with no saltus.
    pub(crate) fn periodicity(self, nimbers: &[u32]) -> Periodicity {
        let (start, end) = (self.cycle.preperiod as usize, self.end());
        let is_lost = |heap: usize| nimbers[self.fold(heap as u64).0] == 0;
        let breaks = |heap: usize, shift: usize| is_lost(heap) != is_lost(heap + shift);
        let mut divisors = (1..end - start).filter(|&shift| (end - start).is_multiple_of(shift));
        let period = divisors.find(|&shift| !(start..end).any(|heap| breaks(heap, shift)));
        let period = period.unwrap_or(end - start);
        let preperiod = (0..start).rfind(|&heap| breaks(heap, period)).map_or(0, |heap| heap + 1);
        Periodicity::Periodic {
            nimbers: self.cycle,
            outcome: Cycle::new(preperiod as u64, period as u64),
            max_nimber: nimbers[..end].iter().copied().max().unwrap_or_default(),
            p_positions: (start..end).filter(|&heap| nimbers[heap] == 0).count() as u64,
        }
    }
}
