//! The mex for a set with many moves and few nimbers, such as the primes.
//!
//! It asks of each nimber in turn whether some move reaches it. One that is reached soon has a
//! witness. One that is not takes a whole search, but only of the moves or of the heaps with that
//! nimber, whichever are fewer, and for each parity apart: nearly all primes are odd, and nearly all
//! heaps with one nimber have the same parity.

/// How many heaps go by after a search that cost more than trying every move.
const REST: u32 = 32;

/// Numbers in increasing order: the even ones, and the odd ones.
type ByParity = [Vec<u32>; 2];

#[derive(Default)]
pub(super) struct Witnesses {
    moves: ByParity,
    is_move: Vec<bool>,
    /// The heaps that have each nimber.
    heaps: Vec<ByParity>,
    resting: u32,
}

impl Witnesses {
    /// The nimber of the next heap, unless it is quicker to try all `moves`. It adds to `steps`.
    pub fn mex(&mut self, nimbers: &[u32], moves: &[u32], steps: &mut u64) -> Option<u32> {
        let heap = nimbers.len();
        let is_move = moves.last() == Some(&(heap as u32));
        self.is_move.push(is_move);
        self.moves[heap % 2].extend(is_move.then_some(heap as u32));
        if self.resting > 0 {
            self.resting -= 1;
            return None;
        }
        let limit = *steps + moves.len() as u64 / 2;
        for (nimber, heaps) in (0..).zip(&self.heaps) {
            let is_reached = [1, 0].into_iter().any(|parity| {
                let (moves, heaps) = (&self.moves[parity], &heaps[(heap + parity) % 2]);
                let witness = if moves.len() <= heaps.len() {
                    moves.iter().position(|&take| nimbers[heap - take as usize] == nimber)
                } else {
                    heaps.iter().rev().position(|&left| self.is_move[heap - left as usize])
                };
                *steps += 8 + witness.unwrap_or(moves.len().min(heaps.len())) as u64;
                witness.is_some()
            });
            if !is_reached {
                return Some(nimber);
            } else if *steps > limit {
                self.resting = REST;
                return None;
            }
        }
        Some(self.heaps.len() as u32)
    }

    pub fn record(&mut self, heap: u32, nimber: u32) {
        if nimber as usize == self.heaps.len() {
            self.heaps.push(ByParity::default());
        }
        self.heaps[nimber as usize][heap as usize % 2].push(heap);
    }
}
