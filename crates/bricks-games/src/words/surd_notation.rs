//! Exact real numbers: `(sqrt(5)-1)/2`, `1/phi^2`, `0.35` and `[0;2,(1,3)]`.

use bricks_syntax::cursor::Cursor;
use bricks_syntax::token::Kind;
use bricks_syntax::{Error, Result, limits};

use super::surd::Surd;

/// Room for a decimal of 1,000 digits, and some arithmetic on it.
const MOST_BITS: u64 = 8_192;

/// Puts the fault of a step of arithmetic at the text from `start`.
fn checked(result: Result<Surd>, cursor: &Cursor, start: usize) -> Result<Surd> {
    let error = match result {
        Ok(number) if number.bits() <= MOST_BITS => return Ok(number),
        Ok(_) => {
            Error::limit("This number is too long to work out exactly: the limit is 8,192 bits.")
        }
        Err(error) => error,
    };
    Err(error.at(cursor.span_from(start)))
}

pub(crate) fn read_surd(cursor: &mut Cursor, depth: usize) -> Result<Surd> {
    let start = cursor.span().start;
    let mut sum = Surd::whole(0);
    loop {
        let sign = if cursor.eat("-") { -1 } else { 1 };
        sum = checked(sum.add(&product(cursor, depth)?.scale(sign, 0)), cursor, start)?;
        if !cursor.sees("-") && !cursor.eat("+") {
            return Ok(sum);
        }
    }
}

fn product(cursor: &mut Cursor, depth: usize) -> Result<Surd> {
    let start = cursor.span().start;
    let (mut product, mut divides) = (Surd::whole(1), false);
    loop {
        let factor = atom(cursor, depth)?;
        let mut power = 1;
        if cursor.eat("^") {
            match cursor.peek() {
                Kind::Number(digit) if digit.len() == 1 => power = digit.as_bytes()[0] - b'0',
                _ => return Err(cursor.expected("a power from 0 to 9")),
            }
            cursor.advance();
        }
        for _ in 0..power {
            let next = if divides { product.divide(&factor) } else { product.multiply(&factor) };
            product = checked(next, cursor, start)?;
        }
        // 2√2 is a product, but 1/2√2 could be read in two ways.
        let is_implied = !divides && (cursor.sees("sqrt") || cursor.sees("√"));
        divides = cursor.eat("/");
        if !(divides || is_implied || cursor.eat("*")) {
            return Ok(product);
        }
    }
}

fn atom(cursor: &mut Cursor, depth: usize) -> Result<Surd> {
    let start = cursor.span().start;
    if depth > limits::NESTING {
        let message = format!("The nesting is too deep: the limit is {}.", limits::NESTING);
        return Err(Error::limit(message).at(cursor.span()));
    }
    let number = if cursor.eat("sqrt") || cursor.eat("√") {
        atom(cursor, depth + usize::from(!cursor.sees("(")))?.sqrt()
    } else if cursor.eat("phi") || cursor.eat("φ") {
        Surd::whole(5).sqrt()?.scale(1, 1).divide(&Surd::whole(2))
    } else {
        let is_fraction = cursor.sees("[");
        let Some(opened) = cursor.open() else { return decimal(cursor) };
        let number =
            if is_fraction { continued_fraction(cursor) } else { read_surd(cursor, depth + 1) }?;
        cursor.close(opened).map(|()| number)
    };
    checked(number, cursor, start)
}

fn decimal(cursor: &mut Cursor) -> Result<Surd> {
    let start = cursor.span().start;
    let mut number = Surd::whole(0);
    if !cursor.sees(".") {
        number = digits(cursor, number)?;
    }
    if !cursor.eat(".") {
        return Ok(number);
    }
    let mut unit = Surd::whole(1);
    let places = if let Kind::Number(digits) = cursor.peek() { digits.len() } else { 0 };
    number = digits(cursor, number)?;
    for _ in 0..places {
        unit = checked(Ok(unit.scale(10, 0)), cursor, start)?;
    }
    checked(number.divide(&unit), cursor, start)
}

/// Writes the next digits after those of `number`.
fn digits(cursor: &mut Cursor, mut number: Surd) -> Result<Surd> {
    let start = cursor.span().start;
    let Kind::Number(digits) = cursor.peek().clone() else {
        return Err(cursor.expected("a number such as sqrt(2)-1, 2/5 or [0;2,(1,3)]"));
    };
    cursor.advance();
    for digit in digits.bytes() {
        number = checked(Ok(number.scale(10, (digit - b'0').into())), cursor, start)?;
    }
    Ok(number)
}

/// The inside of `[0;2,(1,3)]`.
fn continued_fraction(cursor: &mut Cursor) -> Result<Surd> {
    let [p, last_p, q, last_q] = &convergents(cursor, true)?;
    let Some(opened) = cursor.open() else { return p.divide(q) };
    // The part that repeats is the positive root of x = (rx + r′)/(sx + s′).
    let [r, last_r, s, last_s] = &convergents(cursor, false)?;
    if cursor.sees("(") || s.floor() == 0 {
        return Err(cursor.expected("the terms that repeat"));
    }
    cursor.close(opened)?;
    let middle = r.add(&last_s.scale(-1, 0))?;
    let root = middle.multiply(&middle)?.add(&s.multiply(last_r)?.scale(4, 0))?.sqrt()?;
    let tail = middle.add(&root)?.divide(&s.scale(2, 0))?;
    p.multiply(&tail)?.add(last_p)?.divide(&q.multiply(&tail)?.add(last_q)?)
}

/// Reads terms, and gives the numerators of the last two convergents, then their denominators.
fn convergents(cursor: &mut Cursor, mut may_be_zero: bool) -> Result<[Surd; 4]> {
    let start = cursor.span().start;
    let mut parts = [1, 0, 0, 1].map(Surd::whole);
    while !cursor.sees("(") {
        let span = cursor.span();
        let term = digits(cursor, Surd::whole(0))?;
        if !std::mem::take(&mut may_be_zero) && term.floor() == 0 {
            return Err(Error::invalid("Only the first term can be 0.").at(span));
        }
        for pair in parts.chunks_mut(2) {
            pair[1] = checked(pair[0].multiply(&term)?.add(&pair[1]), cursor, start)?;
            pair.swap(0, 1);
        }
        if !(cursor.eat(",") || cursor.eat(";")) {
            break;
        }
    }
    Ok(parts)
}
