//! What names a job in its reports, shard files and checkpoints.

use std::fmt;

use bricks_games::ruleset::SetKind;
use bricks_games::{SET_KINDS, SUBTRACTION};
use bricks_sweep::family::Shard;
use bricks_sweep::job::{Goal, Job};
use bricks_sweep::report::Verdict;
use serde::{Deserialize, Serialize};

use crate::advice;

/// Of shard files. It covers the fields, the way sets are dealt to shards, and the default budget.
pub const SHARD_FORMAT: u64 = 1;
/// The name of a list, before its fingerprint. That of a family never starts so.
const LIST: &str = "list";

/// All that the result of a job depends on. Shard files and checkpoints hold it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim: Option<String>,
    pub family: String,
    pub shard: Shard,
    max_heaps: Option<u64>,
    pub outcomes: bool,
    /// Whether records were asked for where there would be none.
    #[serde(rename = "with_records", default, skip_serializing_if = "std::ops::Not::not")]
    records: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    listed: Option<usize>,
}

impl Identity {
    pub fn new(job: &Job, shard: Shard, max_heaps: Option<u64>) -> Self {
        let is_census = job.family().is_some_and(|family| family.is_census());
        let (outcomes, records, listed) = match *job.goal() {
            Goal::Summary { records, outcomes, .. } => {
                (outcomes, records && !outcomes && !is_census, None)
            }
            Goal::Verdict { listed } => (false, false, Some(listed)),
            _ => (false, false, None),
        };
        let family = job.family().map_or_else(|| LIST.to_owned(), ToString::to_string);
        let claim = job.claim().map(ToString::to_string);
        Self { claim, family, shard, max_heaps, outcomes, records, listed }
    }

    /// A list is known by its sets, and so only once it has been read.
    pub fn name_list(&mut self, fingerprint: u64) {
        self.family = format!("{LIST} {fingerprint:016x}");
    }

    pub fn is_list(&self) -> bool {
        self.family.starts_with(LIST)
    }

    fn kind(&self) -> &'static SetKind {
        let mut kinds = SET_KINDS.iter().copied();
        kinds.find(|kind| self.family.starts_with(kind.prefix)).unwrap_or(&SUBTRACTION)
    }

    /// What goes before each of its sets to name the game.
    pub fn prefix(&self) -> &'static str {
        self.kind().prefix
    }

    /// What to do about its unknown sets.
    pub fn advice(&self) -> &'static str {
        if self.is_list() {
            return advice::on_budget_of_list(self.max_heaps);
        }
        advice::on_budget_of_sets(self.max_heaps, self.kind())
    }

    pub fn goal(&self) -> Goal {
        let Self { records, outcomes, .. } = *self;
        self.listed.map_or(Goal::Summary { records, outcomes, histogram: false }, |listed| {
            Goal::Verdict { listed }
        })
    }

    pub fn with_shard(&self) -> String {
        if self.shard == Shard::WHOLE {
            self.to_string()
        } else {
            format!("{self} --shard {}", self.shard)
        }
    }
}

/// Everything that the shards of one job share.
impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(claim) = &self.claim {
            write!(f, "“{}” on ", claim.escape_debug())?;
        }
        write!(f, "“{}”", self.family.escape_debug())?;
        let options = [
            self.max_heaps.map(|heaps| format!("max-heaps {heaps}")),
            self.outcomes.then(|| "outcomes".to_owned()),
            self.records.then(|| "format bfile".to_owned()),
            self.listed
                .filter(|&count| count != Verdict::LISTED)
                .map(|count| format!("counterexamples {count}")),
        ];
        options.iter().flatten().try_for_each(|option| write!(f, " --{option}"))
    }
}
