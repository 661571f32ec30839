//! Is there a game whose P-positions are the places of a word's letters?
//!
//! P is the origin and each tuple of n-th places, in every order. If the moves of a game do not
//! depend on the position, none is a difference of two members of P, and it does no harm to allow
//! every other vector. So a game exists just when each position outside P reaches P by such a move.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::{Error, Result};
use serde::Serialize;

use super::places::{Position, in_every_order};
use super::{Word, WordMoves, check_size};

/// What the test found. Positions have a heap for each letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WordGame {
    /// The largest heap tested.
    pub board: u32,
    /// The largest heap in the members of P whose differences were barred.
    pub horizon: u32,
    /// The proof that no game exists. Without one, a game exists on this board with this horizon,
    /// which proves nothing beyond them.
    pub stuck: Option<Stuck>,
    /// The moves of that game, unless there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub moves: Option<WordMoves>,
}

/// A position outside P from which no game could reach P.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stuck {
    /// Of all such on the board, one with the fewest bricks.
    pub position: Vec<u32>,
    /// Every member of P below it.
    pub blocked: Vec<Blocked>,
}

/// A move that would also join two members of P.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Blocked {
    /// The member of P that it would reach.
    pub to: Vec<u32>,
    /// What it would take.
    pub take: Vec<u32>,
    /// Two members of P that differ by just that, the larger first.
    pub joins: Vec<Vec<u32>>,
}

/// The test that gives a [`WordGame`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSearch {
    pub(crate) heaps: usize,
    pub(crate) board: u32,
    horizon: u32,
    /// The members of P within the horizon, by their largest heap.
    members: Vec<Position>,
    /// For each vector on the board, a member of P that it leads from to another; 0 if none.
    barred: Vec<u32>,
    /// How many members have been paired, and how many positions tested.
    paired: usize,
    tested: usize,
    stuck: Option<Position>,
}

const DEFAULT_HORIZON: u32 = 2_000;
const MOST_HORIZON: usize = 100_000;

pub(super) fn largest([x, y, z]: Position) -> u32 {
    x.max(y).max(z)
}

pub(super) fn minus(from: Position, to: Position) -> Option<Position> {
    Some([from[0].checked_sub(to[0])?, from[1].checked_sub(to[1])?, from[2].checked_sub(to[2])?])
}

impl GameSearch {
    /// Tests heaps of up to `board`: at most 200 for two letters, and 60 for three. The `horizon`
    /// is 2,000 by default.
    pub fn new(word: &Word, board: u32, horizon: Option<u32>) -> Result<Self> {
        let (heaps, horizon) = (word.alphabet.len(), horizon.unwrap_or(DEFAULT_HORIZON));
        if !(2..=3).contains(&heaps) {
            return Err(Error::invalid(
                "The test for a game needs a word on two or three letters.",
            ));
        }
        check_size("board", board as usize, 1, if heaps == 2 { 200 } else { 60 })?;
        check_size("horizon", horizon as usize, board as usize, MOST_HORIZON)?;
        let members = in_every_order(&word.tuples(horizon), heaps);
        let barred = vec![0; (board as usize + 1).pow(heaps as u32)];
        Ok(Self { heaps, board, horizon, members, barred, paired: 1, tested: 0, stuck: None })
    }

    /// Works towards the answer.
    pub fn run(&mut self, fuel: &mut Fuel) -> Poll<WordGame> {
        while let Some(&from) = self.members.get(self.paired) {
            ready!(fuel.spend(30 * u64::from(self.board)));
            for &to in self.members[..self.paired].iter().rev() {
                if largest(from) - largest(to) > self.board {
                    break;
                }
                if let Some(index) = self.index(from, to).filter(|&index| self.barred[index] == 0) {
                    self.barred[index] = self.paired as u32;
                }
            }
            self.paired += 1;
        }
        let side = self.board + 1;
        while self.tested < self.barred.len() {
            ready!(fuel.spend(10 * u64::from(self.board)));
            let cell = self.tested as u32;
            self.tested += 1;
            let from = [cell % side, cell / side % side, cell / side / side];
            let bricks = |[x, y, z]: Position| x + y + z;
            if from[..self.heaps].is_sorted()
                && self.stuck.is_none_or(|stuck| bricks(from) < bricks(stuck))
                && !self.p_positions().iter().any(|&to| to == from || self.is_move(from, to))
            {
                self.stuck = Some(from);
            }
        }
        let stuck = self.stuck.map(|from| self.explain(from));
        let moves = stuck.is_none().then(|| WordMoves::of(self));
        Poll::Ready(WordGame { board: self.board, horizon: self.horizon, stuck, moves })
    }

    /// The members of P on the board.
    pub fn p_positions(&self) -> &[Position] {
        &self.members[..self.members.partition_point(|&member| largest(member) <= self.board)]
    }

    /// Whether the move is allowed, once the test has run.
    pub fn is_move(&self, from: Position, to: Position) -> bool {
        self.index(from, to).is_some_and(|index| index > 0 && self.barred.get(index) == Some(&0))
    }

    /// The place in `barred` of the vector between two positions.
    fn index(&self, from: Position, to: Position) -> Option<usize> {
        let [x, y, z] = minus(from, to).filter(|&take| largest(take) <= self.board)?;
        Some(((z * (self.board + 1) + y) * (self.board + 1) + x) as usize)
    }

    fn explain(&self, from: Position) -> Stuck {
        let heaps = |position: Position| position[..self.heaps].to_vec();
        let block = |to: Position| {
            let take = minus(from, to)?;
            let upper = self.members[self.barred[self.index(from, to)?] as usize];
            let joins = vec![heaps(upper), heaps(minus(upper, take)?)];
            Some(Blocked { to: heaps(to), take: heaps(take), joins })
        };
        let blocked = self.p_positions().iter().copied().filter_map(block).collect();
        Stuck { position: heaps(from), blocked }
    }
}
