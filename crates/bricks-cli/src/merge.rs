//! Shard files, and `bricks merge`, which adds them up only if they make exactly one whole sweep.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bricks_core::family::Shard;
use bricks_core::sweep::Summary;
use clap::Args;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::failure::Failure;
use crate::input::{TextFile, unreadable};
use crate::{Output, report};

/// Covers the fields, the way sets are dealt to shards, and the default budget.
const FORMAT: u64 = 1;

#[derive(Args)]
pub struct Merge {
    /// Files written by `bricks sweep --summary --shard I/N`; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
pub struct ShardFile {
    #[serde(flatten)]
    summary: Summary,
    family: String,
    shard: Shard,
    max_heaps: Option<u64>,
    outcomes: bool,
    format: u64,
}

impl ShardFile {
    pub fn new(
        family: String,
        shard: Shard,
        max_heaps: Option<u64>,
        outcomes: bool,
        summary: Summary,
    ) -> Self {
        Self { summary, family, shard, max_heaps, outcomes, format: FORMAT }
    }

    /// Everything that the shards of one sweep share, in words.
    fn sweep(&self) -> String {
        let budget =
            self.max_heaps.map_or_else(String::new, |heaps| format!(" --max-heaps {heaps}"));
        let outcomes = if self.outcomes { " --outcomes" } else { "" };
        format!(
            "“{}”{budget}{outcomes} in {} shards",
            self.family.escape_debug(),
            self.shard.count()
        )
    }
}

impl Merge {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let mut shards = Vec::new();
        for path in &self.files {
            let file = TextFile::open(path)?;
            let name = file.name.clone();
            shards.extend(read_shards(file)?.into_iter().map(|shard| (name.clone(), shard)));
        }
        check_whole(&shards).map_err(Failure::Input)?;
        let family = shards[0].1.family.clone();
        let mut summary = Summary::default();
        shards.into_iter().for_each(|(_, file)| summary.merge(file.summary));
        report::summary(&mut output, &family, &summary)
    }
}

/// A file may hold several shards, as when GNU parallel writes them all to one.
fn read_shards(TextFile { name, reader }: TextFile) -> Result<Vec<ShardFile>, Failure> {
    let refuse = |what: &str| Failure::Input(format!("{name} {what}"));
    let not_a_shard = |error: serde_json::Error| match error {
        _ if error.is_io() => unreadable(&name, &error),
        _ if error.is_eof() => refuse("is truncated. Run that shard again."),
        _ => refuse(&format!(
            "is not the summary of a shard, or is truncated ({error}). Write it with --summary --shard I/N."
        )),
    };
    let mut shards = Vec::new();
    for value in serde_json::Deserializer::from_reader(reader).into_iter::<Value>() {
        let value = value.map_err(not_a_shard)?;
        if value["format"].as_u64().is_some_and(|format| format > FORMAT) {
            return Err(refuse("was written by a later release of bricks."));
        }
        shards.push(serde_json::from_value(value).map_err(not_a_shard)?);
    }
    if shards.is_empty() {
        Err(refuse("is empty, so it was truncated. Run that shard again."))
    } else {
        Ok(shards)
    }
}

fn check_whole(shards: &[(String, ShardFile)]) -> Result<(), String> {
    // The sweep with most shards here is taken as the one meant, so that the stray is the one named.
    let mut votes = BTreeMap::new();
    shards.iter().for_each(|(_, file)| *votes.entry(file.sweep()).or_insert(0) += 1);
    let (_, meant) = shards
        .iter()
        .rev()
        .max_by_key(|(_, file)| votes[&file.sweep()])
        .expect("each file gave a shard");
    let mut seen = BTreeMap::new();
    for (name, file) in shards {
        if file.sweep() != meant.sweep() {
            return Err(format!(
                "{name} is foreign: it is from {}, and the others are from {}.",
                file.sweep(),
                meant.sweep()
            ));
        }
        if let Some(first) = seen.insert(file.shard.index(), name) {
            return Err(format!(
                "Shard {} is repeated: it is in {first} and in {name}.",
                file.shard
            ));
        }
    }
    const LISTED: usize = 20;
    let count = meant.shard.count();
    let missing = (1..=count).filter(|index| !seen.contains_key(index));
    let listed: Vec<String> =
        missing.take(LISTED).map(|index| format!("{index}/{count}")).collect();
    match count as usize - seen.len() {
        0 => Ok(()),
        1 => Err(format!("Shard {} is missing.", listed[0])),
        more @ ..=LISTED => Err(format!("{more} shards are missing: {}.", listed.join(", "))),
        more => Err(format!("{more} shards are missing: {}, and others.", listed.join(", "))),
    }
}
