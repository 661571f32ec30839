//! `bricks prove`: a theorem about every member of a family.

use bricks_core::Fuel;
use bricks_core::prove::{Format, Prover};
use clap::{Args, ValueEnum};

use crate::Output;
use crate::failure::{Failure, underlined};

#[derive(Args)]
pub struct Prove {
    /// A family whose moves are affine in its variables, such as '{2,5,c}' or '{a,b,c}'. A variable
    /// with no range is unbounded, and the moves increase in the order written
    family: String,
    /// Give only the case that holds this member, such as a=402,b=992,c=1000
    #[arg(long, value_name = "MEMBER")]
    at: Option<String>,
    /// Give at most this many cases, those with the most members first [default: 100 with several variables]
    #[arg(long, value_name = "N")]
    max_cases: Option<usize>,
    #[arg(long, value_enum, default_value = "text")]
    format: Writing,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Writing {
    /// The theorem
    Text,
    /// The same as --json
    Json,
    /// A document with the theorem and its proof
    Latex,
    /// The theorem and its proof
    Markdown,
    /// A script on which z3 prints only "unsat"
    Smt,
}

impl Prove {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let format = match self.format {
            Writing::Text | Writing::Json => Format::Text,
            _ if output.json => {
                return Err(Failure::Input("Give --json or --format, not both.".to_owned()));
            }
            Writing::Latex => Format::Latex,
            Writing::Markdown => Format::Markdown,
            Writing::Smt => Format::Smt,
        };
        output.json |= self.format == Writing::Json;
        let mut prover = Prover::new(&self.family, self.at.as_deref(), self.max_cases)
            .map_err(|error| underlined(&self.family, error))?;
        let theorem = Fuel::finish(|fuel| prover.theorem(fuel));
        let text = theorem.written(format)?;
        output.answer(&theorem, |out| out.write_all(text.as_bytes()))
    }
}
