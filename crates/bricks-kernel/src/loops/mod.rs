//! Solves a subtraction game by loops, in which the same runs of nimbers come again and again while
//! their lengths drift by constants. The work depends on how many loops there are, and not on how
//! long they run, so a period may be a polynomial in the moves.
//!
//! The nimbers are cut into chunks of one size, so that a stretch with a short block is a run of equal
//! chunks. `window` steps through those runs, `search` finds the loops, `program` keeps them, and
//! `sequence` answers questions from them. docs/proofs.md explains the method.

mod chunks;
mod program;
mod search;
mod sequence;
mod window;

use std::task::{Poll, ready};

pub use program::{Instruction, Linear};
use search::{Failure, LoopSearch};
pub use sequence::{LoopedSequence, Outline};

use crate::Fuel;

/// A budget for one set. A unit is one run of a window that is stepped or compared.
pub const DEFAULT_WORK: u64 = 1 << 24;
/// The most heaps in a chunk.
const LARGEST_CHUNK: usize = 720;
const FUEL_PER_UNIT: u64 = 60;

/// Why the loops gave no period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLoops {
    /// The window came to hold more and more runs, in no short repeating pattern.
    TooManyRuns,
    /// The runs stayed few, but the budget ended before they repeated.
    Budget,
}

/// Tries chunks of one heap, and then larger ones where the nimbers turn out to repeat a short block.
pub struct LoopSolver {
    moves: Vec<u64>,
    search: Option<LoopSearch>,
    largest_drift: i64,
    budget: u64,
    /// How much of the budget is spent.
    pub work: u64,
}

impl LoopSolver {
    /// For increasing moves. No run may change by more than `largest_drift` chunks in a round.
    pub fn new(moves: &[u64], largest_drift: i64, budget: u64) -> Self {
        let search = Some(LoopSearch::new(moves, 1, largest_drift));
        Self { moves: moves.into(), search, largest_drift, budget, work: 0 }
    }

    /// The whole sequence. It is ready only once.
    pub fn solve(&mut self, fuel: &mut Fuel) -> Poll<Result<LoopedSequence, NoLoops>> {
        while self.work < self.budget {
            ready!(fuel.check());
            let (search, before) =
                (self.search.as_mut().expect("it is ready only once"), self.work);
            let outcome = search.advance(&mut self.work);
            fuel.charge((self.work - before) * FUEL_PER_UNIT);
            match outcome {
                Ok(None) => {}
                Ok(Some(cycle)) => {
                    let search = self.search.take().expect("it has just advanced");
                    return Poll::Ready(Ok(LoopedSequence::new(search, cycle)));
                }
                Err(Failure::Block(size)) if size <= LARGEST_CHUNK => {
                    *search = LoopSearch::new(&self.moves, size, self.largest_drift);
                }
                Err(Failure::TooLong) => break,
                Err(_) => return Poll::Ready(Err(NoLoops::TooManyRuns)),
            }
        }
        Poll::Ready(Err(NoLoops::Budget))
    }
}
