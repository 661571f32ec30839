//! One number of a set: `1200`, `1200.0`, `1.2e+03`, `10^6` or `2*10^5+1`.

use super::cursor::Cursor;
use super::token::Kind;
use crate::text::quoted;
use crate::{Error, Result};

/// Stands for every number too large to work with, all of which are past the limits.
const HUGE: u128 = u128::MAX;

/// Reads a number, which must be next. Sums and products need a power in them: `3-7` may be a
/// range, and `2·5` a fraction.
pub(super) fn read_number(cursor: &mut Cursor) -> Result<u128> {
    let start = cursor.span().start;
    let is_power_at =
        |ahead: usize| cursor.sees_at(ahead + 1, "^") || cursor.sees_at(ahead + 1, "e");
    let has_power = is_power_at(0) || (cursor.sees_at(1, "*") && is_power_at(2));
    if !has_power {
        return decimal(cursor);
    }
    let mut sum = product(cursor)?;
    loop {
        // In `10^3 -5` the sign may belong to the next number, and `2^3-2^5` may be a range.
        let is_joined = cursor.is_joined();
        let is_minus = cursor.sees("-") && is_joined == cursor.is_joined_at(1);
        if !is_minus && !cursor.sees("+") {
            return Ok(sum);
        }
        cursor.advance();
        let term = product(cursor)?;
        sum = match sum.checked_sub(term) {
            _ if sum == HUGE || !is_minus => sum.saturating_add(term),
            Some(rest) => rest,
            None => {
                let message = "This is negative. For a range, write two points, as in 3..7.";
                return Err(Error::invalid(message).at(cursor.span_from(start)));
            }
        };
    }
}

fn product(cursor: &mut Cursor) -> Result<u128> {
    let mut product = 1u128;
    loop {
        let mut factor = decimal(cursor)?;
        if cursor.eat("^") {
            let opened = cursor.open();
            factor = factor.saturating_pow(u32::try_from(decimal(cursor)?).unwrap_or(u32::MAX));
            opened.map_or(Ok(()), |opened| cursor.close(opened))?;
        }
        product = product.saturating_mul(factor);
        if !cursor.eat("*") {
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
fn decimal(cursor: &mut Cursor) -> Result<u128> {
    let start = cursor.span().start;
    let Kind::Number(mut digits) = cursor.peek().clone() else {
        return Err(cursor.expected("a whole number"));
    };
    cursor.advance();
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
    let span = cursor.span_from(start);
    let may_be_thousands = fraction.len() == 3 && exponent.is_none();
    if may_be_thousands || (shift < 0 && !significant.is_empty()) {
        let advice = if may_be_thousands { " Write thousands without a point." } else { "" };
        let written = quoted(cursor.text(span.clone()));
        return Err(Error::invalid(format!("{written} is not a whole number.{advice}")).at(span));
    }
    let value = if significant.is_empty() { 0 } else { significant.parse().unwrap_or(HUGE) };
    Ok(value.saturating_mul(10u128.saturating_pow(u32::try_from(shift).unwrap_or(u32::MAX))))
}
