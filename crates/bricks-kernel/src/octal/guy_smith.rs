//! The Guy–Smith theorem: with t the most bricks that a move takes and n₀ ≥ 1, if g(n+p) = g(n)
//! for n₀ ≤ n < 2n₀+p+t, then that holds for ever.

use crate::Cycle;

/// How many heaps the theorem asks for.
#[derive(Clone, Copy)]
pub(super) enum Theorem {
    Octal {
        most_taken: usize,
    },
    /// A split into unequal heaps needs one more period, in case a shift makes its parts equal.
    UnequalSplits,
}

pub(super) enum Finding {
    Proved(Cycle),
    /// It is worth looking again when there are this many heaps.
    LookAgainAt(usize),
}

impl Theorem {
    pub fn heaps_needed(self, preperiod: usize, period: usize) -> usize {
        2 * (preperiod.max(1) + period)
            + match self {
                Self::Octal { most_taken } => most_taken,
                Self::UnequalSplits => period,
            }
    }

    /// A quick look. A period shows in the last quarter of the heaps once they are two thirds of
    /// those that prove it, so the search hardly runs past its proof.
    pub fn look(self, nimbers: &[u16]) -> Finding {
        self.look_at_last(nimbers.len() / 4, nimbers)
    }

    /// A look that misses no period that these heaps prove.
    pub fn look_closely(self, nimbers: &[u16]) -> Finding {
        self.look_at_last(nimbers.len().div_ceil(2), nimbers)
    }

    fn look_at_last(self, count: usize, nimbers: &[u16]) -> Finding {
        let later = nimbers.len() + nimbers.len() / 2 + 1;
        let Some(period) = least_shift(nimbers, count) else { return Finding::LookAgainAt(later) };
        let pairs = nimbers[..nimbers.len() - period].iter().zip(&nimbers[period..]);
        let preperiod = pairs.clone().rposition(|(a, b)| a != b).map_or(0, |last| last + 1);
        match self.heaps_needed(preperiod, period) {
            needed if needed > nimbers.len() => Finding::LookAgainAt(needed.min(later)),
            _ => Finding::Proved(Cycle::new(preperiod as u64, period as u64)),
        }
    }
}

/// How far back the last `count` nimbers occur again. The hash only suggests where to compare.
fn least_shift(nimbers: &[u16], count: usize) -> Option<usize> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let last = &nimbers[nimbers.len() - count..];
    let roll = |hash: u64, &nimber: &u16| hash.wrapping_mul(BASE).wrapping_add(nimber.into());
    let (wanted, top) = (last.iter().rev().fold(0, roll), BASE.wrapping_pow(count as u32));
    let mut hash = wanted;
    let start = (0..nimbers.len() - count).rev().find(|&start| {
        hash = roll(hash, &nimbers[start]);
        hash = hash.wrapping_sub(top.wrapping_mul(nimbers[start + count].into()));
        hash == wanted && nimbers[start..start + count] == *last
    })?;
    Some(nimbers.len() - count - start)
}

/// The least cycle of wins and losses, given a proved cycle of the nimbers.
pub(super) fn outcome_cycle(nimbers: &[u16], cycle: Cycle) -> Cycle {
    let (start, period) = (cycle.preperiod() as usize, cycle.period() as usize);
    let agrees = |heap: usize, shift: usize| (nimbers[heap] == 0) == (nimbers[heap + shift] == 0);
    let repeats = |&shift: &usize| {
        period.is_multiple_of(shift) && (start..start + period).all(|heap| agrees(heap, shift))
    };
    let least = (1..period).find(repeats).unwrap_or(period);
    let preperiod = (0..start).rposition(|heap| !agrees(heap, least)).map_or(0, |last| last + 1);
    Cycle::new(preperiod as u64, least as u64)
}
