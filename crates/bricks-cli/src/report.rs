//! The summary of a sweep, as `sweep` and `merge` write it.

use std::io::{self, Write};

use bricks_core::grouped;
use bricks_core::sweep::{Holder, Summary};
use serde::Serialize;

use crate::Output;
use crate::failure::Failure;

#[derive(Serialize)]
struct Named<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    family: &'a str,
}

pub fn summary(output: &mut Output, family: &str, summary: &Summary) -> Result<(), Failure> {
    output.answer(&Named { summary, family }, |out| {
        writeln!(out, "{family}")?;
        writeln!(
            out,
            "sets: {} ({} unknown, {} skipped)",
            grouped(summary.sets),
            grouped(summary.unknown),
            grouped(summary.skipped)
        )?;
        writeln!(out, "sum of preperiods: {}", grouped(summary.sum_preperiod))?;
        writeln!(out, "sum of periods: {}", grouped(summary.sum_period))?;
        if let Some(Holder { set, period, .. }) = &summary.longest {
            let proved = if summary.unknown > 0 { "proved " } else { "" };
            writeln!(out, "longest {proved}period: {} for {set}", grouped(*period))?;
        }
        if summary.records.len() > 1 {
            records(out, "period", &summary.records)?;
        }
        if !summary.outcome_records.is_empty() {
            records(out, "outcome period", &summary.outcome_records)?;
        }
        Ok(())
    })
}

fn records(out: &mut dyn Write, what: &str, holders: &[Holder]) -> io::Result<()> {
    writeln!(out, "\n{:>7}  {what:>14}  set", "max")?;
    holders.iter().try_for_each(|Holder { set, period, .. }| {
        writeln!(out, "{:>7}  {:>14}  {set}", set.largest(), grouped(*period))
    })
}
