//! The sparse space. A mask sorts the heaps into rare and common. Two common heaps XOR to a value
//! of one class only, so every value of the other class that a split reaches involves a rare heap.
//! Any mask gives exact results; a good one leaves few heaps rare.

/// Following a rare heap costs as much as searching this many heaps with vectors.
const HEAPS_PER_RARE: i64 = 32;

#[derive(Default)]
pub(super) struct SparseSpace {
    /// Bit 0 stands for the parity of the heap, and the rest for its nimber. 0 means no mask.
    mask: u32,
    /// The bricks that the first splitting move takes, which sets the parity of the rare heaps.
    offset: usize,
    /// Each rare heap with its nimber, in increasing order.
    rare: Vec<(u32, u16)>,
}

impl SparseSpace {
    /// The mask that leaves the fewest heaps rare, or none where even those are too many.
    /// `width` is a power of two above every nimber.
    pub fn best(nimbers: &[u16], width: usize, offset: usize) -> Self {
        // The Walsh–Hadamard transform of the counts gives rare minus common for all masks at once.
        let mut balance = vec![0i32; 2 * width];
        for (heap, &nimber) in nimbers.iter().enumerate().skip(1) {
            balance[key(nimber, heap + offset) as usize] += 1;
        }
        for half in (0..balance.len().ilog2()).map(|level| 1 << level) {
            for block in balance.chunks_exact_mut(2 * half) {
                let (low, high) = block.split_at_mut(half);
                low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
            }
        }
        let (least, mask) = balance.iter().copied().zip(0..).min().unwrap_or_default();
        let (heaps, rare) = (i64::from(balance[0]), i64::from(balance[0] + least) / 2);
        let mask = if rare * HEAPS_PER_RARE <= heaps { mask } else { 0 };
        let mut space = Self { mask, offset, rare: Vec::new() };
        nimbers.iter().enumerate().for_each(|(heap, &nimber)| space.add(heap, nimber));
        space
    }

    #[inline(always)]
    pub fn add(&mut self, heap: usize, nimber: u16) {
        if self.mask != 0 && heap > 0 && self.is_even(nimber, heap + self.offset) {
            self.rare.push((heap as u32, nimber));
        }
    }

    #[inline(always)]
    pub fn rare_below(&self, total: usize) -> &[(u32, u16)] {
        let beyond = self.rare.iter().rev().take_while(|(heap, _)| *heap as usize >= total).count();
        &self.rare[..self.rare.len() - beyond]
    }

    /// Whether two common heaps that add up to `total` can XOR to `value`.
    #[inline(always)]
    pub fn is_even(&self, value: u16, total: usize) -> bool {
        (key(value, total) & self.mask).count_ones().is_multiple_of(2)
    }
}

#[inline(always)]
fn key(nimber: u16, heap: usize) -> u32 {
    u32::from(nimber) << 1 | (heap & 1) as u32
}
