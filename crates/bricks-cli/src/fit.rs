//! `bricks fit`: formulas guessed for a family of one variable.

use std::io::{self, Write};

use bricks_kernel::Fuel;
use bricks_sweep::family::Family;
use bricks_sweep::lab::{self, Finder, Formula};
use bricks_syntax::grouped;
use clap::Args;
use serde::Serialize;

use crate::Output;
use crate::advice::on_budget_of_sets;
use crate::failure::{Failure, parse};
use crate::input::BudgetOption;

#[derive(Args)]
pub struct Fit {
    /// A family of one variable, such as '{1,b}' or '{s,4s,12s+1,16s+1} for s=1..30'
    family: String,
    #[command(flatten)]
    budget: BudgetOption,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    fit: lab::Fit,
    family: String,
}

impl Fit {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let family: Family = parse(&self.family)?;
        let kind = family.kind();
        let mut finder = Finder::new(family.clone(), self.budget.for_each_set())?;
        let report =
            Report { fit: Fuel::finish(|fuel| finder.find(fuel))?, family: family.to_string() };
        output.answer(&report, |out| {
            let Report { fit, family } = &report;
            writeln!(out, "{family}")?;
            if fit.unknown > 0 {
                writeln!(
                    out,
                    "left out as unknown: {} of {} sets; {}",
                    grouped(fit.unknown),
                    grouped(fit.sets),
                    on_budget_of_sets(self.budget.max_heaps, kind)
                )?;
            }
            describe(out, "period", fit.period.as_ref())?;
            describe(out, "preperiod", fit.preperiod.as_ref())?;
            if kind.has_saltus {
                describe(out, "saltus", fit.saltus.as_ref())?;
            }
            if fit.period.is_none()
                || fit.preperiod.is_none()
                || kind.has_saltus && fit.saltus.is_none()
            {
                writeln!(out, "{}", fit.searched)?;
            }
            Ok(())
        })
    }
}

fn describe(out: &mut dyn Write, figure: &str, formula: Option<&Formula>) -> io::Result<()> {
    let Some(Formula { claim, fitted, confirmed, .. }) = formula else {
        return writeln!(out, "no formula found for the {figure}");
    };
    let [fitted, confirmed] = [fitted, confirmed].map(|&count| grouped(count as u64));
    writeln!(
        out,
        "a guess: {claim}\n  fitted to {fitted} sets, and confirmed on the next {confirmed}"
    )
}
