//! The result of a job, as `sweep`, `check` and `merge` write it, and the exit status that it earns.

use std::io::{self, Write};

use bricks_sweep::job::Tally;
use bricks_sweep::report::{Summary, Verdict};
use bricks_syntax::grouped;
use clap::ValueEnum;
use serde::Serialize;

use crate::failure::{Failure, warn};
use crate::identity::{Identity, SHARD_FORMAT};
use crate::{Output, describe};

/// A way to write a result, besides words and plain JSON.
#[derive(Clone, Copy, ValueEnum)]
pub enum Form {
    /// Lines of “n value”, as the OEIS takes them
    Bfile,
    #[value(skip)]
    Shard,
}

pub struct Report {
    pub identity: Identity,
    pub tally: Tally,
    /// Whether the run was stopped before its end.
    pub is_partial: bool,
}

#[derive(Serialize)]
struct Json<'a, About> {
    #[serde(flatten)]
    summary: Option<&'a Summary>,
    #[serde(flatten)]
    verdict: Option<&'a Verdict>,
    #[serde(flatten)]
    about: About,
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
}

#[derive(Serialize)]
struct Names<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<&'a str>,
    family: &'a str,
}

impl Report {
    pub fn write(mut self, mut output: Output, form: Option<Form>) -> Result<(), Failure> {
        self.tally.verdict.settle();
        if self.is_partial {
            self.tally.verdict.holds.take_if(|holds| *holds);
        }
        let Identity { claim, family, .. } = &self.identity;
        let written = match form {
            Some(Form::Bfile) => self.write_records(output.out),
            Some(Form::Shard) => Output { json: true, ..output }
                .answer(&self.json(&self.identity, Some(SHARD_FORMAT)), |_| Ok(())),
            None => {
                let json = self.json(Names { claim: claim.as_deref(), family }, None);
                output.answer(&json, |out| self.describe(out))
            }
        };
        // A reader that has gone, as with `| head`, must not turn a refuted claim into a pass.
        written.or_else(|failure| if failure.is_closed_pipe() { Ok(()) } else { Err(failure) })?;
        let bad_rows = self.refuse_bad_rows();
        if self.is_partial {
            Err(Failure::Interrupted)
        } else if self.tally.verdict.holds == Some(false) {
            bad_rows.err().map(Failure::report);
            Err(Failure::Refuted)
        } else if self.identity.claim.is_some() && self.tally.verdict.holds.is_none() {
            bad_rows.and(Err(Failure::Undecided))
        } else {
            bad_rows
        }
    }

    /// The candidates of a list that are no sets are its bad rows.
    pub fn refuse_bad_rows(&self) -> Result<(), Failure> {
        let count = self.tally.summary.skipped.max(self.tally.verdict.skipped);
        if count == 0 || !self.identity.is_list() {
            return Ok(());
        }
        Err(Failure::Input(format!("Bad rows left out: {}. The rest were solved.", grouped(count))))
    }

    fn json<About>(&self, about: About, format: Option<u64>) -> Json<'_, About> {
        let (Tally { summary, verdict, .. }, is_check) =
            (&self.tally, self.identity.claim.is_some());
        let (summary, verdict) = ((!is_check).then_some(summary), is_check.then_some(verdict));
        Json { summary, verdict, about, format, partial: self.is_partial }
    }

    fn describe(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.is_partial {
            writeln!(
                out,
                "partial: the run was stopped, and this covers only the sets done so far"
            )?;
        }
        match &self.identity.claim {
            Some(claim) => {
                describe::verdict(out, &self.tally.verdict, claim, &self.identity, self.is_partial)
            }
            None => describe::summary(out, &self.tally.summary, &self.identity),
        }
    }

    /// A term that a missing set might beat is no term, so such a file says that at its head.
    fn write_records(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let Summary { records, outcome_records, unknown, .. } = &self.tally.summary;
        let holders = if self.identity.outcomes { outcome_records } else { records };
        if holders.is_empty() && !self.is_partial {
            return Err(Failure::Input(format!("There are no records in {}.", self.identity)));
        }
        let doubt = match *unknown {
            _ if self.is_partial => Some("partial: the run was stopped".to_owned()),
            0 => None,
            count => Some(format!("unknown sets: {}", grouped(count))),
        };
        if let Some(doubt) = doubt {
            let caveat = format!("{doubt}, so these are only lower bounds");
            warn(&if *unknown > 0 {
                format!("{caveat}; {}", self.identity.advice())
            } else {
                caveat.clone()
            });
            writeln!(out, "# {caveat}")?;
        }
        // Each index of a b-file is one more than the last. Records past a gap are kept as comments.
        let mut runs = holders.chunk_by(|one, next| one.set.largest() + 1 == next.set.largest());
        let (terms, rest) = holders.split_at(runs.next().map_or(0, <[_]>::len));
        for (mark, holders) in [("", terms), ("# ", rest)] {
            for holder in holders {
                writeln!(out, "{mark}{} {}", holder.set.largest(), holder.period)?;
            }
        }
        match terms.last().filter(|_| !rest.is_empty() && !self.is_partial) {
            Some(last) => Err(Failure::Input(format!(
                "No solved set has the largest move {}, and a b-file may have no gap. The later records are written as comments.",
                last.set.largest() + 1
            ))),
            None => Ok(()),
        }
    }
}
