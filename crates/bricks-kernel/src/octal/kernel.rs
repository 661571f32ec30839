//! The mex of one heap of a game that splits heaps.
//!
//! Marking the value of a split costs about a cycle, and vectors can compare some thirty splits
//! with one value in that time. So the kernel marks the splits with a rare heap and a sample of
//! the others, and then hunts for each value that is still missing, from 0 up. The first that it
//! cannot find is the mex.

use bricks_syntax::code::{Code, LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use fearless_simd::prelude::*;

use super::sparse::SparseSpace;

const VALUES: usize = 1 << u16::BITS;
/// Values are read this many at a time before any is marked, so that no read waits behind a write.
const BATCH: usize = 8;
type Marks = [bool; VALUES];
/// How many splits a hunt compares between two looks at the result, and the work of that.
const ROUND: usize = 64;
const ROUND_WORK: usize = 5;
/// The sample grows while a heap needs more hunts than this, and shrinks while it needs fewer.
const HUNTS: usize = 12;
const LEAST_SAMPLE: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Splits {
    Any,
    /// The two heaps must differ, as in Grundy's game.
    Unequal,
}

pub(super) struct Kernel {
    digits: Vec<u8>,
    /// The takes that leave one heap, and those that leave two.
    single: Vec<usize>,
    double: Vec<usize>,
    splits: Splits,
    space: SparseSpace,
    /// A power of two above every nimber so far, and so above the XOR of any two.
    width: usize,
    /// How many splits of each total are marked.
    sample: usize,
    reached: Box<Marks>,
}

impl Kernel {
    pub fn new(code: &Code, splits: Splits) -> Self {
        Self {
            digits: code.digits().to_vec(),
            single: code.takes(LEAVES_ONE),
            double: code.takes(LEAVES_TWO),
            splits,
            space: SparseSpace::default(),
            width: 1,
            sample: 0,
            reached: vec![false; VALUES].try_into().expect("it has that length"),
        }
    }

    /// Whether the next nimber might not fit 16 bits.
    pub fn is_full(&self) -> bool {
        self.width == VALUES
    }

    pub fn choose_mask(&mut self, nimbers: &[u16]) {
        let offset = self.double.first().copied().unwrap_or(0);
        self.space = SparseSpace::best(nimbers, self.width, offset);
    }

    /// The nimber of the heap after `nimbers`. Adds to `work` the cycles that it roughly took.
    #[inline(always)]
    pub fn next_nimber<S: Simd>(&mut self, simd: S, nimbers: &[u16], work: &mut u64) -> u16 {
        let heap = nimbers.len();
        *work += self.mark(nimbers) as u64;
        let (mut mex, mut hunts) = (0, 0);
        loop {
            mex = first_missing(&self.reached, mex);
            if mex == self.width || !self.hunt(simd, nimbers, mex as u16, work) {
                break;
            }
            (mex, hunts) = (mex + 1, hunts + 1);
        }
        let step = 1 + self.sample / 256;
        self.sample =
            if hunts > HUNTS { self.sample + step } else { self.sample.saturating_sub(step) };
        self.sample = self.sample.max(LEAST_SAMPLE).min(heap);
        self.space.add(heap, mex as u16);
        self.width = self.width.max((mex + 1).next_power_of_two());
        mex as u16
    }

    /// How many ways `total` splits.
    #[inline(always)]
    fn pairs_in(&self, total: usize) -> usize {
        (total - usize::from(self.splits == Splits::Unequal)) / 2
    }

    /// Marks the values that the cheap moves reach, and returns the work.
    #[inline(always)]
    fn mark(&mut self, nimbers: &[u16]) -> usize {
        let heap = nimbers.len();
        let mut work = 60 + self.width / 16 + 2 * self.single.len().min(heap);
        self.reached[..self.width].fill(false);
        for &take in self.double.iter().take_while(|&&take| take < heap) {
            let below = &nimbers[..heap - take];
            let (rare, sample) =
                (self.space.rare_below(below.len()), self.sample.min(self.pairs_in(below.len())));
            mark_rare(&mut self.reached, rare, below);
            mark_pairs(&mut self.reached, &below[1..=sample], &below[below.len() - sample..]);
            work += 20 + 2 * rare.len() + sample;
        }
        // A rare heap that met itself has marked 0.
        if self.splits == Splits::Unequal && heap.is_multiple_of(2) {
            self.reached[0] = (1..heap / 2).any(|part| nimbers[part] == nimbers[heap - part]);
        }
        for take in self.single.iter().take_while(|&&take| take < heap) {
            self.reached[usize::from(nimbers[heap - take])] = true;
        }
        self.reached[0] |= self.digits.get(heap).is_some_and(|digit| digit & LEAVES_NONE != 0);
        work
    }

    /// Whether a split beyond the sample reaches `value`. The totals take turns, ever deeper,
    /// since one may have the value early that another lacks altogether.
    #[inline(always)]
    fn hunt<S: Simd>(&self, simd: S, nimbers: &[u16], value: u16, work: &mut u64) -> bool {
        let heap = nimbers.len();
        let (mut done, mut depth, mut is_left) = (self.sample, 4 * ROUND, true);
        while std::mem::take(&mut is_left) {
            for &take in &self.double {
                let total = heap.saturating_sub(take).max(1);
                let end = self.pairs_in(total).min(done + depth);
                *work += 20;
                if end > done && self.space.is_even(value, total) {
                    is_left = true;
                    if has_split(
                        simd,
                        &nimbers[done + 1..=end],
                        &nimbers[total - end..total - done],
                        value,
                        work,
                    ) {
                        return true;
                    }
                }
            }
            (done, depth) = (done + depth, 4 * depth);
        }
        false
    }
}

/// Marks the splits of `below.len()` that have a rare part.
#[inline(always)]
fn mark_rare(reached: &mut Marks, rare: &[(u32, u16)], below: &[u16]) {
    let value = |(part, nimber): (u32, u16)| nimber ^ below[below.len() - part as usize];
    let (batches, rest) = rare.as_chunks::<BATCH>();
    for batch in batches {
        let values: [u16; BATCH] = std::array::from_fn(|index| value(batch[index]));
        values.into_iter().for_each(|value| reached[usize::from(value)] = true);
    }
    rest.iter().for_each(|&split| reached[usize::from(value(split))] = true);
}

/// Marks the XOR of each entry of `low` with the entry as far from the end of `high`.
#[inline(always)]
fn mark_pairs(reached: &mut Marks, low: &[u16], high: &[u16]) {
    let ((low, low_rest), (high_rest, high)) =
        (low.as_chunks::<BATCH>(), high.as_rchunks::<BATCH>());
    for (low, high) in low.iter().zip(high.iter().rev()) {
        let values: [u16; BATCH] =
            std::array::from_fn(|index| low[index] ^ high[BATCH - 1 - index]);
        values.into_iter().for_each(|value| reached[usize::from(value)] = true);
    }
    low_rest
        .iter()
        .zip(high_rest.iter().rev())
        .for_each(|(a, b)| reached[usize::from(a ^ b)] = true);
}

/// The first value from `start` on that is not marked. The width never is.
#[inline(always)]
fn first_missing(reached: &Marks, start: usize) -> usize {
    let mut at = start;
    loop {
        let word = u64::from_le_bytes(std::array::from_fn(|i| u8::from(reached[at..at + 8][i])));
        let run = (word ^ 0x0101_0101_0101_0101).trailing_zeros() as usize / 8;
        at += run;
        if run < 8 {
            return at;
        }
    }
}

/// Whether an entry of `low` XORs to `value` with the entry as far from the end of `high`.
#[inline(always)]
fn has_split<S: Simd>(simd: S, low: &[u16], high: &[u16], value: u16, work: &mut u64) -> bool {
    let ((low, low_rest), (high_rest, high)) =
        (low.as_chunks::<ROUND>(), high.as_rchunks::<ROUND>());
    let wanted = S::u16s::splat(simd, value);
    for (round, (low, high)) in low.iter().zip(high.iter().rev()).enumerate() {
        let mut least = S::u16s::splat(simd, u16::MAX);
        for (low, high) in low.chunks_exact(S::u16s::LEN).zip(high.rchunks_exact(S::u16s::LEN)) {
            let high = S::u16s::from_slice(simd, high).reverse();
            least = least.min(S::u16s::from_slice(simd, low) ^ high ^ wanted);
        }
        if least.simd_eq(0).any_true() {
            *work += ((round + 1) * ROUND_WORK) as u64;
            return true;
        }
    }
    *work += (low.len() * ROUND_WORK + low_rest.len()) as u64;
    low_rest.iter().zip(high_rest.iter().rev()).any(|(a, b)| a ^ b == value)
}
