//! The kernel for many moves: it keeps a count of the options that have each nimber.
//!
//! From one heap to the next, a run of consecutive moves gains one option and loses one, so a heap
//! costs two updates a run. Track 0 marks the P-positions; the others are the nimber's binary digits.

use bricks_syntax::set::runs;

use super::Depth;
use super::tape::{Tape, bit_is_set};

#[derive(Default)]
pub(super) struct Counts {
    /// For each run, how far back its newest option is, and the one it has just lost.
    runs: Vec<(usize, usize)>,
    /// The latest values, in a ring whose size is a power of two.
    recent: Vec<u16>,
    /// Options by value. The last entry counts the moves that are too large.
    options: Vec<u16>,
    /// Where the next heap goes in `recent`.
    next: usize,
    /// Values are cut off here: 1 for outcomes, and otherwise a value that none exceeds.
    ceiling: usize,
    largest: u16,
}

impl Counts {
    /// Rough cycles for 64 heaps.
    pub fn cost(moves: &[u32], depth: Depth) -> u64 {
        let mex = if depth == Depth::Nimbers { moves.len() / 16 } else { 0 };
        64 * (5 * runs(moves).count() + mex + 30) as u64
    }

    /// Prepares for a new set, and returns how many tracks it needs.
    pub fn restart(&mut self, moves: &[u32], depth: Depth) -> usize {
        self.ceiling = if depth == Depth::Nimbers { moves.len() } else { 1 };
        self.runs.clear();
        self.runs.extend(runs(moves).map(|run| (run[0] as usize, run[0] as usize + run.len())));
        let no_heap = self.ceiling + 1;
        self.recent.clear();
        self.recent
            .resize((moves[moves.len() - 1] as usize + 2).next_power_of_two(), no_heap as u16);
        self.options.clear();
        self.options.resize(no_heap, 0);
        self.options.push(moves.len() as u16);
        self.next = 0;
        self.largest = 0;
        2 + self.ceiling.ilog2() as usize
    }

    pub fn extend(&mut self, tape: &mut Tape, words: usize) {
        for word in tape.append(words) {
            let values: [u16; 64] = std::array::from_fn(|_| self.next_value());
            let pack = |has_bit: &dyn Fn(u16) -> bool| {
                values.iter().rev().fold(0, |bits, &value| bits << 1 | u64::from(has_bit(value)))
            };
            let (zeros, digits) = tape.tracks_mut().split_at_mut(1);
            zeros[0][word] = pack(&|value| value == 0);
            for (place, track) in digits.iter_mut().enumerate() {
                track[word] = pack(&|value| value >> place & 1 == 1);
            }
        }
    }

    fn next_value(&mut self) -> u16 {
        let wrap = self.recent.len() - 1;
        let behind =
            |distance: usize| usize::from(self.recent[self.next.wrapping_sub(distance) & wrap]);
        for &(gained, lost) in &self.runs {
            self.options[behind(gained)] += 1;
            self.options[behind(lost)] -= 1;
        }
        let value = first_zero(&self.options[..self.ceiling]) as u16;
        self.recent[self.next] = value;
        self.next = (self.next + 1) & wrap;
        self.largest = self.largest.max(value);
        value
    }

    pub fn value(&self, tape: &Tape, heap: u64) -> u32 {
        let bit = tape.bit_of(heap);
        let digits = tape.tracks()[1..].iter().rev();
        digits.fold(0, |value, track| value << 1 | u32::from(bit_is_set(track, bit)))
    }

    pub fn largest_value(&self) -> u32 {
        self.largest.into()
    }
}

/// The index of the first zero, or the length. Whole blocks are tested as vectors.
fn first_zero(counts: &[u16]) -> usize {
    let full = |block: &&[u16; 32]| block.iter().fold(true, |full, &count| full & (count != 0));
    let skipped = 32 * counts.as_chunks().0.iter().take_while(full).count();
    skipped + counts[skipped..].iter().take_while(|&&count| count != 0).count()
}
