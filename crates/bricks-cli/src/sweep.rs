//! `bricks sweep`: every set of a family or a list, as rows or as a summary.

use bricks_sweep::job::Goal;
use bricks_syntax::grouped;
use clap::Args;

use crate::Output;
use crate::failure::{Failure, warn};
use crate::job::JobArgs;
use crate::report::Form;

#[derive(Args)]
#[command(mut_arg("checkpoint", |checkpoint| checkpoint.requires("summary")))]
pub struct Sweep {
    /// Write the totals and the longest period in place of a row for each set
    #[arg(long)]
    summary: bool,
    /// Add the longest period of the outcomes for each largest move to the summary
    #[arg(long, requires = "summary")]
    outcomes: bool,
    /// Write only the record for each largest move: of the outcomes, with --outcomes
    #[arg(long, requires = "summary", conflicts_with_all = ["shard", "json"])]
    format: Option<Form>,
    #[command(flatten)]
    job: JobArgs,
}

impl Sweep {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        if self.summary {
            let records = self.format.is_some();
            let goal = Goal::Summary { records, outcomes: self.outcomes, histogram: false };
            let report = self.job.run(goal, None, &mut output)?;
            return report.write(output, self.job.shard.map(|_| Form::Shard).or(self.format));
        }
        let report = self.job.run(Goal::Rows { json: output.json }, None, &mut output)?;
        if let unknown @ 1.. = report.tally.summary.unknown {
            warn(&format!("unknown sets: {}; {}", grouped(unknown), report.identity.advice()));
        }
        report.refuse_bad_rows()?;
        match report.tally.summary.skipped {
            0 => {}
            count => warn(&format!("skipped {} with a move below 1 or not whole", grouped(count))),
        }
        Ok(())
    }
}
