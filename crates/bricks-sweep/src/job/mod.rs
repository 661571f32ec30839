//! One job serves a sweep, a check, a map and a fit: a source of games, solved a block at a time,
//! and folded into a [`Tally`].
//!
//! Blocks can be solved in any order, by any number of [`Worker`]s. Tallies serialise, and merge in
//! any order. Threads, shards, checkpoints and Stop need nothing more.

mod condition;
mod nimbers;
mod solver;
mod table;
mod tally;
pub mod threads;
mod worker;
mod workload;

use std::sync::Arc;

use bricks_games::SUBTRACTION;
use bricks_games::game::Game;
use bricks_games::ruleset::SetKind;
use bricks_kernel::subtraction::Budget;
use bricks_syntax::expression::scope::Slot;
use bricks_syntax::{Error, Result, grouped, limits};
use serde::Deserialize;

use crate::claim::Claim;
use crate::claim::notation::measure_for_letter;
use crate::family::{Family, Grid, refuse_unbounded};

pub use table::{ResultColumns, Status};
pub use tally::Tally;
pub use worker::{Block, Worker};

/// Where the games of a job come from.
#[derive(Clone, Debug)]
pub enum Source {
    /// The members of a family, in numbered chunks.
    Family(Family),
    /// The members in the cells of a map.
    Map(Arc<Grid>),
    /// Games that come with each block.
    List {
        /// The names of the columns that are carried through to the rows.
        carried: Vec<String>,
    },
}

/// Which part of a [`Tally`] a job fills in.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Goal {
    /// How many games there are. It solves only what a `where` needs.
    Count,
    /// The totals.
    Summary {
        /// Add the longest period for each largest move. A census always has that.
        records: bool,
        /// Add that, and the same for the periods of the outcomes.
        outcomes: bool,
        /// Add the histogram of periods, and the ten longest.
        histogram: bool,
    },
    /// A line for each game.
    Rows {
        /// In JSON, and not CSV.
        json: bool,
    },
    /// The same rows as columns of numbers.
    Columns,
    /// The verdict on the job's claim.
    Verdict {
        /// How many counterexamples to list, and how many unknown sets.
        listed: usize,
    },
    /// A column for each measure, with a cell for each of the block's.
    Table {
        /// Leave an octal game as unknown once its heaps grow costly.
        quick: bool,
    },
    /// The period, preperiod and saltus against one variable.
    Points {
        /// Its place among the family's variables.
        variable: usize,
    },
}

impl Goal {
    /// Refuses a game of a list that this goal has no place for.
    pub fn check_takes(&self, game: &Game) -> Result<()> {
        let cause = match self {
            Self::Rows { .. } | Self::Columns | Self::Table { .. } | Self::Count => return Ok(()),
            _ if game.is_huge() => "has a move over 1,000,000, the limit for totals and claims",
            _ if game.as_set().is_some() => return Ok(()),
            Self::Summary { .. } => return Ok(()),
            _ => "is not a set of moves, and a claim can be tested only on those",
        };
        Err(Error::invalid(format!("{game} {cause}.")))
    }
}

/// What to solve, and what to keep of it.
#[derive(Clone, Debug)]
pub struct Job {
    source: Source,
    goal: Goal,
    claim: Option<Claim>,
    budget: Budget,
}

impl Job {
    /// It fails, with a span in the claim, if that has a variable which the source lacks.
    pub fn new(source: Source, goal: Goal, claim: Option<Claim>, budget: Budget) -> Result<Self> {
        let mut job = Self { source, goal, claim: None, budget };
        job.claim = claim.map(|claim| claim.for_variables(job.variables())).transpose()?;
        if matches!(job.goal, Goal::Verdict { listed } if listed > limits::COUNTEREXAMPLES) {
            let limit = grouped(limits::COUNTEREXAMPLES as u64);
            return Err(Error::limit(format!(
                "Too many counterexamples to list: the limit is {limit}. \
                 For all of them, sweep the family with “where not (the claim)”."
            )));
        }
        if let Some(claim) = &job.claim {
            refuse_unbounded(job.kind(), claim.measures())
                .map_err(|error| error.at(0..claim.typed.len()))?;
        }
        let mut mentions = job.claim.iter().flat_map(|claim| &claim.mentions);
        if let Some((slot, span)) = mentions.find(|(slot, _)| !job.variables().contains(slot)) {
            let what = if job.family().is_some() { "this family" } else { "a list" };
            let mut message = format!("{} is not a variable of {what}. Use ", slot.letter());
            job.variables().iter().for_each(|slot| message += &format!("{}, ", slot.letter()));
            message = message + "min, max or size." + measure_for_letter(slot.letter());
            return Err(Error::invalid(message).at(span.clone()));
        }
        Ok(job)
    }

    /// What it keeps of the results.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The claim that it puts to each game.
    pub fn claim(&self) -> Option<&Claim> {
        self.claim.as_ref()
    }

    /// The family, unless the games come from a list.
    pub fn family(&self) -> Option<&Family> {
        match &self.source {
            Source::Family(family) => Some(family),
            Source::Map(grid) => Some(grid.family()),
            Source::List { .. } => None,
        }
    }

    /// What game each set stands for.
    pub fn kind(&self) -> &'static SetKind {
        self.family().map_or(&SUBTRACTION, Family::kind)
    }

    fn variables(&self) -> &[Slot] {
        self.family().map_or(&[], Family::slots)
    }

    fn carried(&self) -> &[String] {
        if let Source::List { carried } = &self.source { carried } else { &[] }
    }

    /// The line that goes before the rows in CSV.
    pub fn csv_header(&self) -> String {
        let letters = self.family().map_or_else(Vec::new, Family::variables);
        let has_saltus = self.kind().has_saltus || self.family().is_none();
        crate::report::csv::header(&letters, has_saltus, self.carried())
    }
}
