//! Polynomials of degree up to 3, with exact fractions as coefficients.

use bricks_syntax::expression::arithmetic::{Checked, Fraction, Function, Operator};

pub(super) const MOST_DEGREE: usize = 3;

/// A value of the variable, and the figure there.
pub(super) type Point = (i64, i64);

/// The constant term comes first.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Polynomial([Fraction; MOST_DEGREE + 1]);

impl Polynomial {
    /// The one of least degree through up to four points, by Newton's divided differences.
    pub fn through(points: &[Point]) -> Checked<Self> {
        let mut terms = [Fraction::from(0); MOST_DEGREE + 1];
        terms.iter_mut().zip(points).for_each(|(term, point)| *term = point.1.into());
        for order in 1..points.len() {
            for last in (order..points.len()).rev() {
                let rise = Operator::Subtract.apply(terms[last], terms[last - 1])?;
                let run = points[last].0 - points[last - order].0;
                terms[last] = Operator::Divide.apply(rise, run.into())?;
            }
        }
        // Multiplies out c₀ + (x − x₀)(c₁ + (x − x₁)(…)) from the inside.
        for first in (0..points.len()).rev() {
            for power in first..points.len() - 1 {
                terms[power] = times_plus(terms[power + 1], -points[first].0, terms[power])?;
            }
        }
        Ok(Self(terms))
    }

    pub fn passes_through(&self, &(x, y): &Point) -> bool {
        let value =
            self.0.iter().rev().try_fold(0.into(), |value, &term| times_plus(value, x, term));
        value == Ok(y.into())
    }

    /// In the notation, as `56s^3+52s^2+9s+1` or `(b^2+b)/2`.
    pub fn written_in(&self, variable: char) -> Checked<String> {
        let mut below = Fraction::from(1);
        for term in &self.0 {
            below = Function::Lcm.apply(below, term.denominator().into())?;
        }
        let (mut text, mut terms) = (String::new(), 0);
        for (power, &term) in self.0.iter().enumerate().rev() {
            let coefficient = Operator::Multiply.apply(term, below)?.whole()?;
            if coefficient == 0 && (power > 0 || terms > 0) {
                continue;
            }
            text += if coefficient < 0 {
                "-"
            } else if terms > 0 {
                "+"
            } else {
                ""
            };
            if coefficient.abs() != 1 || power == 0 {
                text += &coefficient.abs().to_string();
            }
            if power > 0 {
                text += &format!("{variable}{}", ["", "", "^2", "^3"][power]);
            }
            terms += 1;
        }
        Ok(match below.whole()? {
            1 => text,
            below if terms == 1 => format!("{text}/{below}"),
            below => format!("({text})/{below}"),
        })
    }
}

fn times_plus(value: Fraction, factor: i64, more: Fraction) -> Checked<Fraction> {
    Operator::Add.apply(Operator::Multiply.apply(value, factor.into())?, more)
}
