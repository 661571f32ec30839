//! `bricks check`: a claim, put to every set of a family.

use std::io::{self, IsTerminal, Write};

use bricks_core::family::{Family, Members, Shard};
use bricks_core::lab::{Case, Checker, Claim, Verdict};
use bricks_core::{Fuel, grouped};
use clap::Args;
use serde::Serialize;

use crate::failure::{Failure, parse, underlined};
use crate::input::{BudgetOption, ThreadsOption};
use crate::progress::Progress;
use crate::{Output, pipeline};

/// A family with more members takes seconds.
const LONG_RUN: u64 = 1 << 22;

#[derive(Args)]
pub struct Check {
    /// A claim, such as 'max <= 2*min implies period = min+max'
    #[arg(allow_hyphen_values = true)]
    claim: String,
    /// A family, such as '{a,b,512}' or 'sets with max 24'
    family: String,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    budget: BudgetOption,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    verdict: &'a Verdict,
    claim: String,
    family: String,
}

impl Check {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let (claim, family): (Claim, Family) = (parse(&self.claim)?, parse(&self.family)?);
        let verdict = self.verdict(&claim, &family)?;
        let report =
            Report { verdict: &verdict, claim: claim.to_string(), family: family.to_string() };
        let written = output.answer(&report, |out| describe(out, &report, claim.has_premise()));
        if verdict.holds == Some(false) { Err(Failure::Refuted) } else { written }
    }

    fn verdict(&self, claim: &Claim, family: &Family) -> Result<Verdict, Failure> {
        let new_checker = || Checker::new(claim, family, self.budget.for_each_set());
        new_checker().map_err(|error| underlined(&self.claim, error))?;
        let new_worker = || {
            let mut checker = new_checker().expect("the claim suits the family");
            let mut members = Members::default();
            move |chunk: bricks_core::Result<_>| -> bricks_core::Result<_> {
                family.members(&chunk?, &mut members)?;
                let mut part = Verdict::default();
                Fuel::finish(|fuel| checker.check(&members, &mut part, fuel))?;
                Ok((part, members.candidates))
            }
        };
        let (mut verdict, mut progress) =
            (Verdict::default(), Progress::new(family.candidates(), true));
        pipeline::run(family.chunks(Shard::WHOLE), self.threads.count(), new_worker, |checked| {
            let (part, candidates) = checked?;
            if let Some(first) = part.counterexamples.first().filter(|_| verdict.failed == 0) {
                // A long run should not keep this to itself, but a script has no use for it.
                if io::stderr().is_terminal()
                    && family.candidates().is_none_or(|count| count > LONG_RUN)
                {
                    progress.warn(&format!("{} is a counterexample; counting the rest", first.set));
                }
            }
            verdict.merge(part);
            progress.advance(candidates);
            Ok::<(), Failure>(())
        })?;
        Ok(verdict)
    }
}

fn describe(out: &mut dyn Write, report: &Report, has_premise: bool) -> io::Result<()> {
    let Report { verdict, claim, family } = report;
    let sets = |count: u64| format!("{} set{}", grouped(count), if count == 1 { "" } else { "s" });
    writeln!(out, "{claim}\non {family}")?;
    match verdict.holds {
        Some(false) => writeln!(
            out,
            "false: it fails for {} of {}",
            grouped(verdict.failed),
            sets(verdict.checked)
        ),
        None => writeln!(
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
    if verdict.skipped > 0 {
        writeln!(out, "skipped {} with a move below 1 or not whole", grouped(verdict.skipped))?;
    }
    if verdict.failed > 0 {
        writeln!(out, "the smallest counterexamples:")?;
        list(out, &verdict.counterexamples)?;
    }
    if verdict.unknown > 0 {
        writeln!(
            out,
            "the period of {} is unknown; --max-heaps searches further. The smallest:",
            sets(verdict.unknown)
        )?;
        list(out, &verdict.unknown_sets)?;
    }
    Ok(())
}

fn list(out: &mut dyn Write, cases: &[Case]) -> io::Result<()> {
    let width = cases.iter().map(|case| case.set.to_string().len()).max().unwrap_or(0);
    cases.iter().try_for_each(|Case { set, figures, variables, .. }| {
        let figures =
            figures.iter().map(|(name, value)| format!("{name} {}", grouped(*value as u64)));
        let variables = variables.iter().map(|(name, value)| format!("{name}={value}"));
        let facts = figures.chain(variables).collect::<Vec<_>>().join(", ");
        writeln!(out, "{}", format!("  {:width$}  {facts}", set.to_string()).trim_end())
    })
}
