//! A condition that is put to each game in turn: a claim's premise or conclusion, or a `where`.

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::Fault;
use bricks_syntax::expression::batch::{BatchEvaluator, GAVE_UP, ROWS_AT_ONCE};
use bricks_syntax::expression::evaluation::{Evaluation, MOST_STEPS};
use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::{Error, ErrorKind, Result, grouped};

use super::nimbers::PlainNimbers;
use super::workload::{Ruling, Workload};
use crate::measure::Measure;

const FUEL_PER_STEP: u64 = 8;

pub(super) struct Condition {
    expression: Expression,
    /// The ruling on a game that does not meet it.
    otherwise: Ruling,
    /// Its place in the claim, for errors.
    span: Option<Range<usize>>,
    variables: Vec<Slot>,
    /// Those that it reads.
    pub measures: Vec<Measure>,
    /// The steps for one set, as the coefficients of a polynomial in its number of moves.
    steps: Vec<u64>,
    /// How many games of the workload it has been put to.
    pub tested: usize,
    batch: BatchEvaluator,
    scope: Scope,
}

impl Condition {
    pub fn new(
        expression: &Expression,
        otherwise: Ruling,
        span: Option<Range<usize>>,
        variables: &[Slot],
    ) -> Self {
        let mut steps = Vec::new();
        expression.count_steps(0, &mut steps);
        Self {
            expression: expression.clone(),
            otherwise,
            span,
            variables: variables.to_vec(),
            measures: Measure::read_by(expression).collect(),
            steps,
            tested: 0,
            batch: BatchEvaluator::new(expression, None),
            scope: Scope::default(),
        }
    }

    /// Ruleset on each game before `end` that has met every condition so far. Overflow or division by
    /// zero becomes the workload's fault.
    pub fn test(&mut self, load: &mut Workload, end: usize, fuel: &mut Fuel) -> Poll<()> {
        let has_loops = self.expression.has_loops();
        let most = if has_loops { 1 } else { ROWS_AT_ONCE };
        let mut games = Vec::new();
        while self.tested < end.min(load.end()) {
            let untested = self.tested..end.min(load.end()).min(self.tested + most);
            ready!(fuel.spend(untested.len() as u64 * self.steps[0] * FUEL_PER_STEP));
            self.tested = untested.end;
            games.clear();
            games.extend(untested.filter(|&index| load.rulings[index] == Ruling::Holds));
            let truths = if has_loops { vec![GAVE_UP] } else { self.truths(load, &games) };
            for (&index, truth) in games.iter().zip(truths) {
                let holds = match truth {
                    GAVE_UP => self.holds_alone(load, index, fuel),
                    truth => Ok(truth == 1),
                };
                match holds {
                    Ok(true) => {}
                    Ok(false) => load.rulings[index] = self.otherwise,
                    Err(error) => {
                        load.fault = Some((index, error));
                        break;
                    }
                }
            }
        }
        Poll::Ready(())
    }

    fn truths(&mut self, load: &Workload, games: &[usize]) -> Vec<i64> {
        let Self { batch, variables, measures, scope, .. } = self;
        batch.set_rows(|slot, column| {
            let games = games.iter();
            if let Some(place) = variables.iter().position(|&variable| variable == slot) {
                column.extend(
                    games.map(|index| load.members.values[index * variables.len() + place]),
                );
            } else if let Some(&measure) = measures.iter().find(|measure| measure.slot() == slot) {
                column.extend(games.map(|&index| load.measure(measure, index) as i64));
            }
        });
        batch.truths(&Vec::from_iter(0..games.len() as u32), scope)
    }

    /// Works out one game, where a batch cannot: in loops, in fractions, or up to an error.
    #[inline(never)]
    fn holds_alone(&mut self, load: &Workload, index: usize, fuel: &mut Fuel) -> Result<bool> {
        for (&slot, &value) in self.variables.iter().zip(load.values(index, self.variables.len())) {
            self.scope[slot] = value;
        }
        for &measure in &self.measures {
            self.scope[measure.slot()] = load.measure(measure, index) as i64;
        }
        let mut buffer = [0; 64];
        let moves = load.members.batch.moves(index, &mut buffer);
        let add = |steps: u64, more: &u64| (steps * moves.len() as u64 + more).min(MOST_STEPS + 1);
        let steps = self.steps.iter().rev().fold(0, add);
        if steps > MOST_STEPS {
            let limit = grouped(MOST_STEPS);
            let what = if self.span.is_some() { "claim" } else { "condition" };
            let cause = format!(
                "The {what} goes over the moves too often: the limit is {limit} steps a set"
            );
            return Err(self.failure(ErrorKind::Limit, &cause, load, index));
        }
        let nimbers = &mut PlainNimbers::new(load.kind, moves);
        let mut evaluation = Evaluation { moves, nimbers: Some(nimbers), ..Evaluation::default() };
        let holds = self.expression.holds_for(&self.scope, &mut evaluation);
        fuel.charge(steps.max(evaluation.steps.0.min(MOST_STEPS)) * FUEL_PER_STEP);
        holds.map_err(|fault| {
            let is_limit = fault == Fault::TooManySteps;
            let kind = if is_limit { ErrorKind::Limit } else { ErrorKind::Arithmetic };
            self.failure(kind, fault.description(), load, index)
        })
    }

    #[cold]
    fn failure(&self, kind: ErrorKind, cause: &str, load: &Workload, index: usize) -> Error {
        let mut message = format!("{cause}. It arose at {}", load.members.batch.set(index));
        for (slot, value) in self.variables.iter().zip(load.values(index, self.variables.len())) {
            message += &format!(", {}={value}", slot.letter());
        }
        let error = Error::new(kind, message + ".");
        self.span.clone().into_iter().fold(error, Error::at)
    }
}
