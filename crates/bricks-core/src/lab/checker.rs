//! Solves the sets of a family, and counts what a claim comes to for each.

use std::task::{Poll, ready};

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
    /// The sets that meet a premise on the moves alone, and their places among the members.
    kept: Batch,
    places: Vec<usize>,
    answers: Vec<Answer>,
    /// How many members have been put to such a premise, and how many answers are counted.
    sifted: usize,
    counted: usize,
}

impl Checker {
    /// It fails as [`Judge::new`] does.
    pub fn new(claim: &Claim, family: &Family, budget: Budget) -> Result<Self> {
        let judge = Judge::new(claim, family)?;
        Ok(Self {
            solver: BatchSolver::new(budget, judge.needs_details).without_shortcuts(),
            judge,
            kept: Batch::default(),
            places: Vec::new(),
            answers: Vec::new(),
            sifted: 0,
            counted: 0,
        })
    }

    /// Adds `members` to the verdict. Resume with the same arguments until it is ready.
    ///
    /// It fails, naming the set, on overflow or division by zero. The verdict is then incomplete.
    pub fn check(
        &mut self,
        members: &Members,
        verdict: &mut Verdict,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        let result = ready!(self.advance(members, verdict, fuel));
        verdict.checked += members.batch.len() as u64;
        verdict.skipped += members.skipped;
        verdict.settle();
        self.kept.clear();
        self.places.clear();
        self.answers.clear();
        (self.sifted, self.counted) = (0, 0);
        Poll::Ready(result)
    }

    fn advance(
        &mut self,
        members: &Members,
        verdict: &mut Verdict,
        fuel: &mut Fuel,
    ) -> Poll<Result<()>> {
        let judge = &mut self.judge;
        while judge.can_sift && self.sifted < members.batch.len() {
            ready!(judge.take_up(members, self.sifted, fuel))?;
            if judge.premise_holds(members, self.sifted)? {
                self.kept.push_from(&members.batch, self.sifted);
                self.places.push(self.sifted);
            }
            self.sifted += 1;
        }
        let batch = if judge.can_sift { &self.kept } else { &members.batch };
        ready!(self.solver.solve(batch, &mut self.answers, fuel));
        while let Some(answer) = self.answers.get(self.counted) {
            let index = if judge.can_sift { self.places[self.counted] } else { self.counted };
            ready!(judge.take_up(members, index, fuel))?;
            let ruling = judge.conclude(members, index, answer)?;
            self.counted += 1;
            let (count, list) = match ruling {
                Ruling::Silent => continue,
                Ruling::Holds => {
                    verdict.premise_held += 1;
                    continue;
                }
                Ruling::Fails => (&mut verdict.failed, &mut verdict.counterexamples),
                Ruling::Unknown => (&mut verdict.unknown, &mut verdict.unknown_sets),
            };
            *count += 1;
            verdict.premise_held += u64::from(ruling == Ruling::Fails || !judge.premise_waits);
            if contends(list, &members.batch, index) {
                offer(list, judge.case(members, index, ruling == Ruling::Fails));
            }
        }
        Poll::Ready(Ok(()))
    }
}
