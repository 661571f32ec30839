//! Decides a claim about a family from the family's theorem.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_sweep::claim::Claim;
use bricks_sweep::family::notation::read_typed;
use bricks_sweep::measure::Measure;
use bricks_syntax::Result;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::Operator;
use serde::Serialize;

use crate::evaluate::Evaluator;
use crate::family::AffineFamily;
use crate::linear::progressions::Progression;
use crate::linear::{AffineForm, Point, Region};
use crate::loops::claim::counterexample;
use crate::loops::polynomial::Polynomial;
use crate::{Prover, Status, Theorem};

/// What a family's theorem says of a claim.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClaimStanding {
    /// It is `open` unless it is proved for every member, or false for one.
    #[cfg_attr(feature = "typescript", tsify(type = "\"proved\" | \"refuted\" | \"open\""))]
    pub status: &'static str,
    /// For which members it is proved, where it fails, or why it is open.
    pub sentence: String,
    /// The moves, between braces, as the theorem's page takes them.
    pub family: String,
}

/// A guess about a family of one variable is meant for ever, so that range loses its upper end.
pub struct ClaimProver {
    prover: Prover,
    condition: Expression,
}

impl ClaimProver {
    /// It refuses a family that is not affine.
    pub fn new(family: &str, claim: Claim) -> Result<Self> {
        let (mut affine, written) = (AffineFamily::read_with_runs(family)?, read_typed(family)?);
        if affine.is_line() {
            affine = AffineFamily::of(&written, false)?;
        }
        let claim = claim.for_variables(&written.slots)?;
        let condition = match claim.premise {
            Some(premise) => {
                Expression::Binary(Operator::Implies, Box::new([premise, claim.conclusion]))
            }
            None => claim.conclusion,
        };
        Ok(Self { prover: Prover::of(affine, None, None)?, condition })
    }

    /// The standing. It is ready only once.
    pub fn standing(&mut self, fuel: &mut Fuel) -> Poll<ClaimStanding> {
        let theorem = ready!(self.prover.theorem(fuel));
        let (status, sentence) = self.decide(&theorem);
        Poll::Ready(ClaimStanding { status, sentence, family: theorem.family })
    }

    fn decide(&self, theorem: &Theorem) -> (&'static str, String) {
        let family = &theorem.source;
        let (mut is_decided, mut counterexamples) = (true, Vec::new());
        for case in &theorem.proved {
            let mut known = family.known.clone();
            known.push((Measure::PERIOD.slot(), case.shape.period()));
            known.push((Measure::PREPERIOD.slot(), case.shape.preperiod()));
            for clause in &case.clauses {
                let known: Vec<_> =
                    known.iter().map(|&(slot, form)| (slot, clause.simplest(form))).collect();
                let Ok(parts) = Evaluator::new(&known).values(&self.condition, clause) else {
                    // A guess that is a polynomial must also fit the members that stretches prove.
                    let known = known.iter().map(|&(slot, form)| (slot, Polynomial::of_form(form)));
                    let decide = || {
                        counterexample(
                            &self.condition,
                            &Vec::from_iter(known),
                            Progression::of(clause),
                        )
                    };
                    let found = (family.names.len() == 1).then(decide).flatten();
                    is_decided &= found.is_some();
                    counterexamples.extend(
                        found
                            .flatten()
                            .map(|value| Progression::only(value).region().lowest_values()),
                    );
                    continue;
                };
                for (part, _) in parts.iter().filter(|(_, truth)| *truth == AffineForm::ZERO) {
                    is_decided = false;
                    counterexamples.extend(small_member(part, &family.moves));
                }
            }
        }
        if let Some(law) = &theorem.by_law {
            for (case, place) in law.cases.iter().zip(0..) {
                let mut known = family.known.clone();
                known.push((Measure::PERIOD.slot(), case.period));
                known.extend(
                    (!case.less_remainder).then_some((Measure::PREPERIOD.slot(), case.preperiod)),
                );
                // A case is no region, so the claim is put to its formulas throughout the family.
                for region in &family.domain {
                    let parts = Evaluator::new(&known).values(&self.condition, region);
                    is_decided &= parts.is_ok();
                    for (part, _) in
                        parts.iter().flatten().filter(|part| part.1 == AffineForm::ZERO)
                    {
                        is_decided = false;
                        let member = small_member(part, &family.moves);
                        counterexamples.extend(member.filter(|at| law.case_at(at) == Some(place)));
                    }
                }
            }
        }
        for case in &theorem.looped {
            let mut known = Vec::from_iter(
                family.known.iter().map(|&(slot, form)| (slot, Polynomial::of_form(form))),
            );
            known.push((Measure::PERIOD.slot(), case.cycle.period()));
            known.push((Measure::PREPERIOD.slot(), case.cycle.preperiod()));
            for &members in &case.members {
                let found = counterexample(&self.condition, &known, members);
                is_decided &= found.is_some();
                counterexamples.extend(
                    found.flatten().map(|value| Progression::only(value).region().lowest_values()),
                );
            }
        }
        match (counterexamples.iter().min(), &theorem.reason) {
            (Some(member), _) => ("refuted", format!("It is false at {}.", family.name_of(member))),
            _ if !is_decided && theorem.status != Status::Unknown => (
                "open",
                "Not proved. Bricks can prove only claims that compare sums and products of the period, the preperiod and the variables. With several variables, they must be linear.".to_owned(),
            ),
            (_, Some(reason)) => ("open", reason.clone()),
            _ => ("proved", format!("It is proved for {} whenever {}.", theorem.family, theorem.members)),
        }
    }
}

fn small_member(region: &Region, moves: &[AffineForm]) -> Option<Point> {
    let sample = || region.sample(moves, 16.0, &mut fastrand::Rng::with_seed(0));
    Some(region.lowest_values()).filter(|lowest| region.contains(lowest)).or_else(sample)
}
