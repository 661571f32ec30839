//! Matches, for the page: a start, the moves since, and how things then stand.
//!
//! A move is written as the sizes that it leaves, after the number of its part where there are
//! several parts, and moves are joined by hyphens: `9,11-5,7` or `2:3,7-1:0`.

mod edit;
mod record;
mod standing;

use std::sync::Arc;
use std::task::Poll;

use bricks_kernel::Fuel;
use bricks_syntax::{Error, Result};
use record::follow;

use crate::ruleset::Sizes;
use crate::sum::position::{Part, PartGame};
use crate::sum::{Position, Solver};

pub use crate::board_games::board::Board;
pub use crate::ruleset::naming::{MoveName, Picture};
pub use edit::{resized, without_part};
pub use record::MatchRecord;
pub use standing::{Play, Standing};

/// Enough for every part that can be drawn.
const MOST_OPTIONS: usize = 640;
const MOST_WINNING: usize = 60;

/// A match, followed to its last legal move.
pub struct Match {
    record: MatchRecord,
    solver: Solver,
    is_on_board: bool,
    is_misere: bool,
}

impl Match {
    /// A match on a sum. If it is known to stand at `now`, and the moves lead elsewhere, they belong
    /// to an earlier match and this one starts there.
    pub fn on_sum(
        start: Position,
        moves: &str,
        now: Option<Position>,
        max_heaps: Option<u64>,
    ) -> Self {
        let (mut position, mut record) = follow(start, moves);
        if let Some(now) = now.filter(|now| *now != position) {
            let fault = record.fault;
            (position, record) = follow(now, "");
            record.fault = fault;
        }
        let mut solver = Solver::new(position).most_options(MOST_OPTIONS).most_moves(MOST_WINNING);
        if let Some(most) = max_heaps {
            solver = solver.max_heaps(most);
        }
        Self { is_misere: solver.position.is_misere, record, solver, is_on_board: false }
    }

    /// A match on a board, which marks the options itself.
    pub fn on_board(board: Arc<Board>, start: &[u32], moves: &str) -> Result<Self> {
        let sizes: Sizes = start.iter().map(|&heap| heap.into()).collect();
        board.position(&sizes).ok_or_else(|| Error::invalid("The start is not on the board."))?;
        let is_misere = board.is_misere();
        let (games, parts) = (vec![PartGame::Board(board)], vec![Part { game: 0, sizes }]);
        let (position, record) = follow(Position { games, parts, is_misere: false }, moves);
        Ok(Self {
            record,
            solver: Solver::new(position).most_moves(MOST_WINNING),
            is_on_board: true,
            is_misere,
        })
    }

    /// See [`Solver::check_rules`].
    pub fn check_rules(&self) -> Result<()> {
        self.solver.check_rules()
    }

    /// Solves the position. `chance` is any number, with which the opponents break ties.
    pub fn standing(&mut self, chance: u32, fuel: &mut Fuel) -> Poll<Standing> {
        // On a board the lists start with the quickest win and the smallest move.
        let chances = [if self.is_on_board { 1 } else { chance }, chance];
        let solution = self.solver.solve(fuel);
        solution.map(|solution| Standing {
            is_misere: self.is_misere,
            ..Standing::new(self.record.clone(), &self.solver, &solution, chances)
        })
    }
}
