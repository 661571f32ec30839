//! A condition that is put to each game in turn: a claim's premise or conclusion, or a `where`.

use std::ops::Range;
use std::task::{Poll, ready};

use super::workload::{Ruling, Workload};
use crate::family::arithmetic::Fault;
use crate::family::columns::{Columns, LANES};
use crate::family::expression::Expression;
use crate::family::quick::GAVE_UP;
use crate::family::scope::{Scope, Slot};
use crate::family::subject::{MOST_STEPS, Subject};
use crate::measure::Measure;
use crate::{Error, ErrorKind, Fuel, Result, grouped};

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
    columns: Columns,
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
            measures: expression.measures().collect(),
            steps,
            tested: 0,
            columns: Columns::default(),
            scope: Scope::default(),
        }
    }

    /// Rules on each game before `end` that has met every condition so far. Overflow or division by
    /// zero becomes the workload's fault.
    pub fn test(&mut self, load: &mut Workload, end: usize, fuel: &mut Fuel) -> Poll<()> {
        let has_loops = self.expression.has_loops();
        let most = if has_loops { 1 } else { LANES };
        let mut lanes = [0; LANES];
        while self.tested < end.min(load.end()) {
            ready!(fuel.spend(most as u64 * self.steps[0] * FUEL_PER_STEP));
            let (mut count, end) = (0, end.min(load.end()));
            while count < most && self.tested < end {
                lanes[count] = self.tested;
                count += usize::from(load.rulings[self.tested] == Ruling::Holds);
                self.tested += 1;
            }
            self.fill_columns(load, &lanes[..count]);
            let truths = (!has_loops).then(|| self.expression.column(&self.columns));
            for (lane, &index) in lanes[..count].iter().enumerate() {
                let holds = match truths.as_ref().map_or(GAVE_UP, |truths| truths[lane]) {
                    GAVE_UP => self.holds_alone(lane, load, index, fuel),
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

    fn fill_columns(&mut self, load: &Workload, lanes: &[usize]) {
        for (place, &slot) in self.variables.iter().enumerate() {
            for (cell, &index) in self.columns[slot].iter_mut().zip(lanes) {
                *cell = load.members.values[index * self.variables.len() + place];
            }
        }
        for measure in &self.measures {
            for (cell, &index) in self.columns[measure.slot()].iter_mut().zip(lanes) {
                *cell = load.measure(*measure, index) as i64;
            }
        }
    }

    /// Works out one lane, where columns cannot: in loops, in fractions, or up to an error.
    #[inline(never)]
    fn holds_alone(
        &mut self,
        lane: usize,
        load: &Workload,
        index: usize,
        fuel: &mut Fuel,
    ) -> Result<bool> {
        let measures = self.measures.iter().map(|measure| measure.slot());
        for slot in measures.chain(self.variables.iter().copied()) {
            self.scope[slot] = self.columns[slot][lane];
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
        let mut subject = Subject::new(moves);
        subject.is_all_but = load.is_all_but;
        let holds = self.expression.holds_for(&self.scope, &mut subject);
        fuel.charge(steps.max(subject.steps.min(MOST_STEPS)) * FUEL_PER_STEP);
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
