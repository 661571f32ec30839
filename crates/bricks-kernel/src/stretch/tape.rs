//! The nimbers found so far, as stretches, and the comparison of two places in them.

use num_integer::Integer;

/// What a move finds below heap 0. No mex reaches it.
pub(super) const NOTHING: u8 = 63;

/// A stretch, which ends where the next one starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub start: i128,
    /// Where its block is in [`Tape::blocks`]. For a block of one nimber, that nimber.
    pub block: u32,
    pub size: u32,
}

/// The first entry stands for the heaps below 0, so that every move lands in some entry.
#[derive(Clone, Debug)]
pub(super) struct Tape {
    pub entries: Vec<Entry>,
    pub blocks: Vec<u8>,
    /// The first heap that is not known.
    pub end: i128,
}

impl Tape {
    pub fn new(largest_move: u64) -> Self {
        let below = Entry { start: -i128::from(largest_move), block: NOTHING.into(), size: 1 };
        Self { entries: vec![below], blocks: (0..=NOTHING).collect(), end: 0 }
    }

    pub fn last(&self) -> Entry {
        self.entries[self.entries.len() - 1]
    }

    pub fn end_of(&self, index: usize) -> i128 {
        self.entries.get(index + 1).map_or(self.end, |next| next.start)
    }

    /// The entry that holds `heap`.
    pub fn locate(&self, heap: i128) -> usize {
        self.entries.partition_point(|entry| entry.start <= heap) - 1
    }

    /// The place of `heap` in the block of `entry`.
    pub fn phase(entry: Entry, heap: i128) -> u32 {
        // No stretch is much longer than the largest move, and 64 bits divide far faster.
        if entry.size == 1 {
            0
        } else {
            ((heap - entry.start) as u64 % u64::from(entry.size)) as u32
        }
    }

    /// The nimbers that `entry` would have from `heap` on, if it never ended.
    pub fn reading(&self, entry: Entry, heap: i128) -> impl Iterator<Item = u8> {
        let (before, after) = self.block(entry).split_at(Self::phase(entry, heap) as usize);
        after.iter().chain(before).copied().cycle()
    }

    fn reading_back(&self, entry: Entry, below: i128) -> impl Iterator<Item = u8> {
        let (before, after) = self.block(entry).split_at(Self::phase(entry, below) as usize);
        after.iter().chain(before).rev().copied().cycle()
    }

    pub fn block(&self, entry: Entry) -> &[u8] {
        &self.blocks[entry.block as usize..][..entry.size as usize]
    }

    pub fn nimber_in(&self, entry: Entry, heap: i128) -> u8 {
        self.blocks[(entry.block + Self::phase(entry, heap)) as usize]
    }

    /// Adds one heap, and tells whether it starts a stretch.
    pub fn push(&mut self, nimber: u8) -> bool {
        let is_new = self.nimber_in(self.last(), self.end) != nimber;
        if is_new {
            self.entries.push(Entry { start: self.end, block: nimber.into(), size: 1 });
        }
        self.end += 1;
        is_new
    }

    /// Makes the last stretch one that goes on with `block`, and tells whether it already did.
    /// A new one takes over the single nimbers before it that fit.
    pub fn go_on_with(&mut self, block: &[u8]) -> bool {
        let last = self.last();
        let ahead = self.reading(last, self.end).take(last.size as usize);
        if ahead.eq(block.iter().copied()) {
            return true;
        }
        let mut start = self.end;
        for &nimber in block.iter().rev().cycle() {
            let last = self.last();
            if last.size > 1 || last.block != u32::from(nimber) {
                break;
            }
            start -= 1;
            if last.start == start {
                self.entries.pop();
            }
        }
        let place = self.blocks.len();
        self.blocks.extend(block);
        self.blocks[place..].rotate_right((self.end - start) as usize % block.len());
        self.entries.push(Entry { start, block: place as u32, size: block.len() as u32 });
        false
    }

    /// Going down from below `heap` to `floor`, the last heap that still has the same value as the
    /// one `shift` before it, and the work of finding it. Values above `cap` count as `cap`.
    pub fn agrees_down_to(&self, mut heap: i128, shift: i128, floor: i128, cap: u8) -> (i128, u64) {
        let floor = floor.max(shift);
        let (mut upper, mut lower) = (self.locate(heap - 1), self.locate(heap - shift - 1));
        let mut work = 1;
        while heap > floor {
            let (high, low) = (self.entries[upper], self.entries[lower]);
            let stop = high.start.max(low.start + shift).max(floor);
            // Words with periods p and q that agree on p + q letters agree throughout (Fine and Wilf).
            let enough = (heap - stop).min((high.size + low.size - 1).into()) as usize;
            let pairs = self.reading_back(high, heap).zip(self.reading_back(low, heap - shift));
            let same = pairs.take(enough).take_while(|(x, y)| cap.min(*x) == cap.min(*y)).count();
            work += 1 + same as u64 / 8;
            if same < enough {
                return (heap - same as i128, work);
            }
            heap = stop;
            upper -= usize::from(high.start == heap);
            lower -= usize::from(low.start + shift == heap);
        }
        (heap, work)
    }

    /// The least preperiod and period of the values up to `cap`, given that they have `period`
    /// from the heap `from` on, and that the tape holds one such period.
    pub fn least_cycle(&self, from: i128, mut period: i128, cap: u8) -> (i128, i128) {
        let end = from + period;
        let is_period =
            |shift| self.agrees_down_to(end, shift, from + shift, cap).0 == from + shift;
        // The least period divides the block of any stretch that exceeds both together. So it
        // divides this block, or else it is longer than `spare`.
        let (spare, size) = (self.locate(from)..=self.locate(end - 1))
            .map(|index| {
                let Entry { start, size, .. } = self.entries[index];
                (self.end_of(index).min(end) - start.max(from) - i128::from(size), size)
            })
            .max()
            .unwrap_or_default();
        let mut most_repeats = period / spare.max(1);
        let short = period.gcd(&size.into());
        if is_period(short) {
            (period, most_repeats) = (short, short);
        }
        let (mut unfactored, mut factor) = (period, 2);
        while factor <= most_repeats.min(unfactored) {
            if unfactored % factor == 0 {
                unfactored /= factor;
                if is_period(period / factor) {
                    period /= factor;
                }
            } else {
                factor = if factor * factor > unfactored { unfactored } else { factor + 1 };
            }
        }
        (self.agrees_down_to(from + period, period, 0, cap).0 - period, period)
    }
}
