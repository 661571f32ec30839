//! The kernel for few moves: track k marks the heaps of nimber k, and a step fills 64 heaps.
//!
//! A heap has nimber k when it has no smaller one and no move from it reaches nimber k. So each
//! plane follows from the planes below it and from its own past, shifted by each move.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::Depth;
use super::near::{NearMoves, WordLoop};
use super::tape::{Tape, bit_is_set, funnel};

#[derive(Default)]
pub(super) struct Planes {
    taps: Vec<Tap>,
    near: NearMoves,
    depth: Depth,
    /// For each new word, the heaps that no plane has claimed yet.
    unclaimed: Vec<u64>,
    /// The largest nimber so far.
    largest: u32,
}

/// Where a move looks on a track: `shift` bits into the word that lies `back` words behind.
#[derive(Clone, Copy)]
struct Tap {
    back: usize,
    shift: u32,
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
        self.largest = 1;
        match (depth, moves.len()) {
            (Depth::Outcomes, _) => 1,
            (Depth::Nimbers, 3) => 4,
            (Depth::Nimbers, _) => 2,
        }
    }

    pub fn extend(&mut self, tape: &mut Tape, words: usize) {
        dispatch!(Level::new(), _ => self.extend_planes(tape, words));
    }

    #[inline(always)]
    fn extend_planes(&mut self, tape: &mut Tape, words: usize) {
        let new = tape.append(words);
        if let (&[a, b, c], [zeros, ones, twos, threes]) = (&self.taps[..], tape.tracks_mut()) {
            let planes = [zeros, ones, twos, threes].map(|plane| &mut plane[..new.end]);
            return self.near.run(ThreeMoves {
                planes,
                first: new.start,
                taps: [a, b, c],
                largest: &mut self.largest,
            });
        }
        self.unclaimed.clear();
        self.unclaimed.resize(words, u64::MAX);
        let mut any_unclaimed = true;
        for nimber in 0.. {
            if nimber == tape.tracks().len() {
                if !any_unclaimed || self.depth == Depth::Outcomes {
                    break;
                }
                tape.add_track();
                self.largest = nimber as u32;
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
                self.near.run(Plane { plane, unclaimed: &mut self.unclaimed, taps: &self.taps });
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

    pub fn value(&self, tape: &Tape, heap: u64) -> u32 {
        let bit = tape.bit_of(heap);
        tape.tracks().iter().take_while(|plane| !bit_is_set(plane, bit)).count() as u32
    }

    pub fn largest_value(&self) -> u32 {
        self.largest
    }
}

/// The heaps of `word` that have a move to a heap of `plane` in an earlier word.
///
/// # Safety
///
/// `word` is within `plane`, and no tap goes back less than one word or past the start.
#[inline(always)]
#[allow(unsafe_code)]
unsafe fn blocked(plane: &mut [u64], word: usize, taps: &[Tap]) -> u64 {
    // A near move's tap overlaps the word itself, and must find nothing there yet.
    plane[word] = 0;
    taps.iter().fold(0, |blocked, tap| {
        // SAFETY: 1 <= back <= word < plane.len(), so both words are in the plane.
        let (low, high) = unsafe {
            (*plane.get_unchecked(word - tap.back), *plane.get_unchecked(word - tap.back + 1))
        };
        blocked | funnel(low, high, tap.shift)
    })
}

fn taps_fit(taps: &[Tap], first: usize) -> bool {
    taps.iter().all(|tap| (1..=first).contains(&tap.back))
}

/// Writes the last `unclaimed.len()` words of one plane.
struct Plane<'a> {
    plane: &'a mut [u64],
    unclaimed: &'a mut [u64],
    taps: &'a [Tap],
}

impl WordLoop for Plane<'_> {
    #[inline(always)]
    #[allow(unsafe_code)]
    fn run(self, settle: impl Fn(u64) -> u64) {
        let Self { plane, unclaimed, taps } = self;
        let first =
            plane.len().checked_sub(unclaimed.len()).expect("the new words are on the plane");
        assert!(taps_fit(taps, first));
        for (word, unclaimed) in (first..plane.len()).zip(unclaimed) {
            // SAFETY: the word is in the plane, and the taps fit from the first word on.
            plane[word] = settle(*unclaimed & !unsafe { blocked(plane, word, taps) });
            *unclaimed &= !plane[word];
        }
    }
}

/// Writes all four planes of a set of three moves in one loop, so that their chains of dependent
/// operations overlap in the processor.
struct ThreeMoves<'a> {
    planes: [&'a mut [u64]; 4],
    first: usize,
    taps: [Tap; 3],
    largest: &'a mut u32,
}

impl WordLoop for ThreeMoves<'_> {
    #[inline(always)]
    #[allow(unsafe_code)]
    fn run(self, settle: impl Fn(u64) -> u64) {
        let Self { planes: [zeros, ones, twos, threes], first, taps, largest } = self;
        let end = zeros.len();
        assert!(taps_fit(&taps, first) && [ones.len(), twos.len(), threes.len()] == [end; 3]);
        let (mut any_two, mut any_three) = (0, 0);
        for word in first..end {
            // SAFETY: the word is in every plane, and the taps fit from the first word on.
            let [by_least, by_others, by_twos] = unsafe {
                [
                    blocked(zeros, word, &taps[..1]),
                    blocked(zeros, word, &taps[1..]),
                    blocked(twos, word, &taps),
                ]
            };
            let zero = settle(!(by_least | by_others));
            // Ferguson's pairing, from earlier words and, for a near move, from this one.
            let one = by_least | if taps[0].back == 1 { funnel(0, zero, taps[0].shift) } else { 0 };
            let two = settle(!(zero | one | by_twos));
            let three = !(zero | one | two);
            (zeros[word], ones[word], twos[word], threes[word]) = (zero, one, two, three);
            (any_two, any_three) = (any_two | two, any_three | three);
        }
        *largest = (*largest).max(1 + u32::from(any_two != 0)).max(3 * u32::from(any_three != 0));
    }
}
