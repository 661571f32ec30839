//! Solves the sets of a family, and counts what a claim comes to for each.

use std::task::{Poll, ready};

use super::judge::Question;
use super::verdict::{contends, offer};
use super::{Claim, Judge, Ruling, Verdict};
use crate::family::{Family, Members};
use crate::subtraction::{Answer, Batch, BatchSolver, Budget};
use crate::{Fuel, Result};

/// Checks a claim on one chunk of a family after another.
///
/// It solves [without shortcuts](BatchSolver::without_shortcuts), and does not solve a set at all
/// if the premise rules it out by its moves alone.
pub struct Checker {
    judge: Judge,
    solver: BatchSolver,
    /// The rulings of a premise on the moves alone, the sets that meet it, and their places.
    sifted: Vec<Ruling>,
    kept: Batch,
    places: Vec<usize>,
    answers: Vec<Answer>,
    rulings: Vec<Ruling>,
    /// Whether there is a premise that an unknown set leaves undecided.
    premise_waits: bool,
}

impl Checker {
    /// It fails as [`Judge::new`] does.
    pub fn new(claim: &Claim, family: &Family, budget: Budget) -> Result<Self> {
        let judge = Judge::new(claim, family)?;
        Ok(Self {
            solver: BatchSolver::new(budget, judge.needs_details).without_shortcuts(),
            premise_waits: claim.has_premise() && !judge.can_sift,
            judge,
            kept: Batch::default(),
            places: Vec::new(),
            answers: Vec::new(),
            sifted: Vec::new(),
            rulings: Vec::new(),
        })
    }

    /// Adds `members` to the verdict. Resume with the same arguments until it is ready.
    ///
    /// It fails, naming the set, on overflow or division by zero. The verdict is then unchanged.
    pub fn check(
        &mut self,
        members: &Members,
        verdict: &mut Verdict,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        let result = ready!(self.rule(members, fuel)).map(|()| self.count(members, verdict));
        self.sifted.clear();
        self.kept.clear();
        self.places.clear();
        self.answers.clear();
        self.rulings.clear();
        Poll::Ready(result)
    }

    fn rule(&mut self, members: &Members, fuel: &mut Fuel) -> Poll<Result<()>> {
        let Self { judge, solver, sifted, kept, places, answers, rulings, .. } = self;
        if !judge.can_sift {
            ready!(solver.solve(&members.batch, answers, fuel));
            return judge.rule(members, answers, rulings, fuel);
        }
        if sifted.len() < members.batch.len() {
            ready!(judge.ask(Question::Premise, members, None, &[], sifted, fuel))?;
            for (index, _) in
                sifted.iter().enumerate().filter(|(_, ruling)| **ruling == Ruling::Holds)
            {
                kept.push_from(&members.batch, index);
                places.push(index);
            }
        }
        ready!(solver.solve(kept, answers, fuel));
        judge.ask(Question::Conclusion, members, Some(places), answers, rulings, fuel)
    }

    fn count(&mut self, members: &Members, verdict: &mut Verdict) {
        verdict.checked += members.batch.len() as u64;
        verdict.skipped += members.skipped;
        for (turn, &ruling) in self.rulings.iter().enumerate() {
            let is_undecided = ruling == Ruling::Unknown && self.premise_waits;
            verdict.premise_held += u64::from(ruling != Ruling::Silent && !is_undecided);
            let (count, list) = match ruling {
                Ruling::Holds | Ruling::Silent => continue,
                Ruling::Fails => (&mut verdict.failed, &mut verdict.counterexamples),
                Ruling::Unknown => (&mut verdict.unknown, &mut verdict.unknown_sets),
            };
            *count += 1;
            let index = self.places.get(turn).copied().unwrap_or(turn);
            if contends(list, &members.batch, index) {
                offer(list, self.judge.case(members, index, &self.answers[turn]));
            }
        }
        verdict.settle();
    }
}
