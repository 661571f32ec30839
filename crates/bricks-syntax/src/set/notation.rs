//! Sets of moves, in the many ways that people write them.

use std::ops::Range;
use std::str::FromStr;

use super::spacing::refuse_mixed_spacing;
use super::{ellipsis, move_too_large, no_moves, too_many_moves, zero_move};
use crate::code::{is_code_alone, read_code};
use crate::cursor::Cursor;
use crate::number::read_move;
use crate::text::quoted;
use crate::token::Kind;
use crate::{Error, Result, Set, grouped, limits};

/// What a rule in words may end with, as in `take 1 to 3 stones`.
const PIECES: [&str; 9] =
    ["bricks", "stones", "counters", "coins", "matches", "sticks", "chips", "tokens", "objects"];

impl FromStr for Set {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Set::new(narrowed(moves_up_to(text, limits::MOVE.into())?))
    }
}

/// The moves of a set, in increasing order and each once, of which none may exceed `largest`.
pub fn moves_up_to(text: &str, largest: u64) -> Result<Vec<u64>> {
    let mut cursor = Cursor::new(text)?;
    if cursor.eat("bricks") {
        cursor.expect_end("nothing after the game's name")?;
        return Ok(vec![1, 2]);
    }
    if is_code_alone(&cursor) {
        read_code(&mut cursor)?;
        let message = "This is an octal code. Give a set of moves, such as 2, 4, 7.";
        return Err(Error::invalid(message).at(0..text.len()));
    }
    let moves = List::read(cursor, Items::Moves, largest)?;
    refuse_mixed_spacing(text)?;
    if moves.is_empty() { Err(no_moves().at(0..text.len())) } else { Ok(moves) }
}

/// Reads whole numbers written as a set is, except that there may be none and 0 is allowed.
pub fn numbers(text: &str) -> Result<Vec<u32>> {
    List::read(Cursor::new(text)?, Items::Numbers, limits::MOVE.into()).map(narrowed)
}

fn narrowed(numbers: Vec<u64>) -> Vec<u32> {
    numbers.into_iter().map(|number| u32::try_from(number).unwrap_or(u32::MAX)).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Items {
    Moves,
    Numbers,
}

struct List<'a> {
    cursor: Cursor<'a>,
    items: Items,
    largest: u64,
    numbers: Vec<u64>,
    /// The numbers written singly since the last range, which set the step of a `...` after them.
    written: Vec<u64>,
}

impl<'a> List<'a> {
    /// The numbers, in increasing order and each once.
    fn read(cursor: Cursor<'a>, items: Items, largest: u64) -> Result<Vec<u64>> {
        let mut list = Self { cursor, items, largest, numbers: Vec::new(), written: Vec::new() };
        list.cursor.skip_set_name();
        let wrapper = list.cursor.open_wrapper();
        loop {
            let opened = list.cursor.open();
            let is_bracketed = opened.is_some();
            list.items()?;
            opened.map_or(Ok(()), |opened| list.cursor.close(opened))?;
            if !(is_bracketed && list.cursor.eat_union()) {
                break;
            }
        }
        wrapper.map_or(Ok(()), |opened| list.cursor.close(opened))?;
        _ = PIECES.iter().any(|pieces| list.cursor.eat(pieces));
        while list.cursor.eat(",") || list.cursor.eat(";") || list.cursor.eat(".") {}
        list.cursor.expect_end("the end of the set")?;
        list.merge();
        Ok(list.numbers)
    }

    fn items(&mut self) -> Result<()> {
        self.written.clear();
        loop {
            self.skip_separators();
            let cursor = &self.cursor;
            let is_full_stop = cursor.sees(".") && cursor.peek_at(1).kind == Kind::End;
            let is_noun = PIECES.iter().any(|pieces| cursor.sees(pieces));
            if *cursor.peek() == Kind::End || cursor.sees_closer() || is_full_stop || is_noun {
                return Ok(());
            }
            self.item()?;
        }
    }

    fn skip_separators(&mut self) {
        while [",", ";", "and", "or"].iter().any(|separator| self.cursor.eat(separator)) {}
    }

    fn item(&mut self) -> Result<()> {
        let start = self.cursor.span().start;
        if self.cursor.sees("...") || self.cursor.sees("..") {
            return self.continuation();
        }
        let is_bound = self.numbers.is_empty()
            && (self.cursor.eat_words("up to") || self.cursor.eat_words("at most"));
        let first = if is_bound { 1 } else { self.number()? };
        if self.cursor.eat("-") {
            let last = self.number()?;
            let message =
                format!("For every number from {first} to {last}, write {first}..{last}.");
            return Err(Error::syntax(message).at(self.cursor.span_from(start)));
        }
        if is_bound || ["..", "to", "through"].iter().any(|range| self.cursor.eat(range)) {
            let last = self.number()?;
            self.written.clear();
            return self.add(first, last, 1, self.cursor.span_from(start));
        }
        self.written.push(first);
        self.add(first, first, 1, self.cursor.span_from(start))
    }

    /// The `..., 9` of `1, 3, ..., 9`, or the `...9` of `3...9`, which counts in ones.
    fn continuation(&mut self) -> Result<()> {
        let start = self.cursor.span().start;
        let Some(&from) = self.written.last() else { return Err(self.cursor.expected("a number")) };
        let follows_number =
            self.cursor.text(0..start).trim_end().ends_with(|c: char| c.is_numeric());
        let is_range = follows_number
            && self.cursor.is_joined()
            && matches!(self.cursor.peek_at(1).kind, Kind::Number(_));
        self.cursor.advance();
        self.skip_separators();
        if !matches!(self.cursor.peek(), Kind::Number(_)) {
            return Err(ellipsis::endless(&self.written).at(self.cursor.span_from(start)));
        }
        let last = self.number()?;
        let span = self.cursor.span_from(start);
        let mut sequel = vec![last];
        if let Kind::Number(digits) = &self.cursor.peek_at(usize::from(self.cursor.sees(","))).kind
        {
            sequel.extend(digits.parse::<u64>());
        }
        let step = if is_range {
            ellipsis::check_range(&self.written, last).map(|()| 1)
        } else {
            ellipsis::step(&self.written, &sequel)
        };
        let step = step.map_err(|error| error.at(span.clone()))?;
        let distance = i128::from(last) - i128::from(from);
        if step == 0 || distance % step != 0 || distance / step < 0 {
            let message = format!("Counting from {from} in steps of {step} never reaches {last}.");
            return Err(Error::invalid(message).at(span));
        }
        self.written = vec![last];
        self.add(from.min(last), from.max(last), step.unsigned_abs() as u64, span)
    }

    fn number(&mut self) -> Result<u64> {
        let start = self.cursor.span().start;
        let is_negative = self.cursor.eat("-");
        let Kind::Number(digits) = self.cursor.peek().clone() else {
            return Err(self.not_a_number());
        };
        self.refuse_thousands(&digits, start)?;
        let number = read_move(&mut self.cursor)?;
        let noun = if self.items == Items::Moves { "move" } else { "number" };
        let error = match (number.filter(|&number| number <= self.largest), self.items) {
            (_, Items::Moves) if is_negative => {
                Error::invalid("A move cannot be negative: it takes at least one brick.")
            }
            (_, Items::Numbers) if is_negative => Error::invalid("A nimber cannot be negative."),
            (Some(0), Items::Moves) => zero_move(),
            (Some(number), _) => return Ok(number),
            (None, Items::Moves) if self.largest == limits::HUGE_MOVE => {
                Error::limit("This move is too large: the limit is 10^18.")
            }
            (None, Items::Moves) => move_too_large(),
            (None, _) => Error::limit(format!(
                "This {noun} is too large: the limit is {}.",
                grouped(self.largest)
            )),
        };
        Err(error.at(self.cursor.span_from(start)))
    }

    /// Refuses `1,000`, where what follows the next token, `digits`, may be part of the same number.
    fn refuse_thousands(&self, digits: &str, start: usize) -> Result<()> {
        let cursor = &self.cursor;
        let has_comma = cursor.sees_at(1, ",") && cursor.is_joined_at(1) && cursor.is_joined_at(2);
        let sequel = cursor.peek_at(1 + usize::from(has_comma));
        let Kind::Number(tail) = &sequel.kind else { return Ok(()) };
        if digits.len() > 3 || digits.starts_with('0') || tail.len() != 3 || !tail.starts_with('0')
        {
            return Ok(());
        }
        let span = start..sequel.span.end;
        let written = quoted(cursor.text(span.clone()));
        let second: u32 = tail.parse().unwrap_or_default();
        let nouns = if self.items == Items::Moves { "moves" } else { "numbers" };
        let mark = if has_comma { "comma" } else { "space" };
        Err(Error::syntax(format!(
            "Is {written} the number {digits}{tail}, or the {nouns} {digits} and {second}? Write thousands without a {mark}."
        ))
        .at(span))
    }

    fn not_a_number(&self) -> Error {
        match self.cursor.peek() {
            Kind::Word(word)
                if word.len() == 1 && self.items == Items::Moves && self.numbers.is_empty() =>
            {
                let message = format!(
                    "{} is a variable, and one game needs numbers. A family such as {{a,b,256}} goes in a heatmap or a sweep.",
                    quoted(word)
                );
                Error::syntax(message).at(self.cursor.span())
            }
            _ => self.cursor.expected("a whole number"),
        }
    }

    fn add(&mut self, first: u64, last: u64, step: u64, span: Range<usize>) -> Result<()> {
        if first > last {
            let message =
                format!("The range {first}..{last} is empty. Did you mean {last}..{first}?");
            return Err(Error::invalid(message).at(span));
        }
        // One more than the limit is enough to refuse, however long the range.
        let steps = ((last - first) / step).min(limits::MOVES_IN_SET as u64);
        self.numbers.extend((0..=steps).map(|count| first + count * step));
        if self.numbers.len() > limits::MOVES_IN_SET {
            self.merge();
        }
        if self.numbers.len() > limits::MOVES_IN_SET {
            Err(too_many_moves().at(span))
        } else {
            Ok(())
        }
    }

    fn merge(&mut self) {
        self.numbers.sort();
        self.numbers.dedup();
    }
}
