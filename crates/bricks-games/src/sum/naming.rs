//! The parts and the moves of a position, in words.

use num_bigint::BigUint;

use super::position::{Part, PartGame};
use super::{Position, Solver};
use crate::ruleset::naming::shortened;

pub(crate) fn game_name(game: &PartGame) -> String {
    shortened(&game.name().replace(',', ", "))
}

/// A part as it is captioned: “{2, 4, 7}(12)” or “chop(4×5)”.
pub(crate) fn part_name(position: &Position, index: usize) -> String {
    let Part { game, sizes } = &position.parts[index];
    let game = &position.games[*game];
    format!("{}({})", game_name(game), shortened(&game.write(sizes)).replace('x', "×"))
}

/// The words that say which part a move is in, where there is a choice.
pub(crate) fn place_of(position: &Position, index: usize) -> String {
    if position.parts.len() > 1 {
        format!(", in {}", part_name(position, index))
    } else {
        String::new()
    }
}

/// A move among those of a whole position: “kayles 11 → 3 + 7”.
pub(crate) fn change_name(solver: &Solver, index: usize, to: &[BigUint]) -> String {
    let Solver { position, rules, .. } = solver;
    let part = &position.parts[index];
    let change = (rules[part.game].facts().name_move)(&part.sizes, to).change;
    if position.games.len() == 1 {
        return change;
    }
    format!("{:.16} {change}", position.games[part.game].name())
}

/// A move before it is made: “take 1 and leave 3 + 7, in kayles(11)”.
pub(crate) fn order(solver: &Solver, index: usize, to: &[BigUint]) -> String {
    let part = &solver.position.parts[index];
    (solver.rules[part.game].facts().name_move)(&part.sizes, to).order
        + &place_of(&solver.position, index)
}
