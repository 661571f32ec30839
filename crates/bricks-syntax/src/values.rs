//! One whole number, as a box holds it, and the values of some variables, as in `a=402,b=10^3`.

use num_bigint::BigInt;

use crate::cursor::Cursor;
use crate::text::quoted;
use crate::{Error, ErrorKind, Heap, Result, limits};

/// Reads a number as a heap is read, or a minus sign and then plain or grouped digits.
pub fn whole_number(text: &str) -> Result<BigInt> {
    let read = || {
        let mut cursor = Cursor::new(text)?;
        if !cursor.eat("-") {
            return Ok(BigInt::from(text.parse::<Heap>()?.0));
        }
        let size = crate::number::digits(&mut cursor, crate::number::Place::Alone)?;
        cursor.expect_end("nothing more")?;
        Ok(-BigInt::from(size))
    };
    read().map_err(|error: Error| match error.kind() {
        ErrorKind::Limit => Error::limit(format!("{} is too large.", quoted(text.trim()))),
        _ => Error::syntax(format!("Expected a whole number, not {}.", quoted(text.trim()))),
    })
}

/// Reads each variable with its value. A value that stands alone is that of `only`, if there is one.
pub fn variable_values(text: &str, only: Option<char>) -> Result<Vec<(String, i64)>> {
    let read = |pair: &str| {
        let (name, value) = match (pair.split_once('='), only) {
            (Some((name, value)), _) => (name.trim().to_owned(), value),
            (None, Some(name)) if pair == text => (name.to_string(), pair),
            _ => {
                return Err(Error::syntax(format!(
                    "Expected a variable and its value, as in c=7, not {}.",
                    quoted(pair)
                )));
            }
        };
        let value = i64::try_from(whole_number(value)?).ok();
        let value = value.filter(|value| value.unsigned_abs() <= limits::HUGE_MOVE);
        Ok((name, value.ok_or_else(|| Error::limit("A value is too large: the limit is 10^18."))?))
    };
    text.split([',', ';']).map(read).collect()
}
