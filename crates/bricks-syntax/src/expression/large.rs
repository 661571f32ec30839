//! Arithmetic past 64 bits, for the terms of a rule and the ends of a count.

use num_bigint::BigInt;
use num_rational::Ratio;

use super::Expression;
use super::arithmetic::{Checked, Fault, Operator};
use super::scope::{Scope, Slot};

/// A number with more binary digits than this overflows. A heap has a twentieth as many.
const MOST_BITS: u64 = 1 << 16;

impl Expression {
    /// The value of an expression in one letter. Only plain arithmetic may pass 64 bits.
    pub fn large_value(&self, letter: Slot, value: &BigInt) -> Checked<Ratio<BigInt>> {
        if !self.reads(letter) {
            match self.value(&Scope::default()) {
                Err(Fault::Overflow) => {}
                small => {
                    return small.map(|small| {
                        Ratio::new_raw(small.numerator().into(), small.denominator().into())
                    });
                }
            }
        }
        match self {
            Self::Read(_) => Ok(value.clone().into()),
            Self::Binary(operator, sides) => apply(
                *operator,
                sides[0].large_value(letter, value)?,
                sides[1].large_value(letter, value)?,
            ),
            _ => Err(Fault::Overflow),
        }
    }
}

fn apply(operator: Operator, left: Ratio<BigInt>, right: Ratio<BigInt>) -> Checked<Ratio<BigInt>> {
    let bits = |value: &Ratio<BigInt>| value.numer().bits().max(value.denom().bits());
    let is_zero = |value: &Ratio<BigInt>| *value.numer() == BigInt::ZERO;
    match operator {
        Operator::Add => Ok(left + right),
        Operator::Subtract => Ok(left - right),
        Operator::Multiply if bits(&left) + bits(&right) <= MOST_BITS => Ok(left * right),
        Operator::Divide | Operator::Quotient | Operator::Remainder if is_zero(&right) => {
            Err(Fault::DivisionByZero)
        }
        Operator::Divide => Ok(left / right),
        Operator::Quotient => Ok((left / right).floor()),
        Operator::Remainder => Ok(&left - (&left / &right).floor() * right),
        Operator::Power if !right.is_integer() => Err(Fault::NotWhole),
        Operator::Power => match i32::try_from(right.numer()) {
            Ok(..0) if is_zero(&left) => Err(Fault::DivisionByZero),
            Ok(times) if bits(&left) * u64::from(times.unsigned_abs()) <= MOST_BITS => {
                Ok(left.pow(times))
            }
            _ => Err(Fault::Overflow),
        },
        _ => Err(Fault::Overflow),
    }
}
