//! Ranges for the variables that have none: the whole numbers from 1 at which the moves increase.
//!
//! A move that brings in a variable must exceed the move before it, and so must a move that is fixed.
//! These are linear inequalities, from which Fourier–Motzkin elimination gives nested ranges.

use std::collections::BTreeMap;

use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::Operator;
use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::ranges::DEFAULT_SPAN;
use bricks_syntax::sorting::SharedSort;
use bricks_syntax::{Error, Result};
use num_integer::Integer;

use super::template::Item;

/// How far the values of a variable are tried, in a move that is not linear.
const TRIED: i64 = 2_048;
/// The most inequalities, and the most moves that are tried value by value.
const MOST_BOUNDS: usize = 256;

/// A sum of multiples of variables, and a constant. As a bound, it says that this is at least 0.
#[derive(Clone, Default, PartialEq)]
pub struct Linear {
    pub factors: BTreeMap<char, i64>,
    pub constant: i64,
}

impl Linear {
    fn constant(constant: i64) -> Self {
        Self { constant, ..Self::default() }
    }

    fn variable(slot: Slot) -> Self {
        Self { factors: [(slot.letter(), 1)].into(), constant: 0 }
    }

    fn of(term: &Expression) -> Option<Self> {
        let (operator, [left, right]) = match (term.constant(), term) {
            (Some(value), _) => return Self::default().plus(value, &Self::constant(1)),
            (_, Expression::Read(slot)) => return Some(Self::variable(*slot)),
            (_, Expression::Binary(operator, sides)) => (operator, &**sides),
            _ => return None,
        };
        match (operator, left.constant()) {
            (Operator::Add, _) => Self::of(left)?.plus(1, &Self::of(right)?),
            (Operator::Subtract, _) => Self::of(left)?.plus(-1, &Self::of(right)?),
            (Operator::Multiply, Some(factor)) => Self::default().plus(factor, &Self::of(right)?),
            (Operator::Multiply, _) => Self::default().plus(right.constant()?, &Self::of(left)?),
            _ => None,
        }
    }

    /// This plus `times` the other, unless the numbers grow too large to work with.
    fn plus(mut self, times: i64, other: &Self) -> Option<Self> {
        let add = |sum: i64, term: i64| {
            sum.checked_add(times.checked_mul(term)?).filter(|sum| sum.unsigned_abs() < 1 << 62)
        };
        for (&letter, &factor) in &other.factors {
            let sum = self.factors.entry(letter).or_default();
            *sum = add(*sum, factor)?;
        }
        self.factors.retain(|_, factor| *factor != 0);
        Some(Self { constant: add(self.constant, other.constant)?, ..self })
    }

    /// The bound that this exceeds `other`.
    fn exceeds(self, other: &Self) -> Option<Self> {
        self.plus(-1, other)?.plus(-1, &Self::constant(1))
    }

    fn factor(&self, slot: Slot) -> i64 {
        self.factors.get(&slot.letter()).copied().unwrap_or(0)
    }

    /// The value that this bound allows `slot` at least or at most, plus `offset`, as notation.
    fn limit_on(&self, slot: Slot, offset: i64) -> String {
        let factor = self.factor(slot);
        let mut terms: Vec<(i64, char)> = (self.factors.iter())
            .filter(|(letter, _)| **letter != slot.letter())
            .map(|(&letter, &other)| (-factor.signum() * other, letter))
            .collect();
        terms.order_by(|&(factor, _)| factor < 0);
        let constant =
            (-factor.signum() * self.constant).saturating_add(offset.saturating_mul(factor.abs()));
        let mut text = String::new();
        for (factor, letter) in terms {
            text += &match factor {
                1 => format!("+{letter}"),
                -1 => format!("-{letter}"),
                _ => format!("{factor:+}{letter}"),
            };
        }
        if constant != 0 || text.is_empty() {
            text += &format!("{constant:+}");
        }
        let text = text.trim_start_matches('+');
        if factor.abs() == 1 { text.to_owned() } else { format!("({text})/{}", factor.abs()) }
    }
}

/// Inequalities in lowest terms, of which none differs from another only in its constant.
#[derive(Default)]
struct Bounds(Vec<Linear>);

impl Bounds {
    fn add(&mut self, bound: Option<Linear>) -> Result<()> {
        let Some(mut bound) = bound.filter(|_| self.0.len() < MOST_BOUNDS) else {
            return Err(Error::limit(
                "Bricks cannot work out which values make these moves increase. Give each variable a range, as in for a=1..40.",
            ));
        };
        let common = bound.factors.values().fold(0, |common, factor| factor.gcd(&common)).max(1);
        bound.factors.values_mut().for_each(|factor| *factor /= common);
        bound.constant = bound.constant.div_euclid(common);
        match self.0.iter_mut().find(|known| known.factors == bound.factors) {
            Some(known) => known.constant = known.constant.min(bound.constant),
            None => self.0.push(bound),
        }
        Ok(())
    }

    /// Takes out the lower and the upper bounds on `slot`, and leaves what they imply for the others.
    fn eliminate(&mut self, slot: Slot) -> Result<[Vec<Linear>; 2]> {
        let [lower, upper] = [1, -1].map(|sign| {
            self.0.extract_if(.., |bound| bound.factor(slot).signum() == sign).collect::<Vec<_>>()
        });
        for (low, high) in lower.iter().flat_map(|low| upper.iter().map(move |high| (low, high))) {
            let scaled = Linear::default().plus(-high.factor(slot), low);
            self.add(scaled.and_then(|scaled| scaled.plus(low.factor(slot), high)))?;
        }
        Ok([lower, upper])
    }

    /// Bounds `slot` to the first run of values at which `high` exceeds `low`, by trying them.
    fn add_by_trial(&mut self, slot: Slot, low: &Expression, high: &Expression) -> Result<()> {
        let holds = |value: i64| {
            let mut scope = Scope::default();
            scope[slot] = value;
            Operator::Less
                .apply(low.value(&scope).ok()?, high.value(&scope).ok()?)
                .ok()?
                .whole()
                .ok()
        };
        let Some(first) = (1..=TRIED).find(|&value| holds(value) == Some(1)) else { return Ok(()) };
        self.add(Linear::variable(slot).exceeds(&Linear::constant(first - 1)))?;
        // A move that falls back and rises again, such as k mod 7, bounds nothing.
        match (first..=TRIED).find(|&value| holds(value) == Some(0)) {
            Some(end) if (end..=TRIED).all(|value| holds(value) != Some(1)) => {
                self.add(Linear::constant(end).exceeds(&Linear::variable(slot)))
            }
            _ => Ok(()),
        }
    }
}

/// What the order of the moves asks of the variables that have no range. Sweeps and proofs both take
/// their members from it.
pub struct Order {
    /// Each is at least 0.
    pub bounds: Vec<Linear>,
    free: Vec<Slot>,
    /// For each variable, how many in a row lead up to it with no other move between.
    ranks: BTreeMap<char, i64>,
}

/// The order that binds the variables in `written` that are not `given`.
pub fn order(items: &[Item], written: &[Slot], given: &[Slot]) -> Result<Order> {
    let free: Vec<Slot> = written.iter().copied().filter(|slot| !given.contains(slot)).collect();
    let zero = Expression::Number(0);
    let (mut bounds, mut seen, mut trials) = (Bounds::default(), Vec::new(), 0);
    let (mut before, mut linear_before) = (&zero, Linear::default());
    let (mut ranks, mut rank) = (BTreeMap::new(), 0);
    for term in items.iter().flat_map(terms) {
        let new: Vec<Slot> =
            free.iter().copied().filter(|slot| term.reads(*slot) && !seen.contains(slot)).collect();
        let (linear, is_fixed) = (Linear::of(term), !free.iter().any(|&slot| term.reads(slot)));
        let is_bare = matches!(term, Expression::Read(_));
        rank = if is_bare && !new.is_empty() { rank + 1 } else { 0 };
        for &slot in &new {
            ranks.insert(slot.letter(), rank.max(1));
            if !is_bare {
                bounds.add(Linear::variable(slot).exceeds(&Linear::default()))?;
            }
        }
        if is_fixed || !new.is_empty() {
            let bound = linear.clone().and_then(|linear| linear.exceeds(&linear_before));
            if bound.as_ref().is_some_and(|bound| free.iter().any(|&slot| bound.factor(slot) != 0))
            {
                bounds.add(bound)?;
            }
            let read: Vec<Slot> = written
                .iter()
                .copied()
                .filter(|&slot| term.reads(slot) || before.reads(slot))
                .collect();
            if let [slot] = read[..]
                && free.contains(&slot)
                && (linear.is_none() || Linear::of(before).is_none())
                && trials < MOST_BOUNDS
            {
                trials += 1;
                bounds.add_by_trial(slot, before, term)?;
            }
        }
        seen.extend(new);
        (before, linear_before) = (term, linear.unwrap_or(linear_before));
    }
    for &slot in free.iter().filter(|slot| !seen.contains(slot)) {
        bounds.add(Linear::variable(slot).exceeds(&Linear::default()))?;
    }
    Ok(Order { bounds: bounds.0, free, ranks })
}

/// The ranges that an order leaves, outermost first, and whether any needed the default for its end.
pub fn ranges(Order { bounds, free, ranks }: Order) -> Result<(Vec<String>, bool)> {
    let (mut bounds, mut clauses, mut uses_default) = (Bounds(bounds), Vec::new(), false);
    for &slot in &free {
        let [lower, upper] = bounds.eliminate(slot)?;
        let limit = |function: &str, bounds: &[Linear], offset: i64| {
            let limits: Vec<String> =
                bounds.iter().map(|bound| bound.limit_on(slot, offset)).collect();
            if let [limit] = &limits[..] {
                limit.clone()
            } else {
                format!("{function}({})", limits.join(","))
            }
        };
        let rank = ranks.get(&slot.letter()).copied().unwrap_or(1);
        let is_low =
            |bound: &Linear| bound.factors.len() == 1 && -bound.constant - rank < DEFAULT_SPAN / 2;
        uses_default |= upper.is_empty();
        let last = if !upper.is_empty() {
            limit("min", &upper, 0)
        } else if lower.iter().all(is_low) {
            DEFAULT_SPAN.to_string()
        } else {
            limit("max", &lower, DEFAULT_SPAN - rank)
        };
        clauses.push(format!("{}={}..{last}", slot.letter(), limit("max", &lower, 0)));
    }
    clauses.reverse();
    Ok((clauses, uses_default))
}

/// The terms of a move or a run, as they were written. A step is its second term less its first.
fn terms(Item { first, last, step }: &Item) -> impl Iterator<Item = &Expression> {
    let second = if let Some(Expression::Binary(_, sides)) = step { Some(&sides[0]) } else { None };
    [Some(first), second, last.as_ref()].into_iter().flatten()
}
