//! One number of a set: `1200`, `1200.0`, `1.2e+03`, `10^6` or `2*10^5+1`.

use std::ops::Range;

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

/// Refuses `2, 5, 1,234` and `2, 5, 1 234`, where three digits follow a mark that differs from the one
/// between the other numbers, and so may mark thousands. A thin space always may.
pub(crate) fn refuse_mixed_spacing(text: &str) -> Result<()> {
    let (mut numbers, mut start) = (Vec::new(), 0);
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        numbers.extend(run[0].is_ascii_digit().then_some(start..start + run.len()));
        start += run.len();
    }
    let gaps = || numbers.windows(2).map(|pair| (pair, &text[pair[0].end..pair[1].start]));
    let is_separator = |gap: &&str| {
        ["", "and", "or"]
            .contains(&gap.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c)))
    };
    let separators = || gaps().map(|(_, gap)| gap).filter(is_separator);
    let has_more_than_commas = separators().any(|gap| gap != ",");
    let has_more_than_spaces = separators().any(|gap| !gap.trim().is_empty());
    let may_mark_thousands = |gap: &str| match gap {
        "," => has_more_than_commas,
        " " | "\u{a0}" | "\\ " | "\\;" => has_more_than_spaces,
        _ => ["\\,", "\u{2009}", "\u{202f}"].contains(&gap),
    };
    let is_doubtful = |&(pair, gap): &(&[Range<usize>], &str)| {
        pair[0].len() <= 3 && pair[1].len() == 3 && may_mark_thousands(gap)
    };
    let Some((pair, _)) = gaps().find(is_doubtful) else { return Ok(()) };
    let (span, [head, tail]) = (pair[0].start..pair[1].end, [0, 1].map(|n| &text[pair[n].clone()]));
    let message = format!(
        "Is {} the number {head}{tail}, or the moves {head} and {tail}? Write thousands with no comma or space, and separate all the moves in the same way.",
        quoted(&text[span.clone()])
    );
    Err(Error::syntax(message).at(span))
}
