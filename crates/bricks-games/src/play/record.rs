//! Following the moves of a match, and writing them down.

use bricks_syntax::{Heap, limits};
use num_bigint::BigUint;
use serde::Serialize;

use crate::Outcome;
use crate::ruleset::{Ruleset, Sizes};
use crate::sum::Position;
use crate::sum::naming::place_of;
use crate::sum::position::Part;

/// Undo goes back a move of each player.
const UNDONE: usize = 2;

/// What has happened in a match.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MatchRecord {
    pub start: String,
    /// The start under the other convention.
    pub switched_start: String,
    /// The legal moves.
    pub moves: Vec<String>,
    /// What each of them left of its part.
    #[serde(skip)]
    pub left: Vec<Vec<Heap>>,
    /// The position before each of the last two.
    pub earlier: Vec<String>,
    /// The last, in the past tense.
    pub last: Option<String>,
    /// Why a further move was not made.
    pub fault: Option<String>,
}

/// Makes the moves, up to the first that breaks the rules.
pub(super) fn follow(mut position: Position, moves: &str) -> (Position, MatchRecord) {
    let rules = position.start_games();
    let is_won = |part: &Part| rules[part.game].facts().decides(&part.sizes) == Some(Outcome::P);
    let mut is_over = position.parts.iter().any(is_won);
    let mut record = MatchRecord {
        start: position.to_string(),
        switched_start: position.switched(),
        ..MatchRecord::default()
    };
    let mut legal = Vec::new();
    let start = position.clone();
    for text in moves.split('-').map(str::trim).filter(|_| !moves.trim().is_empty()) {
        let number = legal.len() + 1;
        let read = read_move(text, &position, &rules).filter(|_| !is_over);
        let Some((index, to)) = read.filter(|_| number <= limits::LISTED_MOVES) else {
            let cause = if number > limits::LISTED_MOVES {
                "is past the limit"
            } else {
                "breaks the rules"
            };
            record.fault = Some(format!(
                "Move {number} of the saved match {cause}, so the match stops before it."
            ));
            break;
        };
        position.make_move(&rules, index, to.clone());
        is_over = is_won(&position.parts[index]);
        record.moves.push(text.to_owned());
        record.left.push(to.iter().cloned().map(Heap).collect());
        legal.push((index, to));
    }
    // Only now is it known which moves are the last, and writing out every position could be slow.
    let mut earlier = start;
    for (left, (index, to)) in (1..=legal.len()).rev().zip(legal) {
        if left <= UNDONE {
            let part = &earlier.parts[index];
            let report = (rules[part.game].facts().name_move)(&part.sizes, &to).report;
            record.last = Some(report + &place_of(&earlier, index));
            record.earlier.push(earlier.to_string());
        }
        earlier.make_move(&rules, index, to);
    }
    (position, record)
}

/// The part that a move is made in, and what it leaves, if it is legal.
fn read_move(
    text: &str,
    position: &Position,
    rules: &[Box<dyn Ruleset>],
) -> Option<(usize, Sizes)> {
    let (number, sizes) =
        text.split_once(':').or((position.parts.len() == 1).then_some(("1", text)))?;
    let index = number.trim().parse::<usize>().ok()?.checked_sub(1)?;
    let size = |digits: &str| {
        (digits.len() <= limits::HEAP_DIGITS).then(|| digits.parse::<BigUint>().ok())?
    };
    let to: Sizes = sizes.split(',').map(str::trim).map(size).collect::<Option<_>>()?;
    let part = position.parts.get(index)?;
    // The two heaps of a split stay on the sides where they were left.
    let mut option = to.clone();
    if rules[part.game].facts().cuts_in_two() {
        option.sort();
    }
    rules[part.game].allows(&part.sizes, &option).then_some((index, to))
}

pub(super) fn write_move(position: &Position, index: usize, to: &[BigUint]) -> String {
    let sizes = to.iter().map(BigUint::to_string).collect::<Vec<_>>().join(",");
    if position.parts.len() > 1 { format!("{}:{sizes}", index + 1) } else { sizes }
}
