//! `bricks merge`, which adds up shard files only if they make exactly one whole sweep or check.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bricks_sweep::job::Tally;
use clap::Args;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::Output;
use crate::failure::Failure;
use crate::identity::{Identity, SHARD_FORMAT};
use crate::input::{TextFile, unreadable};
use crate::report::{Form, Report};

#[derive(Args)]
pub struct Merge {
    /// Files written by `sweep --summary` or `check` with `--shard I/N`; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write only the record for each largest move: of the outcomes, if the shards have those
    #[arg(long, conflicts_with = "json")]
    format: Option<Form>,
}

/// What is read of a shard file before the rest can be.
#[derive(Deserialize)]
struct Head {
    format: u64,
    #[serde(default)]
    partial: bool,
}

impl Merge {
    pub fn run(self, output: Output) -> Result<(), Failure> {
        let (mut shards, mut tallies) = (Vec::new(), Vec::new());
        for path in &self.files {
            let file = TextFile::open(path)?;
            let name = file.name.clone();
            for (identity, tally) in read_shards(file)? {
                shards.push((name.clone(), identity));
                tallies.push(tally);
            }
        }
        check_whole(&shards).map_err(Failure::Input)?;
        let (identity, mut tally) = (shards.swap_remove(0).1, Tally::default());
        tallies.into_iter().for_each(|part| identity.goal().merge(&mut tally, part));
        Report { identity, tally, is_partial: false }.write(output, self.format)
    }
}

/// A file may hold several shards, as when GNU parallel writes them all to one.
fn read_shards(TextFile { name, reader }: TextFile) -> Result<Vec<(Identity, Tally)>, Failure> {
    let refuse = |what: &str| Failure::Input(format!("{name} {what}"));
    let not_a_shard = |error: serde_json::Error| match error {
        _ if error.is_io() => unreadable(&name, &error),
        _ if error.is_eof() => refuse("is truncated. Run that shard again."),
        _ => refuse(&format!(
            "is not the summary of a shard, or is truncated ({error}). Write it with --shard I/N, and for a sweep --summary."
        )),
    };
    let mut shards = Vec::new();
    for json in serde_json::Deserializer::from_reader(reader).into_iter::<Box<RawValue>>() {
        let json = json.map_err(not_a_shard)?;
        let Head { format, partial } = serde_json::from_str(json.get()).map_err(not_a_shard)?;
        if format > SHARD_FORMAT {
            return Err(refuse("was written by a later release of bricks."));
        }
        let identity: Identity = serde_json::from_str(json.get()).map_err(not_a_shard)?;
        if partial {
            let shard = identity.shard;
            return Err(refuse(&format!("is partial: shard {shard} was stopped. Run it again.")));
        }
        let mut tally = Tally::default();
        match identity.claim {
            Some(_) => tally.verdict = serde_json::from_str(json.get()).map_err(not_a_shard)?,
            None => tally.summary = serde_json::from_str(json.get()).map_err(not_a_shard)?,
        }
        shards.push((identity, tally));
    }
    if shards.is_empty() {
        Err(refuse("is empty, so it was truncated. Run that shard again."))
    } else {
        Ok(shards)
    }
}

fn check_whole(shards: &[(String, Identity)]) -> Result<(), String> {
    let job = |file: &Identity| format!("{file} in {} shards", file.shard.count());
    // The job with most shards here is taken as the one meant, so that the stray is the one named.
    let mut votes = BTreeMap::new();
    shards.iter().for_each(|(_, file)| *votes.entry(job(file)).or_insert(0) += 1);
    let (_, meant) = shards
        .iter()
        .rev()
        .max_by_key(|(_, file)| votes[&job(file)])
        .expect("each file gave a shard");
    let mut seen = BTreeMap::new();
    for (name, file) in shards {
        if job(file) != job(meant) {
            return Err(format!(
                "{name} belongs to another job: it is from {}, and the others are from {}.",
                job(file),
                job(meant)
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
