//! `bricks check`: a claim, put to every set of a family or a list.

use bricks_sweep::job::Goal;
use bricks_sweep::report::Verdict;
use clap::Args;

use crate::Output;
use crate::failure::Failure;
use crate::job::JobArgs;
use crate::report::Form;

#[derive(Args)]
#[command(mut_arg("carry", |carry| carry.hide(true).conflicts_with("claim")))]
pub struct Check {
    /// A claim, such as 'max <= 2*min implies period = min+max'
    #[arg(allow_hyphen_values = true)]
    claim: String,
    /// How many of the smallest counterexamples to list
    #[arg(long, value_name = "N", default_value_t = Verdict::LISTED)]
    counterexamples: usize,
    #[command(flatten)]
    job: JobArgs,
}

impl Check {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let goal = Goal::Verdict { listed: self.counterexamples };
        let report = self.job.run(goal, Some(&self.claim), &mut output)?;
        report.write(output, self.job.shard.map(|_| Form::Shard))
    }
}
