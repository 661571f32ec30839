//! Whole numbers as people and programs write them: `1,200`, `1200.0`, `1.2e+03` or `2*10^5+1`.

use std::str::FromStr;

use num_bigint::BigUint;

use crate::cursor::Cursor;
use crate::text::quoted;
use crate::token::Kind;
use crate::{Error, ErrorKind, Heap, Result, grouped, limits};

/// A little over the limit, so that `10^1000 - 1` can be written.
const MOST_BITS: u64 = 4 * limits::HEAP_DIGITS as u64;

impl FromStr for Heap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut cursor = Cursor::new(text)?;
        let heap = read_heap(&mut cursor, Place::Alone)?;
        cursor.expect_end("a whole number, such as 1000 or 10^100 + 7")?;
        Ok(heap)
    }
}

/// Where a number is written, which decides what a comma, a times sign and a minus sign mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Alone,
    /// Among other heaps, so that its digits cannot be grouped.
    InList,
    /// As a side of a board, before or after a times sign.
    Side,
    /// Among the moves of a set, where a minus sign may also make a range.
    InSet,
}

/// Reads a number of a set, which must be next. It is `None` past 64 bits.
pub(crate) fn read_move(cursor: &mut Cursor) -> Result<Option<u64>> {
    let start = cursor.span().start;
    // Sums and products need a power in them: `3-7` may be a range, and `2·5` a fraction.
    let is_power_at =
        |ahead: usize| cursor.sees_at(ahead + 1, "^") || cursor.sees_at(ahead + 1, "e");
    let has_power = is_power_at(0) || (cursor.sees_at(1, "*") && is_power_at(2));
    let read = if has_power { sum } else { decimal };
    match read(cursor, Place::InSet, start) {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        number => Ok(u64::try_from(number?).ok()),
    }
}

pub fn read_heap(cursor: &mut Cursor, place: Place) -> Result<Heap> {
    let start = cursor.span().start;
    if cursor.eat("-") {
        cursor.advance();
        return Err(negative(cursor, place, start));
    }
    let size = sum(cursor, place, start)?;
    let fits = size < BigUint::from(10u8).pow(limits::HEAP_DIGITS as u32);
    if fits { Ok(Heap(size)) } else { Err(too_large(cursor, start)) }
}

fn sum(cursor: &mut Cursor, place: Place, start: usize) -> Result<BigUint> {
    let (mut added, mut removed) = (product(cursor, place)?, BigUint::ZERO);
    loop {
        // In `10^3 -5` the sign may belong to the next move.
        let may_subtract = place != Place::InSet || cursor.is_joined() == cursor.is_joined_at(1);
        if cursor.eat("+") {
            added += product(cursor, place)?;
        } else if may_subtract && cursor.eat("-") {
            removed += product(cursor, place)?;
        } else if removed > added {
            return Err(negative(cursor, place, start));
        } else {
            return Ok(added - removed);
        }
    }
}

fn product(cursor: &mut Cursor, place: Place) -> Result<BigUint> {
    let start = cursor.span().start;
    let mut product = BigUint::from(1u8);
    loop {
        let mut factor = decimal(cursor, place, cursor.span().start)?;
        if cursor.eat("^") {
            let opened = cursor.open();
            let exponent = u32::try_from(decimal(cursor, place, cursor.span().start)?).ok();
            opened.map_or(Ok(()), |opened| cursor.close(opened))?;
            let fits = |&exponent: &u32| {
                factor.bits().saturating_sub(1) * u64::from(exponent) <= MOST_BITS
            };
            factor = factor.pow(exponent.filter(fits).ok_or_else(|| too_large(cursor, start))?);
        }
        product *= factor;
        if product.bits() > MOST_BITS {
            return Err(too_large(cursor, start));
        }
        if place == Place::Side || !cursor.eat("*") {
            return Ok(product);
        }
    }
}

/// The digits that touch the token `ahead` places on, if that touches the one before it.
fn digits_after(cursor: &Cursor, ahead: usize) -> Option<String> {
    let Kind::Number(digits) = &cursor.peek_at(ahead + 1).kind else { return None };
    (cursor.is_joined_at(ahead) && cursor.is_joined_at(ahead + 1)).then(|| digits.clone())
}

/// Digits with a point and an exponent, as programs print them, so long as the number is whole.
fn decimal(cursor: &mut Cursor, place: Place, start: usize) -> Result<BigUint> {
    let mut digits = grouped_digits(cursor, place)?;
    let fraction = digits_after(cursor, 0).filter(|_| cursor.sees("."));
    if fraction.is_some() {
        cursor.skip(2);
    }
    let signs = usize::from(cursor.sees_at(1, "+") || cursor.sees_at(1, "-"));
    let exponent = digits_after(cursor, signs).filter(|_| cursor.sees("e") && cursor.is_joined());
    let mut shift = 0;
    if let Some(exponent) = &exponent {
        shift = i64::from(exponent.parse::<u32>().unwrap_or(u32::MAX));
        shift *= if cursor.sees_at(1, "-") { -1 } else { 1 };
        cursor.skip(signs + 2);
    }
    let fraction = fraction.unwrap_or_default();
    digits += &fraction;
    let significant = digits.trim_end_matches('0');
    shift += (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    let may_be_thousands = fraction.len() == 3 && exponent.is_none();
    if may_be_thousands || (shift < 0 && !significant.is_empty()) {
        let advice = if may_be_thousands { " Write thousands without a point." } else { "" };
        let span = cursor.span_from(start);
        let written = quoted(cursor.text(span.clone()));
        return Err(Error::invalid(format!("{written} is not a whole number.{advice}")).at(span));
    }
    let zeros = if significant.is_empty() { 0 } else { shift.min(MOST_BITS as i64) as usize };
    value_of(&(significant.to_owned() + &"0".repeat(zeros)), cursor, start)
}

/// Digits alone, which may be grouped in threes.
pub fn digits(cursor: &mut Cursor, place: Place) -> Result<BigUint> {
    let start = cursor.span().start;
    value_of(&grouped_digits(cursor, place)?, cursor, start)
}

fn grouped_digits(cursor: &mut Cursor, place: Place) -> Result<String> {
    let start = cursor.span().start;
    let Kind::Number(mut digits) = cursor.peek().clone() else {
        return Err(cursor.expected("a whole number"));
    };
    cursor.advance();
    loop {
        let comma = usize::from(cursor.sees(","));
        match &cursor.peek_at(comma).kind {
            // A set has its own doubts about thousands.
            _ if place == Place::InSet => return Ok(digits),
            Kind::Number(group) if group.len() == 3 && place == Place::Alone => {
                digits.push_str(group)
            }
            Kind::Number(group) if group.len() == 3 && group.starts_with('0') => {
                let message =
                    "Commas and spaces separate heaps here, so write thousands without them.";
                return Err(Error::syntax(message).at(start..cursor.peek_at(comma).span.end));
            }
            _ => return Ok(digits),
        }
        cursor.skip(comma + 1);
    }
}

fn value_of(digits: &str, cursor: &Cursor, start: usize) -> Result<BigUint> {
    let digits = digits.trim_start_matches('0');
    if digits.len() > limits::HEAP_DIGITS + 1 {
        return Err(too_large(cursor, start));
    }
    Ok(digits.bytes().fold(BigUint::ZERO, |number, digit| number * 10u8 + (digit - b'0')))
}

fn negative(cursor: &Cursor, place: Place, start: usize) -> Error {
    let message = match place {
        Place::InSet => "This is negative. For a range, write two points, as in 3..7.",
        _ => "A heap cannot be negative.",
    };
    Error::invalid(message).at(cursor.span_from(start))
}

fn too_large(cursor: &Cursor, start: usize) -> Error {
    let limit = grouped(limits::HEAP_DIGITS as u64);
    Error::limit(format!("This heap is too large: the limit is {limit} digits."))
        .at(cursor.span_from(start))
}
