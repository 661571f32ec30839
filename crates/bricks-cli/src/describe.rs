//! The summary of a sweep and the verdict of a check, in words.

use std::io::{self, Write};

use bricks_sweep::claim::Claim;
use bricks_sweep::report::{Case, GameHolder, Holder, Summary, Verdict};
use bricks_syntax::grouped;

use crate::identity::Identity;

pub fn summary(out: &mut dyn Write, summary: &Summary, job: &Identity) -> io::Result<()> {
    writeln!(out, "{}", job.family)?;
    let [sets, unknown, skipped] = [summary.sets, summary.unknown, summary.skipped].map(grouped);
    writeln!(out, "sets: {sets} ({unknown} unknown, {skipped} skipped)")?;
    if summary.unknown > 0 {
        writeln!(out, "the unknown sets are left out below; {}", job.advice())?;
    }
    writeln!(out, "sum of preperiods: {}", grouped(summary.sum_preperiod))?;
    writeln!(out, "sum of periods: {}", grouped(summary.sum_period))?;
    if summary.sum_saltus > 0 {
        writeln!(out, "sum of saltuses: {}", grouped(summary.sum_saltus))?;
    }
    if let Some(Holder { set, period, .. }) = &summary.longest {
        let proved = if summary.unknown > 0 { "proved " } else { "" };
        writeln!(out, "longest {proved}period: {} for {}{set}", grouped(*period), job.prefix())?;
    }
    if let Some(GameHolder { game, period, .. }) = &summary.longest_game {
        let proved = if summary.unknown > 0 { "proved " } else { "" };
        let among = if summary.longest.is_some() { " of a game that is no set" } else { "" };
        writeln!(out, "longest {proved}period{among}: {} for {game}", grouped(*period))?;
    }
    if summary.aperiodic > 0 {
        writeln!(out, "games with no period: {}", grouped(summary.aperiodic))?;
    }
    if summary.records.len() > 1 {
        records(out, "period", &summary.records)?;
    }
    if !summary.outcome_records.is_empty() {
        records(out, "outcome period", &summary.outcome_records)?;
    }
    Ok(())
}

fn records(out: &mut dyn Write, what: &str, holders: &[Holder]) -> io::Result<()> {
    writeln!(out, "\n{:>7}  {what:>14}  set", "max")?;
    holders.iter().try_for_each(|Holder { set, period, .. }| {
        writeln!(out, "{:>7}  {:>14}  {set}", set.largest(), grouped(*period))
    })
}

pub fn verdict(
    out: &mut dyn Write,
    verdict: &Verdict,
    claim: &str,
    job: &Identity,
    is_partial: bool,
) -> io::Result<()> {
    let has_premise = claim.parse().is_ok_and(|claim: Claim| claim.has_premise());
    let sets = |count: u64| format!("{} set{}", grouped(count), if count == 1 { "" } else { "s" });
    writeln!(out, "{claim}\non {}", job.family)?;
    match verdict.holds {
        Some(false) => writeln!(
            out,
            "false: it fails for {} of {}",
            grouped(verdict.failed),
            sets(verdict.checked)
        ),
        None if verdict.unknown > 0 || is_partial => writeln!(
            out,
            "undecided: no counterexample among {}",
            sets(verdict.checked - verdict.unknown)
        ),
        _ if verdict.checked == 0 => writeln!(out, "nothing was tested: the family has no sets"),
        _ if verdict.premise_held == 0 => {
            writeln!(
                out,
                "nothing was tested: the premise holds for none of {}",
                sets(verdict.checked)
            )
        }
        _ => writeln!(out, "no counterexample among {}", sets(verdict.checked)),
    }?;
    if has_premise && verdict.premise_held > 0 {
        writeln!(out, "the premise holds for {}", sets(verdict.premise_held))?;
    }
    if verdict.skipped > 0 && !job.is_list() {
        writeln!(out, "skipped {} with a move below 1 or not whole", grouped(verdict.skipped))?;
    }
    if verdict.failed > 0 {
        writeln!(out, "the smallest counterexamples:")?;
        list(out, &verdict.counterexamples, job.prefix())?;
    }
    if verdict.unknown > 0 {
        writeln!(
            out,
            "the period of {} is unknown; {}. The smallest:",
            sets(verdict.unknown),
            job.advice()
        )?;
        list(out, &verdict.unknown_sets, job.prefix())?;
    }
    Ok(())
}

fn list(out: &mut dyn Write, cases: &[Case], prefix: &str) -> io::Result<()> {
    let width = cases.iter().map(|case| case.set.to_string().len()).max().unwrap_or(0);
    cases.iter().try_for_each(|Case { set, figures, variables, .. }| {
        let figures =
            figures.iter().map(|(name, value)| format!("{name} {}", grouped(*value as u64)));
        let variables = variables.iter().map(|(name, value)| format!("{name}={value}"));
        let facts = figures.chain(variables).collect::<Vec<_>>().join(", ");
        writeln!(out, "{}", format!("  {prefix}{:width$}  {facts}", set.to_string()).trim_end())
    })
}
