//! What is known of each position: in a table where the positions lie close, and by a hash elsewhere.

use std::collections::HashMap;

use super::rule::Run;
use super::{Numbers, padded};

/// A position that has not been met, and one that waits for its options. Any other entry is a nimber plus `SOLVED`.
pub(super) const UNMET: u32 = 0;
pub(super) const OPEN: u32 = 1;
pub(super) const SOLVED: u32 = 2;

/// The table takes 64 MB at most, and the hash 120 MB.
const MOST_CELLS: usize = 1 << 24;
const MOST_HASHED: usize = 1_800_000;
/// The table may have so many cells, and so many more for each position that has been met.
const FREE_CELLS: usize = 1 << 21;
const CELLS_A_POSITION: usize = 16;

pub(super) struct Memo {
    /// How far the table reaches in each number. The first counts fastest.
    sides: Vec<usize>,
    cells: Vec<u32>,
    hashed: HashMap<Numbers, u32>,
    /// How many positions have been met.
    pub met: usize,
    /// How many memos share the memory.
    sharers: usize,
}

fn index(sides: &[usize], position: &[i64]) -> Option<usize> {
    sides.iter().zip(position).rev().try_fold(0, |index, (&side, &number)| {
        ((number as u64) < side as u64).then(|| index * side + number as usize)
    })
}

impl Memo {
    pub fn new(numbers: usize, sharers: usize) -> Self {
        Self {
            sides: vec![1; numbers],
            cells: vec![UNMET],
            hashed: HashMap::new(),
            met: 0,
            sharers,
        }
    }

    pub fn is_full(&self) -> bool {
        self.hashed.len() >= MOST_HASHED / self.sharers
    }

    /// Whether a look may take as long as a hash does.
    pub fn has_hashed(&self) -> bool {
        !self.hashed.is_empty()
    }

    #[inline]
    pub fn get(&self, position: &[i64]) -> u32 {
        match index(&self.sides, position) {
            Some(index) => self.cells[index],
            None => self.hashed.get(&padded(position)).copied().unwrap_or(UNMET),
        }
    }

    /// The entries of a run of single positions, if all of it lies in the table.
    #[inline]
    pub fn along(&self, run: &Run) -> Option<impl Iterator<Item = u32>> {
        if run.first.len() > self.sides.len() {
            return None;
        }
        let (mut at, mut stride) = (index(&self.sides, &run.first)?, 0);
        if run.count > 1 {
            index(&self.sides, &run.at(run.count as i64 - 1))?;
            let steps = self.sides.iter().zip(&run.step).rev();
            stride = steps.fold(0, |stride, (&side, &step)| stride * side as isize + step as isize);
        }
        Some((0..run.count as u32).map(move |_| {
            let entry = self.cells[at];
            at = at.wrapping_add_signed(stride);
            entry
        }))
    }

    pub fn set(&mut self, position: &[i64], entry: u32) {
        let before = match index(&self.sides, position).or_else(|| self.grow_to(position)) {
            Some(index) => std::mem::replace(&mut self.cells[index], entry),
            None if entry == UNMET => self.hashed.remove(&padded(position)).unwrap_or(UNMET),
            None => self.hashed.insert(padded(position), entry).unwrap_or(UNMET),
        };
        self.met = self.met + usize::from(entry != UNMET) - usize::from(before != UNMET);
    }

    /// Makes the table hold a position and gives its place, unless the table would be too empty.
    fn grow_to(&mut self, position: &[i64]) -> Option<usize> {
        let side = |(&side, &number): (&usize, &i64)| match usize::try_from(number) {
            Ok(number) if number < side => side,
            number => number.map_or(usize::MAX, |number| number.saturating_add(1 + number / 4)),
        };
        let sides = self.sides.iter().zip(position).map(side);
        let size = sides.clone().fold(1, usize::saturating_mul);
        if size > (MOST_CELLS / self.sharers).min(FREE_CELLS + CELLS_A_POSITION * self.met) {
            return None;
        }
        let (sides, mut cells) = (Vec::from_iter(sides), vec![UNMET; size]);
        for (mut rest, row) in self.cells.chunks(self.sides[0]).enumerate() {
            let mut start = Numbers::default();
            for (number, side) in start.iter_mut().zip(&self.sides).skip(1) {
                (*number, rest) = ((rest % side) as i64, rest / side);
            }
            cells[index(&sides, &start)?..][..row.len()].copy_from_slice(row);
        }
        self.hashed.retain(|position, entry| {
            index(&sides, position).map(|at| cells[at] = *entry).is_none()
        });
        (self.sides, self.cells) = (sides, cells);
        index(&self.sides, position)
    }
}
