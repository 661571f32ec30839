//! A check for a caller who lists the members of a family itself.

use std::task::{Poll, ready};

use super::{Claim, Verdict};
use crate::family::{Family, Members};
use crate::job::{Block, Goal, Job, Source, Tally, Worker};
use crate::subtraction::Budget;
use crate::{Fuel, Result};

/// Checks a claim on one chunk of a family after another.
///
/// It solves [without shortcuts](crate::subtraction::BatchSolver::without_shortcuts), and does not
/// solve a set at all if the premise rules it out by its moves alone.
pub struct Checker {
    worker: Worker,
    /// The tally of the chunk that is under way.
    tally: Option<Tally>,
}

impl Checker {
    /// It fails, with a span in the claim, if that has a variable which the family lacks.
    pub fn new(claim: &Claim, family: &Family, budget: Budget) -> Result<Self> {
        let goal = Goal::Verdict { listed: Verdict::LISTED };
        let job = Job::new(Source::Family(family.clone()), goal, Some(claim.clone()), budget)?;
        Ok(Self { worker: Worker::new(job), tally: None })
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
        if self.tally.is_none() {
            self.worker.start(Block::Sets(members.clone()))?;
        }
        let checked = ready!(self.worker.advance(self.tally.get_or_insert_default(), fuel));
        let tally = self.tally.take().unwrap_or_default();
        Poll::Ready(checked.map(|()| verdict.merge(tally.verdict)))
    }
}
