//! The search where some moves are near. While each far move stays in one stretch, the near moves
//! are a finite machine with a periodic input: it runs until its state repeats, and then jumps.

use num_integer::Integer;

use super::tape::{Entry, NOTHING, Tape};
use super::{cycle_between, mex, primitive};
use crate::Cycle;

const HASH_BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// The heaps over which every far move stays in one stretch.
#[derive(Clone, Debug, Default)]
struct Passage {
    start: i128,
    end: i128,
    /// Where it would end if the last stretch went on for ever.
    open_end: i128,
    /// What the far moves see: runs of one nimber as a mask, and blocks with the place in each.
    steady: u64,
    blocks: Vec<(Entry, u32)>,
    /// The period of all that.
    cycle: u64,
    /// An earlier state of the machine, by Brent's method: how far in it was, and its hash.
    mark: (u64, u64),
}

#[derive(Clone, Debug)]
pub(super) struct Machine {
    near: Vec<usize>,
    /// Each far move, with the entry that it last looked into.
    far: Vec<(i128, usize)>,
    /// The largest near move.
    width: usize,
    /// The nimbers of the passage so far, after at least `width` earlier ones.
    recent: Vec<u8>,
    /// Of the last `width` nimbers.
    hash: u64,
    oldest_weight: u64,
    passage: Passage,
    /// The start of a stretch with which later ones are compared, and the hash there.
    mark: (i128, u64),
    stretches: u64,
    next_mark: u64,
}

impl Machine {
    pub fn new(near: &[u64], far: &[u64]) -> Self {
        let width = near[near.len() - 1] as usize;
        let mut machine = Self {
            near: near.iter().map(|&take| take as usize).collect(),
            far: far.iter().map(|&take| (take.into(), 0)).collect(),
            width,
            recent: Vec::new(),
            hash: 0,
            oldest_weight: HASH_BASE.wrapping_pow(width as u32),
            passage: Passage::default(),
            mark: (0, 0),
            stretches: 0,
            next_mark: 1,
        };
        machine.refill(std::iter::repeat(NOTHING));
        machine
    }

    fn refill(&mut self, nimbers: impl Iterator<Item = u8>) {
        self.recent.clear();
        self.recent.extend(nimbers.take(self.width));
        let add = |hash: u64, &nimber| hash.wrapping_mul(HASH_BASE).wrapping_add(u64::from(nimber));
        self.hash = self.recent.iter().fold(0, add);
    }

    /// Adds heaps for about `steps`. Returns the steps taken, and any repeat that it proved.
    pub fn advance(&mut self, tape: &mut Tape, steps: u64) -> (u64, Option<Cycle<i128>>) {
        let window = self.far[self.far.len() - 1].0;
        let mut taken = 0;
        while taken < steps {
            if tape.end >= self.passage.end {
                let Entry { start, size, .. } = tape.last();
                if tape.end - start >= window + i128::from(size) {
                    return (taken, Some(Cycle { preperiod: start, period: size.into() }));
                }
                self.enter_passage(tape);
            }
            let (heap, hash, before) = (tape.end, self.hash, tape.last());
            taken += 1;
            let nimber = self.next_nimber(&tape.blocks);
            if tape.push(nimber) {
                if hash == self.mark.1 && self.stretches > 0 {
                    let (repeat, work) = cycle_between(tape, self.mark.0, heap, window);
                    taken += work;
                    if repeat.is_some() {
                        return (taken, repeat);
                    }
                }
                // The end of a repeating block is the surest to be met again as an end.
                self.stretches += 1;
                if self.stretches >= self.next_mark * if before.size > 1 { 1 } else { 2 } {
                    (self.mark, self.next_mark) = ((heap, hash), 2 * self.stretches);
                }
            }
            taken += self.jump_if_repeating(tape);
        }
        (taken, None)
    }

    fn enter_passage(&mut self, tape: &Tape) {
        if self.recent.len() > 2 * self.width + 64 {
            self.recent.drain(..self.recent.len() - self.width);
        }
        let (start, last) = (tape.end, tape.entries.len() - 1);
        let mut blocks = std::mem::take(&mut self.passage.blocks);
        blocks.clear();
        let never = start + 2 * self.far[self.far.len() - 1].0;
        let (mut end, mut open_end, mut steady, mut cycle) = (never, never, 0, 1u64);
        for (take, index) in &mut self.far {
            let heap = start - *take;
            // A new stretch may have taken over the entry.
            if *index > last || tape.entries[*index].start > heap {
                *index = tape.locate(heap);
            }
            while tape.end_of(*index) <= heap {
                *index += 1;
            }
            let (entry, leaves_at) = (tape.entries[*index], tape.end_of(*index) + *take);
            end = end.min(leaves_at);
            if *index < last {
                open_end = open_end.min(leaves_at);
            }
            if entry.size == 1 {
                steady |= 1 << entry.block;
            } else {
                blocks.push((entry, Tape::phase(entry, heap)));
                let size = u64::from(entry.size);
                cycle = cycle.saturating_mul(size / size.gcd(&cycle));
            }
        }
        let mark = (0, self.hash);
        self.passage = Passage { start, end, open_end, steady, blocks, cycle, mark };
    }

    fn next_nimber(&mut self, blocks: &[u8]) -> u8 {
        let (mut seen, count) = (self.passage.steady, self.recent.len());
        for (entry, phase) in &mut self.passage.blocks {
            seen |= 1 << blocks[(entry.block + *phase) as usize];
            *phase = if *phase + 1 == entry.size { 0 } else { *phase + 1 };
        }
        for take in &self.near {
            seen |= 1 << self.recent[count - take];
        }
        let nimber = mex(seen);
        let oldest = self.oldest_weight.wrapping_mul(self.recent[count - self.width].into());
        self.hash =
            self.hash.wrapping_mul(HASH_BASE).wrapping_add(nimber.into()).wrapping_sub(oldest);
        self.recent.push(nimber);
        nimber
    }

    /// Skips the rest of the passage if the machine is in a state that it has been in. Returns the work.
    fn jump_if_repeating(&mut self, tape: &mut Tape) -> u64 {
        let Passage { start, end, open_end, cycle, mark: (marked, hash), .. } = self.passage;
        let (done, count) = ((tape.end - start) as u64, self.recent.len());
        if !done.is_multiple_of(cycle) {
            return 0;
        }
        let period = (done - marked) as usize;
        let state = |back: usize| &self.recent[count - back - self.width..count - back];
        if hash != self.hash || state(0) != state(period) {
            if done >= 2 * marked {
                self.passage.mark = (done, self.hash);
            }
            return 0;
        }
        let block = primitive(&self.recent[count - period..]).to_vec();
        if end - tape.end < 2 * block.len() as i128 {
            self.passage.cycle = u64::MAX;
            return 0;
        }
        // If the last stretch has lasted through the passage, the moves that look into it see no change.
        let has_lasted = tape.go_on_with(&block) && tape.last().start < start;
        tape.end = if has_lasted { open_end } else { end };
        let behind = block.len() - self.width % block.len();
        let ahead = ((tape.end - start) as u64 - done) % block.len() as u64;
        self.refill(block.iter().copied().cycle().skip(behind + ahead as usize));
        (self.width + period) as u64 / 8
    }
}
