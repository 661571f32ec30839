//! Games whose moves are given by a rule: `{k where k <= n/2}` or `{2^i for i=0..}`.
//!
//! A heap needs all the heaps below it, unless the moves are the same from every heap and a period
//! can be proved.

mod game;
mod proof;
mod remainders;
mod table;
pub(crate) mod terms;
mod whole;
mod witnesses;

use std::sync::Arc;

use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::{Checked, Fault};
use bricks_syntax::expression::candidates::Candidates;
use bricks_syntax::expression::evaluation::{Evaluation, Steps};
use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::{Error, ErrorKind, grouped, limits};
use num_bigint::BigInt;
use remainders::ByRemainders;
use terms::Sequence;

use crate::ruleset::HeapGame;

/// A move takes `term`, for each `letter` in `sequence` that meets `filter`. In `{k where …}` the
/// term is the letter itself, from 1.
#[derive(Debug)]
pub(crate) struct Rule {
    /// In the notation.
    pub text: String,
    pub in_words: String,
    pub letter: Slot,
    /// It [`grows`](terms::grows).
    pub term: Expression,
    pub sequence: Sequence,
    pub filter: Option<Expression>,
    /// The letter for the heap, if the filter reads it.
    pub heap: Option<Slot>,
    /// The steps of its expressions.
    pub cost: u64,
    /// Whether the filter goes over a range, as `any(k = d^2 for d in 1..n)` does. Its work then has
    /// no bound in `cost`, and no period is proved.
    pub has_range: bool,
    /// The moves that are worth trying, where the filter leaves each heap only a few, such as its divisors.
    pub few_moves: Option<Candidates>,
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Rule {}

impl Rule {
    pub fn admits(&self, index: i64, heap: i64) -> Checked<bool> {
        self.admits_within(index, heap, &mut 0)
    }

    /// The same, for calls that share one limit on the steps `spent` on ranges.
    pub fn admits_within(&self, index: i64, heap: i64, spent: &mut u64) -> Checked<bool> {
        let Some(filter) = &self.filter else { return Ok(true) };
        let mut scope = Scope::default();
        scope[self.heap.unwrap_or(Slot::UNUSED)] = heap;
        scope[self.letter] = index;
        if !self.has_range {
            return filter.holds(&scope);
        }
        let mut evaluation = Evaluation { steps: Steps(*spent), ..Evaluation::default() };
        let holds = filter.holds_for(&scope, &mut evaluation);
        *spent = evaluation.steps.0;
        holds
    }

    /// The moves from a heap, the least first, if the rule has [`few_moves`](Self::few_moves). It adds its work to `steps`.
    fn few_moves_from(&self, heap: u32, steps: &mut u64) -> Option<Result<Vec<u32>, Error>> {
        let (mut scope, mut spans) = (Scope::default(), vec![[1, heap.into()]]);
        scope[self.heap?] = heap.into();
        let is_exact = self.few_moves.as_ref()?.narrow(&mut scope, &mut spans, steps);
        let (mut moves, mut spent) = (Vec::new(), 0);
        for take in spans.into_iter().flat_map(|[first, last]| first..=last) {
            *steps += if is_exact { 10 } else { 10 * self.cost };
            match if is_exact {
                Ok(true)
            } else {
                self.admits_within(take, heap.into(), &mut spent)
            } {
                Ok(is_move) => moves.extend(is_move.then_some(take as u32)),
                Err(fault) => {
                    return Some(Err(self.failure(fault, heap, Some(take as u32), &take.into())));
                }
            }
        }
        Some(Ok(moves))
    }

    #[cold]
    fn failure(&self, fault: Fault, heap: u32, take: Option<u32>, index: &BigInt) -> Error {
        let (heap, letter) = (grouped(heap.into()), self.letter.letter());
        let place = match (take.map(|take| grouped(take.into())), &self.term) {
            (Some(take), Expression::Read(_)) => format!("the move {take}"),
            (Some(take), _) => format!("the move {take}, where {letter}={index}"),
            (None, _) => format!("the move for {letter}={index}"),
        };
        let cause = fault.description().replace("one set", "one heap");
        let message = format!("{cause} in {}, at heap {heap} and {place}.", self.text);
        Error::new(ErrorKind::Arithmetic, message)
    }

    /// The numbers that are not moves, if they are few and early.
    fn exceptions(&self, remainders: &ByRemainders) -> Option<Vec<u32>> {
        let is_plain = matches!(self.term, Expression::Read(_)) && self.sequence.first() == 1;
        let is_early = remainders.from <= limits::MOVES_IN_SET as u64;
        (is_plain && is_early && !remainders.is_move.contains(&false)).then_some(())?;
        let mut exceptions = Vec::new();
        for take in 1..remainders.from as u32 {
            exceptions.extend((!self.admits(take.into(), 0).ok()?).then_some(take));
        }
        Some(exceptions)
    }
}

pub(crate) fn start(rule: &Arc<Rule>) -> Box<dyn HeapGame> {
    let remainders = ByRemainders::of(rule);
    match remainders.as_ref().and_then(|remainders| rule.exceptions(remainders)) {
        Some(excluded) => super::all_but::start(&excluded),
        None => Box::new(game::RuleGame::new(rule.clone(), remainders)),
    }
}
