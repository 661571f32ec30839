//! The candidates for a move, in increasing order: the terms of `{2^i for i=0..}`.

use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::{Checked, Fault, Fraction, Operator};
use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::primes::is_prime;
use num_bigint::{BigInt, BigUint};

use super::Rule;

const HIGHEST_DEGREE: u32 = 20;

/// What the letter of a rule runs through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sequence {
    From(i64),
    Primes,
    Squares,
    Fibonacci,
    Triangular,
    Factorials,
}

impl Sequence {
    pub const NAMED: [(&str, Self); 5] = [
        ("primes", Self::Primes),
        ("squares", Self::Squares),
        ("fibonacci", Self::Fibonacci),
        ("triangular", Self::Triangular),
        ("factorials", Self::Factorials),
    ];

    pub fn first(self) -> i64 {
        match self {
            Self::From(first) => first,
            Self::Primes => 2,
            _ => 1,
        }
    }
}

/// A place among the terms of a rule.
#[derive(Clone)]
pub(super) struct Walk {
    /// The value of the letter, and the one before.
    pub index: BigInt,
    previous: BigInt,
    /// How many terms have been passed.
    pub count: u64,
    pub term: Checked<BigInt>,
}

impl Walk {
    pub fn new(rule: &Rule) -> Self {
        let index = rule.sequence.first().into();
        Self { term: value(&rule.term, rule.letter, &index), index, previous: 1.into(), count: 0 }
    }

    pub fn advance(&mut self, rule: &Rule) {
        self.count += 1;
        let next = match rule.sequence {
            Sequence::From(_) => &self.index + 1u64,
            Sequence::Primes => {
                let after = u64::try_from(&self.index).unwrap_or_default() + 1;
                (after..).find(|&number| is_prime(number)).unwrap_or_default().into()
            }
            Sequence::Squares => &self.index + (2 * self.count + 1),
            Sequence::Fibonacci => &self.index + &self.previous,
            Sequence::Triangular => &self.index + (self.count + 1),
            Sequence::Factorials => &self.index * (self.count + 1),
        };
        self.previous = std::mem::replace(&mut self.index, next);
        self.term = value(&rule.term, rule.letter, &self.index);
    }

    /// Whether this term, and so every later one, takes more than `heap`.
    pub fn is_past(&self, heap: &BigUint) -> bool {
        self.term.as_ref().is_ok_and(|term| *term > BigInt::ZERO && term.magnitude() > heap)
    }

    /// The term, unless it is below 1.
    pub fn take(&self) -> Checked<Option<&BigUint>> {
        let term = self.term.as_ref().map_err(|fault| *fault)?;
        Ok((*term > BigInt::ZERO).then(|| term.magnitude()))
    }
}

/// An expression in one letter.
pub(super) fn at(expression: &Expression, letter: Slot, index: i64) -> Checked<Fraction> {
    let mut scope = Scope::default();
    scope[letter] = index;
    expression.value(&scope)
}

/// A term of any size.
fn value(term: &Expression, letter: Slot, index: &BigInt) -> Checked<BigInt> {
    match i64::try_from(index).map(|index| at(term, letter, index)) {
        Err(_) | Ok(Err(Fault::Overflow)) => {
            let value = term.large_value(letter, index)?;
            value.is_integer().then(|| value.to_integer()).ok_or(Fault::NotWhole)
        }
        Ok(value) => value?.whole().map(BigInt::from),
    }
}

/// The value at `first` and the slope, of an expression that rises in equal whole steps.
pub(super) fn line(expression: &Expression, letter: Slot, first: i64) -> Option<(i64, i64)> {
    let whole = |index| at(expression, letter, index).and_then(Fraction::whole).ok();
    let (start, next) = (whole(first)?, whole(first.checked_add(1)?)?);
    let slope = next.checked_sub(start).filter(|&slope| slope > 0)?;
    (degree(expression, letter)? == 1).then_some((start, slope))
}

/// A bound on its degree, if it is a polynomial in `letter`.
pub(super) fn degree(expression: &Expression, letter: Slot) -> Option<u32> {
    let (operator, [left, right]) = match expression {
        _ if !expression.reads(letter) => return Some(0),
        Expression::Read(_) => return Some(1),
        Expression::Binary(operator, sides) => (operator, &**sides),
        _ => return None,
    };
    let degrees = [degree(left, letter)?, degree(right, letter)?];
    let degree = match operator {
        Operator::Add | Operator::Subtract => degrees[0].max(degrees[1]),
        Operator::Multiply => degrees[0] + degrees[1],
        Operator::Divide if degrees[1] == 0 => degrees[0],
        Operator::Power => degrees[0].checked_mul(right.constant()?.try_into().ok()?)?,
        _ => return None,
    };
    (degree <= HIGHEST_DEGREE).then_some(degree)
}

/// Whether it is plain to see that, from `first` on, the terms never fall and pass every number.
/// Only then can the search for a heap's moves stop at the first term that is too large.
pub(crate) fn grows(term: &Expression, letter: Slot, first: i64) -> bool {
    if degree(term, letter).is_some_and(|degree| differences_rise(term, letter, first, degree)) {
        return true;
    }
    let Expression::Binary(operator, sides) = term else { return false };
    let [left, right] = &**sides;
    let starts_from = |side: &Expression, least| {
        at(side, letter, first).is_ok_and(|start| start.floor() >= least)
    };
    // A constant must be at least `fixed`, and anything else must grow from at least `start`.
    let fits = |side: &Expression, fixed, start| match side.reads(letter) {
        true => grows(side, letter, first) && starts_from(side, start),
        false => starts_from(side, fixed),
    };
    let any = i64::MIN;
    term.reads(letter)
        && match operator {
            Operator::Add => fits(left, any, any) && fits(right, any, any),
            Operator::Subtract => !right.reads(letter) && fits(left, any, any),
            Operator::Multiply => fits(left, 1, 0) && fits(right, 1, 0),
            Operator::Divide | Operator::Quotient => {
                !right.reads(letter) && fits(left, any, any) && starts_from(right, 1)
            }
            Operator::Power => fits(left, 2, 1) && fits(right, 1, 0),
            _ => false,
        }
}

/// A polynomial grows from a point at which none of its forward differences is negative.
fn differences_rise(term: &Expression, letter: Slot, first: i64, degree: u32) -> bool {
    let values = (0..=degree).map(|step| at(term, letter, first.saturating_add(step.into())));
    let (mut row, mut rises) = (Vec::from_iter(values), false);
    while row.len() > 1 {
        row = row.windows(2).map(|pair| Operator::Subtract.apply(pair[1]?, pair[0]?)).collect();
        match row[0] {
            Ok(difference) if difference.floor() >= 0 => rises |= difference.ceiling() > 0,
            _ => return false,
        }
    }
    rises
}
