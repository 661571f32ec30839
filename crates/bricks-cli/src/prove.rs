//! `bricks prove`: a theorem about every member of a family.

use std::io::Write;

use bricks_core::Fuel;
use bricks_core::prove::{Format, Prover, map};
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
    /// For three variables: prove the polygons of the map, 10,000 or --max-cases, and give only their
    /// exact shares of all members
    #[arg(long, conflicts_with_all = ["at", "format"])]
    areas: bool,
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
        if self.areas {
            // A long run that is cut short has then still said something.
            let report = |so_far: &map::Areas| _ = writeln!(std::io::stderr(), "{so_far}");
            let areas = map::areas(&self.family, self.max_cases, report)
                .map_err(|error| underlined(&self.family, error))?;
            return output.answer(&areas, |out| write!(out, "{areas}"));
        }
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
