//! Counts nimbers by going through the positions one by one, which suits any ranges and any games.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::{Checked, Fault};
use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::ranges::Variable;
use bricks_syntax::{Error, ErrorKind, Result, grouped, limits};
use num_bigint::{BigInt, BigUint};

use super::nimber_counts::NimberCounts;
use super::notation::Group;
use crate::Outcome;
use crate::ruleset::{Ruleset, Value};
use crate::sum::position::Part;
use crate::sum::{Position, Solver};

/// A sum in misère play takes as long as so many positions in normal play.
const POSITIONS_A_MISERE_SUM: u64 = 1 << 8;

/// What is asked of each position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sums {
    /// Its nimber, to be added to those of other groups.
    Part,
    /// Only who wins.
    Whole,
    /// Who wins in misère play.
    Misere,
}

/// Goes through the values of some variables, the last changing fastest.
#[derive(Default)]
struct Odometer {
    scope: Scope,
    /// The last value of each variable that has one.
    ends: Vec<i64>,
    is_begun: bool,
}

impl Odometer {
    fn range(&self, variable: &Variable) -> Checked<[i64; 2]> {
        Ok([
            variable.first.value(&self.scope)?.ceiling(),
            variable.last.value(&self.scope)?.floor(),
        ])
    }

    /// Turns one wheel, and gives those after it their first values. `None` is the end, and `false` says
    /// that one of those has an empty range.
    fn turn(&mut self, variables: &[Variable]) -> Checked<Option<bool>> {
        if std::mem::replace(&mut self.is_begun, true) {
            let has_more = |level: &usize| self.scope[variables[*level].slot] < self.ends[*level];
            let Some(level) = (0..self.ends.len()).rfind(has_more) else { return Ok(None) };
            self.ends.truncate(level + 1);
            self.scope[variables[level].slot] += 1;
        }
        for variable in &variables[self.ends.len()..] {
            let [first, last] = self.range(variable)?;
            if first > last {
                return Ok(Some(false));
            }
            self.scope[variable.slot] = first;
            self.ends.push(last);
        }
        Ok(Some(true))
    }

    /// Whether the variables have at most so many combinations.
    fn is_within(&mut self, variables: &[Variable], most: u64) -> Checked<bool> {
        let Some((innermost, outer)) = variables.split_last() else { return Ok(true) };
        let mut count = 0u64;
        while let Some(is_whole) = self.turn(outer)?.filter(|_| count <= most) {
            let [first, last] = if is_whole { self.range(innermost)? } else { [0, 0] };
            count = count.saturating_add(last.max(first).abs_diff(first)).saturating_add(1);
        }
        Ok(count <= most)
    }

    fn values(&self, variables: &[Variable]) -> String {
        let value = |variable: &Variable| {
            format!("{}={}", variable.slot.letter(), self.scope[variable.slot])
        };
        let values = Vec::from_iter(variables[..self.ends.len()].iter().map(value)).join(", ");
        if values.is_empty() { values } else { format!(" It arose at {values}.") }
    }

    fn failure(&self, fault: Fault, variables: &[Variable]) -> Error {
        Error::new(
            ErrorKind::Arithmetic,
            format!("{}.{}", fault.description(), self.values(variables)),
        )
    }
}

pub(super) struct Listing {
    group: Group,
    sums: Sums,
    odometer: Odometer,
    /// The position in hand, which has no parts between two.
    position: Position,
    rules: Vec<Box<dyn Ruleset>>,
    /// The value of so many of its first parts.
    value: (usize, Value),
    /// In misère play, that of the last position, which hands its work on.
    solver: Option<Solver>,
    max_heaps: Option<u64>,
    positions: u64,
    counts: NimberCounts,
}

impl Listing {
    pub fn new(
        group: Group,
        position: &Position,
        max_heaps: Option<u64>,
        sums: Sums,
    ) -> Result<Box<Self>> {
        let most = limits::LISTED_POSITIONS
            / if sums == Sums::Misere { POSITIONS_A_MISERE_SUM } else { 1 };
        let mut odometer = Odometer::default();
        match odometer.is_within(&group.variables, most) {
            Ok(true) => {}
            Ok(false) | Err(Fault::Overflow) => {
                return Err(Error::limit(format!(
                    "These positions must be gone through one by one, and there are too many: the limit is {}. A count can be larger where each heap is a letter of its own, with a range of its own.",
                    grouped(most)
                )));
            }
            Err(fault) => return Err(odometer.failure(fault, &group.variables)),
        }
        let mut rules = position.start_games();
        max_heaps.inspect(|&most| rules.iter_mut().for_each(|rules| rules.set_max_heaps(most)));
        let (odometer, solver, positions, counts) = Default::default();
        let (position, value) = (position.clone(), (0, Value::ZERO));
        Ok(Box::new(Self {
            group,
            sums,
            odometer,
            position,
            rules,
            value,
            solver,
            max_heaps,
            positions,
            counts,
        }))
    }

    /// The number of positions, and the counts of their nimbers of up to `wanted_bits`.
    pub fn advance(
        &mut self,
        wanted_bits: Option<u64>,
        fuel: &mut Fuel,
    ) -> Poll<Result<(BigUint, NimberCounts)>> {
        loop {
            ready!(fuel.spend(500));
            if self.position.parts.is_empty() {
                match self.next_position()? {
                    None => {
                        return Poll::Ready(Ok((
                            self.positions.into(),
                            std::mem::take(&mut self.counts),
                        )));
                    }
                    Some(false) => continue,
                    Some(true) => {}
                }
            }
            let (value, can_go_further) = ready!(if self.sums == Sums::Misere {
                self.misere_value(fuel)
            } else {
                self.normal_value(fuel)
            })?;
            match value {
                Value::Nimber(nimber) => self.counts.add(nimber, &1u8.into(), wanted_bits)?,
                Value::Winning if self.sums != Sums::Part => {}
                _ => {
                    return Poll::Ready(Err(super::out_of_reach(
                        &self.position.to_string(),
                        &value,
                        can_go_further,
                    )));
                }
            }
            self.positions += 1;
            self.position.parts.clear();
        }
    }

    /// Turns the odometer, and says whether its letters now make a position.
    fn next_position(&mut self) -> Result<Option<bool>> {
        let Self { group: Group { variables, parts, conditions }, odometer, position, .. } = self;
        let turned = odometer.turn(variables);
        let fail = |fault| odometer.failure(fault, variables);
        let turned = turned.map_err(fail)?;
        let mut is_position = turned == Some(true);
        for condition in &*conditions {
            is_position = is_position && condition.holds(&odometer.scope).map_err(fail)?;
        }
        for part in parts.iter().filter(|_| is_position) {
            let sizes: Checked<_> =
                part.sizes.iter().map(|number| size(number, &odometer.scope)).collect();
            let mut sizes = sizes.map_err(fail)?;
            let refuse = |cause| Error::invalid(cause + &*odometer.values(variables));
            position.games[part.game].complete(&mut sizes).map_err(refuse)?;
            position.parts.push(Part { game: part.game, sizes });
        }
        self.value = (0, Value::ZERO);
        Ok(turned.map(|_| is_position))
    }

    /// The value of the position in hand, and whether a larger budget might tell more.
    fn normal_value(&mut self, fuel: &mut Fuel) -> Poll<Result<(Value, bool)>> {
        while let Some(Part { game, sizes }) = self.position.parts.get(self.value.0) {
            let rules = &mut self.rules[*game];
            ready!(rules.prepare(sizes, fuel));
            let value = rules.value(sizes);
            if value == Value::Unknown {
                let progress = rules.progress();
                return Poll::Ready(
                    progress.fault.cloned().map_or(Ok((value, progress.can_go_further)), Err),
                );
            }
            self.value = (self.value.0 + 1, self.value.1.plus(&value));
        }
        Poll::Ready(Ok((self.value.1.clone(), false)))
    }

    fn misere_value(&mut self, fuel: &mut Fuel) -> Poll<Result<(Value, bool)>> {
        if self.value.0 == 0 {
            let position = self.position.clone();
            self.solver = Some(match (&mut self.solver, self.max_heaps) {
                (Some(last), _) => last.hand_over(position),
                (None, Some(most)) => Solver::new(position).max_heaps(most),
                (None, None) => Solver::new(position),
            });
            self.value.0 = 1;
        }
        let solver = self.solver.as_mut().expect("it is begun");
        let solution = ready!(solver.solve(fuel));
        solver.check_rules()?;
        let value = match solution.outcome {
            Outcome::Unknown => Value::Unknown,
            outcome => Value::of_outcome(outcome == Outcome::P),
        };
        Poll::Ready(Ok((value, solution.misere.is_some_and(|misere| misere.can_go_further))))
    }
}

/// A number of a position. One that reads no letter may be of any size.
fn size(number: &Expression, scope: &Scope) -> Checked<BigUint> {
    let value = match number.value(scope) {
        Err(Fault::Overflow) if !number.reads_any(&|_| true) => {
            let value = number.large_value(Slot::UNUSED, &BigInt::ZERO)?;
            value.is_integer().then(|| value.to_integer()).ok_or(Fault::NotWhole)?
        }
        value => value?.whole()?.into(),
    };
    value.try_into().map_err(|_| Fault::NegativeHeap)
}
