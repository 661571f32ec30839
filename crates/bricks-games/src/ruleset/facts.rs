//! What a game tells of itself, whatever the position.

use bricks_syntax::Error;
use num_bigint::BigUint;

use super::naming::{MoveName, Picture};
use super::{Law, Options};
use crate::Outcome;

/// What never changes about a game.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    /// Whether any move leaves several heaps or positions, which are then so many parts of the sum.
    pub splits: bool,
    /// How many numbers each of those has.
    pub numbers: usize,
    /// The moves, if it is a subtraction game.
    pub moves: &'a [u64],
    pub picture: Picture,
    /// Names the move from the first sizes to the second.
    pub name_move: fn(&[BigUint], &[BigUint]) -> MoveName,
    /// The theorem for misère play, if it has one.
    pub misere_law: Law,
    /// The largest heap that has a nimber, where no budget would give more.
    pub table_limit: Option<u32>,
    pub sudden_win: Option<&'static SuddenWin>,
}

/// A way to win a whole sum with a move in one part.
pub struct SuddenWin {
    /// What the move makes, at the start of a sentence.
    pub name: &'static str,
    /// The outcome of the whole sum, where a part decides it whatever the others are.
    pub decides: fn(&[BigUint]) -> Option<Outcome>,
    /// The options that win at once, mirror images once.
    pub finishes: fn(&[BigUint]) -> Options<'_>,
}

impl Facts<'_> {
    /// A heap of bricks that is never split, with no theorem for misère play.
    pub const PLAIN: Self = Self {
        splits: false,
        numbers: 1,
        moves: &[],
        picture: Picture::Wall,
        name_move: |from, to| match from {
            [heap] => MoveName::in_heap(heap, to),
            _ => MoveName::in_heaps(from, to),
        },
        misere_law: Law::Search,
        table_limit: None,
        sudden_win: None,
    };

    /// The same, where misère play only exchanges the nimbers 0 and 1.
    pub const TAME: Self = Self { misere_law: Law::Exchange, ..Self::PLAIN };

    /// The parts that a move leaves.
    pub fn parts_of<'s>(&self, to: &'s [BigUint]) -> std::slice::Chunks<'s, BigUint> {
        to.chunks(if self.splits { self.numbers } else { to.len() })
    }

    /// Whether a heap may be cut in two, so that the player chooses which piece lies on which side.
    pub fn cuts_in_two(&self) -> bool {
        self.splits && self.picture != Picture::Numbers
    }

    /// See [`SuddenWin::decides`].
    pub fn decides(&self, part: &[BigUint]) -> Option<Outcome> {
        (self.sudden_win?.decides)(part)
    }
}

/// How far the work on a game has come.
#[derive(Clone, Copy, Default)]
pub struct Progress<'a> {
    /// How many heaps have been computed, or `u64::MAX` if it is more.
    pub searched: u64,
    /// Whether a larger budget would take it further. It would not once the budget is at its cap.
    pub can_go_further: bool,
    /// Why no heap has a value from some heap on, where the user's own rule is to blame.
    pub fault: Option<&'a Error>,
}
