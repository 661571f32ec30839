use std::fmt;
use std::str::FromStr;

use crate::cursor::Cursor;
use crate::text::listed;
use crate::token::Kind;
use crate::{Error, Result, grouped, limits};

/// The bits of a digit: how many heaps a move may leave.
pub const LEAVES_NONE: u8 = 1;
pub const LEAVES_ONE: u8 = 2;
pub const LEAVES_TWO: u8 = 4;

/// An octal code d₀.d₁d₂…, in which digit dₖ governs taking k bricks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(Vec<u8>);

impl Code {
    /// Checks the digits, of which the first stands before the point, and drops final zeros.
    pub fn new(mut digits: Vec<u8>) -> Result<Self> {
        digits.truncate(digits.iter().rposition(|&digit| digit != 0).map_or(1, |last| last + 1));
        if !matches!(digits.first(), Some(0 | 4)) {
            return Err(Error::invalid("The digit before the point of an octal code is 0 or 4."));
        }
        if let Some(digit) = digits.iter().find(|&&digit| digit > 7) {
            let message = format!("{digit} is not an octal digit: a code such as .77 uses 0 to 7.");
            return Err(Error::invalid(message));
        }
        if digits.len() - 1 > limits::MOVES_IN_SET {
            let limit = grouped(limits::MOVES_IN_SET as u64);
            return Err(Error::limit(format!(
                "This code is too long: the limit is {limit} digits."
            )));
        }
        Ok(Self(digits))
    }

    /// The digits from d₀ to the last that is not 0.
    pub fn digits(&self) -> &[u8] {
        &self.0
    }

    /// The numbers of bricks that may be taken so as to leave what `bit` says.
    pub fn takes(&self, bit: u8) -> Vec<usize> {
        (0..self.0.len()).filter(|&take| self.0[take] & bit != 0).collect()
    }

    /// The rules in plain words: a sentence for each value that a digit has.
    pub fn rules(&self) -> String {
        const WAYS: [&str; 7] = [
            "if that is the whole heap",
            "if some are left, as one heap",
            "from any heap, and leave the rest as one heap",
            "and split the rest into two heaps",
            "if that is the whole heap, or else split the rest into two heaps",
            "if some are left, as one heap or split into two",
            "from any heap, and split the rest into two heaps if you like",
        ];
        let mut sentences = Vec::new();
        if self.0[0] != 0 {
            sentences.push("Split a heap into two, and take nothing.".to_owned());
        }
        let mut told = [false; 8];
        for &digit in &self.0[1..] {
            if digit == 0 || std::mem::replace(&mut told[usize::from(digit)], true) {
                continue;
            }
            let takes: Vec<u32> =
                (1..).zip(&self.0[1..]).filter(|(_, d)| **d == digit).map(|(k, _)| k).collect();
            let verb = if sentences.is_empty() { "Take" } else { "Or take" };
            sentences.push(format!("{verb} {} {}.", listed(&takes), WAYS[usize::from(digit) - 1]));
        }
        if sentences.is_empty() { "There are no moves.".to_owned() } else { sentences.join(" ") }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0[0] == 0 { "." } else { "4." })?;
        let after_point = if self.0.len() > 1 { &self.0[1..] } else { &[0] };
        after_point.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut cursor = Cursor::new(text)?;
        let code = read_code(&mut cursor)?;
        cursor.expect_end("the end of the code")?;
        Ok(code)
    }
}

/// How many tokens an octal code takes, if one comes next. Books print its point raised.
pub fn code_length(cursor: &Cursor) -> Option<usize> {
    let before =
        usize::from(matches!(cursor.peek(), Kind::Number(digit) if digit == "0" || digit == "4"));
    let is_point =
        cursor.sees_at(before, ".") || cursor.text(cursor.peek_at(before).span.clone()) == "·";
    let after = usize::from(matches!(cursor.peek_at(before + 1).kind, Kind::Number(_)));
    (is_point && before + after > 0).then_some(before + 1 + after)
}

pub fn is_code_alone(cursor: &Cursor) -> bool {
    code_length(cursor).is_some_and(|length| cursor.peek_at(length).kind == Kind::End)
}

pub fn read_code(cursor: &mut Cursor) -> Result<Code> {
    let length =
        code_length(cursor).ok_or_else(|| cursor.expected("an octal code, such as .77"))?;
    let mut digits = if matches!(cursor.peek(), Kind::Number(_)) { vec![] } else { vec![0] };
    let mut span = cursor.span();
    for _ in 0..length {
        if let Kind::Number(number) = cursor.peek() {
            digits.extend(number.bytes().map(|digit| digit - b'0'));
            span = cursor.span();
        }
        cursor.advance();
    }
    Code::new(digits).map_err(|error| error.at(span))
}
