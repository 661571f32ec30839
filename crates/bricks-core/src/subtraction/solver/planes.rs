//! The kernel for few moves: track k marks the heaps of nimber k, and a step fills 64 heaps.
//!
//! A heap has nimber k when it has no smaller one and no move from it reaches nimber k. So each
//! plane follows from the planes below it and from its own past, shifted by each move.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::Depth;
use super::tape::{Tape, bit_is_set, funnel};

#[derive(Default)]
pub(super) struct Planes {
    taps: Vec<Tap>,
    near: NearMoves,
    depth: Depth,
    /// For each new word, the heaps that no plane has claimed yet.
    unclaimed: Vec<u64>,
}

/// Where a move looks on a track: `shift` bits into the word that lies `back` words behind.
#[derive(Clone, Copy)]
struct Tap {
    back: usize,
    shift: u32,
}

/// The moves below 64, through which heaps of one word depend on each other.
#[derive(Clone, Copy, Default)]
enum NearMoves {
    #[default]
    None,
    One(u32),
    /// The least move, the mask of the others, and how many rounds settle a word.
    Few(u32, u64, u32),
    /// The mask of all of them.
    Many(u64),
}

impl NearMoves {
    fn new(moves: &[u32]) -> Self {
        let near = &moves[..moves.iter().take_while(|&&take| take < 64).count()];
        let mask = |moves: &[u32]| moves.iter().fold(0, |mask, take| mask | 1 << take);
        match *near {
            [] => Self::None,
            [least] => Self::One(least),
            [least, second, ..] if 63 / second * near.len() as u32 <= 12 => {
                Self::Few(least, mask(&near[1..]), 63 / second)
            }
            _ => Self::Many(mask(near)),
        }
    }
}

/// Picks from `open`, lowest first, each heap that is not `step` above a picked one.
///
/// Along a chain of open heaps `step` apart the picks alternate, so a pick carries over two steps
/// at a time, and doubling the carry's reach settles the word in a few operations.
#[inline(always)]
fn alternate(open: u64, step: u32) -> u64 {
    let mut picked = open & !(open << step);
    let mut carries = open;
    let mut reach = 2 * step;
    while reach < 64 {
        picked |= carries & (picked << reach);
        carries &= carries << reach;
        reach *= 2;
    }
    picked
}

/// [`alternate`] with further moves. Each round fixes as many more bits as the least of them.
#[inline(always)]
fn alternate_in_rounds(open: u64, least: u32, others: u64, rounds: u32) -> u64 {
    let mut picked = alternate(open, least);
    for _ in 0..rounds {
        let (mut blocked, mut moves) = (0, others);
        while moves != 0 {
            blocked |= picked << moves.trailing_zeros();
            moves &= moves - 1;
        }
        picked = alternate(open & !blocked, least);
    }
    picked
}

/// Picks the lowest open heap and strikes out those that can move to it, until none is open.
#[inline(always)]
fn sieve(mut open: u64, moves: u64) -> u64 {
    let mut picked = 0;
    while open != 0 {
        picked |= open & open.wrapping_neg();
        open &= !((moves | 1) << open.trailing_zeros());
    }
    picked
}

impl Planes {
    /// Rough cycles for one word of every plane.
    pub fn cost(moves: &[u32], depth: Depth) -> u64 {
        let planes = if depth == Depth::Nimbers { moves.len() } else { 1 };
        (planes * (2 * moves.len() + 20)) as u64
    }

    /// Prepares for a new set, and returns how many tracks it starts with.
    pub fn restart(&mut self, moves: &[u32], depth: Depth) -> usize {
        self.taps.clear();
        self.taps.extend(moves.iter().map(|&take| Tap {
            back: take.div_ceil(64) as usize,
            shift: take.wrapping_neg() % 64,
        }));
        self.near = NearMoves::new(moves);
        self.depth = depth;
        if depth == Depth::Nimbers { 2 } else { 1 }
    }

    pub fn extend(&mut self, tape: &mut Tape, words: usize) {
        dispatch!(Level::new(), _ => self.extend_planes(tape, words));
    }

    #[inline(always)]
    fn extend_planes(&mut self, tape: &mut Tape, words: usize) {
        let new = tape.append(words);
        self.unclaimed.clear();
        self.unclaimed.resize(words, u64::MAX);
        let mut any_unclaimed = true;
        for nimber in 0.. {
            if nimber == tape.tracks().len() {
                if !any_unclaimed || self.depth == Depth::Outcomes {
                    break;
                }
                tape.add_track();
            }
            let (below, above) = tape.tracks_mut().split_at_mut(nimber);
            let plane = &mut above[0][..new.end];
            if nimber == 1 {
                self.pair_with_zeros(&below[0], plane, new.clone());
            } else if nimber == self.taps.len() || !any_unclaimed {
                // No nimber exceeds the number of moves, so the top plane is whatever is left.
                plane[new.clone()].copy_from_slice(&self.unclaimed);
                self.unclaimed.fill(0);
            } else {
                self.fill_plane(plane);
            }
            any_unclaimed = self.unclaimed.iter().fold(0, |any, word| any | word) != 0;
        }
    }

    /// Ferguson's pairing: a heap has nimber 1 exactly when the least move takes it to nimber 0.
    #[inline(always)]
    fn pair_with_zeros(&mut self, zeros: &[u64], ones: &mut [u64], new: Range<usize>) {
        let Tap { back, shift } = self.taps[0];
        let zeros = &zeros[new.start - back..=new.end - back];
        let pairs = zeros.iter().zip(&zeros[1..]);
        for ((one, unclaimed), (&low, &high)) in
            ones[new].iter_mut().zip(&mut self.unclaimed).zip(pairs)
        {
            *one = funnel(low, high, shift);
            *unclaimed &= !*one;
        }
    }

    #[inline(always)]
    fn fill_plane(&mut self, plane: &mut [u64]) {
        // A fixed number of taps stays in registers.
        match *self.taps {
            [a, b, c] => fill_by_near_moves(plane, &mut self.unclaimed, &[a, b, c], self.near),
            _ => fill_by_near_moves(plane, &mut self.unclaimed, &self.taps, self.near),
        }
    }

    pub fn value(&self, tape: &Tape, heap: u64) -> u32 {
        let bit = tape.bit_of(heap);
        tape.tracks().iter().take_while(|plane| !bit_is_set(plane, bit)).count() as u32
    }

    /// A plane is added only when some heap needs it.
    pub fn largest_value(&self, tape: &Tape) -> u32 {
        tape.tracks().len() as u32 - 1
    }
}

#[inline(always)]
fn fill_by_near_moves(plane: &mut [u64], unclaimed: &mut [u64], taps: &[Tap], near: NearMoves) {
    match near {
        NearMoves::None => fill(plane, unclaimed, taps, |open| open),
        NearMoves::One(step) => fill(plane, unclaimed, taps, |open| alternate(open, step)),
        NearMoves::Few(least, others, rounds) => {
            fill(plane, unclaimed, taps, |open| alternate_in_rounds(open, least, others, rounds));
        }
        NearMoves::Many(moves) => fill(plane, unclaimed, taps, |open| sieve(open, moves)),
    }
}

/// Writes the last `unclaimed.len()` words of `plane`.
#[inline(always)]
#[allow(unsafe_code)]
fn fill(plane: &mut [u64], unclaimed: &mut [u64], taps: &[Tap], settle: impl Fn(u64) -> u64) {
    let first = plane.len().checked_sub(unclaimed.len()).expect("the new words are on the plane");
    assert!(taps.iter().all(|tap| (1..=first).contains(&tap.back)));
    for (word, unclaimed) in (first..plane.len()).zip(unclaimed) {
        // A near move's tap overlaps the word itself, and must find nothing there yet.
        plane[word] = 0;
        let mut blocked = 0;
        for tap in taps {
            // SAFETY: 1 <= back <= first <= word < plane.len(), so both words are in the plane.
            let (low, high) = unsafe {
                (*plane.get_unchecked(word - tap.back), *plane.get_unchecked(word - tap.back + 1))
            };
            blocked |= funnel(low, high, tap.shift);
        }
        plane[word] = settle(*unclaimed & !blocked);
        *unclaimed &= !plane[word];
    }
}
