//! What an expression may ask of the game that it is put to, and how much work it may take.

use super::arithmetic::{Checked, Fault};

/// The most steps that a condition may take for one game.
pub const MOST_STEPS: u64 = 1 << 24;

/// How many steps have been taken.
#[derive(Default)]
pub struct Steps(pub u64);

impl Steps {
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Checked<()> {
        self.0 = self.0.saturating_add(steps);
        if self.0 > MOST_STEPS { Err(Fault::TooManySteps) } else { Ok(()) }
    }
}

/// Gives a claim the nimbers that it asks for.
pub trait Nimbers {
    /// `g(heap)`, in the game that the claim is put to.
    fn own(&mut self, heap: u64, steps: &mut Steps) -> Checked<i64>;

    /// `g(heap, {moves})`, in the subtraction game of any moves, in any order.
    fn under(&mut self, moves: &[u32], heap: u64, steps: &mut Steps) -> Checked<i64>;
}

/// The evaluation of an expression for one game.
#[derive(Default)]
pub struct Evaluation<'a> {
    pub moves: &'a [u32],
    pub nimbers: Option<&'a mut dyn Nimbers>,
    pub steps: Steps,
}
