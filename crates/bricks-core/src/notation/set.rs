//! Sets of moves, in the many ways that people write them.

use std::ops::Range;
use std::str::FromStr;

use super::cursor::Cursor;
use super::game::{is_code_alone, read_code};
use super::token::Kind;
use crate::subtraction::Set;
use crate::subtraction::set::{move_too_large, no_moves, too_many_moves, zero_move};
use crate::text::quoted;
use crate::{Error, Result, grouped, limits};

impl FromStr for Set {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut cursor = Cursor::new(text)?;
        if cursor.eat("bricks") {
            cursor.expect_end("nothing after the game's name")?;
            return Set::new(vec![1, 2]);
        }
        if is_code_alone(&cursor) {
            read_code(&mut cursor)?;
            let message = "This is an octal code. Give a set of moves, such as 2, 4, 7.";
            return Err(Error::invalid(message).at(0..text.len()));
        }
        let moves = List::read(cursor, Items::Moves)?;
        if moves.is_empty() { Err(no_moves().at(0..text.len())) } else { Set::new(moves) }
    }
}

/// Reads whole numbers written as a set is, except that there may be none and 0 is allowed.
///
/// ```
/// assert_eq!(bricks_core::notation::numbers("{5, 0..2}")?, [0, 1, 2, 5]);
/// # Ok::<(), bricks_core::Error>(())
/// ```
pub fn numbers(text: &str) -> Result<Vec<u32>> {
    List::read(Cursor::new(text)?, Items::Numbers)
}

#[derive(Clone, Copy, PartialEq)]
enum Items {
    Moves,
    Numbers,
}

struct List<'a> {
    cursor: Cursor<'a>,
    items: Items,
    numbers: Vec<u32>,
    /// The last two numbers written singly, which set the step of a `...` after them.
    last: [Option<u32>; 2],
}

impl<'a> List<'a> {
    /// The numbers, in increasing order and each once.
    fn read(cursor: Cursor<'a>, items: Items) -> Result<Vec<u32>> {
        let mut list = Self { cursor, items, numbers: Vec::new(), last: [None; 2] };
        list.cursor.skip_set_name();
        let opened = list.cursor.open();
        loop {
            list.skip_separators();
            if *list.cursor.peek() == Kind::End || list.cursor.sees_closer() {
                break;
            }
            list.item()?;
        }
        if let Some(opened) = opened {
            list.cursor.close(opened)?;
            while list.cursor.eat(",") || list.cursor.eat(";") || list.cursor.eat(".") {}
        }
        list.cursor.expect_end("the end of the set")?;
        list.merge();
        Ok(list.numbers)
    }

    fn skip_separators(&mut self) {
        while [",", ";", "and"].iter().any(|separator| self.cursor.eat(separator)) {}
    }

    fn item(&mut self) -> Result<()> {
        let start = self.cursor.span().start;
        if self.cursor.sees("...") || self.cursor.sees("..") {
            return self.continuation();
        }
        let first = self.number()?;
        if self.cursor.eat("-") {
            let last = self.number()?;
            let message =
                format!("For every number from {first} to {last}, write {first}..{last}.");
            return Err(Error::syntax(message).at(self.cursor.span_from(start)));
        }
        if self.cursor.eat("..") {
            let last = self.number()?;
            self.last = [None; 2];
            return self.add(first, last, 1, self.cursor.span_from(start));
        }
        self.last = [self.last[1], Some(first)];
        self.add(first, first, 1, self.cursor.span_from(start))
    }

    /// The `..., 9` of `1, 3, ..., 9`, or the `...9` of `3...9`, which counts in ones.
    fn continuation(&mut self) -> Result<()> {
        let start = self.cursor.span().start;
        let Some(from) = self.last[1] else { return Err(self.cursor.expected("a number")) };
        let follows_number =
            self.cursor.text(0..start).trim_end().ends_with(|c: char| c.is_numeric());
        let is_range = follows_number
            && self.cursor.is_joined()
            && matches!(self.cursor.peek_at(1).kind, Kind::Number(_));
        self.cursor.advance();
        self.skip_separators();
        if !matches!(self.cursor.peek(), Kind::Number(_)) {
            let message = "A set must end: give its last number, as in 1, 3, ..., 9.";
            return Err(Error::syntax(message).at(self.cursor.span_from(start)));
        }
        let last = self.number()?;
        let span = self.cursor.span_from(start);
        let step = match self.last[0].filter(|_| !is_range) {
            Some(before) => i64::from(from) - i64::from(before),
            None => 1,
        };
        let distance = i64::from(last) - i64::from(from);
        if step == 0 || distance % step != 0 || distance / step < 0 {
            let message = format!("Counting from {from} in steps of {step} never reaches {last}.");
            return Err(Error::invalid(message).at(span));
        }
        self.last = [None, Some(last)];
        self.add(from.min(last), from.max(last), step.unsigned_abs() as usize, span)
    }

    fn number(&mut self) -> Result<u32> {
        let start = self.cursor.span().start;
        let is_negative = self.cursor.eat("-");
        let Kind::Number(digits) = self.cursor.peek().clone() else {
            return Err(self.not_a_number());
        };
        self.cursor.advance();
        if let Some(error) = self.doubtful_sequel(&digits, start) {
            return Err(error);
        }
        let error =
            match (digits.parse::<u32>().ok().filter(|&number| number <= limits::MOVE), self.items)
            {
                (_, Items::Moves) if is_negative => {
                    Error::invalid("A move cannot be negative: it takes at least one brick.")
                }
                (_, Items::Numbers) if is_negative => {
                    Error::invalid("A nimber cannot be negative.")
                }
                (Some(0), Items::Moves) => zero_move(),
                (Some(number), _) => return Ok(number),
                (None, Items::Moves) => move_too_large(),
                (None, Items::Numbers) => Error::limit(format!(
                    "This number is too large: the limit is {}.",
                    grouped(limits::MOVE.into())
                )),
            };
        Err(error.at(self.cursor.span_from(start)))
    }

    /// Refuses `4.5` and `1,000`, where what follows `digits` may be part of the same number.
    /// Spreadsheets write 4 as `4.0`, so a fraction of zeros is skipped, unless it could be thousands.
    fn doubtful_sequel(&mut self, digits: &str, start: usize) -> Option<Error> {
        let sequel = self.cursor.peek_at(1).clone();
        let Kind::Number(tail) = &sequel.kind else { return None };
        let span = start..sequel.span.end;
        let written = quoted(self.cursor.text(span.clone()));
        let is_joined = self.cursor.is_joined() && self.cursor.span().end == sequel.span.start;
        let error = if self.cursor.sees(".") && is_joined {
            if tail.len() < 3 && tail.bytes().all(|digit| digit == b'0') {
                self.cursor.advance();
                self.cursor.advance();
                return None;
            }
            Error::invalid(format!("{written} is not a whole number."))
        } else if self.cursor.sees(",")
            && is_joined
            && digits.len() <= 3
            && tail.len() == 3
            && tail.starts_with('0')
        {
            let second: u32 = tail.parse().ok()?;
            let nouns = if self.items == Items::Moves { "moves" } else { "numbers" };
            Error::syntax(format!(
                "Is {written} the number {digits}{tail}, or the {nouns} {digits} and {second}? Write thousands without a comma."
            ))
        } else {
            return None;
        };
        Some(error.at(span))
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

    fn add(&mut self, first: u32, last: u32, step: usize, span: Range<usize>) -> Result<()> {
        if first > last {
            let message =
                format!("The range {first}..{last} is empty. Did you mean {last}..{first}?");
            return Err(Error::invalid(message).at(span));
        }
        // One more than the limit is enough to refuse, however long the range.
        self.numbers.extend((first..=last).step_by(step).take(limits::MOVES_IN_SET + 1));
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
