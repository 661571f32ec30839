//! Turns a repeat that was seen into a period, for a set of moves that has no end.

use bricks_syntax::{Set, grouped};
use num_integer::Integer;

use super::remainders::ByRemainders;
use crate::ruleset::ArithmeticPeriod;

/// The most pairs of heaps that one attempt compares.
const MOST_COMPARISONS: usize = 1 << 25;
/// The most moves of a finite part that are spelt out.
const MOST_NAMED: usize = 12;

pub(super) struct RuleProof {
    pub repeat: ArithmeticPeriod,
    /// How many heaps came again one period later.
    pub window: u64,
    pub reason: String,
    /// Which remainders by the period the moves beyond the table may have.
    pub later_moves: Vec<bool>,
}

/// A repeat at the end of a table, with what is known of the moves.
pub(super) struct Evidence<'a> {
    pub repeat: ArithmeticPeriod,
    pub nimbers: &'a [u32],
    /// All those that fit a heap of the table.
    pub moves: &'a [u32],
    pub later_moves: Vec<bool>,
}

impl Evidence<'_> {
    pub fn prove(self, remainders: Option<&ByRemainders>) -> Option<RuleProof> {
        let (window, reason) = self.by_finite_part().or_else(|| self.by_remainders(remainders?))?;
        let Self { repeat, later_moves, .. } = self;
        Some(RuleProof { repeat, window, reason, later_moves })
    }

    /// The first few moves reach all that a heap must, and no move joins two equal nimbers.
    fn by_finite_part(&self) -> Option<(u64, String)> {
        let part = &self.moves[..self.needed_moves()?];
        if !self.are_all_in_expansion() {
            return None;
        }
        let Some(&largest) = part.last() else {
            return Some((1, "The rule allows no move at all.".to_owned()));
        };
        let named = match Set::new(part.into()) {
            Ok(set) if part.len() <= MOST_NAMED => format!("the moves {set}"),
            _ => format!("the moves up to {}", grouped(largest.into())),
        };
        let (period, start) =
            (grouped(self.repeat.cycle.period), grouped(self.repeat.cycle.preperiod));
        let reason = format!(
            "First allow only {named}. The equal windows prove that the nimbers then repeat every {period} heaps, from heap {start}. Now allow all the remaining moves. Their remainders on division by {period} show that each always leads to a heap with a different nimber, so no mex changes."
        );
        Some((largest.into(), reason))
    }

    /// How many of the first moves give every heap its nimber, up to the end of their own proof.
    fn needed_moves(&self) -> Option<usize> {
        let (mut needed, mut end, mut comparisons) = (0, self.repeat.end() + 1, 0);
        let mut reached_from = Vec::new();
        let mut heap = 0;
        while heap < end {
            let nimber = *self.nimbers.get(heap)? as usize;
            reached_from.resize(reached_from.len().max(nimber), usize::MAX);
            let (mut missing, mut used) = (nimber, 0);
            while missing > 0 {
                let option = self.nimbers[heap - self.moves[used] as usize] as usize;
                if option < nimber && std::mem::replace(&mut reached_from[option], heap) != heap {
                    missing -= 1;
                }
                used += 1;
            }
            if used > needed {
                (needed, end) = (used, self.repeat.end() + self.moves[used - 1] as usize);
            }
            comparisons += used;
            heap += 1;
            if comparisons > MOST_COMPARISONS {
                return None;
            }
        }
        Some(needed)
    }

    fn are_all_in_expansion(&self) -> bool {
        let (repeat, end) = (self.repeat, self.repeat.end());
        let fold = |heap: usize| repeat.fold(heap as u64).0;
        // From the preperiod on, a move acts as does the least one with its remainder.
        let mut is_move = vec![false; end];
        self.moves.iter().for_each(|&take| is_move[fold(take as usize)] = true);
        for (take, is_move) in is_move.iter_mut().enumerate().skip(repeat.cycle.preperiod as usize)
        {
            *is_move |= self.later_moves[take % repeat.cycle.period as usize];
        }
        let mut takes = (0..end).filter(|&take| is_move[take]);
        takes.clone().count() <= MOST_COMPARISONS / end
            && takes.all(|take| {
                (0..end).all(|heap| self.nimbers[heap] != self.nimbers[fold(heap + take)])
            })
    }

    /// Let both the moves and the nimbers repeat after `cycle`. A large move from heap n + `cycle`
    /// is matched from n: by the move that is `cycle` smaller, which lands on the same heap, or if
    /// that is too small, by the same move, which lands `cycle` lower. So the two reach the same
    /// nimbers once n is `cycle` past the preperiods of both together.
    fn by_remainders(&self, moves: &ByRemainders) -> Option<(u64, String)> {
        let (every, period) = (moves.is_move.len() as u64, self.repeat.cycle.period);
        let cycle = every.lcm(&period);
        let length = moves.from + 2 * cycle - period;
        let (every, from, cycle) = (grouped(every), grouped(moves.from), grouped(cycle));
        let reason = format!(
            "For numbers from {from} on, the remainder on division by {every} decides which are moves. So the moves repeat, as well as the nimbers. After the two equal windows, any two heaps that are {cycle} apart reach the same nimbers, and so have the same mex."
        );
        (self.repeat.end() as u64 + length <= self.nimbers.len() as u64).then_some((length, reason))
    }
}
