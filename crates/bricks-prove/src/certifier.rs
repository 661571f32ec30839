//! Writes the proof about a family of one variable as a certificate, for a checker outside Bricks.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::{Error, Result};

use crate::family::AffineFamily;
use crate::known::Applied;
use crate::linear::progressions::Progression;
use crate::loops::certificate::Certificate;
use crate::loops::polynomial::Polynomial;
use crate::loops::{LoopCover, extended};
use crate::runs::needs_fixed_number;
use crate::search::Gap;
use crate::shortfall::blame_remainders;
use crate::theorem::explain_all;
use crate::wording::plain;

/// Proves every member by loops, whether or not stretches could, so that a certificate has one kind of proof.
pub struct Certifier {
    family: AffineFamily,
    cover: Option<LoopCover>,
}

/// A certificate as JSON.
pub struct Certified {
    pub json: String,
    /// Which members it leaves out and why, if there are any.
    pub reason: Option<String>,
}

impl Certifier {
    pub fn new(text: &str) -> Result<Self> {
        let family = AffineFamily::read_with_runs(text)?;
        let has_runs = !family.runs.is_empty();
        if let Some(law) = Applied::to(&family).filter(|_| has_runs || !family.is_line()) {
            return Err(law.refusal(&family, "a certificate"));
        } else if has_runs {
            return Err(needs_fixed_number().at(0..text.len()));
        } else if !family.is_line() {
            let message = "A certificate is for a family with one variable, whose moves grow with it, such as {s,2s+1,3s+1}. For this family, write a script for a solver (the format smt).";
            return Err(Error::invalid(message).at(0..text.len()));
        }
        let cover =
            Some(LoopCover::new(&family.moves, family.domain.iter().map(Progression::of), None));
        Ok(Self { family, cover })
    }

    /// How many cases it has so far.
    pub fn progress(&self) -> usize {
        self.cover.as_ref().map_or(0, LoopCover::found)
    }

    /// The certificate, or with `is_stopped` what there is of it. It is ready only once.
    pub fn certificate(&mut self, is_stopped: bool, fuel: &mut Fuel) -> Poll<Result<Certified>> {
        if let Some(cover) = self.cover.as_mut().filter(|_| !is_stopped) {
            ready!(cover.advance(fuel));
        }
        let cover = self.cover.take().expect("it is ready only once");
        let found = cover.finish(if is_stopped { Gap::Stopped } else { Gap::Budget });
        let mut gaps = Vec::from_iter(found.gap_regions());
        blame_remainders(&self.family, &mut gaps);
        let reason = (!found.gaps.is_empty())
            .then(|| plain(&explain_all(&gaps, &self.family.names).join(" ")));
        if found.certified.is_empty() {
            let law = Applied::to(&self.family).or_else(|| Applied::by_common_factor(&self.family));
            if let Some(law) = law.filter(|_| !is_stopped) {
                return Poll::Ready(Err(law.refusal(&self.family, "a certificate")));
            }
            let (family, reason) = (self.family.set(), reason.unwrap_or_default());
            let message =
                format!("Nothing is proved about {family}, so there is no certificate. {reason}");
            return Poll::Ready(Err(Error::invalid(message)));
        }
        let members = Vec::from_iter(found.certified.iter().map(|case| case.members));
        let certificate = Certificate {
            certificate: 1,
            bricks: env!("CARGO_PKG_VERSION"),
            variable: self.family.names[0],
            moves: self.family.moves.iter().copied().map(Polynomial::of_form).collect(),
            members: Progression::merged(&extended(&members)),
            left_out: Progression::merged(&Vec::from_iter(found.gaps.values().flatten().copied())),
            cases: &found.certified,
        };
        let json =
            serde_json::to_string(&certificate).map_err(|error| Error::limit(error.to_string()));
        Poll::Ready(json.map(|json| Certified { json: json + "\n", reason }))
    }
}
