//! All that `period` says of a game, in the command and in Python.

use std::task::{Poll, ready};

use bricks_kernel::subtraction::Pattern;
use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::{Count, Result};
use serde::{Serialize, Serializer};

use super::Explorer;
use super::blocks::{Blocks, Ranges};
use crate::ruleset::{Behaviour, HeapStretch};

/// Up to so many heaps in the preperiod and the period, the expansion takes no time to speak of.
const QUICK_EXPANSION: u64 = 10_000;

/// A game's behaviour, with the game as it was read.
#[derive(Serialize)]
pub struct PeriodAnswer {
    game: String,
    #[serde(flatten)]
    pub behaviour: Behaviour,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<String>,
    /// Those of the preperiod, and those of the repeating block. JSON has them in one list.
    #[serde(skip_serializing_if = "has_none", serialize_with = "in_one_list")]
    pub stretches: Vec<Vec<HeapStretch>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expansion: Option<Pattern>,
}

fn has_none(parts: &[Vec<HeapStretch>]) -> bool {
    parts.iter().all(Vec::is_empty)
}

fn in_one_list<S: Serializer>(
    parts: &[Vec<HeapStretch>],
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(parts.iter().flatten())
}

/// The work towards a [`PeriodAnswer`].
pub struct PeriodQuestion {
    blocks: Option<Blocks>,
    stretches: Vec<Vec<HeapStretch>>,
    insists_on_expansion: bool,
}

impl PeriodQuestion {
    /// Asks for so many stretches of each part, and perhaps for the expansion even if the period is long.
    pub fn new(stretches: usize, insists_on_expansion: bool) -> Self {
        let blocks = (stretches > 0).then(|| Blocks::new(Ranges::FirstPeriod, stretches));
        Self { blocks, stretches: Vec::new(), insists_on_expansion }
    }

    pub fn answer(&mut self, game: &mut Explorer, fuel: &mut Fuel) -> Poll<Result<PeriodAnswer>> {
        let behaviour = ready!(game.behaviour(fuel));
        game.check_rule()?;
        if let Some(blocks) = &mut self.blocks {
            self.stretches = ready!(blocks.advance(game, fuel));
            self.blocks = None;
        }
        let is_quick = |cycle: Cycle<Count>| {
            cycle.preperiod.saturated().saturating_add(cycle.period.saturated()) <= QUICK_EXPANSION
        };
        let is_wanted = self.insists_on_expansion || behaviour.cycle().is_some_and(is_quick);
        let expansion = if is_wanted { ready!(game.expansion(fuel)) } else { None };
        Poll::Ready(Ok(PeriodAnswer {
            game: game.game().to_string(),
            proof: behaviour.cycle().and_then(|cycle| game.proof(&cycle).reason),
            behaviour,
            stretches: std::mem::take(&mut self.stretches),
            expansion,
        }))
    }
}
