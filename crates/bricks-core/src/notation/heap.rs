//! Heap sizes: digits, which may be grouped, and sums of powers such as `10^100 + 7` or `1e9`.

use std::str::FromStr;

use num_bigint::BigUint;

use super::cursor::Cursor;
use super::token::Kind;
use crate::{Error, Heap, Result, grouped, limits};

impl FromStr for Heap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut cursor = Cursor::new(text)?;
        let heap = read_heap(&mut cursor, Place::Alone)?;
        cursor.expect_end("a whole number, such as 1000 or 10^100 + 7")?;
        Ok(heap)
    }
}

/// Where a heap is written, which decides what a comma and a times sign mean.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Alone,
    /// Among other heaps, so that its digits cannot be grouped.
    InList,
    /// As a side of a board, before or after a times sign.
    Side,
}

pub(super) fn read_heap(cursor: &mut Cursor, place: Place) -> Result<Heap> {
    let start = cursor.span().start;
    let negative =
        |cursor: &Cursor| Error::invalid("A heap cannot be negative.").at(cursor.span_from(start));
    if cursor.eat("-") {
        cursor.advance();
        return Err(negative(cursor));
    }
    let (mut added, mut removed) = (product(cursor, place)?, BigUint::ZERO);
    loop {
        if cursor.eat("+") {
            added += product(cursor, place)?;
        } else if cursor.eat("-") {
            removed += product(cursor, place)?;
        } else if removed > added {
            return Err(negative(cursor));
        } else {
            let size = added - removed;
            let fits = size < BigUint::from(10u8).pow(limits::HEAP_DIGITS as u32);
            return if fits { Ok(Heap(size)) } else { Err(too_large(cursor, start)) };
        }
    }
}

/// A little over the limit, so that `10^1000 - 1` can be written.
const MOST_BITS: u64 = 4 * limits::HEAP_DIGITS as u64;

fn product(cursor: &mut Cursor, place: Place) -> Result<BigUint> {
    let start = cursor.span().start;
    let mut product = BigUint::from(1u8);
    loop {
        let mut factor = digits(cursor, place)?;
        let is_scientific = cursor.is_joined() && cursor.eat("e");
        if is_scientific {
            product *= std::mem::replace(&mut factor, 10u8.into());
        }
        if is_scientific || cursor.eat("^") {
            let opened = if is_scientific { None } else { cursor.open() };
            let exponent = u32::try_from(digits(cursor, place)?).ok();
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

pub(super) fn digits(cursor: &mut Cursor, place: Place) -> Result<BigUint> {
    let start = cursor.span().start;
    let Kind::Number(mut digits) = cursor.peek().clone() else {
        return Err(cursor.expected("a whole number"));
    };
    cursor.advance();
    loop {
        let comma = usize::from(cursor.sees(","));
        match &cursor.peek_at(comma).kind {
            Kind::Number(group) if group.len() == 3 && place == Place::Alone => {
                digits.push_str(group)
            }
            Kind::Number(group) if group.len() == 3 && group.starts_with('0') => {
                let message =
                    "Commas and spaces separate heaps here, so write thousands without them.";
                return Err(Error::syntax(message).at(start..cursor.peek_at(comma).span.end));
            }
            _ => break,
        }
        cursor.skip(comma + 1);
    }
    if digits.trim_start_matches('0').len() > limits::HEAP_DIGITS + 1 {
        return Err(too_large(cursor, start));
    }
    Ok(digits.bytes().fold(BigUint::ZERO, |number, digit| number * 10u8 + (digit - b'0')))
}

fn too_large(cursor: &Cursor, start: usize) -> Error {
    let limit = grouped(limits::HEAP_DIGITS as u64);
    Error::limit(format!("This heap is too large: the limit is {limit} digits."))
        .at(cursor.span_from(start))
}
