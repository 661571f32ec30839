//! Affine forms in a family's variables.

use std::iter::Sum;
use std::ops::{Add, Mul, Neg, Sub};

use bricks_syntax::sorting::SharedSort;
use num_integer::Integer;

pub(crate) const MOST_VARIABLES: usize = 8;

/// A value for each variable.
pub(crate) type Point = [i64; MOST_VARIABLES];

/// `(terms · variables + constant) / over`, in lowest terms.
///
/// The limits on a family's coefficients and on the number of stretches keep sums within range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AffineForm {
    pub terms: [i64; MOST_VARIABLES],
    pub constant: i128,
    pub over: i64,
}

impl AffineForm {
    pub const ZERO: Self = Self::number(0);

    pub const fn number(constant: i128) -> Self {
        Self { terms: [0; MOST_VARIABLES], constant, over: 1 }
    }

    pub fn variable(index: usize) -> Self {
        let mut form = Self::ZERO;
        form.terms[index] = 1;
        form
    }

    pub fn has_variables(&self) -> bool {
        self.terms.iter().any(|&term| term != 0)
    }

    /// Its value, if that is one whole number.
    pub fn as_number(&self) -> Option<i128> {
        (!self.has_variables() && self.over == 1).then_some(self.constant)
    }

    /// Whether it is some number of times `other`, where neither has a constant.
    pub fn is_multiple_of(&self, other: &Self) -> bool {
        let pairs = || self.terms.iter().zip(other.terms);
        pairs().all(|(a, b)| pairs().all(|(c, d)| a * d == b * c))
    }

    /// Its value times `over`, which has the same sign.
    pub fn numerator_at(&self, point: &Point) -> i128 {
        let products = self.terms.iter().zip(point).map(|(&a, &x)| i128::from(a) * i128::from(x));
        products.sum::<i128>() + self.constant
    }

    /// Its value, rounded down.
    pub fn at(&self, point: &Point) -> i128 {
        let numerator = self.numerator_at(point);
        if self.over == 1 { numerator } else { numerator.div_euclid(self.over.into()) }
    }

    pub fn numerator(self) -> Self {
        Self { over: 1, ..self }
    }

    /// For a positive `divisor`.
    pub fn divided_by(self, divisor: i64) -> Self {
        Self { over: self.over * divisor, ..self }.reduced()
    }

    fn plus_fraction(self, other: Self) -> Self {
        let over = self.over.lcm(&other.over);
        let (mine, theirs) = (over / self.over, over / other.over);
        let terms = std::array::from_fn(|i| self.terms[i] * mine + other.terms[i] * theirs);
        let constant = self.constant * i128::from(mine) + other.constant * i128::from(theirs);
        Self { terms, constant, over }.reduced()
    }

    fn reduced(self) -> Self {
        if self.over == 1 {
            return self;
        }
        let common = self.terms.iter().fold(self.over, |common, term| common.gcd(term));
        let common = self.constant.gcd(&common.into()) as i64;
        Self {
            terms: self.terms.map(|term| term / common),
            constant: self.constant / i128::from(common),
            over: self.over / common,
        }
    }

    /// As a person would write it, and as the notation reads it: `c-a-1`, `2c+4` or `(c-1)/6`.
    pub fn written(&self, names: &[char]) -> String {
        let mut parts: Vec<(bool, String)> = Vec::new();
        for (&term, name) in self.terms.iter().zip(names).filter(|(term, _)| **term != 0) {
            let text = match (term.abs(), name) {
                (1, _) => name.to_string(),
                // 2e+1 would look like a power of ten.
                (size, 'e' | 'E') => format!("{size}*{name}"),
                (size, _) => format!("{size}{name}"),
            };
            parts.push((term < 0, text));
        }
        parts.order_by(|part| part.0);
        if self.constant != 0 || parts.is_empty() {
            let leads = self.constant > 0 && parts.first().is_some_and(|part| part.0);
            let place = if leads { 0 } else { parts.len() };
            parts.insert(place, (self.constant < 0, self.constant.abs().to_string()));
        }
        let signed =
            parts.iter().map(|(minus, text)| [if *minus { "-" } else { "+" }, text].concat());
        let sum = signed.collect::<String>().trim_start_matches('+').to_owned();
        match (self.over, parts.len()) {
            (1, _) => sum,
            (over, 1) => format!("{sum}/{over}"),
            (over, _) => format!("({sum})/{over}"),
        }
    }
}

impl Add for AffineForm {
    type Output = Self;

    #[inline]
    fn add(mut self, other: Self) -> Self {
        if self.over != 1 || other.over != 1 {
            return self.plus_fraction(other);
        }
        self.terms.iter_mut().zip(other.terms).for_each(|(term, other)| *term += other);
        self + other.constant
    }
}

impl Add<i128> for AffineForm {
    type Output = Self;

    fn add(self, number: i128) -> Self {
        Self { constant: self.constant + number * i128::from(self.over), ..self }
    }
}

impl Neg for AffineForm {
    type Output = Self;

    #[inline]
    fn neg(mut self) -> Self {
        self.terms.iter_mut().for_each(|term| *term = -*term);
        Self { constant: -self.constant, ..self }
    }
}

impl Sub for AffineForm {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Sub<i128> for AffineForm {
    type Output = Self;

    fn sub(self, number: i128) -> Self {
        self + -number
    }
}

impl Mul<i64> for AffineForm {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        let constant = self.constant * i128::from(factor);
        Self { terms: self.terms.map(|term| term * factor), constant, over: self.over }.reduced()
    }
}

impl Sum for AffineForm {
    fn sum<Forms: Iterator<Item = Self>>(forms: Forms) -> Self {
        forms.fold(Self::ZERO, Add::add)
    }
}
