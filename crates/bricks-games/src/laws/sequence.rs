//! The nimbers in closed form, where the law of gaps or of two moves gives them.

use std::ops::Range;

use bricks_kernel::stretch::Stretch;
use bricks_kernel::{Cycle, Periodicity};

use super::KnownLaw;

/// A longer block is told as its runs.
const LONGEST_BLOCK: u128 = 4_096;

/// Nimbers that repeat from heap 0, in runs as long as the least move. [`super::statements`] has the proofs.
#[derive(Clone, Copy, Debug)]
pub struct LawSequence {
    least: u128,
    period: u128,
    /// The runs of two moves alternate. Otherwise they count up.
    alternates: bool,
}

impl LawSequence {
    /// For fewer than 255 increasing moves, of which the first few obey one of the laws.
    ///
    /// Each other move must be one of those plus whole periods. It then reaches the same nimber as
    /// that move, and so changes nothing.
    pub fn of(moves: &[u64]) -> Option<Self> {
        (1..=moves.len()).find_map(|count| {
            let (first, others) = moves.split_at(count);
            let (laws, period) = (KnownLaw::applying_to(first), first[0] + first[count - 1]);
            let alternates = !laws.contains(&KnownLaw::Gap);
            let has_law = !alternates || laws.contains(&KnownLaw::Pair);
            let changes_nothing = others.iter().all(|take| first.contains(&(take % period)));
            let sequence = Self { least: first[0].into(), period: period.into(), alternates };
            (has_law && changes_nothing).then_some(sequence)
        })
    }

    /// The least period.
    pub fn period(&self) -> u128 {
        self.period
    }

    fn largest(&self) -> u128 {
        self.period - self.least
    }

    pub fn nimber(&self, heap: u128) -> u8 {
        let place = heap % self.period;
        match place / self.least {
            run if !self.alternates => run as u8,
            run if run % 2 == 1 => 1,
            _ if place < self.largest() => 0,
            _ => 2,
        }
    }

    /// In each period one run of zeros, or the gap after it, is unlike the others. So the outcomes have no shorter period.
    pub fn periodicity(&self) -> Periodicity<u128> {
        let (cycle, least, largest) = (Cycle::new(0, self.period), self.least, self.largest());
        let (max_nimber, p_positions) = match self.alternates {
            true => (2, largest / (2 * least) * least + (largest % (2 * least)).min(least)),
            false => (self.nimber(self.period - 1).into(), least),
        };
        Periodicity::Periodic { nimbers: cycle, outcome: cycle, max_nimber, p_positions }
    }

    /// The stretches of some heaps, of which there may be very many.
    pub fn stretches(self, Range { mut start, end }: Range<u128>) -> impl Iterator<Item = Stretch> {
        std::iter::from_fn(move || {
            let (left, place) = (end.saturating_sub(start), start % self.period);
            let to_larger_move = self.largest().checked_sub(place);
            let to_larger_move = to_larger_move.filter(|&heaps| self.alternates && heaps > 0);
            let run = (self.least - place % self.least).min(self.period - place);
            let (size, length) = match to_larger_move {
                _ if self.period <= LONGEST_BLOCK => (self.period, left),
                Some(heaps) if 2 * self.least <= LONGEST_BLOCK => (2 * self.least, heaps),
                Some(heaps) if self.nimber(place) == 0 => (1, run.min(heaps)),
                _ => (1, run),
            };
            let length = length.min(left);
            let block = (place..place + size.min(length)).map(|heap| self.nimber(heap)).collect();
            let stretch = Stretch { start, length, block };
            start += length;
            (length > 0).then_some(stretch)
        })
    }
}
