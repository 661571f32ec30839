//! What a claim comes to for one set.

use std::task::{Poll, ready};

use super::{Case, Claim};
use crate::family::expression::{Expression, Figure, Scope, Slot};
use crate::family::{Family, Members};
use crate::subtraction::{Answer, Batch, Solution};
use crate::{Error, ErrorKind, Fuel, Result, grouped};

/// The most steps that a claim may take for one set. Each `for` over the moves multiplies them.
const MOST_STEPS: u64 = 1 << 24;
const FUEL_PER_STEP: u64 = 8;

/// What a claim comes to for one set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The conclusion is true, and so is any premise.
    Holds,
    /// The set is a counterexample.
    Fails,
    /// The premise is false, so the claim says nothing of the set.
    Silent,
    /// The period is unknown, and the premise does not rule the set out without it.
    Unknown,
}

/// A claim, ready to be put to the solved members of one family.
pub struct Judge {
    claim: Claim,
    variables: Vec<Slot>,
    /// Whether there is a premise, and it can be decided before the set is solved.
    pub(super) can_sift: bool,
    /// Whether there is a premise, and it cannot.
    pub(super) premise_waits: bool,
    pub(super) needs_details: bool,
    needs_gap: bool,
    /// The steps for one set, as the coefficients of a polynomial in its number of moves.
    steps: Vec<u64>,
    /// These describe the set in hand. The moves are there only if the claim looks at them.
    scope: Scope,
    moves: Vec<u32>,
}

impl Judge {
    /// It fails, with a span in the claim, if that has a variable which the family lacks.
    pub fn new(claim: &Claim, family: &Family) -> Result<Self> {
        let variables = family.slots().to_vec();
        if let Some((slot, span)) =
            claim.mentions.iter().find(|(slot, _)| !variables.contains(slot))
        {
            let mut message = format!("{} is not a variable of this family. Use ", slot.letter());
            variables.iter().for_each(|slot| message += &format!("{}, ", slot.letter()));
            return Err(Error::invalid(message + "min, max or size.").at(span.clone()));
        }
        let mut steps = Vec::new();
        claim.parts().for_each(|part| part.count_steps(0, &mut steps));
        let needs_solution =
            |part: &Expression| Figure::OF_SOLUTION.iter().any(|figure| part.reads(figure.slot()));
        Ok(Self {
            claim: claim.clone(),
            variables,
            can_sift: claim.premise.as_ref().is_some_and(|premise| !needs_solution(premise)),
            premise_waits: claim.premise.as_ref().is_some_and(needs_solution),
            needs_details: Figure::OF_SOLUTION[2..].iter().any(|&figure| claim.reads(figure)),
            needs_gap: claim.reads(Figure::Gap),
            steps,
            scope: Scope::default(),
            moves: Vec::new(),
        })
    }

    /// Appends a ruling for each member. Start with `rulings` empty, and pass it again to resume.
    ///
    /// It fails, naming the set, on overflow or division by zero.
    ///
    /// # Panics
    ///
    /// If an answer comes from a solver that was not asked for details.
    pub fn rule(
        &mut self,
        members: &Members,
        answers: &[Answer],
        rulings: &mut Vec<Ruling>,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        for (index, answer) in answers.iter().enumerate().skip(rulings.len()) {
            ready!(self.take_up(members, index, fuel))?;
            let is_silent = self.can_sift && !self.premise_holds(members, index)?;
            rulings.push(if is_silent {
                Ruling::Silent
            } else {
                self.conclude(members, index, answer)?
            });
        }
        Poll::Ready(Ok(()))
    }

    /// Makes the member at `index` the set in hand, and pays for putting the claim to it.
    #[inline]
    pub(super) fn take_up(
        &mut self,
        members: &Members,
        index: usize,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        ready!(fuel.check());
        let (least, largest, size) = members.batch.outline(index);
        self.scope.describe_set(least, largest, size);
        let values = &members.values[index * self.variables.len()..];
        for (&slot, &value) in self.variables.iter().zip(values) {
            self.scope[slot] = value;
        }
        let looks_at_moves = self.needs_gap || self.steps.len() > 1;
        let steps =
            if looks_at_moves { self.take_up_moves(members, index)? } else { self.steps[0] };
        fuel.charge(steps * FUEL_PER_STEP);
        Poll::Ready(Ok(()))
    }

    /// Returns the most steps that the claim may take.
    #[inline(never)]
    fn take_up_moves(&mut self, members: &Members, index: usize) -> Result<u64> {
        self.moves.clear();
        self.moves.extend_from_slice(members.batch.moves(index, &mut [0; 64]));
        if self.needs_gap {
            self.scope[Figure::Gap.slot()] = Batch::gap(&self.moves).into();
        }
        let size = self.moves.len() as u64;
        let steps = self
            .steps
            .iter()
            .rev()
            .fold(0, |steps, more| (steps * size + more).min(MOST_STEPS + 1));
        if steps > MOST_STEPS {
            let limit = grouped(MOST_STEPS);
            let cause = format!(
                "The claim goes over the moves too often: the limit is {limit} steps a set"
            );
            return Err(self.failure(ErrorKind::Limit, &cause, members, index));
        }
        Ok(steps + size)
    }

    #[inline]
    pub(super) fn premise_holds(&self, members: &Members, index: usize) -> Result<bool> {
        self.claim.premise.as_ref().map_or(Ok(true), |premise| self.holds(premise, members, index))
    }

    /// The ruling on the set in hand, which has met the premise if that [`can_sift`](Self::can_sift).
    #[inline]
    pub(super) fn conclude(
        &mut self,
        members: &Members,
        index: usize,
        answer: &Answer,
    ) -> Result<Ruling> {
        let Answer::Solved(Solution { nimbers, detail }) = answer else {
            return Ok(Ruling::Unknown);
        };
        self.scope[Figure::Period.slot()] = nimbers.period() as i64;
        self.scope[Figure::Preperiod.slot()] = nimbers.preperiod() as i64;
        if self.needs_details {
            let detail = detail.expect("the claim needs details");
            self.scope[Figure::OutcomePeriod.slot()] = detail.outcome.period() as i64;
            self.scope[Figure::OutcomePreperiod.slot()] = detail.outcome.preperiod() as i64;
            self.scope[Figure::MaxNimber.slot()] = detail.max_nimber.into();
        }
        Ok(if self.premise_waits && !self.premise_holds(members, index)? {
            Ruling::Silent
        } else if self.holds(&self.claim.conclusion, members, index)? {
            Ruling::Holds
        } else {
            Ruling::Fails
        })
    }

    #[inline]
    fn holds(&self, condition: &Expression, members: &Members, index: usize) -> Result<bool> {
        condition.holds(&self.scope, &self.moves).map_err(|fault| {
            self.failure(ErrorKind::Arithmetic, fault.description(), members, index)
        })
    }

    /// The set in hand, with its figures if it is solved.
    #[cold]
    pub(super) fn case(&self, members: &Members, index: usize, is_solved: bool) -> Case {
        let mut case = Case::new(members.batch.set(index));
        for (place, figure) in Figure::OF_SOLUTION.into_iter().enumerate() {
            if is_solved && (place < 2 || self.needs_details) {
                case.figures.push((figure.name().to_owned(), self.scope[figure.slot()]));
            }
        }
        for &slot in &self.variables {
            case.variables.push((slot.letter().into(), self.scope[slot]));
        }
        case
    }

    #[cold]
    fn failure(&self, kind: ErrorKind, cause: &str, members: &Members, index: usize) -> Error {
        let mut message = format!("{cause}. It arose at {}", members.batch.set(index));
        for &slot in &self.variables {
            message += &format!(", {}={}", slot.letter(), self.scope[slot]);
        }
        Error::new(kind, message + ".").at(self.claim.span.clone())
    }
}
