//! The notation's operators and functions, on exact fractions.

use num_integer::Integer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Rounds down.
    Quotient,
    /// What the quotient leaves, which has the sign of the divisor.
    Remainder,
    Power,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Divides,
    /// These two look at the left side alone.
    IsPrime,
    IsSquare,
    And,
    Or,
    Implies,
}

#[derive(Clone, Copy, Debug)]
pub enum Function {
    Gcd,
    Lcm,
    Min,
    Max,
    Sum,
    All,
    Any,
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Overflow,
    DivisionByZero,
    NotWhole,
    EmptyRange,
    NegativeHeap,
    NotMoves,
    TooManySteps,
}

impl Fault {
    pub fn description(self) -> &'static str {
        match self {
            Self::Overflow => "A number larger than 2^63",
            Self::DivisionByZero => "Division by zero",
            Self::NotWhole => "A fraction where a whole number is needed",
            Self::EmptyRange => "The least or largest of an empty range",
            Self::NegativeHeap => "A heap below 0",
            Self::NotMoves => "A nimber under moves that are not all from 1 to 1,000,000",
            Self::TooManySteps => "Too much work for one set: the limit is 16,777,216 steps",
        }
    }
}

pub type Checked<T> = Result<T, Fault>;

/// A fraction in lowest terms with a positive denominator, so that `a <= c/2` means what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub numerator: i64,
    denominator: i64,
}

/// Keeps out `i64::MIN`, which has no negative.
#[inline]
fn fits(value: Option<i64>) -> Checked<i64> {
    value.filter(|&value| value != i64::MIN).ok_or(Fault::Overflow)
}

impl From<i64> for Fraction {
    #[inline]
    fn from(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }
}

impl Fraction {
    fn new(numerator: i64, denominator: i64) -> Checked<Self> {
        match denominator {
            0 => Err(Fault::DivisionByZero),
            1 => Ok(numerator.into()),
            _ => {
                let common = numerator.gcd(&denominator) * denominator.signum();
                Ok(Self { numerator: numerator / common, denominator: denominator / common })
            }
        }
    }

    #[inline]
    pub fn whole(self) -> Checked<i64> {
        if self.denominator == 1 { Ok(self.numerator) } else { Err(Fault::NotWhole) }
    }

    pub fn numerator(self) -> i64 {
        self.numerator
    }

    pub fn denominator(self) -> i64 {
        self.denominator
    }

    #[inline]
    pub fn floor(self) -> i64 {
        self.whole().unwrap_or_else(|_| self.numerator.div_euclid(self.denominator))
    }

    #[inline]
    pub fn ceiling(self) -> i64 {
        self.floor() + i64::from(self.denominator != 1)
    }

    /// Both numerators over a common denominator, which comes last.
    pub(super) fn align(self, other: Self) -> Checked<(i64, i64, i64)> {
        if self.denominator == other.denominator {
            return Ok((self.numerator, other.numerator, self.denominator));
        }
        let times = |a: i64, b| fits(a.checked_mul(b));
        Ok((
            times(self.numerator, other.denominator)?,
            times(other.numerator, self.denominator)?,
            times(self.denominator, other.denominator)?,
        ))
    }

    fn power(self, exponent: i64) -> Checked<Self> {
        // Past 64 only 0, 1 and -1 survive, and for them only the parity matters.
        let times = exponent.unsigned_abs().min(64 + exponent.unsigned_abs() % 2) as u32;
        let (top, bottom) =
            (fits(self.numerator.checked_pow(times))?, fits(self.denominator.checked_pow(times))?);
        if exponent < 0 { Self::new(bottom, top) } else { Self::new(top, bottom) }
    }
}

impl Operator {
    pub fn compares(self) -> bool {
        use Operator::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        matches!(self, Equal | Unequal | Less | AtMost | Greater | AtLeast)
    }

    pub fn apply(self, left: Fraction, right: Fraction) -> Checked<Fraction> {
        let truth = |holds: bool| Ok(i64::from(holds).into());
        let aligned = || left.align(right);
        let natural = || u64::try_from(left.whole().ok()?).ok();
        match self {
            Self::Add => {
                aligned().and_then(|(a, b, below)| Fraction::new(fits(a.checked_add(b))?, below))
            }
            Self::Subtract => {
                aligned().and_then(|(a, b, below)| Fraction::new(fits(a.checked_sub(b))?, below))
            }
            Self::Multiply => Fraction::new(
                fits(left.numerator.checked_mul(right.numerator))?,
                fits(left.denominator.checked_mul(right.denominator))?,
            ),
            Self::Divide => aligned().and_then(|(a, b, _)| Fraction::new(a, b)),
            Self::Quotient => Ok(Self::Divide.apply(left, right)?.floor().into()),
            Self::Remainder => match aligned()? {
                (_, 0, _) => Err(Fault::DivisionByZero),
                (a, b, below) => Fraction::new(a.mod_floor(&b), below),
            },
            Self::Power => left.power(right.whole()?),
            Self::Equal => truth(left == right),
            Self::Unequal => truth(left != right),
            Self::Less => aligned().and_then(|(a, b, _)| truth(a < b)),
            Self::AtMost => aligned().and_then(|(a, b, _)| truth(a <= b)),
            Self::Greater => aligned().and_then(|(a, b, _)| truth(a > b)),
            Self::AtLeast => aligned().and_then(|(a, b, _)| truth(a >= b)),
            Self::Divides => {
                aligned().and_then(|(a, b, _)| truth(b.checked_rem(a).unwrap_or(b) == 0))
            }
            Self::IsPrime => truth(natural().is_some_and(crate::primes::is_prime)),
            Self::IsSquare => truth(natural().is_some_and(|n| n.isqrt().pow(2) == n)),
            // The left side did not settle it.
            Self::And | Self::Or | Self::Implies => Ok(right),
        }
    }
}

impl Function {
    pub fn apply(self, left: Fraction, right: Fraction) -> Checked<Fraction> {
        Ok(match self {
            Self::Gcd => left.whole()?.gcd(&right.whole()?).into(),
            Self::Lcm => {
                let (a, b) = (left.whole()?, right.whole()?);
                fits((a / a.gcd(&b).max(1)).checked_mul(b))?.abs().into()
            }
            Self::Min => left.align(right).map(|(a, b, _)| if a <= b { left } else { right })?,
            Self::Max => left.align(right).map(|(a, b, _)| if a >= b { left } else { right })?,
            Self::Sum => Operator::Add.apply(left, right)?,
            // The left side did not settle it.
            Self::All | Self::Any => right,
        })
    }

    /// Whether no further argument can change this result.
    #[inline]
    pub fn is_settled_by(self, result: i64) -> bool {
        matches!((self, result), (Self::All, 0) | (Self::Any, 1))
    }

    pub fn of(
        self,
        count: usize,
        argument: &mut dyn FnMut(usize) -> Checked<Fraction>,
    ) -> Checked<Fraction> {
        if count == 0 {
            return match self {
                Self::Gcd | Self::Sum | Self::Any => Ok(0.into()),
                Self::Lcm | Self::All => Ok(1.into()),
                Self::Min | Self::Max => Err(Fault::EmptyRange),
            };
        }
        let mut result = argument(0)?;
        for index in 1..count {
            if self.is_settled_by(result.numerator) {
                break;
            }
            result = self.apply(result, argument(index)?)?;
        }
        Ok(result)
    }
}
