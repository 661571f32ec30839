//! The mex rule for a whole chunk of heaps, worked out once for each choice of the chunks that it reads.

use std::collections::HashMap;

use crate::mex;

/// What a move finds below heap 0.
pub(super) const NO_HEAP: u8 = u8::MAX;

/// A chunk, by its place in [`Chunks::nimbers`]. The first is all [`NO_HEAP`].
pub(super) type Letter = u32;

/// One way to make a chunk.
pub(super) struct Reading {
    pub letter: Letter,
    /// For each heap, what each move finds from it and from the heap before.
    pub seen: Vec<Vec<u8>>,
}

pub(super) struct Chunks {
    pub size: usize,
    moves: Vec<u64>,
    /// How many chunks back the rule reads, in increasing order. The last is the length of a window.
    pub taps: Vec<u64>,
    pub nimbers: Vec<Vec<u8>>,
    letters: HashMap<Vec<u8>, Letter>,
    pub readings: Vec<Reading>,
    by_taps: HashMap<Vec<Letter>, u32>,
}

impl Chunks {
    pub fn new(moves: &[u64], size: usize) -> Self {
        let (width, largest) = (size as u64, moves[moves.len() - 1]);
        let distances = moves.iter().flat_map(|&take| [take, take + 1]);
        let taps = distances.flat_map(|back| [back / width, back.div_ceil(width)]);
        // One chunk more lets a window start at any heap.
        let mut taps = Vec::from_iter(taps.chain([(largest + 1).div_ceil(width) + 1]));
        taps.sort_unstable();
        taps.dedup();
        taps.retain(|&tap| tap > 0);
        let (nimbers, (letters, readings, by_taps)) =
            (vec![vec![NO_HEAP; size]], Default::default());
        Self { size, moves: moves.into(), taps, nimbers, letters, readings, by_taps }
    }

    pub fn window_length(&self) -> u64 {
        self.taps[self.taps.len() - 1]
    }

    /// The place in `readings` of the chunk that follows, given the chunk at each tap.
    pub fn read(&mut self, tapped: &[Letter]) -> u32 {
        if let Some(&reading) = self.by_taps.get(tapped) {
            return reading;
        }
        let (mut chunk, mut seen) = (Vec::new(), Vec::new());
        for heap in 0..self.size as u64 {
            let find = |back: u64| match back.checked_sub(heap) {
                None | Some(0) => chunk[(heap - back) as usize],
                Some(before) => {
                    let tap = before.div_ceil(self.size as u64);
                    let letter = tapped[self.taps.partition_point(|&other| other < tap)];
                    self.nimbers[letter as usize][(tap * self.size as u64 - before) as usize]
                }
            };
            let options = Vec::from_iter(self.moves.iter().map(|&take| find(take)));
            let nimber = mex(&Vec::from_iter(options.iter().map(|&option| option.into())));
            seen.push([options, self.moves.iter().map(|&take| find(take + 1)).collect()].concat());
            chunk.push(nimber as u8);
        }
        let letter = *self.letters.entry(chunk).or_insert_with_key(|chunk| {
            self.nimbers.push(chunk.clone());
            self.nimbers.len() as Letter - 1
        });
        self.by_taps.insert(tapped.into(), self.readings.len() as u32);
        self.readings.push(Reading { letter, seen });
        self.readings.len() as u32 - 1
    }
}
