//! The kernel for three moves, which looks only for periods that divide a sum of two of them.
//!
//! That the period is one of those is Ward's conjecture. It says where to look and never decides:
//! two equal windows prove each period, and a set that shows none is left to the [search](super::search).
//!
//! The heaps of nimber 0 and those of nimber 2 obey one rule, so they share a vector, with the twos a
//! word behind. Nimber 1 follows from nimber 0 by Ferguson's pairing, and nimber 3 is what is left.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x2};

use super::tape::funnel;
use crate::subtraction::{Detail, Solution};
use crate::{Cycle, Fuel};

/// The lane of each plane, which is also how many words it lags.
const ZEROS: usize = 0;
const TWOS: usize = 1;
/// With a larger move, few sets show their period within [`MOST_HEAPS`], and stretches do better.
const LARGEST_MOVE: u32 = 1 << 14;
/// A millisecond of work, and a megabyte.
const MOST_HEAPS: u64 = 1 << 22;
const FUEL_PER_WORD: u64 = 30;

#[derive(Default)]
pub(crate) struct TripleSolver {
    /// Blank words, which stand for the moves that are too large, and then the sequence. The rest is stale.
    words: Vec<[u64; 2]>,
    blank: usize,
    len: usize,
    moves: [usize; 3],
    /// Carried from word to word: the heaps that are open to each plane, and those that took it or not.
    open: [u64; 2],
    taken: [u64; 2],
    refused: [u64; 2],
    /// A prime factor of each number from 2 on.
    factors: Vec<u16>,
}

impl TripleSolver {
    /// The solution, if the moves suit this kernel and about `most_heaps` heaps show the period.
    #[inline(never)]
    pub fn solve(
        &mut self,
        moves: &[u32],
        most_heaps: u64,
        is_detailed: bool,
        fuel: &mut Fuel,
    ) -> Option<Solution> {
        let &[a, b @ (64..), c @ ..=LARGEST_MOVE] = moves else { return None };
        // Then the period is often quadratic.
        if a + b == c {
            return None;
        }
        self.restart([a, b, c].map(|take| take as usize));
        let found = self.find_period(most_heaps.min(MOST_HEAPS) as usize);
        fuel.charge(500 + FUEL_PER_WORD * self.len as u64);
        found.map(|(period, agreement)| self.solution(period, agreement, is_detailed))
    }

    fn restart(&mut self, moves: [usize; 3]) {
        self.moves = moves;
        self.blank = moves[2] / 64 + 3;
        self.len = self.blank;
        self.reserve(self.blank);
        self.words[..self.blank].fill([0; 2]);
        (self.open, self.taken, self.refused) = ([u64::MAX, 0], [0; 2], [0; 2]);
        if self.factors.len() < 2 * moves[2] {
            self.factors = prime_factors((2 * moves[2]).next_power_of_two());
        }
    }

    fn reserve(&mut self, words: usize) {
        if self.words.len() < words {
            self.words.resize(words.next_power_of_two(), [0; 2]);
        }
    }

    /// How many heaps both planes have.
    fn heaps(&self) -> usize {
        64 * (self.len - self.blank - TWOS)
    }

    /// A period, and the heap from which each plane equals itself that much earlier.
    fn find_period(&mut self, most_heaps: usize) -> Option<(usize, [usize; 2])> {
        let [a, b, c] = self.moves;
        let mut words = (b + 2 * c).div_ceil(64) + TWOS;
        loop {
            self.extend(words);
            let last_window = self.heaps() - c;
            for period in [a + c, b + c, a + b] {
                if self.repeats(ZEROS, period) && self.repeats(TWOS, period) {
                    let from = [ZEROS, TWOS].map(|lane| self.agreement(lane, period, last_window));
                    return Some((period, from));
                }
            }
            if self.heaps() >= most_heaps {
                return None;
            }
            // Steps grow, so that looking costs little and the sequence does not run far past its proof.
            words = (self.heaps() / 8 + 2 * c) / 64;
        }
    }

    fn extend(&mut self, words: usize) {
        self.reserve(self.len + words);
        match self.moves[0] {
            64.. => self.fill::<false, 0>(words),
            32.. => self.fill::<true, 0>(words),
            16.. => self.fill::<true, 1>(words),
            8.. => self.fill::<true, 2>(words),
            4.. => self.fill::<true, 3>(words),
            _ => self.fill::<true, 5>(words),
        }
        self.len += words;
    }

    /// Apart, since a browser optimises a small hot function sooner than a large one.
    #[inline(never)]
    fn fill<const IS_NEAR: bool, const ROUNDS: u32>(&mut self, count: usize) {
        dispatch!(Level::new(), simd => self.fill_with::<_, IS_NEAR, ROUNDS>(simd, count));
    }

    /// A near least move lies within a word, which `ROUNDS` doublings settle as in [`near`](super::near).
    #[inline(always)]
    fn fill_with<S: Simd, const IS_NEAR: bool, const ROUNDS: u32>(
        &mut self,
        simd: S,
        count: usize,
    ) {
        let words = Cell::from_mut(&mut self.words[..]).as_slice_of_cells();
        let (first, least) = (self.len, self.moves[0] as u32);
        let vector = |word: [u64; 2]| u64x2::load_array(simd, word);
        // With a whole number of words, both halves are one word, and neither is shifted.
        let tap = |take: usize| {
            let halves = [take.div_ceil(64), take / 64].map(|back| &words[first - back..][..count]);
            let shifts = [take.wrapping_neg(), take].map(|shift| shift as u32 % 64);
            move |index: usize| {
                (vector(halves[0][index].get()) >> shifts[0])
                    | (vector(halves[1][index].get()) << shifts[1])
            }
        };
        let (by_a, by_b, by_c) = (tap(self.moves[0]), tap(self.moves[1]), tap(self.moves[2]));
        let (mut open, mut last) = (vector(self.open), vector(words[first - 1].get()));
        let (mut taken, mut refused) = (vector(self.taken), vector(self.refused));
        let (news, all) = (&words[first..][..count], vector([u64::MAX; 2]));
        for (index, new) in news.iter().enumerate() {
            let mut by_least = if IS_NEAR { last >> (64 - least) } else { by_a(index) };
            last = open & !(by_b(index) | by_c(index)) & !by_least;
            if IS_NEAR {
                let mut carries = last;
                last &= !(last << least);
                for round in 0..ROUNDS {
                    let reach = (2 * least) << round;
                    if ROUNDS < 5 || reach < 64 {
                        last |= carries & (last << reach);
                        carries &= carries << reach;
                    }
                }
                by_least |= last << least;
            }
            new.set(last.to_array());
            (taken, refused) = (taken | last, refused | (open & !last));
            open = simd.zip_low_u64x2(all, !(last | by_least));
        }
        (self.open, self.taken, self.refused) =
            (open.to_array(), taken.to_array(), refused.to_array());
    }

    /// Whether the last window of a plane equals the one `period` earlier.
    #[inline]
    fn repeats(&self, lane: usize, period: usize) -> bool {
        let (start, end) = (self.heaps() - self.moves[2], self.heaps());
        self.last_difference(lane, period, start / 64..end / 64).is_none_or(|last| last < start)
    }

    /// The first heap, not below `period`, from which a plane equals itself `period` earlier. It is
    /// known to do so from `known` on.
    fn agreement(&self, lane: usize, period: usize, known: usize) -> usize {
        let last = self.last_difference(lane, period, period / 64..known.div_ceil(64));
        last.map_or(period, |last| period.max(last + 1))
    }

    /// The last heap of some words at which a plane differs from itself `period` earlier.
    #[inline(never)]
    fn last_difference(&self, lane: usize, period: usize, words: Range<usize>) -> Option<usize> {
        let first = self.blank + lane + words.start;
        let later = &self.words[first..][..words.len()];
        let earlier = &self.words[first - period.div_ceil(64)..][..=words.len()];
        let shift = period.wrapping_neg() as u32 % 64;
        let mut high = earlier[words.len()][lane];
        for index in (0..words.len()).rev() {
            let low = earlier[index][lane];
            if let Some(bit) = (later[index][lane] ^ funnel(low, high, shift)).checked_ilog2() {
                return Some(64 * (words.start + index) + bit as usize);
            }
            high = low;
        }
        None
    }

    /// The least divisor of `period` with which some planes still repeat.
    fn least(&self, lanes: &[usize], mut period: usize) -> usize {
        let mut untried = period;
        while untried > 1 {
            let prime = u32::from(self.factors[untried]);
            let shorter = (period as u32 / prime) as usize;
            untried = (untried as u32 / prime) as usize;
            if lanes.iter().all(|&lane| self.repeats(lane, shorter)) {
                period = shorter;
            }
        }
        period
    }

    fn solution(&self, period: usize, [zeros, twos]: [usize; 2], is_detailed: bool) -> Solution {
        let cycle = |start: usize, period: usize| Cycle::new(start as u64, period as u64);
        let (zeros, twos) = (zeros - period, twos - period);
        // The ones settle a least move after the zeros.
        let ones = if zeros == 0 { 0 } else { zeros + self.moves[0] };
        let (preperiod, period) = (ones.max(twos), self.least(&[ZEROS, TWOS], period));
        let detail = || Detail {
            outcome: cycle(zeros, self.least(&[ZEROS], period)),
            max_nimber: if self.refused[TWOS] != 0 {
                3
            } else {
                1 + u32::from(self.taken[TWOS] != 0)
            },
            p_positions: self.count_zeros(zeros, zeros + period).into(),
        };
        Solution { nimbers: cycle(preperiod, period), detail: is_detailed.then(detail) }
    }

    fn count_zeros(&self, start: usize, end: usize) -> u32 {
        let words = &self.words[self.blank..];
        let below =
            |heap: usize| (words[heap / 64][ZEROS] & !(u64::MAX << (heap % 64))).count_ones();
        let whole: u32 =
            words[start / 64..end / 64].iter().map(|word| word[ZEROS].count_ones()).sum();
        whole + below(end) - below(start)
    }
}

fn prime_factors(count: usize) -> Vec<u16> {
    let mut factors = vec![0; count];
    for prime in 2..count {
        if factors[prime] == 0 {
            factors[prime..].iter_mut().step_by(prime).for_each(|factor| *factor = prime as u16);
        }
    }
    factors
}
