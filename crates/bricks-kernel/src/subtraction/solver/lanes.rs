//! Many small sets at once, one to each lane of a vector.
//!
//! A set is a mask with bit `s - 1` for the move `s`. A nimber `v` is held as the bit `1 << v`, so
//! a mex is an OR of earlier rows and then the lowest clear bit. A set that reaches nimber 16, or
//! that does not settle soon, is left for the caller to solve alone.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::Cycle;
use crate::subtraction::{Detail, Solution};

/// No lane runs past this heap.
pub(crate) const MOST_HEAPS: usize = 4096;
/// Blank rows before heap 0, which stand for the moves that are too large.
const BLANK: usize = 64;
/// Heaps computed in one step. Moves of at least this size serve them all from earlier rows.
const STEP: usize = 4;
const WIDEST: usize = 32;
/// For each pass, at how many windows of heaps it first looks for a period, and last.
const PASSES: [(usize, usize); 3] = [(5, 5), (12, 12), (32, MOST_HEAPS)];
/// Any odd number with well-mixed bits.
const HASH_BASE: u16 = 0x9e37;

#[derive(Default)]
pub(crate) struct Lanes {
    /// Room for the rows of a [`Group`].
    rows: Vec<u16>,
    moves: FarMoves,
    /// The places of the sets that this pass works on, and of those that it leaves for the next.
    open: Vec<usize>,
    stragglers: Vec<usize>,
}

/// The moves of at least [`STEP`], each as the place of the row that it reaches among the last [`BLANK`].
#[derive(Default)]
struct FarMoves {
    /// Those that every lane has.
    shared: Vec<usize>,
    /// Those that only some lanes have, with those lanes.
    partial: Vec<(usize, [u16; WIDEST])>,
}

impl Lanes {
    /// Replaces `solved` with an entry for each of `sets`: `None` where the set is left over.
    pub fn solve(&mut self, sets: &[u64], detailed: bool, solved: &mut Vec<Option<Solution>>) {
        solved.clear();
        solved.resize(sets.len(), None);
        dispatch!(Level::new(), simd => self.solve_in_passes(simd, sets, detailed, solved));
    }

    /// Most sets settle early and a few very late. Rather than let one of those keep a whole
    /// vector running, each pass gathers its stragglers for a longer one.
    #[inline(always)]
    fn solve_in_passes<S: Simd>(
        &mut self,
        simd: S,
        sets: &[u64],
        detailed: bool,
        solved: &mut [Option<Solution>],
    ) {
        const CACHE_LINE: usize = 64;
        let len = (BLANK + MOST_HEAPS) * S::u16s::LEN;
        self.rows.resize(2 * len + CACHE_LINE, 0);
        let skipped = self.rows.as_ptr().addr().wrapping_neg() % CACHE_LINE / 2;
        let (values, hashes) = self.rows[skipped..].split_at_mut(len);
        self.open.clear();
        self.open.extend(0..sets.len());
        for windows in PASSES {
            self.stragglers.clear();
            for places in self.open.chunks(S::u16s::LEN) {
                let mut masks = [0; WIDEST];
                masks.iter_mut().zip(places).for_each(|(mask, &place)| *mask = sets[place]);
                let mut group =
                    Group::new(simd, values, hashes, &mut self.moves, &masks[..places.len()]);
                let mut open = group.solve(windows, places, solved);
                if detailed {
                    group.add_details(places, solved);
                }
                while open != 0 {
                    self.stragglers.push(places[open.trailing_zeros() as usize]);
                    open &= open - 1;
                }
            }
            std::mem::swap(&mut self.open, &mut self.stragglers);
        }
    }
}

/// One vector of sets being solved. Rows count from the first blank one.
///
/// Native code must inline its methods to use the processor's widest vectors. In wasm they stay apart,
/// since a browser optimises small hot functions sooner than one large one.
struct Group<'a, S: Simd> {
    simd: S,
    /// A row of values for each heap.
    values: &'a mut [u16],
    /// A row for each heap, of a hash of the window that ends there. Hashes only suggest where to
    /// look: the values decide.
    hashes: &'a mut [u16],
    far: &'a FarMoves,
    /// The lanes that have the moves 1, 2 and 3.
    near: [S::u16s; STEP - 1],
    /// The largest move in any lane. A window this long proves a period in all of them.
    window: usize,
    /// Rows computed.
    end: usize,
    /// Every value seen so far.
    seen: S::u16s,
}

impl<'a, S: Simd> Group<'a, S> {
    const WIDTH: usize = S::u16s::LEN;

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn new(
        simd: S,
        values: &'a mut [u16],
        hashes: &'a mut [u16],
        far: &'a mut FarMoves,
        sets: &[u64],
    ) -> Self {
        let (all, any) = sets.iter().fold((u64::MAX, 0), |(all, any), set| (all & set, any | set));
        // Each mask in four quarters, so that one vector comparison finds the lanes with a move.
        let mut quarters = [[0; WIDEST]; 4];
        let window = any.ilog2() as usize + 1;
        for (quarter, shift) in quarters.iter_mut().zip((0..window).step_by(16)) {
            quarter.iter_mut().zip(sets).for_each(|(lane, set)| *lane = (set >> shift) as u16);
        }
        far.shared.clear();
        far.partial.clear();
        let mut moves = any >> (STEP - 1) << (STEP - 1);
        while let Some(bit) = moves.checked_ilog2() {
            moves ^= 1 << bit;
            if all >> bit & 1 == 1 {
                far.shared.push(BLANK - 1 - bit as usize);
            } else {
                let mut lanes = [0; WIDEST];
                having(simd, &quarters, bit).store_slice(&mut lanes[..Self::WIDTH]);
                far.partial.push((BLANK - 1 - bit as usize, lanes));
            }
        }
        let near =
            [having(simd, &quarters, 0), having(simd, &quarters, 1), having(simd, &quarters, 2)];
        Self { simd, values, hashes, far, near, window, end: BLANK, seen: S::u16s::splat(simd, 0) }
    }

    /// Does one of the [`PASSES`], and returns the lanes that need more.
    #[inline(always)]
    fn solve(
        &mut self,
        (first, last): (usize, usize),
        places: &[usize],
        solved: &mut [Option<Solution>],
    ) -> u64 {
        let mut open = u64::MAX >> (64 - places.len());
        let most = (last * self.window).min(MOST_HEAPS);
        let mut heaps = (first * self.window).min(most);
        loop {
            self.extend(BLANK + heaps.next_multiple_of(STEP));
            // Nimber 15 may hide a larger one, which a lane cannot hold.
            open &= self.seen.simd_lt(1 << 15).to_bitmask();
            open = self.find_cycles(open, u16::MAX, |lane, cycle| {
                solved[places[lane]] = Some(Solution { nimbers: cycle, detail: None });
            });
            if open == 0 || heaps == most {
                return open;
            }
            heaps = (heaps + heaps / 2).min(most);
        }
    }

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn extend(&mut self, end: usize) {
        let (simd, values, hashes) = (self.simd, &mut *self.values, &mut *self.hashes);
        let mut hash = RollingHash::new(simd, self.window, row(simd, hashes, self.end - 1));
        let FarMoves { shared, partial } = self.far;
        let zero = S::u16s::splat(simd, 0);
        let mut last = [
            row(simd, values, self.end - 1),
            row(simd, values, self.end - 2),
            row(simd, values, self.end - 3),
        ];
        for first in (self.end..end).step_by(STEP) {
            let mut reached = [zero; STEP];
            // One slice of a fixed length serves every move, which spares a bounds check for each.
            let recent = &values[(first - BLANK) * Self::WIDTH..][..(BLANK + STEP) * Self::WIDTH];
            let reached_by =
                |place: usize| &recent[place % BLANK * Self::WIDTH..][..STEP * Self::WIDTH];
            for &place in shared {
                let rows = reached_by(place);
                for (index, reached) in reached.iter_mut().enumerate() {
                    *reached |= row(simd, rows, index);
                }
            }
            for (place, having) in partial {
                let rows = reached_by(*place);
                for (index, reached) in reached.iter_mut().enumerate() {
                    *reached |= row(simd, rows, index) & row(simd, having, 0);
                }
            }
            let rows =
                values[first * Self::WIDTH..][..STEP * Self::WIDTH].chunks_exact_mut(Self::WIDTH);
            for (far, new_row) in reached.into_iter().zip(rows) {
                let reached = far
                    | (last[2] & self.near[2])
                    | (last[1] & self.near[1])
                    | (last[0] & self.near[0]);
                let value = !reached & (reached + 1);
                value.store_slice(new_row);
                self.seen |= value;
                last = [value, last[0], last[1]];
            }
            // Each hash waits for the one before, so it costs least in the shadow of other work.
            hash.roll(values, hashes, first, u16::MAX);
        }
        self.end = end;
    }

    /// Reports the cycle of each `open` lane whose last window has occurred before, and returns
    /// the lanes that are still open.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn find_cycles(&self, mut open: u64, kept: u16, mut report: impl FnMut(usize, Cycle)) -> u64 {
        let hashes = &self.hashes[(BLANK + self.window - 1) * Self::WIDTH..self.end * Self::WIDTH];
        let mut rows = hashes.rchunks_exact(Self::WIDTH);
        let last = row(self.simd, rows.next().expect("a window has been computed"), 0);
        for (earlier, period) in rows.zip(1..) {
            let mut suggested = open & last.simd_eq(row(self.simd, earlier, 0)).to_bitmask();
            while suggested != 0 {
                let lane = suggested.trailing_zeros() as usize;
                suggested &= suggested - 1;
                if let Some(preperiod) = self.first_repeat(lane, period, kept) {
                    report(lane, Cycle::new(preperiod as u64, period as u64));
                    open &= !(1 << lane);
                    if open == 0 {
                        return 0;
                    }
                }
            }
        }
        open
    }

    /// The first heap at which the window of a lane equals the one `period` later, where the hashes
    /// of the last such pair agree.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn first_repeat(&self, lane: usize, period: usize, kept: u16) -> Option<usize> {
        let lane = lane % Self::WIDTH;
        let hashes = &self.hashes[(BLANK + self.window - 1) * Self::WIDTH + lane..];
        let hash = |start: usize| hashes[start * Self::WIDTH];
        let last = self.end - BLANK - self.window - period;
        // Windows that are equal stay so, so one pair that differs rules out all before it.
        let mut start = 0;
        while start <= last {
            let mut open = last + 1 - start;
            while open > 1 {
                let probe = start + open / 2 - 1;
                start = select_unpredictable(hash(probe) == hash(probe + period), start, probe + 1);
                open -= open / 2;
            }
            let window = |start: usize| self.rows(start, self.window);
            let mut differences = S::u16s::splat(self.simd, 0);
            for (earlier, later) in window(start).zip(window(start + period)) {
                differences |= row(self.simd, earlier, 0) ^ row(self.simd, later, 0);
            }
            if differences[lane] & kept == 0 {
                return Some(start);
            }
            start += 1;
        }
        None
    }

    #[inline(always)]
    fn rows(&self, first_heap: usize, count: usize) -> std::slice::ChunksExact<'_, u16> {
        self.values[(BLANK + first_heap) * Self::WIDTH..][..count * Self::WIDTH]
            .chunks_exact(Self::WIDTH)
    }

    /// The outcomes are the lowest bit of each value, and they settle no later than the nimbers.
    #[inline(always)]
    fn add_details(&mut self, places: &[usize], solved: &mut [Option<Solution>]) {
        let mut hash = RollingHash::new(self.simd, self.window, S::u16s::splat(self.simd, 0));
        for first in (BLANK..self.end).step_by(STEP) {
            hash.roll(self.values, self.hashes, first, 1);
        }
        let settled = places
            .iter()
            .rev()
            .fold(0, |lanes, &place| lanes << 1 | u64::from(solved[place].is_some()));
        self.find_cycles(settled, 1, |lane, outcome| {
            let Some(Solution { nimbers, detail }) = &mut solved[places[lane]] else { return };
            let block = self.rows(nimbers.preperiod() as usize, nimbers.period() as usize);
            let p_positions = block.map(|values| u64::from(values[lane] & 1)).sum();
            *detail = Some(Detail { outcome, max_nimber: self.seen[lane].ilog2(), p_positions });
        });
    }
}

/// The hash of each lane's latest window.
struct RollingHash<S: Simd> {
    simd: S,
    window: usize,
    oldest_weight: u16,
    latest: S::u16s,
}

impl<S: Simd> RollingHash<S> {
    #[inline(always)]
    fn new(simd: S, window: usize, latest: S::u16s) -> Self {
        Self { simd, window, oldest_weight: HASH_BASE.wrapping_pow(window as u32), latest }
    }

    /// Fills [`STEP`] rows of hashes from `first` on, of the values cut down to the bits in `kept`.
    #[inline(always)]
    fn roll(&mut self, values: &[u16], hashes: &mut [u16], first: usize, kept: u16) {
        let width = S::u16s::LEN;
        let entering = &values[first * width..][..STEP * width];
        let leaving = &values[(first - self.window) * width..][..STEP * width];
        let slots = hashes[first * width..][..STEP * width].chunks_exact_mut(width);
        for (index, slot) in slots.enumerate() {
            let change = (row(self.simd, entering, index) & kept)
                - (row(self.simd, leaving, index) & kept) * self.oldest_weight;
            self.latest = self.latest * HASH_BASE + change;
            self.latest.store_slice(slot);
        }
    }
}

#[inline(always)]
fn row<S: Simd>(simd: S, rows: &[u16], index: usize) -> S::u16s {
    S::u16s::from_slice(simd, &rows[index * S::u16s::LEN..][..S::u16s::LEN])
}

/// All ones in the lanes whose mask has `bit`.
#[inline(always)]
fn having<S: Simd>(simd: S, quarters: &[[u16; WIDEST]; 4], bit: u32) -> S::u16s {
    S::u16s::splat(simd, 0) - ((row(simd, &quarters[bit as usize / 16], 0) >> (bit % 16)) & 1)
}
