//! Positions: terms such as `nim(3,4)` or `chop(4x5)`, joined by plus signs.

use std::str::FromStr;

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
use crate::ruleset::Sizes;
use crate::wythoff::Wythoff;

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        rewording::read(text, Subject::Position, Self::read_notation)
    }
}

impl Position {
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
            let known = position.games.iter().position(|known| *known == game);
            if known.is_none() && position.games.len() == limits::GAMES_IN_POSITION {
                let message = format!(
                    "Too many different games: the limit is {}.",
                    limits::GAMES_IN_POSITION
                );
                return Err(Error::limit(message).at(cursor.span_from(start)));
            }
            let index = known.unwrap_or(position.games.len());
            position.games.extend(known.is_none().then_some(game));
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
    let (count, message) = match game {
        PartGame::Wythoff(_) => (2, "Wythoff's game has two heaps, as in wythoff(3,5)."),
        PartGame::Tribonacci => {
            (3, "The Tribonacci game has three heaps, as in tribonacci(1,2,4).")
        }
        _ => return Ok((game, parts)),
    };
    if parts.len() != count {
        return Err(Error::invalid(message).at(cursor.span_from(start)));
    }
    Ok((game, vec![parts.concat()]))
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

fn read_game(cursor: &mut Cursor) -> Result<PartGame> {
    Ok(if cursor.eat("chop") {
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

fn read_k(cursor: &mut Cursor) -> Result<Wythoff> {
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
    if sides.contains(&BigUint::ZERO) {
        return Err(Error::invalid("A board is at least 1x1.").at(cursor.span_from(start)));
    }
    Ok(sides)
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
    if runs.iter().fold(BigUint::from(runs.len() as u64 - 1), |cells, run| cells + run)
        < 3u64.into()
    {
        let message = "Treblecross needs at least 3 cells, to have room for three in a row.";
        return Err(Error::invalid(message).at(cursor.span_from(start)));
    }
    Ok(runs)
}
