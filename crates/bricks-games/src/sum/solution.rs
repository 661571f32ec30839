//! What a [`Solver`](super::Solver) finds.

use bricks_syntax::{Heap, grouped};
use serde::Serialize;

use super::position::{Position, PositionText};
use super::{Misere, Reply};
use crate::Outcome;
use crate::ruleset::Sizes;

/// Roughly how much text the winning moves may take, and likewise the options.
pub(super) const LISTED_BYTES: usize = 2 << 20;

/// Who wins a position, why, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Solution {
    /// Who wins.
    pub outcome: Outcome,
    /// The XOR of the parts' nimbers. The outcome can be known without it. Misère play has none.
    pub nimber: Option<Heap>,
    /// The winning moves. Mirror images within a part count once.
    pub moves: Vec<Move>,
    /// Whether `moves` may lack some: because there are too many, or as `unchecked` says.
    pub more: bool,
    /// Whether some moves could not be judged, for want of their nimbers or of budget.
    pub unchecked: bool,
    /// Whether the game has ended: no move is left, or three X's stand in a row.
    pub over: bool,
    /// The place of the highest 1 in the binary nimber, counted from 0.
    pub deciding_bit: Option<u64>,
    /// The position in the notation.
    pub position: String,
    /// The parts, in the order written.
    pub parts: Vec<SolvedPart>,
    /// Each game that a part belongs to.
    pub games: Vec<GameRules>,
    /// The account of misère play, if the position asks for it. The nimbers of `parts` are still
    /// those of normal play, while every outcome and move is that of misère play.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub misere: Option<Misere>,
    /// How to win a P-position, if [`Solver::with_replies`](super::Solver::with_replies) asked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub replies: Vec<Reply>,
}

impl Solution {
    /// Adds winning moves while there is `room` for them, and their text is within bounds.
    pub(crate) fn add_moves(
        &mut self,
        wins: Vec<Sizes>,
        room: usize,
        bytes: &mut usize,
        play: impl Fn(Sizes) -> Move,
    ) {
        for (count, sizes) in wins.into_iter().enumerate() {
            if count == room || *bytes > LISTED_BYTES {
                self.more = true;
                break;
            }
            let play = play(sizes);
            *bytes += play.to.len();
            self.moves.push(play);
        }
    }

    /// Where the nimbers end, as in “heaps of 31 in tribonacci”, if a part lacks one that no
    /// budget would give.
    #[doc(hidden)]
    pub fn table_limits(&self) -> Option<String> {
        let mut limits = Vec::new();
        for part in self.parts.iter().filter(|part| part.nimber.is_none()) {
            let GameRules { name, table_limit, .. } = &self.games[part.game];
            let limit = table_limit.map(|most| format!("{} in {name}", grouped(most.into())));
            limits.extend(limit.filter(|limit| !limits.contains(limit)));
        }
        (!limits.is_empty()).then(|| format!("heaps of {}", limits.join(", and of ")))
    }
}

/// A game in a [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct GameRules {
    /// Its name in the notation.
    pub name: String,
    /// Its rules, in plain words.
    pub rules: String,
    /// Whether a move can leave two heaps.
    pub splits: bool,
    /// Whether its name is a word, from which its rules cannot be read.
    #[doc(hidden)]
    #[serde(skip)]
    pub is_named: bool,
    #[serde(skip)]
    pub(crate) table_limit: Option<u32>,
}

/// One heap, board or strip of a [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct SolvedPart {
    /// A place in [`Solution::games`].
    pub game: usize,
    /// What stands for the part between its brackets, such as `29` or `4x5`.
    pub text: String,
    /// The heap or heaps, the sides of a board, or the runs of empty cells between X's.
    pub sizes: Vec<Heap>,
    /// Its nimber.
    pub nimber: Option<Heap>,
    /// Its legal moves.
    pub options: Vec<PartOption>,
    /// Whether there are more options than are listed.
    pub more_options: bool,
}

/// A move in a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Move {
    /// The position after it, in the notation.
    pub to: String,
    /// The place in [`Solution::parts`] of the part that it is made in.
    pub part: usize,
    /// What it leaves of that part, as [`SolvedPart::text`] is written.
    pub text: String,
    /// The same in numbers.
    pub sizes: Vec<Heap>,
}

impl Move {
    pub(super) fn new(
        position: &Position,
        written: &PositionText,
        part: usize,
        sizes: Sizes,
    ) -> Self {
        let text = position.games[position.parts[part].game].write(&sizes);
        let sizes = sizes.into_iter().map(Heap).collect();
        Self { to: written.with(part, &text), part, text, sizes }
    }
}

/// A legal move with its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct PartOption {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// The nimber of what it leaves of the part.
    pub nimber: Option<Heap>,
    /// The outcome of the whole position after it, which is P for a winning move.
    pub outcome: Outcome,
}
