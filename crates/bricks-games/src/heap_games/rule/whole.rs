//! An expression in one letter, rewritten so that every part of it is a whole number.
//!
//! Only whole numbers have remainders that follow from those of their parts. `(i/100)^2 div 1` has
//! a fraction inside, so it becomes `i^2 div 10000` before any remainder is taken.

use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::Operator;
use bricks_syntax::expression::scope::Slot;
use bricks_syntax::primes::{power_modulo, product_modulo};
use num_integer::Integer;

use super::terms::{at, line};

/// The longest cycle of remainders that is followed.
pub(super) const LONGEST_CYCLE: u64 = 1 << 16;
/// Within so many steps the powers of any number have entered their cycle of remainders.
pub(super) const POWERS_SETTLE: u64 = 64;

/// An expression as a whole numerator over a positive constant.
pub(super) struct Ratio {
    numerator: Whole,
    denominator: i64,
}

enum Whole {
    Number(i64),
    Letter,
    Sum(Box<[Whole; 2]>),
    Product(Box<[Whole; 2]>),
    /// These two divide by a positive number, and round down.
    Quotient(Box<Whole>, u64),
    Remainder(Box<Whole>, u64),
    Power(Box<Whole>, u64),
    /// `base^(start + slope * letter)`.
    Exponential {
        base: u64,
        start: i64,
        slope: i64,
    },
}

pub(super) fn common_cycle(one: u64, other: u64) -> Option<u64> {
    (one / one.gcd(&other)).checked_mul(other).filter(|&cycle| cycle <= LONGEST_CYCLE)
}

impl Ratio {
    /// `None` for an expression that has no such form.
    pub fn of(expression: &Expression, letter: Slot) -> Option<Self> {
        let constant = |side: &Expression| {
            let value = (!side.reads(letter)).then(|| at(side, letter, 0).ok())??;
            Some((value.numerator(), value.denominator()))
        };
        let whole = |numerator| Some(Self { numerator, denominator: 1 });
        let (operator, [left, right]) = match expression {
            _ if !expression.reads(letter) => {
                let (numerator, denominator) = constant(expression)?;
                return Some(Self { numerator: Whole::Number(numerator), denominator });
            }
            Expression::Read(_) => return whole(Whole::Letter),
            Expression::Binary(operator, sides) => (*operator, &**sides),
            _ => return None,
        };
        if operator == Operator::Power && right.reads(letter) {
            let base = u64::try_from(left.constant()?).ok()?;
            let (start, slope) = line(right, letter, 0)?;
            return whole(Whole::Exponential { base, start, slope });
        }
        let Self { numerator: a, denominator: b } = Self::of(left, letter)?;
        let (numerator, denominator) = match operator {
            Operator::Add | Operator::Subtract | Operator::Multiply => {
                let Self { numerator: c, denominator: d } = Self::of(right, letter)?;
                let numerator = match operator {
                    Operator::Add => Whole::Sum([a.times(d), c.times(b)].into()),
                    Operator::Subtract => Whole::Sum([a.times(d), c.times(-b)].into()),
                    _ => Whole::Product([a, c].into()),
                };
                (numerator, b.checked_mul(d)?)
            }
            Operator::Divide | Operator::Quotient | Operator::Remainder => {
                let (c, d) = constant(right).filter(|&(c, _)| c > 0)?;
                let (top, bottom) = (a.times(d), b.checked_mul(c)?);
                match operator {
                    Operator::Divide => (top, bottom),
                    Operator::Quotient => (Whole::Quotient(top.into(), bottom as u64), 1),
                    _ => (Whole::Remainder(top.into(), bottom as u64), b.checked_mul(d)?),
                }
            }
            Operator::Power => {
                let exponent = u32::try_from(right.constant()?).ok()?;
                (Whole::Power(a.into(), exponent.into()), b.checked_pow(exponent)?)
            }
            _ => return None,
        };
        Some(Self { numerator, denominator })
    }

    /// After how many steps of the letter its remainder by `modulus` comes again. With an
    /// exponential in it, that holds only after the first [`POWERS_SETTLE`] steps.
    pub fn cycle(&self, modulus: u64) -> Option<u64> {
        self.numerator.cycle(modulus.checked_mul(self.denominator as u64)?)
    }

    pub fn has_exponential(&self) -> bool {
        self.numerator.has_exponential()
    }

    /// Its remainder at `index`, however large its value is, if that value is whole.
    pub fn remainder(&self, index: i64, modulus: u64) -> Option<u64> {
        let denominator = self.denominator as u64;
        let scaled = self.numerator.remainder(index, modulus.checked_mul(denominator)?)?;
        scaled.is_multiple_of(denominator).then_some(scaled / denominator)
    }
}

impl Whole {
    fn times(self, factor: i64) -> Self {
        if factor == 1 { self } else { Self::Product([self, Self::Number(factor)].into()) }
    }

    fn has_exponential(&self) -> bool {
        match self {
            Self::Number(_) | Self::Letter => false,
            Self::Sum(sides) | Self::Product(sides) => sides.iter().any(Self::has_exponential),
            Self::Quotient(inner, _) | Self::Remainder(inner, _) | Self::Power(inner, _) => {
                inner.has_exponential()
            }
            Self::Exponential { .. } => true,
        }
    }

    fn cycle(&self, modulus: u64) -> Option<u64> {
        match self {
            Self::Number(_) => Some(1),
            Self::Letter => common_cycle(modulus, 1),
            Self::Sum(sides) | Self::Product(sides) => {
                common_cycle(sides[0].cycle(modulus)?, sides[1].cycle(modulus)?)
            }
            Self::Quotient(inner, divisor) => inner.cycle(modulus.checked_mul(*divisor)?),
            Self::Remainder(inner, divisor) => inner.cycle(*divisor),
            Self::Power(inner, _) => inner.cycle(modulus),
            Self::Exponential { base, .. } => {
                let settled = power_modulo(*base, POWERS_SETTLE, modulus);
                let mut power = settled;
                (1..=LONGEST_CYCLE).find(|_| {
                    power = product_modulo(power, *base, modulus);
                    power == settled
                })
            }
        }
    }

    fn remainder(&self, index: i64, modulus: u64) -> Option<u64> {
        let reduced = |value: i128| value.rem_euclid(modulus.into()) as u64;
        let part = |part: &Self| part.remainder(index, modulus);
        Some(match self {
            Self::Number(number) => reduced((*number).into()),
            Self::Letter => reduced(index.into()),
            Self::Sum(sides) => {
                reduced(i128::from(part(&sides[0])?) + i128::from(part(&sides[1])?))
            }
            Self::Product(sides) => product_modulo(part(&sides[0])?, part(&sides[1])?, modulus),
            Self::Quotient(inner, divisor) => {
                inner.remainder(index, modulus.checked_mul(*divisor)?)? / divisor
            }
            Self::Remainder(inner, divisor) => inner.remainder(index, *divisor)? % modulus,
            Self::Power(inner, exponent) => power_modulo(part(inner)?, *exponent, modulus),
            Self::Exponential { base, start, slope } => {
                let exponent = slope.checked_mul(index)?.checked_add(*start)?;
                power_modulo(*base, exponent.try_into().ok()?, modulus)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;

    fn random_term(random: &mut fastrand::Rng, depth: u32, letter: Slot) -> Expression {
        use Operator::*;
        let binary = |operator, sides| Expression::Binary(operator, Box::new(sides));
        let number = Expression::Number(random.i64(-4..9));
        if depth == 0 {
            return if random.u8(..3) == 0 { number } else { Expression::Read(letter) };
        }
        let operator =
            random.choice([Add, Subtract, Multiply, Divide, Quotient, Remainder, Power]).unwrap();
        let left = random_term(random, depth - 1, letter);
        match (operator, random.u8(..3)) {
            (Add | Subtract | Multiply, _) => {
                binary(operator, [left, random_term(random, depth - 1, letter)])
            }
            (Power, 0) => binary(Power, [number, Expression::Read(letter)]),
            (Power, _) => binary(Power, [left, Expression::Number(random.i64(-1..4))]),
            (_, 0) => binary(operator, [left, binary(Divide, [number, Expression::Number(3)])]),
            _ => binary(operator, [left, number]),
        }
    }

    #[test]
    fn remainders_their_cycles_and_large_values_agree_with_the_exact_value() {
        let (mut random, letter) = (fastrand::Rng::with_seed(21), Slot::MOVE);
        let (mut whole, mut fractions) = (0, 0);
        for round in 0..20_000 {
            let term = random_term(&mut random, 1 + round % 4, letter);
            let (index, modulus) = (random.i64(-30..60), random.u64(1..13));
            let Ok(exact) = at(&term, letter, index) else { continue };
            let large = term.large_value(letter, &index.into()).unwrap();
            let parts = [exact.numerator(), exact.denominator()].map(BigInt::from);
            assert_eq!(large.into_raw(), parts.into(), "{term:?} at {index}");
            let ratio = Ratio::of(&term, letter);
            let Some(ratio) = ratio.filter(|ratio| index >= 0 || !ratio.has_exponential()) else {
                continue;
            };
            let expected = exact.whole().ok().map(|value| value.rem_euclid(modulus as i64) as u64);
            assert_eq!(ratio.remainder(index, modulus), expected, "{term:?} at {index}");
            *(if expected.is_some() { &mut whole } else { &mut fractions }) += 1;
            if let Some(cycle) = ratio.cycle(modulus) {
                let first = index + if ratio.has_exponential() { POWERS_SETTLE as i64 } else { 0 };
                let [now, later] =
                    [0, 7 * cycle as i64].map(|step| ratio.remainder(first + step, modulus));
                assert_eq!(now, later, "{term:?} at {first}");
            }
        }
        assert!(whole > 5_000 && fractions > 500, "{whole} {fractions}");
    }
}
