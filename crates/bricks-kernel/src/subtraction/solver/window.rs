//! Finds a window of a sequence elsewhere on a tape, testing 512 starting heaps at a time.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};

use super::tape::{Tape, bit_is_set, funnel};

/// The words of candidate starts that are tested together.
const BLOCK: usize = 8;
/// How many probes carry over from one block to the next.
const REMEMBERED: usize = 16;
/// At how many places a window is probed before any candidate is tried.
const EDGES: usize = 3;

/// `len` heaps from `start`, on the first `tracks` tracks of a tape.
#[derive(Clone, Copy)]
pub(super) struct Window<'a> {
    pub tape: &'a Tape,
    pub tracks: usize,
    pub start: u64,
    pub len: usize,
}

/// One bit of the window, which every occurrence must share.
#[derive(Clone, Copy, Default)]
struct Probe {
    track: usize,
    offset: usize,
    /// All ones if the bit is clear, so that XOR turns agreement into ones.
    flip: u64,
}

impl Window<'_> {
    /// The greatest of `starts` at which the window occurs on `text`.
    pub fn rfind(&self, text: &Tape, starts: Range<u64>) -> Option<u64> {
        let bits = text.bit_of(starts.start)..text.bit_of(starts.end);
        dispatch!(Level::new(), simd => self.rfind_bit(simd, text, bits))
            .map(|bit| text.heap_at(bit))
    }

    /// Where a candidate fails, that bit of the window becomes a probe that strikes out others.
    /// These sequences are mostly regular, and so the probes settle on their rare defects.
    #[inline(always)]
    fn rfind_bit<S: Simd>(&self, simd: S, text: &Tape, mut starts: Range<usize>) -> Option<usize> {
        let mut probes = [Probe::default(); REMEMBERED];
        let mut learned = self.first_probes(&mut probes);
        while !starts.is_empty() {
            let first = starts.end.saturating_sub(64 * BLOCK).max(starts.start);
            let mut candidates = bits_below(simd, starts.end - first);
            for probe in &probes[..learned.min(REMEMBERED)] {
                candidates &= probe.passed(simd, text, first);
            }
            while let Some(bit) = highest_bit(candidates) {
                let start = first + bit;
                let Some(probe) = self.failing_probe(simd, text, start) else { return Some(start) };
                candidates &= probe.passed(simd, text, first);
                probes[learned % REMEMBERED] = probe;
                learned += 1;
            }
            starts.end = first;
        }
        None
    }

    /// Starts with both sides of a few places where a run of P-positions begins or ends. Unlike
    /// learned probes, these need not wait for each other. Returns how many there are.
    #[inline(always)]
    fn first_probes(&self, probes: &mut [Probe]) -> usize {
        let Some(room) = self.len.checked_sub(65) else { return 0 };
        let (zeros, start) = (&self.tape.tracks()[0], self.tape.bit_of(self.start));
        for (index, pair) in probes.chunks_exact_mut(2).take(EDGES).enumerate() {
            let from = room * index / (EDGES - 1);
            let word = word_at(zeros, start + from);
            let edge = ((word ^ (word >> 1)) | 1 << 62).trailing_zeros() as usize;
            for (probe, bit) in pair.iter_mut().zip(edge..) {
                *probe =
                    Probe { track: 0, offset: from + bit, flip: (word >> bit & 1).wrapping_sub(1) };
            }
        }
        2 * EDGES
    }

    #[inline(always)]
    fn failing_probe<S: Simd>(&self, simd: S, text: &Tape, start: usize) -> Option<Probe> {
        let own_start = self.tape.bit_of(self.start);
        for (track, own) in self.tape.tracks()[..self.tracks].iter().enumerate() {
            if let Some(offset) =
                last_difference(simd, own, own_start, &text.tracks()[track], start, self.len)
            {
                let flip = u64::from(bit_is_set(own, own_start + offset)).wrapping_sub(1);
                return Some(Probe { track, offset, flip });
            }
        }
        None
    }

    /// The least offset from which the window equals the heaps from `start` of `text`, to its end.
    pub fn agrees_from(&self, text: &Tape, start: u64) -> usize {
        dispatch!(Level::new(), simd => self.agreement(simd, text, start))
    }

    #[inline(always)]
    fn agreement<S: Simd>(&self, simd: S, text: &Tape, start: u64) -> usize {
        let (own_start, start) = (self.tape.bit_of(self.start), text.bit_of(start));
        let mut from = 0;
        for (own, other) in self.tape.tracks()[..self.tracks].iter().zip(text.tracks()) {
            let difference =
                last_difference(simd, own, own_start + from, other, start + from, self.len - from);
            from += difference.map_or(0, |offset| offset + 1);
        }
        from
    }
}

impl Probe {
    /// Which of the starts in the block from bit `first` agree with the probe.
    #[inline(always)]
    fn passed<S: Simd>(&self, simd: S, text: &Tape, first: usize) -> u64x8<S> {
        block_at(simd, &text.tracks()[self.track], first + self.offset) ^ self.flip
    }
}

/// A block with its lowest `count` bits set.
#[inline(always)]
fn bits_below<S: Simd>(simd: S, count: usize) -> u64x8<S> {
    let index = u64x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]);
    let whole = (count / 64) as u64;
    let partial = u64x8::splat(simd, !(u64::MAX << (count % 64)));
    let rest = index.simd_eq(whole).select(partial, u64x8::splat(simd, 0));
    index.simd_lt(whole).select(u64x8::splat(simd, u64::MAX), rest)
}

#[inline(always)]
fn highest_bit<S: Simd>(block: u64x8<S>) -> Option<usize> {
    let word = block.simd_ne(0).to_bitmask().checked_ilog2()? as usize;
    Some(64 * word + block[word % BLOCK].ilog2() as usize)
}

#[inline(always)]
fn word_at(track: &[u64], bit: usize) -> u64 {
    funnel(track[bit / 64], track[bit / 64 + 1], (bit % 64) as u32)
}

/// The bits of a track from `bit` on. It may run into the spare words at the end.
#[inline(always)]
fn block_at<S: Simd>(simd: S, track: &[u64], bit: usize) -> u64x8<S> {
    let words = &track[bit / 64..][..=BLOCK];
    let (low, high) =
        (u64x8::from_slice(simd, &words[..BLOCK]), u64x8::from_slice(simd, &words[1..]));
    let shift = (bit % 64) as u32;
    (low >> shift) | ((high << 1) << (63 - shift))
}

/// The greatest offset below `len` at which the bits from `a_start` and from `b_start` differ.
#[inline(always)]
fn last_difference<S: Simd>(
    simd: S,
    a: &[u64],
    a_start: usize,
    b: &[u64],
    b_start: usize,
    mut len: usize,
) -> Option<usize> {
    // A failing candidate usually shows it in the very last word.
    if let Some(offset) = len.checked_sub(64) {
        if let Some(bit) =
            (word_at(a, a_start + offset) ^ word_at(b, b_start + offset)).checked_ilog2()
        {
            return Some(offset + bit as usize);
        }
        len = offset;
    }
    while len > 0 {
        let offset = len.saturating_sub(64 * BLOCK);
        let mut differences =
            block_at(simd, a, a_start + offset) ^ block_at(simd, b, b_start + offset);
        if offset == 0 {
            differences &= bits_below(simd, len);
        }
        if let Some(bit) = highest_bit(differences) {
            return Some(offset + bit);
        }
        len = offset;
    }
    None
}
