//! A sequence computed from heap 0 onwards, of which only the latest stretch is kept.

use std::ops::Range;
use std::task::{Poll, ready};

use super::Depth;
use super::counts::Counts;
use super::planes::Planes;
use super::tape::Tape;
use crate::Fuel;

/// The words of each track that a stream may hold, unless its window needs more.
const CAPACITY: usize = 1 << 14;
/// The most words in one call of a kernel, so that its planes stay in the nearest cache.
const BATCH: usize = 512;
/// Past this many moves, one track for each nimber could take too much memory.
const MOST_MOVES_FOR_PLANES: usize = 128;

#[derive(Default)]
pub(crate) struct Stream {
    pub(super) tape: Tape,
    planes: Planes,
    counts: Counts,
    uses_planes: bool,
    /// Rough cycles for one word.
    cost: u64,
    capacity: usize,
}

/// Whether planes are the better kernel, and the rough cycles that the better one takes a word.
fn choose_kernel(moves: &[u32], depth: Depth) -> (bool, u64) {
    let (planes, counts) = (Planes::cost(moves, depth), Counts::cost(moves, depth));
    let planes_fit = depth == Depth::Outcomes || moves.len() <= MOST_MOVES_FOR_PLANES;
    if planes_fit && planes <= counts { (true, planes) } else { (false, counts) }
}

/// How many heaps a few seconds of work reach: a power of two that depends on the set alone.
pub(crate) fn affordable_heaps(moves: &[u32]) -> u64 {
    const WORK: u64 = 5 << 30;
    let words = WORK / choose_kernel(moves, Depth::Nimbers).1;
    64 << words.ilog2().min(24)
}

/// How many words of each track a stream holds, for a window of so many heaps.
fn capacity(window: u32) -> usize {
    CAPACITY.max(6 * window.div_ceil(64) as usize)
}

/// [`Stream::full_at`] before it has slid, and [`Stream::reach`], for a window of so many heaps.
pub(super) fn extent(window: u32) -> (u64, u64) {
    let words = capacity(window) as u64;
    (64 * (words - u64::from(window.div_ceil(64))), 64 * (words / 2 - 1))
}

impl Stream {
    pub fn new(moves: &[u32], depth: Depth) -> Self {
        let mut stream = Self::default();
        stream.restart(moves, depth);
        stream
    }

    /// Starts again from heap 0 with another set, keeping the buffers.
    pub fn restart(&mut self, moves: &[u32], depth: Depth) {
        (self.uses_planes, self.cost) = choose_kernel(moves, depth);
        let tracks = if self.uses_planes {
            self.planes.restart(moves, depth)
        } else {
            self.counts.restart(moves, depth)
        };
        let window = moves[moves.len() - 1];
        self.capacity = capacity(window);
        self.tape.restart(tracks, window.div_ceil(64) as usize);
    }

    /// Computes every heap below `end`, and keeps at least the last [`reach`](Self::reach).
    pub fn advance_to(&mut self, end: u64, fuel: &mut Fuel) -> Poll<()> {
        while self.heaps().end < end {
            if self.tape.words() == self.capacity {
                self.tape.slide(self.capacity / 2);
            }
            let missing = (end - self.heaps().end).div_ceil(64).min(BATCH as u64) as usize;
            let room = self.capacity - self.tape.words();
            let words = ready!(fuel.spend_on(missing.min(room), self.cost));
            if self.uses_planes {
                self.planes.extend(&mut self.tape, words);
            } else {
                self.counts.extend(&mut self.tape, words);
            }
        }
        Poll::Ready(())
    }

    /// The heaps whose values can be read.
    pub fn heaps(&self) -> Range<u64> {
        self.tape.heaps()
    }

    /// How many of the latest heaps are always kept: about three windows or more.
    pub fn reach(&self) -> u64 {
        64 * (self.capacity as u64 / 2 - 1)
    }

    /// The end to which the stream can advance without forgetting a heap.
    pub fn full_at(&self) -> u64 {
        self.tape.heap_at(64 * self.capacity)
    }

    pub fn value(&self, heap: u64) -> u32 {
        debug_assert!(self.heaps().contains(&heap));
        if self.uses_planes {
            self.planes.value(&self.tape, heap)
        } else {
            self.counts.value(&self.tape, heap)
        }
    }

    /// How many tracks it takes to tell two heaps apart. The last plane is whatever the others leave.
    pub(super) fn telling_tracks(&self) -> usize {
        let tracks = self.tape.tracks().len();
        if self.uses_planes { (tracks - 1).max(1) } else { tracks }
    }

    /// The largest nimber so far.
    pub fn largest_value(&self) -> u32 {
        if self.uses_planes { self.planes.largest_value() } else { self.counts.largest_value() }
    }
}
