//! The expansion of a set: every move that can be added without changing a nimber.
//!
//! A move `t` can be added when `g(n + t) != g(n)` for all `n`. The heaps up to the end of the
//! first period decide that, and from the preperiod on it depends only on `t` modulo the period.

use std::task::{Poll, ready};

use super::Pattern;
use super::pattern::PatternBuilder;
use super::sequence::Sequence;
use crate::{Cycle, Fuel};

/// The longest preperiod plus period whose nimbers are held in memory for this.
const MOST_HEAPS: u64 = 1 << 24;
/// The most pairs of heaps compared before giving up.
const MOST_COMPARISONS: u64 = 1 << 31;

pub(super) struct Expansion {
    cycle: Cycle,
    nimbers: Vec<u32>,
    builder: PatternBuilder,
    /// The heap that ruled out the last move. It, or the one before, often rules out the next.
    witness: usize,
    comparisons: u64,
}

impl Expansion {
    pub fn new(cycle: Cycle, most: usize) -> Self {
        let builder = PatternBuilder::new(cycle.preperiod(), cycle.period(), most);
        Self { cycle, nimbers: Vec::new(), builder, witness: 0, comparisons: 0 }
    }

    pub fn advance(&mut self, sequence: &mut Sequence, fuel: &mut Fuel) -> Poll<Option<Pattern>> {
        if self.cycle.end() > MOST_HEAPS {
            return Poll::Ready(None);
        }
        while let Some(take) = self.builder.candidate() {
            if self.comparisons > MOST_COMPARISONS {
                return Poll::Ready(None);
            }
            ready!(sequence.read(0, self.cycle.end() as usize, &mut self.nimbers, fuel));
            ready!(fuel.check());
            let before = self.comparisons;
            let clash = self.find_clash(take as usize);
            fuel.charge(8 * (self.comparisons - before));
            self.witness = clash.unwrap_or(self.witness);
            self.builder.answer(clash.is_none());
        }
        self.nimbers = Vec::new();
        Poll::Ready(Some(self.builder.pattern()))
    }

    /// A heap whose nimber comes again `take` heaps later.
    fn find_clash(&mut self, take: usize) -> Option<usize> {
        let hunches = [self.witness, self.witness.saturating_sub(1)];
        hunches.into_iter().chain(0..self.nimbers.len()).find(|&heap| {
            self.comparisons += 1;
            let later = self.nimbers.get(heap + take);
            let later = later
                .unwrap_or_else(|| &self.nimbers[self.cycle.reduce((heap + take) as u64) as usize]);
            *later == self.nimbers[heap]
        })
    }
}
