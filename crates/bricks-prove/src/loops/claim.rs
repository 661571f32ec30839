//! Decides a claim for members whose period and preperiod are polynomials.
//!
//! From some member on, each comparison of two polynomials always comes out the same. The members
//! before that one are tried singly.

use std::cmp::Ordering;

use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::Operator;
use bricks_syntax::expression::scope::Slot;

use super::polynomial::{Polynomial, rational};
use crate::linear::progressions::Progression;

const MOST_TRIED: i64 = 2_000;
const LARGEST_STEP: i64 = 1 << 16;
const HIGHEST_POWER: u32 = 8;

enum Obstacle {
    /// It needs the remainder of the member's number by this.
    Remainder(i64),
    NotPolynomial,
}

struct Eventually {
    /// In the number of the member, counted from 0.
    known: Vec<(Slot, Polynomial)>,
    /// From this member on, each comparison so far comes out as it does at infinity.
    settled: i64,
}

/// A member for which the claim is false, if there is one. The outer `None` means that it cannot tell.
pub(crate) fn counterexample(
    claim: &Expression,
    known: &[(Slot, Polynomial)],
    members: Progression,
) -> Option<Option<i64>> {
    let Progression { first, last, step } = members;
    let member = Polynomial::line(first, if members.is_single() { 0 } else { step });
    let known_here = known.iter().map(|(slot, value)| (*slot, value.of(&member))).collect();
    let mut eventually = Eventually { known: known_here, settled: 0 };
    let values = |count: i64| {
        (0..count)
            .map(|place| first + place * step)
            .filter(move |&value| last.is_none_or(|last| value <= last))
    };
    let parts: Vec<Progression> = match eventually.value(claim) {
        Ok(truth) if members.is_single() => {
            return Some((truth == Polynomial::default()).then_some(first));
        }
        // The last of these stands for all later ones.
        Ok(_) if eventually.settled < MOST_TRIED => {
            values(eventually.settled + 1).map(Progression::only).collect()
        }
        Err(Obstacle::Remainder(modulus)) if modulus.checked_mul(step)? <= LARGEST_STEP => {
            values(modulus).map(|first| Progression { first, last, step: step * modulus }).collect()
        }
        _ => return None,
    };
    let found = parts.into_iter().map(|part| counterexample(claim, known, part));
    Some(found.collect::<Option<Vec<_>>>()?.into_iter().flatten().min())
}

impl Eventually {
    fn value(&mut self, expression: &Expression) -> Result<Polynomial, Obstacle> {
        let truth = |holds: bool| Ok(Polynomial::line(holds.into(), 0));
        let (operator, [left, right]) = match expression {
            Expression::Number(number) => return Ok(Polynomial::line(*number, 0)),
            Expression::Read(slot) => {
                let known = self.known.iter().find(|(known, _)| known == slot);
                return known.map(|(_, value)| value.clone()).ok_or(Obstacle::NotPolynomial);
            }
            Expression::If(parts) => {
                let holds = self.value(&parts[0])? != Polynomial::default();
                return self.value(&parts[if holds { 1 } else { 2 }]);
            }
            Expression::Binary(operator, sides) => (*operator, &**sides),
            _ => return Err(Obstacle::NotPolynomial),
        };
        let left = self.value(left)?;
        match (operator, left == Polynomial::default()) {
            (Operator::And, true) => return truth(false),
            (Operator::Or, false) | (Operator::Implies, true) => return truth(true),
            _ => {}
        }
        let right = self.value(right)?;
        let constant =
            Some(right.at(0)).filter(|value| right.degree() == 0 && *value != rational(0));
        let constant = constant.ok_or(Obstacle::NotPolynomial);
        let difference = left.clone() + right.scaled(&rational(-1));
        match operator {
            Operator::And | Operator::Or | Operator::Implies => Ok(right),
            Operator::Add => Ok(left + right),
            Operator::Subtract => Ok(difference),
            Operator::Multiply => Ok(left * right),
            Operator::Divide => Ok(left.scaled(&constant?.recip())),
            Operator::Power => {
                let times = constant.map(|times| {
                    times.is_integer().then(|| u32::try_from(times.numer()).ok())?
                })?;
                let times = times.filter(|&times| {
                    times as usize * left.degree().max(1) <= HIGHEST_POWER as usize
                });
                let times = times.ok_or(Obstacle::NotPolynomial)?;
                Ok((1..times).fold(left.clone(), |power, _| power * left.clone()))
            }
            Operator::Quotient | Operator::Remainder => {
                let divisor = constant?;
                let exact = left.scaled(&divisor.recip());
                let fraction = |place: i64| exact.at(place) - exact.at(place).floor();
                if (1..=exact.degree() as i64).any(|place| fraction(place) != fraction(0)) {
                    let modulus = exact.over_denominator().1.try_into();
                    return Err(modulus.map_or(Obstacle::NotPolynomial, Obstacle::Remainder));
                }
                Ok(match operator {
                    Operator::Quotient => exact.clone() + Polynomial::constant(-fraction(0)),
                    _ => Polynomial::constant(fraction(0) * divisor),
                })
            }
            Operator::Equal => truth(self.sign(&difference).is_eq()),
            Operator::Unequal => truth(self.sign(&difference).is_ne()),
            Operator::Less => truth(self.sign(&difference).is_lt()),
            Operator::AtMost => truth(self.sign(&difference).is_le()),
            Operator::Greater => truth(self.sign(&difference).is_gt()),
            Operator::AtLeast => truth(self.sign(&difference).is_ge()),
            _ => Err(Obstacle::NotPolynomial),
        }
    }

    /// Past Cauchy's bound on its positive roots, a polynomial has the sign of its leading coefficient.
    fn sign(&mut self, polynomial: &Polynomial) -> Ordering {
        let Some((leading, others)) = polynomial.coefficients().split_last() else {
            return Ordering::Equal;
        };
        let opposed = others
            .iter()
            .map(|other| (-other / leading).ceil().to_integer())
            .max()
            .unwrap_or_default();
        let bound = i64::try_from(opposed.max(0.into()) + 1).unwrap_or(i64::MAX);
        self.settled = self.settled.max(if others.is_empty() { 0 } else { bound });
        leading.cmp(&rational(0))
    }
}
