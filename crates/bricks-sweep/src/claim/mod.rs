//! Claims about the games of a family.

pub(crate) mod notation;

use std::fmt;
use std::ops::Range;

use bricks_syntax::expression::Expression;
use bricks_syntax::expression::scope::Slot;

use crate::measure::Measure;

/// A condition on a set, its periods and the variables of its family.
#[derive(Clone, Debug)]
pub struct Claim {
    pub(crate) text: String,
    /// The text as it was read, which spans point into.
    pub typed: String,
    pub premise: Option<Expression>,
    pub conclusion: Expression,
    /// The variables that the family must give, each with its place in the text.
    pub mentions: Vec<(Slot, Range<usize>)>,
}

impl Claim {
    /// Whether it has the form `… implies …`.
    pub fn has_premise(&self) -> bool {
        self.premise.is_some()
    }

    /// The measures that it names, some perhaps twice.
    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        self.premise.iter().chain([&self.conclusion]).flat_map(Measure::read_by)
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
