//! What remainders the large moves of a rule can have, read from the form of the rule.

use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::{Fraction, Function, Operator};
use bricks_syntax::expression::scope::Slot;
use num_bigint::BigUint;
use num_integer::Integer;

use super::Rule;
use super::terms::{Sequence, Walk, at, degree, line};
use super::whole::{LONGEST_CYCLE, POWERS_SETTLE, Ratio, common_cycle};

/// A set in which, from `from` on, a number's remainder decides whether it is a move.
pub(super) struct ByRemainders {
    pub from: u64,
    /// For each number from there to the end of the first cycle.
    pub is_move: Vec<bool>,
}

impl ByRemainders {
    pub fn of(rule: &Rule) -> Option<Self> {
        let Sequence::From(first) = rule.sequence else { return None };
        let (start, slope) = line(&rule.term, rule.letter, first)?;
        let (from, every) = match &rule.filter {
            _ if rule.heap.is_some() || rule.has_range => return None,
            Some(filter) => settles(filter, rule.letter)?,
            None => (first, 1),
        };
        // The number of terms before the filter has settled and they are positive.
        let early = from.checked_sub(first)?.max(Integer::div_ceil(&(1 - start), &slope)).max(0);
        let length = every.checked_mul(slope as u64).filter(|&length| length <= LONGEST_CYCLE)?;
        let mut is_move = vec![false; length as usize];
        for (cell, later) in is_move.iter_mut().step_by(slope as usize).zip(0..) {
            *cell = rule.admits(first.checked_add(early)?.checked_add(later)?, 0).ok()?;
        }
        Some(Self { from: early.checked_mul(slope)?.checked_add(start)? as u64, is_move })
    }

    /// Whether a number is a move, unless it comes before the cycle.
    pub fn contains(&self, take: &BigUint) -> Option<bool> {
        let beyond = (*take >= self.from.into()).then(|| take - self.from)?;
        Some(self.is_move[usize::try_from(beyond % self.is_move.len()).ok()?])
    }
}

/// For each remainder by `modulus`, whether a move from `walk` on may have it.
pub(super) fn of_later_moves(rule: &Rule, walk: &Walk, modulus: u64) -> Option<Vec<bool>> {
    let (letter, first) = (rule.letter, i64::try_from(&walk.index).ok()?);
    let (from, every) = rule.filter.as_ref().map_or((first, 1), |filter| outline(filter, letter));
    let term = Ratio::of(&rule.term, letter)?;
    let cycle = common_cycle(term.cycle(modulus)?, every)?;
    let indices = first..first.checked_add((cycle + POWERS_SETTLE) as i64)?;
    let truths = rule.filter.as_ref().map(|filter| truths(filter, letter, indices.clone(), cycle));
    let mut is_possible = vec![false; modulus as usize];
    for (place, index) in indices.enumerate() {
        let is_ruled_out = truths.as_ref().is_some_and(|truths| truths[place] == Some(false))
            || (rule.sequence == Sequence::Primes && stays_composite(index, cycle));
        is_possible[term.remainder(index, modulus)? as usize] |= !is_ruled_out;
    }
    (from <= first).then_some(is_possible)
}

/// Whether `number` is composite, and stays so when any multiple of `step` is added.
fn stays_composite(number: i64, step: u64) -> bool {
    (2..number).contains(&number.gcd(&(step as i64)))
}

fn positive(expression: &Expression) -> Option<u64> {
    u64::try_from(expression.constant()?).ok().filter(|&number| number > 0)
}

/// From where on the value of an expression repeats, and after how many steps.
fn settles(expression: &Expression, letter: Slot) -> Option<(i64, u64)> {
    let by_remainder = |value, modulus| {
        let value = Ratio::of(value, letter).filter(|value| !value.has_exponential())?;
        Some((1, value.cycle(positive(modulus)?)?))
    };
    let found = match expression {
        _ if !expression.reads(letter) => Some((1, 1)),
        Expression::Binary(operator, sides) => match (operator, &**sides) {
            (Operator::Remainder, [value, modulus]) => by_remainder(value, modulus),
            (Operator::Divides, [modulus, value]) => by_remainder(value, modulus).or_else(|| {
                positive(value).and(line(modulus, letter, 0))?;
                Some((after_crossing(modulus, value, letter)?, 1))
            }),
            (_, [left, right]) if operator.compares() => {
                after_crossing(left, right, letter).map(|from| (from, 1))
            }
            _ => None,
        },
        Expression::Call(Function::Gcd, arguments) => match &arguments[..] {
            [one, other] => by_remainder(one, other).or_else(|| by_remainder(other, one)),
            _ => None,
        },
        _ => None,
    };
    found.or_else(|| match expression {
        Expression::Binary(..) | Expression::Call(..) | Expression::If(_) => {
            let mut parts = expression.parts().iter();
            parts.try_fold((1, 1), |all, part| together(all, settles(part, letter)?))
        }
        _ => None,
    })
}

fn together(one: (i64, u64), other: (i64, u64)) -> Option<(i64, u64)> {
    Some((one.0.max(other.0), common_cycle(one.1, other.1)?))
}

/// The first whole number, from 1, after the one at which two straight lines cross.
fn after_crossing(left: &Expression, right: &Expression, letter: Slot) -> Option<i64> {
    (degree(left, letter)?.max(degree(right, letter)?) <= 1).then_some(())?;
    let minus = |a, b| Operator::Subtract.apply(a, b).ok();
    let gap = |index| minus(at(left, letter, index).ok()?, at(right, letter, index).ok()?);
    let (start, fall) = (gap(0)?, minus(gap(0)?, gap(1)?)?);
    if fall == 0.into() {
        return Some(1);
    }
    Operator::Divide.apply(start, fall).ok()?.floor().max(0).checked_add(1)
}

/// The conditions that a connective joins. `not c` is read as `c = 0`.
fn connective(condition: &Expression) -> Option<(Operator, &[Expression; 2])> {
    use Operator::{And, Equal, Implies, IsPrime, IsSquare, Or};
    let Expression::Binary(operator, sides) = condition else { return None };
    let is_negation = matches!(
        (operator, &**sides),
        (Equal, [Expression::Binary(And | Or | Implies | IsPrime | IsSquare, _), _])
    );
    (is_negation || matches!(operator, And | Or | Implies)).then_some((*operator, sides))
}

/// As [`settles`], for those parts of a condition that do. Past every number if they are too many.
fn outline(condition: &Expression, letter: Slot) -> (i64, u64) {
    let parts = || {
        let (_, [left, right]) = connective(condition)?;
        Some(together(outline(left, letter), outline(right, letter)).unwrap_or((i64::MAX, 1)))
    };
    settles(condition, letter).or_else(parts).unwrap_or((1, 1))
}

/// For each index, what a condition comes to there and at every `step` further, if that is certain.
/// The indices and the step must suit its [`outline`].
fn truths(
    condition: &Expression,
    letter: Slot,
    indices: std::ops::Range<i64>,
    step: u64,
) -> Vec<Option<bool>> {
    let whole = |value, index| at(value, letter, index).and_then(Fraction::whole).ok();
    if settles(condition, letter).is_some() {
        return indices.map(|index| Some(whole(condition, index)? != 0)).collect();
    }
    if let Some((operator, sides)) = connective(condition) {
        let [left, right] =
            sides.each_ref().map(|side| truths(side, letter, indices.clone(), step));
        let join = |(left, right): (Option<bool>, Option<bool>)| match (operator, left, right) {
            (Operator::And, Some(false), _) | (Operator::And, _, Some(false)) => Some(false),
            (Operator::Or, Some(true), _) | (Operator::Implies, Some(false), _) => Some(true),
            (Operator::Or | Operator::Implies, _, Some(true)) => Some(true),
            (Operator::Equal, ..) => Some(left? == right?),
            _ => left.and(right),
        };
        return left.into_iter().zip(right).map(join).collect();
    }
    let tested = match condition {
        Expression::Binary(Operator::IsPrime, sides) => Some(&sides[0]),
        _ => None,
    };
    let tested = tested.filter(|tested| line(tested, letter, 0).is_some());
    indices.map(|index| stays_composite(whole(tested?, index)?, step).then_some(false)).collect()
}
