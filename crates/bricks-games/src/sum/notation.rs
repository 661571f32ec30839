//! Positions: terms such as `nim(3,4)` or `chop(4x5)`, joined by plus signs.

use std::str::FromStr;
use std::sync::Arc;

use bricks_syntax::code::{code_length, read_code};
use bricks_syntax::cursor::Cursor;
use bricks_syntax::keywords::without_misere;
use bricks_syntax::number::{Place, digits, read_heap};
use bricks_syntax::token::Kind;
use bricks_syntax::{Error, Result, limits};
use num_bigint::BigUint;

use super::Position;
use super::position::{Part, PartGame};
use crate::game::Game;
use crate::game::notation::{read_name, skip_game_word};
use crate::game::rewording::{self, Subject};
use crate::game::rule_notation::{eat_set_kind, read_moves, refuse_left_out, sees_set_kind};
use crate::positions::{PositionRule, read_position_rule, sees_position_rule};
use crate::ruleset::Sizes;
use crate::wythoff::Wythoff;

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        rewording::read(text, Subject::Position, Self::read_notation)
    }
}

impl Position {
    /// The place of a game among its games, to which a new one is added.
    pub(crate) fn add_game(&mut self, game: PartGame) -> Result<usize> {
        if let Some(known) = self.games.iter().position(|known| *known == game) {
            return Ok(known);
        } else if self.games.len() == limits::GAMES_IN_POSITION {
            return Err(Error::limit(format!(
                "Too many different games: the limit is {}.",
                limits::GAMES_IN_POSITION
            )));
        }
        self.games.push(game);
        Ok(self.games.len() - 1)
    }

    fn read_notation(text: &str) -> Result<Self> {
        if let Some(rest) = without_misere(text) {
            return Ok(Self { is_misere: true, ..Self::read_notation(&rest?)? });
        }
        let mut cursor = Cursor::new(text)?;
        refuse_left_out(&cursor)?;
        let mut position = Self { games: Vec::new(), parts: Vec::new(), is_misere: false };
        loop {
            let start = cursor.span().start;
            let (game, parts) = read_term(&mut cursor)?;
            let index =
                position.add_game(game).map_err(|error| error.at(cursor.span_from(start)))?;
            position.parts.extend(parts.into_iter().map(|sizes| Part { game: index, sizes }));
            if !cursor.eat("+") {
                break;
            }
        }
        cursor.expect_end("“+” and another game, or the end")?;
        // Powers are short to type, but every answer spells the position out, to be read again.
        let bits: u64 = position.parts.iter().flat_map(|part| &part.sizes).map(BigUint::bits).sum();
        if bits * 3 / 10 > limits::NOTATION_BYTES as u64 {
            let limit = limits::NOTATION_BYTES / 1024;
            let message = format!(
                "With its heaps written out, this position is too long: the limit is {limit} KiB."
            );
            return Err(Error::limit(message).at(0..text.len()));
        }
        Ok(position)
    }
}

fn read_term(cursor: &mut Cursor) -> Result<(PartGame, Vec<Sizes>)> {
    if cursor.eat("*") {
        let size = read_star(cursor)?;
        return Ok((PartGame::Heap("nim".parse()?), vec![vec![size]]));
    }
    let mut game = read_game(cursor)?;
    skip_game_word(cursor);
    let start = cursor.span().start;
    let opened = cursor
        .open()
        .ok_or_else(|| cursor.expected("“(” and a size, as in nim(3,4) or chop(4x5)"))?;
    let mut parts = Vec::new();
    loop {
        match &mut game {
            PartGame::Rule(rule) => parts.push(read_rule_position(cursor, rule)?),
            PartGame::Chop => parts.push(read_board(cursor)?),
            PartGame::Treblecross => parts.push(read_strip(cursor)?),
            PartGame::Wythoff(game) if cursor.eat("k") => *game = read_k(cursor)?,
            _ => parts.push(vec![read_heap(cursor, Place::InList)?.0]),
        }
        if !(cursor.eat(",") || cursor.eat(";") || matches!(cursor.peek(), Kind::Number(_))) {
            break;
        }
    }
    cursor.close(opened)?;
    if matches!(game, PartGame::Wythoff(_) | PartGame::Tribonacci) {
        parts = vec![completed(&game, parts.concat(), cursor, start)?];
    }
    Ok((game, parts))
}

/// The sizes of a part that were read from `start` on, or why they are none.
fn completed(game: &PartGame, mut sizes: Sizes, cursor: &Cursor, start: usize) -> Result<Sizes> {
    game.complete(&mut sizes).map_err(|cause| Error::invalid(cause).at(cursor.span_from(start)))?;
    Ok(sizes)
}

/// The numbers of one position. A semicolon parts two positions of a rule that splits.
fn read_rule_position(cursor: &mut Cursor, rule: &Arc<PositionRule>) -> Result<Sizes> {
    let (start, mut sizes) = (cursor.span().start, Sizes::new());
    if rule.name() == "chomp" && (cursor.sees_at(1, "x") || cursor.sees_at(1, "*")) {
        let bar = read_board(cursor)?;
        let Ok(rows @ ..=limits::POSITION_NUMBERS) = usize::try_from(&bar[0]) else {
            let message = "This bar has too many rows: the limit is 6. Put its shorter side first, as in chomp(3x10).";
            return Err(Error::limit(message).at(cursor.span_from(start)));
        };
        sizes.resize(rows, bar[1].clone());
        sizes.resize(rows.max(2), BigUint::ZERO);
    }
    while sizes.is_empty()
        || cursor.eat(",")
        || (!rule.splits() && cursor.eat(";"))
        || matches!(cursor.peek(), Kind::Number(_))
    {
        sizes.push(read_heap(cursor, Place::InList)?.0);
    }
    completed(&PartGame::Rule(rule.clone()), sizes, cursor, start)
}

/// What follows the star of a nimber such as `*3`. A star alone is `*1`.
fn read_star(cursor: &mut Cursor) -> Result<BigUint> {
    if let Some(opened) = cursor.open() {
        let size = read_heap(cursor, Place::Alone)?.0;
        return cursor.close(opened).map(|()| size);
    }
    let has_size = matches!(cursor.peek(), Kind::Number(_));
    if has_size { digits(cursor, Place::InList) } else { Ok(1u8.into()) }
}

/// The refusal of heaps with no game, which offers Nim on those heaps.
fn missing_game(cursor: &Cursor) -> Error {
    let is_heaps = |kind: &&Kind| matches!(kind, Kind::Number(_) | Kind::Symbol("," | ";" | "+"));
    let kinds: Vec<&Kind> =
        (0..24).map(|ahead| &cursor.peek_at(ahead).kind).take_while(is_heaps).collect();
    let heaps: Vec<&str> = kinds
        .iter()
        .filter_map(|kind| if let Kind::Number(digits) = kind { Some(&digits[..]) } else { None })
        .collect();
    let is_all = cursor.peek_at(kinds.len()).kind == Kind::End && heaps.concat().len() < 60;
    let heaps = if is_all { heaps.join(",") } else { "3,4".to_owned() };
    cursor.expected(&format!("a game before its heaps, as in nim({heaps}) or {{2,4,7}}(20)"))
}

pub(crate) fn read_game(cursor: &mut Cursor) -> Result<PartGame> {
    Ok(if sees_position_rule(cursor) {
        let rule = read_position_rule(cursor)?;
        if rule.numbers() == 1 {
            PartGame::Heap(Game(crate::game::Kind::Positions(rule)))
        } else {
            PartGame::Rule(rule)
        }
    } else if cursor.eat("chop") {
        PartGame::Chop
    } else if cursor.eat("treblecross") {
        PartGame::Treblecross
    } else if cursor.eat("wythoff") {
        PartGame::Wythoff(Wythoff::new(1)?)
    } else if cursor.eat("tribonacci") {
        PartGame::Tribonacci
    } else if code_length(cursor).is_some() {
        PartGame::Heap(read_code(cursor)?.into())
    } else if sees_set_kind(cursor)
        || cursor.skip_set_name()
        || cursor.sees("{")
        || cursor.sees("[")
    {
        PartGame::Heap(read_set(cursor)?)
    } else if matches!(cursor.peek(), Kind::Number(_)) {
        return Err(missing_game(cursor));
    } else {
        PartGame::Heap(read_name(cursor)?)
    })
}

fn read_set(cursor: &mut Cursor) -> Result<Game> {
    let start = cursor.span().start;
    let mut depth = 0;
    let kind = eat_set_kind(cursor);
    if !kind.is_subtraction() && !cursor.sees("{") && !cursor.sees("[") && !cursor.sees("(") {
        return Err(cursor.expected(&format!("moves in braces, as in {}{{2,3}}(20)", kind.prefix)));
    }
    while *cursor.peek() != Kind::End {
        if cursor.open().is_some() {
            depth += 1;
            continue;
        }
        let is_closer = cursor.sees_closer();
        depth -= i32::from(is_closer);
        cursor.advance();
        if is_closer && depth <= 0 && !cursor.eat_union() {
            break;
        }
    }
    read_moves(cursor.text(cursor.span_from(start))).map_err(|error| {
        let span = error.span().unwrap_or_default();
        error.at(start + span.start..start + span.end)
    })
}

pub(crate) fn read_k(cursor: &mut Cursor) -> Result<Wythoff> {
    cursor.expect("=", "“=”, as in wythoff(3,5,k=2)")?;
    let start = cursor.span().start;
    let k = u32::try_from(digits(cursor, Place::InList)?).unwrap_or(u32::MAX);
    Wythoff::new(k).map_err(|error| error.at(cursor.span_from(start)))
}

fn read_board(cursor: &mut Cursor) -> Result<Sizes> {
    let start = cursor.span().start;
    let rows = read_heap(cursor, Place::Side)?.0;
    if !cursor.eat("*") {
        cursor.expect("x", "“x” and the other side, as in chop(4x5)")?;
    }
    let sides = vec![rows, read_heap(cursor, Place::Side)?.0];
    completed(&PartGame::Chop, sides, cursor, start)
}

/// X's, with runs of empty cells as numbers or as dots.
fn read_strip(cursor: &mut Cursor) -> Result<Sizes> {
    let start = cursor.span().start;
    let (mut runs, mut run) = (Vec::new(), BigUint::ZERO);
    loop {
        match cursor.peek().clone() {
            Kind::Number(_) if run == BigUint::ZERO => {
                run = read_heap(cursor, Place::Side)?.0;
                continue;
            }
            Kind::Symbol(dots @ ("." | ".." | "...")) if run.bits() < 64 => {
                run += dots.len() as u64
            }
            Kind::Word(marks) if marks.bytes().all(|mark| mark.eq_ignore_ascii_case(&b'x')) => {
                runs.extend(marks.bytes().map(|_| std::mem::take(&mut run)));
            }
            _ if cursor.span().start == start => {
                return Err(cursor.expected("a row of cells, such as 12 or X9X10X"));
            }
            _ => break,
        }
        cursor.advance();
    }
    runs.push(run);
    completed(&PartGame::Treblecross, runs, cursor, start)
}
