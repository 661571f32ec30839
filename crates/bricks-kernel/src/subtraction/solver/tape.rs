//! A stretch of a sequence, stored as parallel tracks of one bit a heap.
//!
//! Track 0 always marks the P-positions. The kernel gives the other tracks their meaning; two
//! heaps have the same value exactly when they agree on every track.

use std::ops::Range;

/// Spare words after the last, so that a vector load may run past it.
const SLACK: usize = 16;

#[derive(Default)]
pub(super) struct Tape {
    /// Buffers outlive a set, so a sweep allocates nothing. Words from `len` on are stale.
    buffers: Vec<Vec<u64>>,
    tracks: usize,
    /// Words written on each track.
    len: usize,
    /// The size of every buffer in use.
    reserved: usize,
    /// The heap at bit 0. It starts out negative: blank bits before heap 0 stand for the moves
    /// that are too large.
    origin: i64,
    /// P-positions that have slid off the front.
    dropped_zeros: u64,
}

impl Tape {
    /// Starts a new sequence, with `blank` empty words before heap 0.
    pub fn restart(&mut self, tracks: usize, blank: usize) {
        self.tracks = 0;
        self.len = blank;
        self.reserved = self.reserved.max(blank + SLACK);
        self.origin = -64 * blank as i64;
        self.dropped_zeros = 0;
        for _ in 0..tracks {
            self.add_track();
        }
    }

    /// Adds a track that is blank so far.
    pub fn add_track(&mut self) {
        if self.tracks == self.buffers.len() {
            self.buffers.push(Vec::new());
        }
        let buffer = &mut self.buffers[self.tracks];
        buffer.resize(self.reserved, 0);
        buffer[..self.len].fill(0);
        self.tracks += 1;
    }

    /// Appends `words` words to each track, for the kernel to fill, and says where they are.
    pub fn append(&mut self, words: usize) -> Range<usize> {
        self.len += words;
        if self.len + SLACK > self.reserved {
            self.reserved = self.len + self.len / 4 + SLACK;
            for buffer in &mut self.buffers[..self.tracks] {
                buffer.resize(self.reserved, 0);
            }
        }
        self.len - words..self.len
    }

    /// Forgets all but the last `kept` words.
    pub fn slide(&mut self, kept: usize) {
        let dropped = self.len - kept;
        self.dropped_zeros += count_ones(&self.buffers[0][..dropped]);
        for buffer in &mut self.buffers[..self.tracks] {
            buffer.copy_within(dropped..self.len, 0);
        }
        self.len = kept;
        self.origin += 64 * dropped as i64;
    }

    /// A copy of the words that hold `heaps`.
    pub fn excerpt(&self, heaps: Range<u64>) -> Self {
        let words = self.bit_of(heaps.start) / 64..self.bit_of(heaps.end).div_ceil(64);
        let copy = |track: &Vec<u64>| track[words.start..words.end + SLACK].to_vec();
        Self {
            buffers: self.tracks().iter().map(copy).collect(),
            tracks: self.tracks,
            len: words.len(),
            reserved: words.len() + SLACK,
            origin: self.origin + 64 * words.start as i64,
            dropped_zeros: 0,
        }
    }

    #[inline]
    pub fn tracks(&self) -> &[Vec<u64>] {
        &self.buffers[..self.tracks]
    }

    #[inline]
    pub fn tracks_mut(&mut self) -> &mut [Vec<u64>] {
        &mut self.buffers[..self.tracks]
    }

    pub fn words(&self) -> usize {
        self.len
    }

    /// The heaps that are on the tape.
    pub fn heaps(&self) -> Range<u64> {
        self.origin.max(0) as u64..self.heap_at(64 * self.len)
    }

    #[inline]
    pub fn bit_of(&self, heap: u64) -> usize {
        (heap as i64 - self.origin) as usize
    }

    #[inline]
    pub fn heap_at(&self, bit: usize) -> u64 {
        (bit as i64 + self.origin) as u64
    }

    /// How many heaps below `heap`, which is on the tape, are P-positions.
    pub fn zeros_below(&self, heap: u64) -> u64 {
        let (zeros, bit) = (&self.buffers[0], self.bit_of(heap));
        let partial = zeros[bit / 64] & !(u64::MAX << (bit % 64));
        self.dropped_zeros + count_ones(&zeros[..bit / 64]) + count_ones(&[partial])
    }
}

fn count_ones(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// The 64 bits from bit `shift` (below 64) of the pair `low`, `high`.
#[inline(always)]
pub(super) fn funnel(low: u64, high: u64, shift: u32) -> u64 {
    (low >> shift) | ((high << 1) << (63 - shift))
}

#[inline(always)]
pub(super) fn bit_is_set(track: &[u64], bit: usize) -> bool {
    track[bit / 64] >> (bit % 64) & 1 == 1
}
