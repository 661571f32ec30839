//! The formula finder: solves a family of one variable, and looks for the simplest exact fit.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_kernel::subtraction::Budget;
use bricks_syntax::{Error, ErrorKind, Result, grouped};
use serde::Serialize;

use super::Formula;
use super::formula::{MOST_CLASSES, most_classes};
use super::polynomial::{MOST_DEGREE, Point};
use crate::family::{Family, Grid};
use crate::job::{Block, Goal, Job, Source, Tally, Worker};

const MOST_MEMBERS: u32 = 10_000;

/// Guesses at the period and preperiod of a family. Neither is ever a proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Fit {
    /// The variable.
    pub variable: String,
    /// How many sets there are, the unknown ones included.
    pub sets: u64,
    /// How many outlasted the budget, and so are left out.
    pub unknown: u64,
    /// The formula for the period, if one was found.
    pub period: Option<Formula>,
    /// The formula for the preperiod, if one was found.
    pub preperiod: Option<Formula>,
    /// The formula for the saltus of all-but games, if one was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub saltus: Option<Formula>,
    /// Where it stopped looking, in words.
    pub searched: String,
}

/// The search for a [`Fit`].
pub struct Finder {
    /// It has the family in hand until every member is solved.
    worker: Option<Worker>,
    tally: Tally,
    /// The periods, the preperiods and the saltuses.
    points: [Vec<Point>; 3],
    /// How many of those it fits.
    figures: usize,
    moduli_tried: i64,
    fit: Fit,
}

impl Finder {
    /// It fails unless exactly one variable varies, over at most 10,000 values.
    pub fn new(family: Family, budget: Budget) -> Result<Self> {
        let not_one = || {
            Error::invalid(
                "The formula finder needs a family in which one variable varies, such as {1,b}.",
            )
        };
        let too_many = || {
            let limit = grouped(MOST_MEMBERS.into());
            Error::limit(format!(
                "The formula finder takes one variable with at most {limit} values."
            ))
        };
        let grid =
            Grid::new(family.clone(), None, None, &[]).map_err(|error| match error.kind() {
                ErrorKind::Limit => too_many(),
                _ => not_one(),
            })?;
        let layout = grid.layout();
        if layout.y.is_some() {
            return Err(not_one());
        } else if layout.x.len > MOST_MEMBERS {
            return Err(too_many());
        }
        let is_axis = |letter: &char| layout.x.name.starts_with(*letter);
        let variable = family.variables().iter().position(is_axis).ok_or_else(not_one)?;
        let figures = if family.kind().has_saltus { 3 } else { 2 };
        let job = Job::new(Source::Family(family), Goal::Points { variable }, None, budget)?;
        let mut worker = Worker::new(job);
        worker.start(Block::ALL)?;
        Ok(Self {
            fit: Fit {
                variable: layout.x.name.clone(),
                sets: 0,
                unknown: 0,
                period: None,
                preperiod: None,
                saltus: None,
                searched: String::new(),
            },
            worker: Some(worker),
            tally: Tally::default(),
            points: Default::default(),
            figures,
            moduli_tried: 0,
        })
    }

    /// Solves every member, and tries ever more residue classes until every figure fits.
    pub fn find(&mut self, fuel: &mut Fuel) -> Poll<Result<Fit>> {
        ready!(self.solve(fuel))?;
        let Fit { variable, period, preperiod, saltus, .. } = &mut self.fit;
        let variable = variable.chars().next().unwrap_or_default();
        while self.moduli_tried < MOST_CLASSES {
            ready!(fuel.spend(500 * self.points[0].len() as u64));
            self.moduli_tried += 1;
            let figures = [
                ("period", &mut *period),
                ("preperiod", &mut *preperiod),
                ("saltus", &mut *saltus),
            ];
            for ((name, formula), points) in figures.into_iter().zip(&self.points[..self.figures]) {
                if formula.is_none() {
                    *formula = Formula::fit(name, variable, points, self.moduli_tried);
                }
            }
        }
        Poll::Ready(Ok(self.fit.clone()))
    }

    fn solve(&mut self, fuel: &mut Fuel) -> Poll<Result<()>> {
        let Some(worker) = &mut self.worker else { return Poll::Ready(Ok(())) };
        ready!(worker.advance(&mut self.tally, fuel))?;
        self.worker = None;
        let Tally { summary, points, .. } = &self.tally;
        (self.fit.sets, self.fit.unknown) = (summary.sets, summary.sets - points.len() as u64);
        self.points = [0, 1, 2].map(|measure| {
            points.iter().map(|(value, cycle)| (*value, cycle[measure] as i64)).collect()
        });
        self.fit.searched = searched(&self.fit.variable, &self.points[0]);
        Poll::Ready(Ok(()))
    }
}

fn searched(variable: &str, points: &[Point]) -> String {
    let (Some((first, _)), Some((last, _))) = (points.first(), points.last()) else {
        return "No set was solved, so there was nothing to fit.".to_owned();
    };
    let tried = match most_classes(points) {
        0 => "which is too few sets to test a formula on".to_owned(),
        1 => format!("for a polynomial of degree up to {MOST_DEGREE}"),
        most => format!(
            "for polynomials of degree up to {MOST_DEGREE}, by remainders modulo up to {most}"
        ),
    };
    format!("It looked at {variable} = {first} to {last}, {tried}. A longer range may show more.")
}
