//! What a claim comes to for one set.

use std::task::{Poll, ready};

use super::{Case, Claim};
use crate::family::columns::{Columns, LANES};
use crate::family::expression::Expression;
use crate::family::quick::GAVE_UP;
use crate::family::scope::{Figure, Scope, Slot};
use crate::family::{Family, Members};
use crate::subtraction::{Answer, Solution};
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

/// Which part of a claim to put to some sets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    /// The premise, before they are solved. Those that meet it get [`Ruling::Holds`].
    Premise,
    /// The conclusion, where they are known to meet any premise.
    Conclusion,
    Both,
}

/// A claim, ready to be put to the solved members of one family.
pub struct Judge {
    claim: Claim,
    variables: Vec<Slot>,
    /// The variables and figures that the claim may read.
    read: Vec<Slot>,
    /// Whether there is a premise, and it can be decided before the set is solved.
    pub(super) can_sift: bool,
    pub(super) needs_details: bool,
    needs_gap: bool,
    /// The steps for one set, as the coefficients of a polynomial in its number of moves.
    steps: Vec<u64>,
    /// The sets in hand, and the one of them that is being worked out alone.
    columns: Columns,
    scope: Scope,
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
            return Err(Error::invalid(
                message + "min, max or size." + crate::notation::measure_for_letter(slot.letter()),
            )
            .at(span.clone()));
        }
        let mut steps = Vec::new();
        claim.parts().for_each(|part| part.count_steps(0, &mut steps));
        let needs_solution =
            |part: &Expression| Figure::OF_SOLUTION.iter().any(|figure| part.reads(figure.slot()));
        let mut read = variables.clone();
        for figure in Figure::ALL {
            if claim.reads(figure) {
                read.push(figure.slot());
            }
        }
        Ok(Self {
            read,
            claim: claim.clone(),
            variables,
            can_sift: claim.premise.as_ref().is_some_and(|premise| !needs_solution(premise)),
            needs_details: Figure::OF_SOLUTION[2..].iter().any(|&figure| claim.reads(figure)),
            needs_gap: claim.reads(Figure::Gap),
            steps,
            scope: Scope::default(),
            columns: Columns::default(),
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
        self.ask(Question::Both, members, None, answers, rulings, fuel)
    }

    /// The same for the members at `places`, or for all. The answers, if any, are theirs in turn.
    pub(super) fn ask(
        &mut self,
        question: Question,
        members: &Members,
        places: Option<&[usize]>,
        answers: &[Answer],
        rulings: &mut Vec<Ruling>,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        let count = places.map_or(members.batch.len(), <[usize]>::len);
        let index_of = |turn: usize| places.map_or(turn, |places| places[turn]);
        let goes_over_moves = self.steps.len() > 1;
        let lanes = if goes_over_moves { 1 } else { LANES };
        while rulings.len() < count {
            let first = rulings.len();
            let turns = first..count.min(first + lanes);
            ready!(fuel.spend(lanes as u64 * self.steps[0] * FUEL_PER_STEP));
            for turn in turns.clone() {
                self.take_up(turn - first, members, index_of(turn), answers.get(turn));
            }
            let parts = [
                self.claim.premise.as_ref().filter(|_| question != Question::Conclusion),
                Some(&self.claim.conclusion).filter(|_| question != Question::Premise),
            ];
            let column = |part: Option<&Expression>| {
                part.filter(|_| !goes_over_moves).map(|part| part.column(&self.columns))
            };
            let columns = [column(parts[0]), column(parts[1])];
            let is_asked = parts.map(|part| part.is_some());
            for (lane, turn) in turns.enumerate() {
                let is_unknown = matches!(answers.get(turn), Some(Answer::Unknown { .. }));
                let can_sift = self.can_sift;
                let mut holds =
                    |part: usize| match columns[part].as_ref().map(|column| column[lane]) {
                        _ if !is_asked[part] => Ok(true),
                        None | Some(GAVE_UP) => {
                            self.holds_alone(part, lane, members, index_of(turn), fuel)
                        }
                        Some(truth) => Ok(truth == 1),
                    };
                rulings.push(if (can_sift || !is_unknown) && !holds(0)? {
                    Ruling::Silent
                } else if is_unknown {
                    Ruling::Unknown
                } else if holds(1)? {
                    Ruling::Holds
                } else {
                    Ruling::Fails
                });
            }
        }
        Poll::Ready(Ok(()))
    }

    /// Puts what is known of the member at `index` in a lane.
    #[inline(never)]
    fn take_up(&mut self, lane: usize, members: &Members, index: usize, answer: Option<&Answer>) {
        let lane = lane % LANES;
        let values = &members.values[index * self.variables.len()..];
        for (&slot, &value) in self.variables.iter().zip(values) {
            self.columns[slot][lane] = value;
        }
        let mut put = |figure: Figure, value: u64| self.columns[figure.slot()][lane] = value as i64;
        let (least, largest, size) = members.batch.outline(index);
        put(Figure::Min, least.into());
        put(Figure::Max, largest.into());
        put(Figure::Size, size as u64);
        if self.needs_gap {
            put(Figure::Gap, members.batch.gap(index).into());
        }
        let Some(Answer::Solved(Solution { nimbers, detail })) = answer else { return };
        put(Figure::Period, nimbers.period());
        put(Figure::Preperiod, nimbers.preperiod());
        if self.needs_details {
            let detail = detail.expect("the claim needs details");
            put(Figure::OutcomePeriod, detail.outcome.period());
            put(Figure::OutcomePreperiod, detail.outcome.preperiod());
            put(Figure::MaxNimber, detail.max_nimber.into());
        }
    }

    /// Whether the premise (part 0) or the conclusion holds in one lane, where columns cannot tell.
    #[inline(never)]
    fn holds_alone(
        &mut self,
        part: usize,
        lane: usize,
        members: &Members,
        index: usize,
        fuel: &mut Fuel,
    ) -> Result<bool> {
        for &slot in &self.read {
            self.scope[slot] = self.columns[slot][lane];
        }
        let mut buffer = [0; 64];
        let moves = members.batch.moves(index, &mut buffer);
        let add = |steps: u64, more: &u64| (steps * moves.len() as u64 + more).min(MOST_STEPS + 1);
        let steps = self.steps.iter().rev().fold(0, add);
        if steps > MOST_STEPS {
            let limit = grouped(MOST_STEPS);
            let cause = format!(
                "The claim goes over the moves too often: the limit is {limit} steps a set"
            );
            return Err(self.failure(ErrorKind::Limit, &cause, members, index));
        }
        fuel.charge(steps * FUEL_PER_STEP);
        let condition =
            self.claim.premise.as_ref().filter(|_| part == 0).unwrap_or(&self.claim.conclusion);
        condition.holds(&self.scope, moves).map_err(|fault| {
            self.failure(ErrorKind::Arithmetic, fault.description(), members, index)
        })
    }

    /// A member, with its figures if it is solved.
    #[cold]
    pub(super) fn case(&mut self, members: &Members, index: usize, answer: &Answer) -> Case {
        self.take_up(0, members, index, Some(answer));
        let mut case = Case::new(members.batch.set(index));
        for (place, figure) in Figure::OF_SOLUTION.iter().enumerate() {
            if matches!(answer, Answer::Solved(_)) && (place < 2 || self.needs_details) {
                case.figures.push((figure.name().to_owned(), self.columns[figure.slot()][0]));
            }
        }
        for &slot in &self.variables {
            case.variables.push((slot.letter().into(), self.columns[slot][0]));
        }
        case
    }

    #[cold]
    fn failure(&self, kind: ErrorKind, cause: &str, members: &Members, index: usize) -> Error {
        let mut message = format!("{cause}. It arose at {}", members.batch.set(index));
        let values = &members.values[index * self.variables.len()..];
        for (slot, value) in self.variables.iter().zip(values) {
            message += &format!(", {}={value}", slot.letter());
        }
        Error::new(kind, message + ".").at(self.claim.span.clone())
    }
}
