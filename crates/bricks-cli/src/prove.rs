//! `bricks prove`: a theorem about every member of a family.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;

use bricks_kernel::Fuel;
use bricks_prove::{Certified, Certifier, Format, Prover, map};
use clap::{Args, ValueEnum};

use crate::Output;
use crate::failure::{Failure, underlined, warn};
use crate::progress::{Progress, SLICE};
use crate::stop::stop_on_signals;

#[derive(Args)]
pub struct Prove {
    /// A family whose moves are sums of multiples of its variables, such as '{2,5,c}' or '{a,b,c}'. Its sets are
    /// those of a sweep, but a variable that nothing bounds goes on for ever
    family: String,
    /// Give only the case that holds for these values, such as a=402,b=992,c=1000
    #[arg(long, value_name = "VALUES")]
    at: Option<String>,
    /// Give at most this many cases, those with the most sets first [default: 100 with several variables]
    #[arg(long, value_name = "N")]
    max_cases: Option<usize>,
    /// For three variables: prove the polygons of the map, 10,000 or --max-cases, and give only their
    /// exact shares of all the sets
    #[arg(long, conflicts_with_all = ["at", "format"])]
    areas: bool,
    #[arg(long, value_enum, default_value = "text")]
    format: Writing,
    /// Leave the proof out of the LaTeX or the Markdown
    #[arg(long, conflicts_with = "areas")]
    statement: bool,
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
    /// For one variable: the proof as JSON, for a checker outside Bricks
    Certificate,
}

impl Prove {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let format = self.format(output.json)?;
        output.json |= self.format == Writing::Json;
        let stop = Arc::new(AtomicBool::new(false));
        stop_on_signals(&stop)?;
        let is_stopped = || stop.load(Ordering::Relaxed);
        let written = match self.areas {
            true => self.write_areas(output, is_stopped),
            false if self.format == Writing::Certificate => {
                self.write_certificate(output, is_stopped)
            }
            false => self.write_theorem(format, output, is_stopped),
        };
        if !is_stopped() {
            return written;
        }
        written.err().map(Failure::report);
        Err(Failure::Interrupted)
    }

    fn format(&self, is_json: bool) -> Result<Format, Failure> {
        let refuse = |message: &str| Err(Failure::Input(message.to_owned()));
        match (self.format, self.statement) {
            (Writing::Text | Writing::Json, _) => Ok(Format::Text),
            _ if is_json => refuse("Give --json or --format, not both."),
            (Writing::Latex, false) => Ok(Format::Latex),
            (Writing::Latex, true) => Ok(Format::LatexStatement),
            (Writing::Markdown, false) => Ok(Format::Markdown),
            (Writing::Markdown, true) => Ok(Format::MarkdownStatement),
            (Writing::Smt, false) => Ok(Format::Smt),
            (Writing::Certificate, false) => Ok(Format::Text),
            (Writing::Smt | Writing::Certificate, true) => {
                refuse("--statement goes with --format latex or markdown.")
            }
        }
    }

    fn write_areas(
        &self,
        mut output: Output,
        is_stopped: impl Fn() -> bool,
    ) -> Result<(), Failure> {
        let progress = Progress::new("polygons proved", None, 0, true);
        // A long run that is killed has then still said something.
        let report = |so_far: &map::Areas| progress.tell(&so_far.to_string());
        let goes_on = |polygons: usize| {
            progress.reach(polygons as u64);
            !is_stopped()
        };
        let areas = map::areas(&self.family, self.max_cases, report, goes_on)
            .map_err(|error| underlined(&self.family, error))?;
        drop(progress);
        output.answer(&areas, |out| write!(out, "{areas}"))
    }

    fn write_certificate(
        &self,
        output: Output,
        is_stopped: impl Fn() -> bool,
    ) -> Result<(), Failure> {
        if self.at.is_some() || self.max_cases.is_some() {
            let message =
                "A certificate covers the whole family. To narrow it, use “for” or “where”.";
            return Err(Failure::Input(message.to_owned()));
        }
        let mut certifier =
            Certifier::new(&self.family).map_err(|error| underlined(&self.family, error))?;
        let progress = Progress::new("cases proved", None, 0, true);
        let Certified { json, reason } = loop {
            if let Poll::Ready(certified) =
                certifier.certificate(is_stopped(), &mut Fuel::new(SLICE))
            {
                break certified?;
            }
            progress.reach(certifier.progress() as u64);
        };
        drop(progress);
        output.out.write_all(json.as_bytes())?;
        reason.inspect(|reason| {
            warn(&format!("the certificate covers only a part of the family. {reason}"))
        });
        Ok(())
    }

    fn write_theorem(
        &self,
        format: Format,
        mut output: Output,
        is_stopped: impl Fn() -> bool,
    ) -> Result<(), Failure> {
        let mut prover = Prover::new(&self.family, self.at.as_deref(), self.max_cases)
            .map_err(|error| underlined(&self.family, error))?;
        let progress = Progress::new("cases proved", None, 0, true);
        let theorem = loop {
            if let Poll::Ready(theorem) = prover.theorem(&mut Fuel::new(SLICE)) {
                break theorem;
            }
            progress.reach(prover.progress() as u64);
            if is_stopped() {
                prover.stop();
            }
        };
        drop(progress);
        let text = theorem.written(format)?;
        output.answer(&theorem, |out| out.write_all(text.as_bytes()))?;
        output.out.flush()?;
        if let Some(reason) = theorem.reason.as_ref().filter(|_| format == Format::Smt) {
            warn(&format!("the script checks only some sets of the family. {reason}"));
        }
        if prover.can_go_further() && !output.json {
            warn("raise --max-cases to search further");
        }
        Ok(())
    }
}
