//! Polynomials in one variable, with exact fractions as coefficients.

use std::ops::{Add, Mul};

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::Ratio;
use serde::{Serialize, Serializer};

use crate::linear::AffineForm;
use crate::whole::Whole;

pub(crate) type Rational = Ratio<BigInt>;

/// The coefficients from the constant up, of which the last is not 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Polynomial(Vec<Rational>);

pub(crate) fn rational(number: impl Into<BigInt>) -> Rational {
    number.into().into()
}

impl Polynomial {
    fn new(mut coefficients: Vec<Rational>) -> Self {
        while coefficients.pop_if(|last| *last == rational(0)).is_some() {}
        Self(coefficients)
    }

    pub fn constant(value: Rational) -> Self {
        Self::new(vec![value])
    }

    pub fn line(constant: i64, slope: i64) -> Self {
        Self::new(vec![rational(constant), rational(slope)])
    }

    /// A form in the first variable.
    pub fn of_form(form: AffineForm) -> Self {
        let terms = [form.constant, form.terms[0].into()];
        Self::new(terms.map(|term| Ratio::new(term.into(), form.over.into())).into())
    }

    /// The one of least degree with these values at `first`, `first + step` and so on.
    pub fn through(first: i64, step: i64, values: &[BigInt]) -> Self {
        let (mut sum, mut basis) = (Self::default(), Self::line(1, 0));
        for (difference, order) in differences(values).into_iter().zip(0..) {
            sum = sum + basis.scaled(&difference.into());
            let factor = Ratio::new(1.into(), BigInt::from(step) * (order + 1));
            basis = (basis * Self::line(-first - order * step, 1)).scaled(&factor);
        }
        sum
    }

    pub fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn coefficients(&self) -> &[Rational] {
        &self.0
    }

    pub fn scaled(&self, factor: &Rational) -> Self {
        Self::new(self.0.iter().map(|coefficient| coefficient * factor).collect())
    }

    pub fn at(&self, value: i64) -> Rational {
        self.0
            .iter()
            .rev()
            .fold(rational(0), |sum, coefficient| sum * rational(value) + coefficient)
    }

    /// With `inner` in place of the variable.
    pub fn of(&self, inner: &Self) -> Self {
        let terms = self.0.iter().rev().cloned().map(Self::constant);
        terms.fold(Self::default(), |sum, term| sum * inner.clone() + term)
    }

    /// Whole coefficients, and the least denominator that they share.
    pub fn over_denominator(&self) -> (Vec<BigInt>, BigInt) {
        let denominator =
            self.0.iter().fold(BigInt::from(1), |common, term| common.lcm(term.denom()));
        (self.0.iter().map(|term| (term * &denominator).to_integer()).collect(), denominator)
    }

    /// In the notation of claims, which is LaTeX too: `(135s^2+132s+62)/2`.
    pub fn written(&self, name: char) -> String {
        let ((terms, denominator), mut text) = (self.over_denominator(), String::new());
        let terms =
            Vec::from_iter(terms.iter().enumerate().filter(|(_, term)| **term != BigInt::ZERO));
        for &(power, term) in terms.iter().rev() {
            text += if *term < BigInt::ZERO {
                "-"
            } else if text.is_empty() {
                ""
            } else {
                "+"
            };
            if power == 0 || term.bits() > 1 {
                text += &term.magnitude().to_string();
            }
            text.extend((power > 0).then_some(name));
            text.extend((power > 1).then(|| format!("^{power}")));
        }
        match terms.len() {
            0 => "0".to_owned(),
            _ if denominator == 1.into() => text,
            1 => format!("{text}/{denominator}"),
            _ => format!("({text})/{denominator}"),
        }
    }
}

/// Newton's forward differences at the first of some evenly spaced values, from order 0 up.
pub(crate) fn differences(values: &[BigInt]) -> Vec<BigInt> {
    let mut row = values.to_vec();
    for order in 1..row.len() {
        for place in (order..row.len()).rev() {
            row[place] = &row[place] - &row[place - 1];
        }
    }
    row
}

impl Add for Polynomial {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.0.resize(self.0.len().max(other.0.len()), rational(0));
        self.0.iter_mut().zip(other.0).for_each(|(sum, term)| *sum = &*sum + term);
        Self::new(self.0)
    }
}

impl Mul for Polynomial {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.0.iter().rev().fold(Self::default(), |mut sum, term| {
            sum.0.insert(0, rational(0));
            sum + other.scaled(term)
        })
    }
}

impl Serialize for Polynomial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            numerator: Vec<Whole>,
            denominator: Whole,
        }
        let whole =
            |number: BigInt| number.try_into().map(Whole).map_err(serde::ser::Error::custom);
        let (terms, denominator) = self.over_denominator();
        let numerator = terms.into_iter().map(whole).collect::<Result<_, _>>()?;
        Fields { numerator, denominator: whole(denominator)? }.serialize(serializer)
    }
}
