//! The nimbers of a rule, heap after heap.

use bricks_syntax::expression::arithmetic::Fault;
use bricks_syntax::expression::batch::{BatchEvaluator, GAVE_UP, ROWS_AT_ONCE};
use bricks_syntax::expression::scope::Scope;
use bricks_syntax::{Error, ErrorKind, Result, grouped};

use super::Rule;
use super::terms::Walk;
use super::witnesses::Witnesses;

/// The steps that it takes to pass one term.
const STEPS_A_TERM: u64 = 200;
/// The steps that one sign of a range takes, in exact fractions.
const STEPS_IN_RANGE: u64 = 16;
/// Terms may repeat or stay below 1, but only so many more of them than there are heaps.
const SPARE_TERMS: u64 = 1 << 22;

pub(super) struct RuleTable {
    pub nimbers: Vec<u32>,
    /// The moves up to the last heap or, where they depend on the heap, the candidates.
    pub moves: Vec<u32>,
    /// The first term after those.
    pub walk: Walk,
    /// The work so far, in steps of about a processor cycle or two.
    pub steps: u64,
    /// For each nimber, one more than the last heap that reached it.
    marks: Vec<u32>,
    method: Method,
}

enum Method {
    SameMoves(Witnesses),
    /// The condition, and the value of the letter for each candidate.
    MovesByHeap(BatchEvaluator, Vec<i64>),
}

impl RuleTable {
    pub fn new(rule: &Rule) -> Self {
        let method = match (&rule.filter, rule.heap) {
            (Some(filter), Some(heap)) => {
                Method::MovesByHeap(BatchEvaluator::new(filter, Some(heap)), Vec::new())
            }
            _ => Method::SameMoves(Witnesses::default()),
        };
        let (nimbers, moves, marks) = Default::default();
        Self { nimbers, moves, walk: Walk::new(rule), steps: 0, marks, method }
    }

    /// Passes one term if it fits the next heap, or else adds that heap.
    pub fn step(&mut self, rule: &Rule) -> Result<()> {
        let heap = self.nimbers.len() as u32;
        if heap > 0 && rule.few_moves.is_none() && !self.walk.is_past(&heap.into()) {
            return self.pass_term(rule, heap);
        }
        // One mark more than there are nimbers so far ends every search for the mex.
        self.marks.push(0);
        self.steps += 50;
        let nimber = match &mut self.method {
            Method::SameMoves(witnesses) => {
                let nimber = witnesses.mex(&self.nimbers, &self.moves, &mut self.steps);
                let nimber = nimber.unwrap_or_else(|| {
                    for &take in &self.moves {
                        self.marks[self.nimbers[(heap - take) as usize] as usize] = heap + 1;
                    }
                    self.steps += self.moves.len() as u64;
                    first_unmarked(&self.marks, heap)
                });
                witnesses.record(heap, nimber);
                nimber
            }
            Method::MovesByHeap(..) => {
                self.mark_options(rule, heap)?;
                first_unmarked(&self.marks, heap)
            }
        };
        self.nimbers.push(nimber);
        Ok(())
    }

    fn pass_term(&mut self, rule: &Rule, heap: u32) -> Result<()> {
        self.steps += STEPS_A_TERM + 10 * rule.cost;
        let index = i64::try_from(&self.walk.index).map_err(|_| Fault::Overflow);
        let fail = |fault| rule.failure(fault, heap, None, &self.walk.index);
        let mut spent = 0;
        if let Some(take) = self.walk.take().map_err(fail)? {
            let take = u32::try_from(take).expect("it fits the heap");
            let fail = |fault| rule.failure(fault, heap, Some(take), &self.walk.index);
            if let Method::MovesByHeap(condition, indices) = &mut self.method {
                let mut scope = Scope::default();
                scope[rule.letter] = index.map_err(fail)?;
                if condition.push_row(&scope) {
                    indices.push(scope[rule.letter]);
                    self.moves.push(take);
                }
            } else if index
                .and_then(|index| rule.admits_within(index, 0, &mut spent))
                .map_err(fail)?
                && self.moves.last() != Some(&take)
            {
                self.moves.push(take);
            }
        }
        self.steps += STEPS_IN_RANGE * spent;
        self.walk.advance(rule);
        if self.walk.count > SPARE_TERMS + u64::from(heap) {
            let count = grouped(SPARE_TERMS);
            let message = format!(
                "The moves grow too slowly. More than {count} values of the formula repeat an earlier move or are below 1, before heap {} is reached.",
                grouped(heap.into())
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }

    fn mark_options(&mut self, rule: &Rule, heap: u32) -> Result<()> {
        if let Some(moves) = rule.few_moves_from(heap, &mut self.steps) {
            moves?.into_iter().for_each(|take| {
                self.marks[self.nimbers[(heap - take) as usize] as usize] = heap + 1
            });
            return Ok(());
        }
        let (Method::MovesByHeap(condition, indices), Some(slot)) = (&self.method, rule.heap)
        else {
            return Ok(());
        };
        let mut scope = Scope::default();
        scope[slot] = heap.into();
        self.steps += self.moves.len() as u64 * rule.cost;
        // What is not a move marks a place of its own, which spares a branch.
        let nowhere = self.marks.len();
        self.marks.push(0);
        let mut spent = 0;
        for (first, takes) in (0..).step_by(ROWS_AT_ONCE).zip(self.moves.chunks(ROWS_AT_ONCE)) {
            let candidates = Vec::from_iter(first..first + takes.len() as u32);
            let truths = condition.truths(&candidates, &scope);
            let (any, all) =
                truths.iter().fold((0, 1), |(any, all), truth| (any | truth, all & truth));
            if all == 1 {
                let (marks, nimbers) = (&mut self.marks[..], &self.nimbers[..]);
                takes
                    .iter()
                    .for_each(|take| marks[nimbers[(heap - take) as usize] as usize] = heap + 1);
            }
            if all == 1 || any == 0 {
                continue;
            }
            for ((mut truth, &take), candidate) in truths.into_iter().zip(takes).zip(candidates) {
                if truth == GAVE_UP {
                    let index = indices[candidate as usize];
                    let fail = |fault| rule.failure(fault, heap, Some(take), &index.into());
                    truth =
                        rule.admits_within(index, heap.into(), &mut spent).map_err(fail)?.into();
                    self.steps += 10 * rule.cost;
                }
                let nimber = self.nimbers[(heap - take) as usize] as usize;
                self.marks[std::hint::select_unpredictable(truth == 1, nimber, nowhere)] = heap + 1;
            }
        }
        self.marks.pop();
        self.steps += STEPS_IN_RANGE * spent;
        Ok(())
    }
}

fn first_unmarked(marks: &[u32], heap: u32) -> u32 {
    marks.iter().take_while(|&&mark| mark == heap + 1).count() as u32
}
