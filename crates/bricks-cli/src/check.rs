//! The `check` command.

use clap::Args;

use crate::Output;
use crate::failure::Failure;

#[derive(Args)]
pub struct Check {}

impl Check {
    pub fn run(self, _output: Output) -> Result<(), Failure> {
        Err(Failure::Input("This command is not written yet.".to_owned()))
    }
}
