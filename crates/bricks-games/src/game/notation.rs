//! Heap games: a name, an octal code, or a set of moves.

use std::str::FromStr;

use bricks_syntax::code::{is_code_alone, read_code};
use bricks_syntax::cursor::Cursor;
use bricks_syntax::text::{nearest, quoted};
use bricks_syntax::token::Kind;
use bricks_syntax::{Error, Result};

use super::rewording::{self, Subject};
use super::rule_notation::{
    is_rule, read_moves, read_set_game, refuse_left_out, refuse_union, sees_set_kind,
};
use super::{Game, NAMED};
use crate::heap_games::looping::LEAST_LOOPED_MOVE;
use crate::positions::{read_position_rule, sees_position_rule};

/// The games that are not played on single heaps, each with a position of it.
pub(crate) const BOARD_GAMES: [(&str, &str); 3] =
    [("chop", "chop(4x5)"), ("wythoff", "wythoff(3,5)"), ("tribonacci", "tribonacci(1,2,4)")];

/// Other games and sequences, whose names are no slips for ours however alike they look.
#[rustfmt::skip]
const OTHER_GAMES: [&str; 12] = [
    "sim", "trim", "trees", "cram", "col", "snort", "hex", "go", "chess", "sprouts", "tribulations", "nimble",
];

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        rewording::read(text, Subject::Game, read_notation)
    }
}

/// Reads a game, and knows no phrases.
pub(super) fn read_notation(text: &str) -> Result<Game> {
    if let Some(game) = super::misere_notation::read_game(text) {
        return game;
    }
    let mut cursor = Cursor::new(text)?;
    refuse_left_out(&cursor)?;
    if sees_position_rule(&cursor) {
        return read_rule_on_heaps(&mut cursor);
    }
    if sees_set_kind(&cursor) || is_rule(&cursor) {
        return read_moves(text);
    }
    if is_code_alone(&cursor) {
        return read_code(&mut cursor).map(Game::from);
    }
    if starts_as_set(&mut cursor) {
        return read_moves(text);
    }
    if let Some((name, example)) = BOARD_GAMES.iter().find(|(name, _)| cursor.sees(name)) {
        let message = format!(
            "“{name}” is not played on one heap. Solve or play a position such as {example}."
        );
        return Err(Error::invalid(message).at(cursor.span()));
    }
    let game = read_name(&mut cursor)?;
    refuse_union(&cursor)?;
    cursor.expect_end("nothing after the game's name")?;
    Ok(game)
}

fn read_rule_on_heaps(cursor: &mut Cursor) -> Result<Game> {
    let start = cursor.span().start;
    let rule = read_position_rule(cursor)?;
    if let numbers @ 2.. = rule.numbers() {
        let example = ["5", "4", "3", "2", "2", "1"][..numbers].join(",");
        let message = format!(
            "A position of this game has {numbers} numbers, so its nimbers make a grid and not a row of heaps. List its values, or solve a position by writing its numbers after it, as in ({example})."
        );
        return Err(Error::invalid(message).at(cursor.span_from(start)));
    }
    cursor.expect_end("the end of the rule").map(|()| Game(super::Kind::Positions(rule)))
}

impl Game {
    /// What `from_str` gives, if `text` is plainly a finite set of small moves. A program that calls
    /// only this links no other game, and no solver for large moves.
    #[doc(hidden)]
    pub fn read_finite_set(text: &str) -> Option<Self> {
        let mut cursor = Cursor::new(text).ok()?;
        let is_set = !is_rule(&cursor) && !is_code_alone(&cursor) && starts_as_set(&mut cursor);
        let game = is_set.then(|| read_set_game(text).ok())??;
        let is_small = |&size: &u32| u64::from(size) < LEAST_LOOPED_MOVE;
        game.as_set()?.moves().iter().all(is_small).then_some(game)
    }
}

/// Any word of more than one letter would be a game's name.
fn starts_as_set(cursor: &mut Cursor) -> bool {
    cursor.skip_set_name() || !matches!(cursor.peek(), Kind::Word(word) if word.len() > 1)
}

/// Skips the rest of `Grundy's game`.
pub(crate) fn skip_game_word(cursor: &mut Cursor) {
    _ = cursor.eat_words("'s game") || cursor.eat("game");
}

pub(crate) fn read_name(cursor: &mut Cursor) -> Result<Game> {
    let Kind::Word(word) = cursor.peek().clone() else {
        return Err(cursor.expected("a game, such as nim, {2,4,7} or .77"));
    };
    let span = cursor.span();
    cursor.advance();
    skip_game_word(cursor);
    Game::named(&word).ok_or_else(|| {
        let names = NAMED.iter().map(|named| named.name).chain(BOARD_GAMES.map(|(name, _)| name));
        let is_other = OTHER_GAMES.iter().any(|other| word.eq_ignore_ascii_case(other));
        let slip = nearest(&word, names).filter(|_| !is_other);
        let advice = slip.map_or_else(String::new, |name| format!(" Did you mean “{name}”?"));
        let cause = if is_other { "{} is not offered." } else { "There is no game called {}." };
        Error::syntax(format!("{}{advice}", cause.replace("{}", &quoted(&word)))).at(span)
    })
}
